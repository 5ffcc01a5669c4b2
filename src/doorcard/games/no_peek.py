"""No-peek games."""

from typing import Annotated

from doorcard.cards import parse_set
from doorcard.engine.game import Game
from doorcard.engine.rules import Rule
from doorcard.games.bases import FourPrice, Rainout
from doorcard.games.entry import Family
from doorcard.games.kinds import Flag
from doorcard.mechanics.deal import Deal
from doorcard.mechanics.nopeek import NoPeek, OutAboveCeiling, OutOnMatchingMark, TurnCeiling, TurnMark
from doorcard.mechanics.reactions import ExtraCard, Wench
from doorcard.mechanics.wilds import Wild

FAMILY = Family("No-peek games")
BetAfterMiss = Annotated[bool, Flag("Bet after every turn, not only after one that takes the lead.")]
_RULINGS = [
    "Kickers count, so K-2 beats a lone king, and a tie beats nothing.",
    "A player who runs out of cards stays in any side pot that the leader is not in. It goes to the best of its"
    " players' whole hands, and cards that were never turned trigger nothing.",
]
_NO_LEADER = "A player who runs out of cards while the table card is still the hand to beat stays in no side pot."


def _baseball_rules(four_price: int, wench: bool, unseen: bool = True) -> list[Rule]:
    return [*[Wench("Rainout")] * wench, Wild(parse_set("3 9")), ExtraCard(4, four_price, unseen)]


@FAMILY.game(
    "Night Baseball",
    (3, 5),
    "Nine unseen cards each, turned one by one to beat the leader, with threes and nines wild.",
    aka=["Blind Baseball"],
    rulings=_RULINGS,
)
def night_baseball(bet_after_miss: BetAfterMiss = True, four_price: FourPrice = 0, wench: Rainout = False) -> Game:
    return Game([Deal("B" * 9), NoPeek(bet_after_miss)], _baseball_rules(four_price, wench))


@FAMILY.game(
    "Midnight Baseball",
    (3, 7),
    "Seven unseen cards each and a table card to beat, with threes and nines wild.",
    rulings=[*_RULINGS, _NO_LEADER],
)
def midnight_baseball(
    bet_after_miss: BetAfterMiss = True,
    four_price: FourPrice = 0,
    wench: Rainout = False,
    peek: Annotated[bool, Flag("Players see their cards, and choose which to turn.")] = False,
) -> Game:
    steps = [Deal(("D" if peek else "B") * 7), TurnMark(), NoPeek(bet_after_miss, choose=peek)]
    return Game(steps, _baseball_rules(four_price, wench, unseen=not peek))


@FAMILY.game(
    "Mexican Sweat",
    (3, 7),
    "Turn your unseen cards to beat the leader, but turn the table card's rank and you are out.",
    rulings=[*_RULINGS, _NO_LEADER],
)
def mexican_sweat(bet_after_miss: BetAfterMiss = True) -> Game:
    return Game([Deal("B" * 7), TurnMark(), NoPeek(bet_after_miss)], [OutOnMatchingMark()])


@FAMILY.game(
    "Limbo",
    (3, 7),
    "Turn your unseen cards to beat the leader, without going over the hand on the table.",
    rulings=[*_RULINGS, "If wild cards are added, they are wild in the ceiling too."],
)
def limbo(bet_after_miss: BetAfterMiss = True) -> Game:
    return Game([Deal("B" * 6), TurnCeiling(7), NoPeek(bet_after_miss)], [OutAboveCeiling()])

"""No-peek games."""

from typing import Annotated

from doorcard.cards import parse_set
from doorcard.engine.game import Game
from doorcard.games.bases import FourPrice, Rainout
from doorcard.games.entry import Family
from doorcard.games.kinds import Flag
from doorcard.mechanics.deal import Deal
from doorcard.mechanics.nopeek import NoPeek
from doorcard.mechanics.reactions import ExtraCard, Wench
from doorcard.mechanics.wilds import Wild

FAMILY = Family("No-peek games")
BetAfterMiss = Annotated[bool, Flag("Bet after every turn, not only after one that takes the lead.")]
_KICKERS = "Kickers count, so K-2 beats a lone king, and a tie beats nothing."


@FAMILY.game(
    "Night Baseball",
    (3, 5),
    "Nine unseen cards each, turned one by one to beat the leader, with threes and nines wild.",
    aka=["Blind Baseball"],
    rulings=[_KICKERS],
)
def night_baseball(bet_after_miss: BetAfterMiss = True, four_price: FourPrice = 0, wench: Rainout = False) -> Game:
    rules = [*[Wench("Rainout")] * wench, Wild(parse_set("3 9")), ExtraCard(4, four_price, unseen=True)]
    return Game([Deal("B" * 9), NoPeek(bet_after_miss)], rules)

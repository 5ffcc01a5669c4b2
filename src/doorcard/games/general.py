"""The options that any game takes where they make sense. Each changes a built game, or refuses with the reason."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from doorcard.cards import KING, CardSet, describe_set
from doorcard.engine.game import Game
from doorcard.engine.limits import LIMITS
from doorcard.engine.position import Position
from doorcard.engine.prizes import Prize
from doorcard.engine.terms import LastCard
from doorcard.errors import OptionError
from doorcard.games.kinds import Cards, Flag, Kind, Number, OneOf, Price, RankOrNone
from doorcard.mechanics.deal import Deal
from doorcard.mechanics.declare import Declare
from doorcard.mechanics.prizes import HIGH_HAND, LOW_HAND
from doorcard.mechanics.reactions import Wench, WildPrice
from doorcard.mechanics.wilds import LowHole, Wild
from doorcard.ranking import CANADIAN, HIGH, LOWS

T = TypeVar("T")


@dataclass(frozen=True)
class General(Generic[T]):
    name: str
    kind: Kind[T]
    current: Callable[[Game], T]
    """The value that a game already has. Asking for that changes nothing, and is never refused."""
    apply: Callable[[Game, T], Game]


def _require(condition: object, reason: str) -> None:
    if not condition:
        raise OptionError(reason)


def _low(game: Game) -> Prize | None:
    return next((prize for prize in game.prizes if prize.ranking.low), None)


def _with_low(game: Game, **changes: Any) -> Game:
    _require(_low(game), "No low hand wins here; add split=low, cards-speak or declare.")
    return game.but(prizes=[replace(prize, **changes) if prize.ranking.low else prize for prize in game.prizes])


def _split_of(game: Game) -> str:
    if game.declares:
        return "declare"
    return "high" if not _low(game) else "low" if len(game.prizes) == 1 else "cards-speak"


def _split(game: Game, split: str) -> Game:
    first = game.prizes[0]
    _require(all(type(prize) is Prize for prize in game.prizes), "This game has its own way of naming a winner.")
    high = replace(HIGH_HAND, piles=first.piles) if first.ranking.low else first
    low = _low(game) or replace(LOW_HAND, piles=first.piles)
    steps = [step for step in game.steps if not step.declares] + [Declare()] * (split == "declare")
    return game.but(steps=steps, prizes={"high": [high], "low": [low]}.get(split, [high, low]))


def _qualifier(game: Game, rank: int | None) -> Game:
    return _with_low(game, qualifier=rank)


def _both_ties(game: Game, ties: str) -> Game:
    _require(game.declares, "Nobody declares here; add split=declare.")
    return game.but(share_ties=ties == "share")


def _wild(game: Game, cards: CardSet) -> Game:
    _require(cards & ~game.terms.wild(Position()), f"It already makes {describe_set(cards)} wild.")
    return game.plus(Wild(cards))


def _low_hole(game: Game, on: bool) -> Game:
    return game.plus(LowHole())


def _canadian(game: Game, on: bool) -> Game:
    _require(any(prize.ranking is HIGH for prize in game.prizes), "It changes the high hand, and none is played here.")
    return game.but(prizes=[replace(p, ranking=CANADIAN) if p.ranking is HIGH else p for p in game.prizes])


def _last_card_of(game: Game) -> str:
    return game.last_card or ("up" if game.shape.endswith("U") else "down")


def _last_card(game: Game, facing: str) -> Game:
    _require(isinstance(game.steps[game.last_street], Deal), "Its last card is not dealt in the usual way.")
    return game.but(last_card=cast(LastCard, facing))


def _limit(game: Game, name: str) -> Game:
    return game.but(limit=LIMITS[name])


def _open_pair(game: Game, on: bool) -> Game:
    _require(game.limit.name in ("fixed", "spread"), f"There is no higher limit under limit={game.limit.name}.")
    return game.but(open_pair=on)


def _wild_price(game: Game, price: int) -> Game:
    return game.but(rules=[WildPrice(price), *game.rules])


def _wench(game: Game, on: bool) -> Game:
    return game.but(rules=[Wench(), *game.rules])


def _max_deals(game: Game, deals: int) -> Game:
    _require(game.redeals, "It never takes more than one deal.")
    return game.but(max_deals=deals)


GENERAL: dict[str, General[Any]] = {
    option.name: option
    for option in cast(
        "list[General[Any]]",
        [
            General("split", OneOf("Who wins.", ("high", "low", "cards-speak", "declare")), _split_of, _split),
            General(
                "low",
                OneOf("How low hands rank.", tuple(LOWS)),
                lambda game: (_low(game) or LOW_HAND).ranking.name,
                lambda game, name: _with_low(game, ranking=LOWS[name]),
            ),
            General(
                "qualifier",
                RankOrNone("The highest card of an unpaired low that may win.", range(5, KING + 1)),
                lambda game: (_low(game) or LOW_HAND).qualifier,
                _qualifier,
            ),
            General(
                "both-ties",
                OneOf("What a tie on one side does to a player who declared both.", ("lose", "share")),
                lambda game: "share" if game.share_ties else "lose",
                _both_ties,
            ),
            General(
                "canadian",
                Flag("Four-card straights and flushes beat a pair."),
                lambda game: game.prizes[0].ranking is CANADIAN,
                _canadian,
            ),
            General(
                "last-card", OneOf("How the last card is dealt.", ("down", "up", "choice")), _last_card_of, _last_card
            ),
            General("wild", Cards("Ranks or cards that are wild too: 2, or 3 9, or Jh Js Kd."), lambda game: 0, _wild),
            General(
                "low-hole",
                Flag("Each player's lowest down card, and that rank in their hand, is wild."),
                lambda game: any(isinstance(rule, LowHole) for rule in game.rules),
                _low_hole,
            ),
            General(
                "wild-price",
                Price("Pay this, or fold, for a wild card that comes face up."),
                lambda game: 0,
                _wild_price,
            ),
            General(
                "wench",
                Flag("The queen of spades face up ends the deal, and the pot stays."),
                lambda game: False,
                _wench,
            ),
            General("limit", OneOf("How much may be bet.", tuple(LIMITS)), lambda game: game.limit.name, _limit),
            General(
                "open-pair",
                Flag("Once a pair shows, the higher limit applies."),
                lambda game: game.open_pair,
                _open_pair,
            ),
            General(
                "max-deals",
                Number("The most deals that one pot may take.", 1, 100),
                lambda game: game.max_deals,
                _max_deals,
            ),
        ],
    )
}
"""In the order in which they are applied, since some make sense only after others."""

"""Wild cards that need no history: fixed ones, and a player's lowest hole card."""

from dataclasses import dataclass

from doorcard.cards import CardSet, describe_set, of_ranks, rank_bits
from doorcard.engine.position import Holding, Position, Side
from doorcard.engine.rules import Rule
from doorcard.engine.voice import capital


def _for(side: Side | None) -> str:
    return f" for {side}" if side else ""


@dataclass(frozen=True)
class Wild(Rule):
    tags = ("wild",)
    cards: CardSet
    side: Side | None = None
    """The one side on which they are wild, if not both."""

    def wild(self, position: Position, holding: Holding, side: Side) -> CardSet:
        return self.cards if self.side in (None, side) else 0

    def describe(self) -> str:
        verb = "is" if self.cards.bit_count() == 1 else "are"
        return f"{capital(describe_set(self.cards))} {verb} wild{_for(self.side)}."


@dataclass(frozen=True)
class LowHole(Rule):
    tags = ("wild", "hole-card wilds")
    side: Side | None = None

    def wild(self, position: Position, holding: Holding, side: Side) -> CardSet:
        ranks = rank_bits(holding.down)
        return of_ranks(ranks & -ranks) if self.side in (None, side) else 0

    def wild_note(self) -> str:
        return f"the rank of your lowest hole card{_for(self.side)}"

    def describe(self) -> str:
        return f"Your lowest down card (ace high) is wild{_for(self.side)}, as is that rank anywhere in your own hand."

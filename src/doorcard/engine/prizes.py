"""What a share of the pot is won with."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from doorcard.cards import DECK, RANK_LETTERS, SUIT_LETTERS, cards_in, rank_name, set_of
from doorcard.engine.events import Json
from doorcard.engine.position import Holding, Position, Reading, Side
from doorcard.ranking import HIGH, HandValue, LowRanking, Ranking

if TYPE_CHECKING:
    from doorcard.engine.terms import Terms

_WHOLE_DECK = set_of(DECK)


@dataclass(frozen=True)
class Prize:
    """The best hand by a ranking. A game's prizes share each pot equally; one that nobody wins joins the others."""

    tags: ClassVar[tuple[str, ...]] = ()
    name: str = "high"
    ranking: Ranking = HIGH
    piles: tuple[str, ...] = ()
    """The piles that may win it, each on its own. Until they exist, or if none is named, all the cards play."""
    qualifier: int | None = None
    """The highest rank that a winning low may hold."""

    @property
    def side(self) -> Side:
        return "low" if self.ranking.low else "high"

    def describe(self) -> str:
        """What wins, to follow "half to": "the best high hand"."""
        if self.ranking.low:
            bar = f"{rank_name(self.qualifier)} or under; " if self.qualifier else ""
            return f"the lowest hand ({bar}{'-'.join(self.ranking.value(_WHOLE_DECK).ranks)} is best)"
        return f"the best {self.name} hand"

    def goal(self) -> str:
        """How a game with no other prize is won, in a sentence."""
        return f"The pot goes to {self.describe()}."

    def best(self, terms: Terms, position: Position, holding: Holding) -> tuple[int, Reading]:
        """The score of a holding, qualified or not, and the way of playing it that gets that score."""
        wild = terms.wild(position, holding, self.side)
        if self.piles and (piles := [holding.piles[name] for name in self.piles if name in holding.piles]):
            return max(terms.read(self.ranking, cards, wild) for cards in piles)
        return terms.read(self.ranking, holding.cards | position.shared, wild)

    def score(self, terms: Terms, position: Position, holding: Holding) -> int | None:
        """Greater is better. None if the holding cannot win this prize."""
        score, _ = self.best(terms, position, holding)
        if self.qualifier and isinstance(self.ranking, LowRanking) and score < self.ranking.bar(self.qualifier):
            return None
        return score

    def winners(self, scores: Mapping[int, int]) -> list[int]:
        """Who wins among seats with these scores, in the order given."""
        top = max(scores.values())
        return [seat for seat, score in scores.items() if score == top]

    def value(self, terms: Terms, position: Position, holding: Holding) -> HandValue:
        """What the holding makes, by name and card by card."""
        _, reading = self.best(terms, position, holding)
        return self.ranking.value(reading.cards, reading.wild)

    def explain(self, terms: Terms, position: Position, holding: Holding) -> Json:
        """The value as JSON. What a wild became is given as a rank and a suit, since it is no card of the deck."""
        value, (_, reading) = self.value(terms, position, holding), self.best(terms, position, holding)
        return {
            "prize": self.name,
            "name": value.name,
            "category": value.category,
            "qualifies": self.score(terms, position, holding) is not None,
            "plays": [
                {
                    "card": str(card),
                    "wild": wild,
                    "rank": RANK_LETTERS[counts_as.rank - 2],
                    "suit": SUIT_LETTERS[counts_as.suit],
                    "joined": [str(other) for other in cards_in(reading.joined ^ card.bit)]
                    if reading.joined & card.bit
                    else [],
                }
                for card, counts_as, wild in value.plays
            ],
        }

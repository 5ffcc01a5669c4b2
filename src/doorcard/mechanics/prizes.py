"""Ways to win other than with the best hand."""

from collections.abc import Mapping
from dataclasses import dataclass

from doorcard.cards import SPADES, CardSet, cards_in, of_rank, of_suit, rank_name
from doorcard.engine.position import Holding, Position
from doorcard.engine.prizes import Prize
from doorcard.engine.terms import Terms
from doorcard.engine.traits import Picks, TopCard, Traits, Trumps
from doorcard.engine.voice import capital, number, uncapital
from doorcard.ranking import ACE_TO_FIVE, HIGH, HandValue, Play, Ranking

HIGH_HAND = Prize()
LOW_HAND = Prize("low", ACE_TO_FIVE)
HIGH_LOW = (HIGH_HAND, LOW_HAND)


@dataclass(frozen=True)
class SecondBest(Prize):
    tags = ("odd winner",)
    traits = (Picks("second"),)

    def winners(self, scores: Mapping[int, int]) -> list[int]:
        second = sorted(set(scores.values()))[-2:][0]
        return [seat for seat, score in scores.items() if score == second]

    def describe(self) -> str:
        return "the second-best hand"


@dataclass(frozen=True)
class HighSpade(Prize):
    """Goes by the printed card, whatever is wild."""

    name: str = "spade"
    down_only: bool = True

    @property
    def traits(self) -> Traits:
        return (TopCard(SPADES, self.down_only),)

    def _spades(self, holding: Holding) -> CardSet:
        return (holding.down if self.down_only else holding.cards) & of_suit(SPADES)

    def score(self, terms: Terms, position: Position, holding: Holding) -> int | None:
        return self._spades(holding).bit_length() or None

    def value(self, terms: Terms, position: Position, holding: Holding) -> HandValue:
        where = " in the hole" if self.down_only else ""
        if not (spades := self._spades(holding)):
            return HandValue(0, "high-card", "", f"No spade{where}", ())
        card = cards_in(spades)[-1]
        name = capital(card.name) + where
        return HandValue(spades.bit_length(), "high-card", str(card)[0], name, (Play(card, card, wild=False),))

    def describe(self) -> str:
        return f"the highest spade{' in the hole' if self.down_only else ''}"


@dataclass(frozen=True, repr=False)
class Trump(Ranking):
    """A ranking in which so many printed cards of one rank beat everything, and tie with each other."""

    rank: int
    counts: tuple[int, ...]
    """How many of them make the trump."""
    base: Ranking = HIGH

    SCORE = 1 << 30
    name = "trump"

    @property
    def traits(self) -> Traits:
        return (Trumps(self.rank, self.counts, self.SCORE, self.base),)

    @property
    def summary(self) -> str:  # type: ignore[override]
        exactly = "Exactly " if len(self.counts) == 1 else ""
        return capital(f"{exactly}{self._words} beat everything. Otherwise {uncapital(self.base.summary)}")

    @property
    def _words(self) -> str:
        return f"{number(self.counts[0])} {rank_name(self.rank, plural=True)}"

    def _trumps(self, cards: CardSet) -> bool:
        return (cards & of_rank(self.rank)).bit_count() in self.counts

    def score(self, cards: CardSet, wild: CardSet = 0) -> int:
        return self.SCORE if self._trumps(cards) else self.base.score(cards, wild)

    def value(self, cards: CardSet, wild: CardSet = 0) -> HandValue:
        if not self._trumps(cards):
            return self.base.value(cards, wild)
        trumps = cards_in(cards & of_rank(self.rank))[-self.counts[0] :]
        plays = tuple(Play(card, card, wild=False) for card in trumps)
        ranks = "".join(str(card)[0] for card in trumps)
        return HandValue(self.SCORE, self._words.replace(" ", "-"), ranks, capital(self._words), plays)

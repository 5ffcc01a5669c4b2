"""Every player's odds, from typed hands."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from doorcard.cards import rank_name
from doorcard.engine import traits
from doorcard.engine.events import Json
from doorcard.engine.prizes import Prize
from doorcard.engine.voice import number
from doorcard.errors import quoted
from doorcard.odds.errors import QuestionError
from doorcard.odds.kernels.codes import BUCKETS
from doorcard.odds.policy import assumptions
from doorcard.odds.question import Question
from doorcard.odds.structure import is_described, ranking_code, trait_of
from doorcard.odds.typed import spot_of
from doorcard.ranking.scores import HIGH_CARD

_MOST_TRIALS = 10**13
_MOST_WORKERS = 256


@dataclass(frozen=True)
class Equity:
    """Lists are in the order that the hands were given."""

    names: list[str]
    shares: list[float]
    """Each hand's mean fraction of the pot."""
    errors: list[float]
    """The standard error of each share, which is 0 if the answer is exact."""
    scoops: list[float]
    """The chance of taking the whole pot alone."""
    prizes: list[dict[str, float]]
    """The chance of winning or sharing each prize, such as the high and the low half."""
    spreads: list[dict[str, dict[str, float]]]
    """For each prize, the chance of ending with each kind of hand, the best first."""
    kinds: dict[str, list[str]]
    """For each prize, the kinds of hand that anybody can end with, the best first."""
    carried: float
    """The mean fraction of the pot that stays for another deal."""
    trials: int
    exact: bool
    """Whether every way for the cards to fall was counted."""
    wild: str
    assumptions: list[str]

    def to_dict(self) -> Json:
        return dict(vars(self))


def equity_of(
    question: Question,
    trials: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Equity:
    for name, value, most in (("trials", trials, _MOST_TRIALS), ("workers", workers, _MOST_WORKERS)):
        if value is not None and not (type(value) is int and 1 <= value <= most):
            raise QuestionError(f"The number of {name} is a whole number from 1 to {most:,}, not {quoted(value)}.")
    if seed is not None and type(seed) is not int:
        raise QuestionError(f"A seed is a whole number, not {quoted(seed)}.")
    spot = spot_of(question)

    from doorcard.odds.run import run  # loads Numba, once the question is known to be sound

    tally = run(spot, trials, seed, workers=workers or _processors(), spread=True, progress=progress)
    places, terms = range(len(spot.players)), spot.terms
    spreads = [
        {prize.name: _spread(prize, tally.spread[at][place], tally.deals) for at, prize in enumerate(terms.prizes)}
        for place in places
    ]
    kinds = {
        prize.name: list(_spread(prize, list(map(sum, zip(*buckets, strict=True))), 1))
        for prize, buckets in zip(terms.prizes, tally.spread, strict=True)
    }
    return Equity(
        question.names,
        [tally.share(place) for place in places],
        [tally.error(place) for place in places],
        [tally.scoop(place) for place in places],
        [tally.wins(place, spot) for place in places],
        spreads,
        kinds,
        tally.carried,
        tally.deals,
        tally.exact,
        spot.structure.wild_text(spot.position),
        assumptions(spot, tally.moves),
    )


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _spread(prize: Prize, buckets: Sequence[int], deals: int) -> dict[str, float]:
    """Nothing, for a prize whose scores are laid out in some way of its own."""
    if not is_described(prize) or ranking_code(prize.ranking) is None:
        return {}
    counts: Counter[str] = Counter()
    for bucket, count in reversed(list(enumerate(buckets))):
        if count:
            counts[_kind(prize, bucket)] += count
    return {kind: count / deals for kind, count in counts.items()}


def _kind(prize: Prize, bucket: int) -> str:
    tier, digit = divmod(bucket, 16)
    ranking = prize.ranking
    if trait_of(prize, traits.TopCard):
        return rank_name(digit) if digit else f"no {prize.name}"
    if not bucket:
        return f"no {prize.name}" if prize.qualifier else "out"
    if trumps := trait_of(ranking, traits.Trumps):
        if bucket == BUCKETS - 1:
            return f"{number(trumps.counts[0])}-{rank_name(trumps.rank, plural=True)}"
        ranking = trumps.base
    category = ranking.categories[tier]
    if ranking.low and category == HIGH_CARD:
        return f"{rank_name(15 - digit)}-low" if digit else "short"
    return category

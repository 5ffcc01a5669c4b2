"""What is believed of one player's habits, and how that changes with each hand that they are seen to play."""

import itertools
import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from doorcard.bots.model import kernels
from doorcard.bots.model.kernels import BELIEF, BET, BLUFF, CALL, PRICE, RAISE, SIZE, TRAP, WILD
from doorcard.bots.model.story import Action

Floats = NDArray[np.float64]

_PRIOR: list[dict[int, dict[float, float]]] = [
    {
        BET: {-1: 2, -0.5: 4, -0.1: 15, 0.25: 36, 0.6: 25, 1: 10, 1.5: 4, 2.2: 2, 4: 2},
        BLUFF: {0.02: 20, 0.1: 40, 0.25: 28, 0.5: 9, 0.97: 3},
    },
    {CALL: {-5: 3, -2.5: 5, -1.8: 12, -1.3: 36, -0.9: 24, -0.5: 11, 0: 5, 0.5: 3, 1: 1}, PRICE: {0.1: 15, 1: 85}},
    {RAISE: {0: 8, 0.5: 38, 1: 32, 1.6: 14, 2.4: 5, 5: 3}, WILD: {0.01: 50, 0.06: 36, 0.25: 11, 0.9: 3}},
    {BELIEF: {0: 20, 0.5: 50, 1: 30}},
    {TRAP: {0.02: 25, 0.12: 55, 0.35: 20}},
]
"""The values that each habit may have, and in how many strangers out of a hundred. Habits that could be taken for one
another are in a group, and are learned together."""
_MEMORY = 0.995
"""What is left of the evidence after each hand, so that a player who changes their game is followed."""
_THINNER = 0.3
"""A player who bets with this much less strength than a stranger is about half again the menace."""
_FAMILIAR = 200
"""How many of a player's actions, once seen, halve their menace."""
_KINDS = 64
_USUAL_SIZE = 0.75


def _tabulate() -> tuple[Floats, Floats, list[slice]]:
    """A row for each combination within each group, with no number for the habits outside it; and its prior."""
    rows: list[Floats] = []
    weights, groups = [], []
    for group in _PRIOR:
        first = len(rows)
        for values in itertools.product(*(habit.items() for habit in group.values())):
            rows.append(np.full(SIZE + 1, np.nan))
            rows[-1][list(group)] = [value for value, _ in values]
            weights.append(np.prod([weight for _, weight in values]))
        groups.append(slice(first, len(rows)))
    return np.array(rows), np.log(weights), groups


_ROWS, _LOG_PRIOR, _GROUPS = _tabulate()
_VALUES, _OUTSIDE = np.nan_to_num(_ROWS), np.isnan(_ROWS)
_QUANTILES = [(np.random.RandomState(group).permutation(_KINDS) + 0.5) / _KINDS for group in range(len(_GROUPS))]


class Habits:
    """A value: `after` makes a new one."""

    def __init__(self, evidence: Floats | None = None, size: float = _USUAL_SIZE, seen: float = 0) -> None:
        self._evidence = np.zeros(len(_ROWS)) if evidence is None else evidence
        self._size = size
        self.seen = seen
        """How many of the player's actions are remembered."""

    @cached_property
    def _chances(self) -> list[Floats]:
        belief = _LOG_PRIOR + self._evidence
        weights = [np.exp(belief[group] - belief[group].max()) for group in _GROUPS]
        return [weight / weight.sum() for weight in weights]

    @cached_property
    def mean(self) -> Floats:
        mean: Floats = np.concatenate(self._chances) @ _VALUES
        mean[SIZE] = self._size
        return mean

    @cached_property
    def menace(self) -> float:
        """How much to guard against being exploited. It is 1 for a stranger, and more for one who bets thin; it is less
        for one who seldom bets, and for anyone who is well known.
        """
        return 2 / (1 + math.exp((self.mean[BET] - STRANGER.mean[BET]) / _THINNER)) / (1 + self.seen / _FAMILIAR)

    @cached_property
    def kinds(self) -> Floats:
        """An even sample of the players that this one may be, a row of habits for each."""
        kinds = np.zeros((_KINDS, SIZE + 1))
        for group, chances, quantiles in zip(_GROUPS, self._chances, _QUANTILES, strict=True):
            kinds += _VALUES[group][chances.cumsum().searchsorted(quantiles)]
        kinds[:, SIZE] = self._size
        return kinds

    def likelihoods(self, actions: Sequence[Action], strengths: Floats) -> Floats:
        """The chance of some actions with each hand, given its strength by street. Hand n is played by kind n."""
        chances = np.ones((1, strengths.shape[1]))
        if actions:
            kernels.read(self.kinds, np.array(actions, float), strengths, True, chances)
        return chances[0]  # type: ignore[no-any-return]

    def after(self, actions: Sequence[Action], strengths: Floats, sizes: Sequence[float]) -> "Habits":
        """By Bayes's rule, once the player has made some actions, and bets of some sizes, with one of some hands."""
        chances = np.ones((len(_ROWS), strengths.shape[1]))
        kernels.read(np.where(_OUTSIDE, self.mean, _VALUES), np.array(actions, float), strengths, False, chances)
        size = self._size
        for each in sizes:
            size += (min(each, 3) - size) / 10
        return Habits(self._evidence * _MEMORY + np.log(chances.mean(1)), size, self.seen * _MEMORY + len(actions))


def _only(spans: dict[int, tuple[float, float]]) -> Habits:
    """A player whose habits are all but sure to lie within some spans."""
    outside = [(_ROWS[:, habit] < least) | (_ROWS[:, habit] > most) for habit, (least, most) in spans.items()]
    return Habits(-20.0 * np.any(outside, 0))


STRANGER = Habits()
SOUND = _only(
    {BET: (-0.1, 0.6), BLUFF: (0.1, 0.25), RAISE: (0.5, 1), WILD: (0, 0.06)}
    | {CALL: (-1.3, -0.9), PRICE: (1, 1), BELIEF: (1, 1)}
)
"""Advice is for play against such players, so that what it teaches does not count on anybody's mistakes."""
OWN = _only(
    {BET: (-0.5, -0.1), BLUFF: (0.1, 0.25), RAISE: (0, 1), WILD: (0.06, 0.06), TRAP: (0, 0.12)}
    | {CALL: (-1.8, -0.9), PRICE: (1, 1), BELIEF: (0.5, 0.5)}
)
"""What one expert comes to believe of another."""

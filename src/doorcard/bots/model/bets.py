"""What each answer to a bet is worth, when the betting to come is played out in every world."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from doorcard.bots.model import kernels, worlds
from doorcard.bots.model.habits import OWN, Floats
from doorcard.bots.model.kernels import FIELDS, RAISES
from doorcard.bots.model.ranges import Notes, habits_of, range_of
from doorcard.bots.model.timeline import Timeline
from doorcard.bots.sizing import SIZES, amounts_near, limits_of
from doorcard.engine.decisions import Bet
from doorcard.engine.limits import NoLimit

_USUAL_FEE = 1.5
"""The minimum bets that a player spends in a step that sells cards."""


class Line(NamedTuple):
    """An answer, followed by the best reply if the betting comes back round."""

    answer: str | int
    worth: float
    gains: Floats
    """In each world."""
    uncalled: float = 0.0
    """The chance that everyone folds to it."""
    reply: int = kernels.FOLDS


class Betting:
    """Made for one decision."""

    def __init__(self, timeline: Timeline, bet: Bet, notes: Notes, effort: float, random: Random) -> None:
        view = self.view = timeline.view
        self.bet, self._timeline, self._random = bet, timeline, random
        self.story, self.ahead = timeline.story, timeline.ahead
        self.seats = list(view.position.holdings)
        self.hero, self.rivals = self.seats.index(bet.seat), len(self.seats) - 1
        self.habits = [habits_of(view, seat, notes) for seat in self.seats]
        self.level = bet.placed + bet.to_call
        out_of_reach = sum(pot.amount for pot in view.pots if bet.seat not in pot.players)
        self._dead = view.pot - out_of_reach - sum(view.seats[seat].bet for seat in self.seats)
        self.pot = self._dead + sum(min(view.seats[seat].bet, bet.placed + bet.stack) for seat in self.seats)
        """What the seat can win of what is out there now."""
        dice = np.random.default_rng(random.getrandbits(64))
        if self._timeline:
            self.worlds = worlds.by_kernel(self._timeline, self.hero, self.habits, effort, dice)
        else:
            self.worlds = worlds.by_engine(view, self.story, len(self.ahead), self.habits, effort, random, dice)
        self.share = float(self.worlds.shares.mean())
        self.margin = 0.001 if self._timeline else 1 / math.sqrt(self.worlds.evidence)
        """How far out the share may be, if that is enough to mention."""

    def lines(self, also: Sequence[int] = ()) -> list[Line]:
        """Folding, checking or calling, and some bets, with any amounts that are `also` wanted. The best is first."""
        bet, world = self.bet, self.worlds
        answers: list[str | int] = [key for key in ("check", "call") if key in bet.keys]
        early = isinstance(self.view.game.limit, NoLimit) and len(self.ahead) > 1  # too soon to bet more than the pot
        answers += sorted({*amounts_near(self.view, bet, self.pot, SIZES[: 2 if early else None]), *also})
        level = max(seat.bet for seat in self.view.seats)
        firsts = np.array([answer if isinstance(answer, int) else 0 for answer in answers], float)
        gains, uncalled = np.empty((len(answers), RAISES + 1, len(world.shares))), np.zeros(len(answers))
        start, habits = self._start(), np.array([habits.kinds for habits in self.habits])
        kernels.play_on(
            start, self.hero, float(max(self.level, level)), float(self._dead), self.story.raises, self._rounds(),
            world.strengths, habits, world.kinds, world.scores, world.shares, firsts, self._random.getrandbits(31),
            start.copy(), gains, uncalled,
        )  # fmt: skip
        means, count = gains.mean(2), len(world.shares)
        if answers[0] == "call":  # calling in order to raise is too clever to count on
            means[0, RAISES] = -math.inf
        if not firsts[0] and means[0].max() < -bet.to_call:  # to pay this and no more would do better
            means[0], gains[0] = -bet.to_call, -bet.to_call
        lines = [Line("fold", 0.0, np.zeros(count))] * ("fold" in bet.keys and "check" not in bet.keys)
        for move, (answer, reply) in enumerate(zip(answers, means.argmax(1).tolist(), strict=True)):
            lines.append(Line(answer, float(means[move, reply]), gains[move, reply], uncalled[move] / count, reply))
        return sorted(lines, key=lambda line: -line.worth)

    def error(self, one: Line, other: Line) -> float:
        """The standard error of the gap between two lines, from the sampling alone."""
        return float((one.gains - other.gains).std()) / math.sqrt(min(self.worlds.evidence, len(one.gains)))

    @cached_property
    def is_open(self) -> bool:
        """Whether all can see every card in play that the seat can."""
        return all(held.public for seat in self.seats for held in self.view.cards_of(seat) if held.card)

    @cached_property
    def standing(self) -> float | None:
        """How much of the seat's own range its hand beats, if it has one that the others could put it on."""
        if not self._timeline:
            return None
        own = range_of(self._timeline, self.hero, OWN, 128)
        if not own.rows:
            return None
        strength = self._timeline.strength(self.hero, self.story.street, self._timeline.known(64), 8, to_others=True)
        lead = np.mean(1 / (1 + np.exp(-strength)))
        return float(own.weights[own.strengths < math.log(lead / (1 - lead))].sum() / own.weights.sum())

    def _start(self) -> Floats:
        start, story = np.empty((len(self.seats), FIELDS)), self.story
        for place, seat in enumerate(self.seats):
            stack, placed, own = self.view.seats[seat].stack, self.view.seats[seat].bet, place == self.hero
            waits = own or seat not in story.acted or placed < self.level
            start[place] = stack, placed, waits, story.pressure[seat], 0 if own else self.worlds.threat, placed, 1
        return start

    def _rounds(self) -> Floats:
        view, game, rounds, before = self.view, self.view.game, [], self.view.step
        spreads = self.worlds.strengths[:, :, self.hero - 1].std(0)
        for later, step in enumerate([view.step, *self.ahead]):
            fee = _USUAL_FEE * view.stakes.min_bet * sum(each.sells for each in game.steps[before + 1 : step])
            rounds.append((*limits_of(view, later), fee, "U" in game.shapes[step], spreads[later]))
            before = step
        return np.array(rounds, float)

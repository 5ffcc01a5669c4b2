"""The last round of betting against one rival, solved for all that both players may hold, as a watcher would see it."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doorcard.bots.model import solver
from doorcard.bots.model.habits import OWN, Floats, Habits
from doorcard.bots.model.ranges import by_deeds, hands_of, rows_in, strengths_of
from doorcard.bots.model.story import Turn
from doorcard.bots.model.timeline import Timeline
from doorcard.bots.model.tree import CALL, FOLD, Tree
from doorcard.bots.sizing import SIZES, amounts_near, limits_of
from doorcard.engine.decisions import Bet
from doorcard.odds.compiled.columns import Cards

_HANDS = 192
"""How many hands stand for each player's range."""
_CUTS = np.array([0.09, 0.18, 0.27, 0.35, 0.43, 0.51, 0.58, 0.65, 0.72, 0.78, 0.84, 0.89, 0.93, 0.96, 0.985])
"""A range is cut into kinds of hand at these parts of it, from the weakest."""
_CLASH = 0.02
"""How much a meeting counts in which both hands want one card, so that one of them got another."""
_TRUST, _MOST_TRUST = 0.35, 0.9
"""How much of a rival is taken to play as modelled: a stranger, and one who is no menace."""
_DOUBT = 0.5
"""The rest of the rival may have played the earlier rounds otherwise too, so has the model's weights to this power."""
_RARE = 0.08
"""A move that is this much rarer than the likeliest is the solver's error, and is not made."""


def can_solve(timeline: Timeline, bet: Bet) -> bool:
    """Whether it is the last round, between two who may check and who have seen their cards."""
    game = timeline.view.game
    plain = not (bet.forced or game.no_peek or game.steps[timeline.view.step].redeals)
    return bool(timeline) and len(timeline.seats) == 2 and not timeline.ahead and plain


class _Range(NamedTuple):
    strengths: Floats
    """Of each hand, by street."""
    weights: Floats
    cuts: Floats
    """The strengths now that part its kinds."""

    @property
    def members(self) -> Floats:
        """1 where a hand is of a kind."""
        return np.eye(len(self.cuts) + 1)[self.cuts.searchsorted(self.strengths[-1])]  # type: ignore[no-any-return]

    @property
    def blends(self) -> Floats:
        """How much of each kind a hand makes up."""
        weighed = self.members * self.weights[:, None]
        return weighed / (weighed.sum(0) + 1e-30)  # type: ignore[no-any-return]


class LastRound:
    """Made for one decision. Player 0 is the viewer, and 1 the rival."""

    def __init__(self, timeline: Timeline, bet: Bet, habits: Habits, random: Random) -> None:
        self._timeline, self._bet, self._habits = timeline, bet, habits
        self._dice = np.random.default_rng(random.getrandbits(64))
        own = timeline.seats.index(bet.seat)
        self._places, self._seats = (own, 1 - own), (bet.seat, timeline.seats[1 - own])
        public = timeline.known_rows & timeline.seen(1 - own, timeline.now)
        self._hands = [hands_of(timeline, place, public, _HANDS) for place in self._places]

    def chances(self) -> dict[str | int, float]:
        """How often to give each answer, with the hand that the viewer really holds."""
        timeline, bet = self._timeline, self._bet
        turns = [*filter(self._is_solved, timeline.story.turns), timeline.story.turn_of(bet.seat)]
        level, sizes = bet.placed + bet.to_call, SIZES[: 2 if turns[-1].action.raises else None]
        rises = [amount - level for amount in amounts_near(timeline.view, bet, turns[-1].action.pot, sizes)]
        tree = Tree(turns, self._seats, limits_of(timeline.view, 0), rises)
        met, won = self._meet(self._hands[0], to_others=True)
        own, rivals = self._range(0, won.sum(1) / met.sum(1)), self._range(1, 1 - won.sum(0) / met.sum(0))
        reach = self._solve(tree, own, rivals, met, won)

        met, won = self._meet(timeline.known(1), to_others=False)
        kind = own.cuts.searchsorted(self._strengths(won.sum(1) / met.sum(1))[0])
        chances = reach[kind, list(tree.options.values())]
        chances = np.maximum(chances - _RARE * chances.max(), 0)
        answers = [{FOLD: "fold", CALL: bet.passive}.get(move, level + move) for move in tree.options]
        return dict(zip(answers, (chances / chances.sum()).tolist(), strict=True))

    def _is_solved(self, turn: Turn) -> bool:
        return turn.action.street == self._timeline.now and turn.action.rivals == 1 and turn.seat in self._seats

    def _meet(self, own: Cards, *, to_others: bool) -> tuple[Floats, Floats]:
        """Show some hands of the viewer's down against each of the rival's.

        Return how much each meeting counts, and that times the viewer's share.
        """
        timeline, rivals = self._timeline, self._hands[1]
        mine, theirs = (timeline.seen(place, timeline.now) for place in self._places)
        mine &= -1 if to_others else timeline.known_rows
        my_rows, their_rows = rows_in(own, mine & ~theirs), rows_in(own, theirs & ~mine)
        given = np.repeat(own, _HANDS, 1)
        given[their_rows] = np.tile(rivals[their_rows], own.shape[1])
        shares = timeline.shares(timeline.deal(given, mine | theirs, to_others=to_others))[self._places[0]]
        met = np.where(_sets(own[my_rows])[:, None] & _sets(rivals[their_rows]), _CLASH, 1.0)
        return met, met * shares.reshape(met.shape)

    def _strengths(self, leads: Floats) -> Floats:
        """With a little noise, so that equal hands fall into kinds at random."""
        return np.log((leads + 0.008) / (1.008 - leads)) + self._dice.random(len(leads)) * 1e-6

    def _range(self, player: int, leads: Floats) -> _Range:
        """A player's hands, as likely as the turns before the root make them."""
        timeline, seat = self._timeline, self._seats[player]
        actions = [turn.action for turn in timeline.story.turns if turn.seat == seat and not self._is_solved(turn)]
        streets = {action.street for action in actions} - {timeline.now}
        strengths = strengths_of(timeline, self._places[player], self._hands[player], streets)
        now = strengths[-1] = self._strengths(leads)
        weights = (self._habits if player else OWN).likelihoods(actions, strengths) * by_deeds(
            timeline, seat, strengths
        )
        order, weights = now.argsort(), weights / weights.sum()
        return _Range(strengths, weights, now[order][weights[order].cumsum().searchsorted(_CUTS)])

    def _solve(self, tree: Tree, own: _Range, rivals: _Range, met: Floats, won: Floats) -> NDArray[np.float32]:
        """The viewer's reach, by kind and node."""
        trust = min(_TRUST**self._habits.menace, _MOST_TRUST)
        modelled = [trust * rivals.weights]
        for parent, player, action, sizes, _, _ in tree.nodes[1:]:
            chances = self._habits.likelihoods([action], rivals.strengths) / sizes if player else 1
            modelled.append(modelled[parent] * chances)
        free = rivals.weights**_DOUBT
        weights = [own.weights @ own.members, (1 - trust) * free / free.sum() @ rivals.members]
        fixed = (np.array(modelled) @ rivals.members).T
        met, won = (own.blends.T @ each @ rivals.blends for each in (met, won))
        return solver.solve(tree, met, won, weights, fixed)


def _sets(cards: Cards) -> NDArray[np.int64]:
    return (1 << cards.astype(np.int64)).sum(0)  # type: ignore[no-any-return]

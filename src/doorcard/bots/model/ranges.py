"""What a player may hold: a sample of hands, each weighed by how likely it makes what the player has done."""

import itertools
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doorcard.bots.model.habits import STRANGER, Floats, Habits
from doorcard.bots.model.story import Action, Story
from doorcard.bots.model.timeline import Timeline
from doorcard.bots.outlook import simplified
from doorcard.bots.sketch import Sketch
from doorcard.cards import ACE
from doorcard.engine.limits import Fixed, NoLimit
from doorcard.engine.position import Holding
from doorcard.engine.views import View
from doorcard.odds import QuestionError
from doorcard.odds.compiled.columns import Cards
from doorcard.odds.draws import draws_made
from doorcard.odds.spot import Player, spot_of
from doorcard.odds.stages import draws_of

Notes = dict[str, Habits]
"""By the player's name."""
_PAST, _PRESENT = 32, 64
"""How many deals judge each hand, in an earlier street and in this one."""
_SWAPS = 40
"""How many exchanges make piles about as good as a player would, who sets them all at once."""
_STUDIED = 64
"""How many hands stand for a player's unknown one, when their habits are learned."""
_BELOW_TWO_PAIR, _A_PAIR = 0.924, 0.0325
"""The part of all five-card hands that is worse than two pair, and that is one pair of a given rank."""


class Range(NamedTuple):
    cards: Cards
    rows: int
    """A bit for each row that the player can see, and the viewer cannot."""
    strengths: Floats
    """Of each hand, now."""
    weights: Floats

    def sample(self, count: int, dice: np.random.Generator) -> NDArray[np.intp]:
        """So many hands, each as often as its weight says, in a random order."""
        return sample(self.weights, count, dice)


def sample(weights: Floats, count: int, dice: np.random.Generator) -> NDArray[np.intp]:
    totals = weights.cumsum()
    return dice.permutation(totals.searchsorted((np.arange(count) + dice.random()) * (totals[-1] / count * 0.999999)))


def rows_in(cards: Cards, bits: int) -> list[int]:
    return [row for row in range(len(cards)) if bits >> row & 1]


def quantiles(values: NDArray[np.number]) -> Floats:
    return (values.argsort().argsort() + 0.5) / len(values)


def habits_of(view: View, seat: int, notes: Notes) -> Habits:
    return notes.get(view.seats[seat].name, STRANGER)


def range_of(timeline: Timeline, place: int, habits: Habits, width: int) -> Range:
    """A rival's range; or the viewer's own, as it looks to the others."""
    seat, now = timeline.seats[place], timeline.now
    own, actions = seat == timeline.view.seat, _telling(timeline, seat)
    fixed = timeline.known_rows & (timeline.seen(place - 1, now) if own else -1)
    cards = hands_of(timeline, place, fixed, width)
    strengths = strengths_of(timeline, place, cards, {action.street for action in actions} - {now})
    strengths[now] = timeline.strength(place, now, cards, _PRESENT, to_others=True)
    weights = habits.likelihoods(actions, strengths) * by_deeds(timeline, seat, strengths)
    return Range(cards, timeline.seen(place, now) & ~fixed, strengths[now], weights)


def hands_of(timeline: Timeline, place: int, fixed: int, width: int) -> Cards:
    """Columns with the known cards in the `fixed` rows, and a random hand for a player, in piles if it has them."""
    seat, cards = timeline.seats[place], timeline.deal(timeline.known(width), fixed, to_others=True).cards
    if sets := timeline.story.sets[seat] * bool(timeline.spot.players[seat].holding.piles):
        _set_well(timeline, place, cards, timeline.seen(place, timeline.now) & ~fixed, _SWAPS // sets**2)
    return cards


def _telling(timeline: Timeline, seat: int) -> list[Action]:
    return [] if timeline.view.game.no_peek else timeline.story.actions[seat]


def strengths_of(timeline: Timeline, place: int, cards: Cards, streets: set[int]) -> Floats:
    strengths = np.zeros((timeline.now + 1, cards.shape[1]))
    for street in sorted(streets):
        strengths[street] = timeline.strength(place, street, cards, _PAST, to_others=True)
    return strengths


def _set_well(timeline: Timeline, place: int, cards: Cards, hidden: int, swaps: int) -> None:
    """Hidden cards fall into their piles at random. Exchange pairs of them where the piles then rank higher."""
    rows = rows_in(cards, hidden)
    pairs = [pair for pair in itertools.combinations(rows, 2) if len({*map(timeline.pile_of, pair)}) > 1]
    scores = timeline.deal(cards, -1, to_others=True).scores[place]
    for pair in itertools.islice(itertools.cycle(pairs), min(swaps, 2 * len(pairs))):
        tried, ladders = cards.copy(), np.sort(scores)
        tried[list(pair)] = cards[list(pair[::-1])]
        after = timeline.deal(tried, -1, to_others=True).scores[place]
        gains = [
            rank.searchsorted(new) - rank.searchsorted(old)
            for rank, new, old in zip(ladders, after, scores, strict=True)
        ]
        better = gains[0] + gains[1] > 0
        cards[:], scores = np.where(better, tried, cards), np.where(better, after, scores)


def by_deeds(timeline: Timeline, seat: int, strengths: Floats) -> Floats | float:
    """How likely each hand makes what a player has done, whatever their habits. `strengths` are by street."""
    return _by_opening(timeline, seat, strengths) * _by_drawing(timeline, seat, strengths[-1])


def _by_opening(timeline: Timeline, seat: int, strengths: Floats) -> Floats | float:
    """Whoever opens a deal that needs openers has them."""
    view, bets = timeline.view, (turn for turn in timeline.story.turns if turn.rise)
    rank = next((step.openers(view.deal) for step in view.game.steps if step.bets), None)
    if not rank or not (first := next(bets, None)) or first.seat != seat or first.action.street:
        return 1.0
    return np.where(quantiles(strengths[0]) > _BELOW_TWO_PAIR - _A_PAIR * (ACE + 1 - rank), 1, 0.01)


def _by_drawing(timeline: Timeline, seat: int, strengths: Floats) -> Floats | float:
    """The fewer cards a player drew, the better their hand is likely to be."""
    view = timeline.view
    draws = [draw for draw in draws_of(view.game).values() if not draw.least]
    made = sum(drawer == seat for drawer, _ in draws_made(view)) if draws else 0
    answers = [answer for who, answer in view.history.answers if who == seat and isinstance(answer, tuple)]
    if not made or not answers:
        return 1.0
    rank, drawn = quantiles(strengths), len(answers[-1])
    if drawn:
        return 1 + (rank - 0.5) * {1: 0.8, 2: -0.2}.get(drawn, -0.8)
    return 0.04 + 1 / (1 + np.exp((0.88 ** (made**1.7) - rank) / 0.04))  # type: ignore[no-any-return]


def study(view: View, notes: Notes, random: Random) -> Notes:
    """New notes on the players of a finished hand's last deal. A hand not shown counts as all that it may have been."""
    if not view.game.bets or view.game.no_peek:
        return {}
    story, learned = Story(view), {}
    seats = [seat for seat, actions in story.actions.items() if actions]
    if len(seats) < 2 and view.seat is not None and story.hands[view.seat]:
        seats = list({*seats, view.seat})
    with suppress(QuestionError):  # the deck cannot serve all who folded
        if len(seats) < 2 or not (timeline := Timeline(view, story, _with_seats(view, story, seats), [], random)):
            return {}
        cards = timeline.deal(timeline.known(_STUDIED), timeline.known_rows, to_others=True).cards
        for place, seat in enumerate(timeline.seats):
            if seat != view.seat and (actions := story.actions[seat]):
                strengths = strengths_of(timeline, place, cards, {action.street for action in actions})
                habits = habits_of(view, seat, notes)
                learned[view.seats[seat].name] = habits.after(actions, strengths, _free_sizes(view, actions))
    return learned


def _with_seats(view: View, story: Story, seats: list[int]) -> Sketch:
    """The spot with those who folded back in it. A hand shown after a draw tells little of what it was before."""
    spot, drawn = Sketch(*spot_of(simplified(view))), bool(draws_of(view.game))
    shape, players, dead = spot.structure.shape, {}, spot.dead
    for seat in sorted(seats):
        held = list(story.hands[seat].values())
        up = sum(seen.card.bit for seen in held if seen.card and seen.up)
        down = 0 if drawn else sum(seen.card.bit for seen in held if seen.card and not seen.up)
        hidden = min(len(held), len(shape)) if view.game.discards else len(held)
        players[seat] = Player(Holding(down, up), max(hidden - (down | up).bit_count(), 0), shape[len(held) :])
        dead &= ~(down | up)
    return spot._replace(players=players, dead=dead, position=replace(spot.position, declared={}))


def _free_sizes(view: View, actions: list[Action]) -> list[float]:
    """The bets that the limit did not hold down, or that were large even so."""
    limit = view.game.limit
    return [
        action.size
        for action in actions
        if action.size and not isinstance(limit, Fixed)
        if isinstance(limit, NoLimit)
        or action.size > 1
        or action.size * (action.pot + action.price) < view.stakes.max_bet
    ]

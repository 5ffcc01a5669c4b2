"""Decisions other than bets. They are weighed as sharp weighs them, but against what the others are likely to hold."""

import itertools
import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from doorcard.bots import cards, options
from doorcard.bots.model.ranges import Notes, Range, habits_of, range_of, rows_in
from doorcard.bots.model.timeline import Timeline
from doorcard.bots.outlook import Outlook
from doorcard.bots.sketch import Sketch
from doorcard.bots.style import Style
from doorcard.bots.weighing import Candidate
from doorcard.engine.arrange import Arrange
from doorcard.engine.decisions import Amount, Choose, Decision, Pick
from doorcard.engine.limits import NoLimit
from doorcard.engine.views import View
from doorcard.odds.compiled import columns
from doorcard.odds.compiled.columns import Cards
from doorcard.odds.compiled.pack import pack
from doorcard.odds.compiled.plan import plan_for
from doorcard.odds.kernels.codes import DOWN
from doorcard.odds.playouts import Playouts, Result
from doorcard.odds.structure import plays_for_safety

_HANDS = 256
_WORK = 2500
"""For the engine to find how the others set their piles, counted as `Tally.work` is."""
_LISTED = 5
_ROUGH = 0.2
"""How far out a gap may be, as a part of itself, since a sketch leaves out the choices to come."""


class Informed(Outlook):
    """An outlook in which the rivals hold hands from their ranges."""

    def __init__(self, view: View, seat: int, style: Style, notes: Notes, effort: float, random: Random) -> None:
        super().__init__(view, seat, style, random)
        self._notes, self._effort, self._timeline = notes, effort, None
        if self.scored:
            self._timeline = Timeline.of(view, random)
            self.spot = self._timeline.spot

    def share(self, spot: Sketch) -> float:
        if not self._hands or not (packed := pack(spot, plan := plan_for(spot))):
            return super().share(spot)
        seats, fixed = list(spot.players), 0
        given = np.zeros((len(plan.moves), _HANDS), np.int8)
        for seat, hands in self._hands.items():
            rows = [row for row, move in enumerate(plan.moves) if move[:2] == (DOWN, seats.index(seat))]
            rows = rows[: min(len(hands), spot.players[seat].hidden)]
            given[rows], fixed = hands[: len(rows)], fixed | sum(1 << row for row in rows)
        dealt = columns.deal(packed, given, fixed, Random(self._seed), self.style.trials // _HANDS)
        return float(Timeline.shares(dealt)[seats.index(self.seat)].mean())

    def share_with_piles(self, spot: Sketch, names: Sequence[str]) -> float:
        """A finished hand is held against the piles that the others set when the engine plays them."""
        sketched, (holding, hidden, coming) = super().share_with_piles(spot, names), spot.players[self.seat]
        if hidden or coming or any(player.holding.piles for player in self.spot.players.values()):
            return sketched
        view, place, won = self.view, list(self.view.position.holdings).index(self.seat), 0.0
        for index in (0, -1):
            own = view.terms.prizes[index].score(view.terms, view.position, holding) or 0
            for result in self._set_piles:
                best = max(scores[index] for other, scores in enumerate(result.scores) if other != place)
                won += ((own > best) + (own >= best)) / 4
        return (won + sketched * 20) / (len(self._set_piles) + 20)

    def worth(self, share: float, price: float = 0) -> float:
        """A hand that ends ahead wins a part of the bets to come, and one that ends behind pays off a little."""
        stakes, stack = self.view.stakes, self.view.seats[self.seat].stack
        rounds = self.rounds + sum(step.sells for step in self.later) / 2
        usual = self.pot / 2 if isinstance(self.view.game.limit, NoLimit) else min(self.pot, stakes.max_bet) / 2
        lead = share / self.fair - 1
        outlay = min(stack, rounds * max(usual, stakes.min_bet))
        return share * (self.pot + price) - price + outlay * (lead if lead > 0 else lead * share)

    @cached_property
    def _set_piles(self) -> list[Result]:
        return Playouts(self.view, self._seed).within(_WORK * self._effort).results

    @cached_property
    def _hands(self) -> dict[int, Cards]:
        """For each rival who has bet or called with hidden cards, a sample of those cards."""
        timeline, found = self._timeline, {}
        if not timeline or not self.view.game.bets or plays_for_safety(self.view.terms):
            return {}
        dice = np.random.default_rng(self._seed)
        for place, seat in enumerate(timeline.seats):
            if seat != self.seat and timeline.story.actions[seat] and timeline.spot.players[seat].hidden:
                hands: Range = range_of(timeline, place, habits_of(self.view, seat, self._notes), _HANDS)
                rows = rows_in(hands.cards, hands.rows)
                found[seat] = hands.cards[rows].take(hands.sample(_HANDS, dice), 1)
        return found


def candidates(outlook: Informed, decision: Decision[Any], chosen: object, given: object) -> list[Candidate]:
    """The best few answers, with any that was given. None is put above the one chosen, which has other reasons too."""
    answers = list(dict.fromkeys([chosen, *([] if given is None else [given]), *_answers(decision)]))
    worths = {answer: _worth(outlook, decision, answer) for answer in answers[: None if outlook.scored else _LISTED]}
    ranked = sorted(worths, key=lambda answer: (answer != chosen, -worths[answer]))
    scale = outlook.worth(1) - outlook.worth(0)
    noise = scale * (outlook.noise / 2 if outlook.scored else outlook.played(chosen).margin / math.sqrt(2))
    found = []
    for place, answer in enumerate(ranked):
        if place < _LISTED or answer == given:
            gap = worths[chosen] - worths[answer]
            error = math.hypot(noise, gap * (_ROUGH if gap > 0 else 1)) * (answer != chosen)
            text = cards.deed(outlook, decision, answer)
            found.append(Candidate(answer, min(worths[answer], worths[chosen]), error, text))
    return found


def _answers(decision: Decision[Any]) -> list[object]:
    match decision:
        case Choose():
            return [option.key for option in decision.options]
        case Pick():
            sizes = range(decision.least, decision.most + 1)
            return [picked for size in sizes for picked in itertools.combinations(decision.cards, size)]
    return [decision.passive]


def _worth(outlook: Informed, decision: Decision[Any], answer: Any) -> float:
    match decision:
        case Choose():
            option = next(option for option in decision.options if option.key == answer)
            if outlook.scored or option.effect == "fold":
                return options.weighed(outlook, option).worth
            return options.worth(outlook, option, outlook.played(answer).share)
        case Pick():
            price = sum(decision.prices.get(handle, 0) for handle in answer)
            if outlook.scored:
                return outlook.worth(outlook.share(cards.after_picking(outlook, decision, answer)), price)
            return outlook.worth(outlook.played(answer).share, price)
        case Arrange() if outlook.scored and len(decision.piles) > 1:
            names = [pile.name for pile in decision.piles]
            return outlook.worth(outlook.share_with_piles(cards.after_arranging(outlook, decision, answer), names))
        case Amount():
            return cards.bid_worth(outlook, decision, answer)
    return outlook.worth(outlook.now.share)

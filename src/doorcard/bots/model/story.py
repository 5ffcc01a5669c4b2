"""A deal's betting as one seat saw it, street by street. A street here is any stretch in which no card moved."""

import math
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from doorcard.bots.model.kernels import BEHIND, FADING, FOLDS, RAISES, STAYS
from doorcard.cards import Card
from doorcard.engine.events import CardSeen, Shuffled
from doorcard.engine.limits import NoLimit
from doorcard.engine.views import View

_MOVES = {"call": STAYS, "bet": RAISES, "complete": RAISES, "raise": RAISES}


class Action(NamedTuple):
    """A choice in the betting, and what its maker faced. The kernels read these fields in this order."""

    street: int
    move: int
    rivals: int
    to_beat: float
    """How many hands a call would have to beat."""
    price: int
    pot: int
    raises: int
    """The bets and raises before it in the round, forced ones aside."""
    pressure: float
    """How much the others have bet and raised in the deal, the latest counting most."""
    may_raise: bool
    size: float
    """A raise, as a part of the pot after calling."""


class Turn(NamedTuple):
    """An action, and the table before it."""

    seat: int
    action: Action
    rise: int
    """What it added to the call."""
    stacks: list[int]
    acted: frozenset[int]
    pressure: list[float]


def pressure_of(size: float) -> float:
    """What a bet or raise adds to the pressure on the others, given its size as a part of the pot."""
    return 1 + math.log(max(size, 1)) / 2


class Story:
    def __init__(self, view: View) -> None:
        self._view = view
        self.street = 0
        self.actions: defaultdict[int, list[Action]] = defaultdict(list)
        self.turns: list[Turn] = []
        self.hands: defaultdict[int, dict[int, CardSeen]] = defaultdict(dict)
        """Each seat's cards by handle, in the order that they came. One that has folded keeps them."""
        self.public: dict[Card, int] = {}
        """The street from which each card was face up."""
        self.sets: Counter[int | None] = Counter()
        """How many times each seat has put cards in piles."""
        self.raises = 0
        self.acted: set[int] = set()
        """Who has acted since the last raise of this round."""
        self.pressure = [0.0] * len(view.seats)
        self._held: list[dict[int, int]] = []
        """How many cards each seat held, in each street that has had betting."""
        self._owners: dict[int, int] = {}
        self._purses = Counter({f"stack:{seat}": chips for seat, chips in enumerate(view.history.stacks)})
        self._bets = [0] * len(view.seats)
        self._live: set[int] = set()
        self._read(view.history.events)

    def street_of(self, seat: int, index: int) -> int:
        """The first street in which a seat held more than `index` cards."""
        return next((street for street, held in enumerate(self._held) if held.get(seat, 0) > index), self.street)

    def _read(self, events: Any) -> None:
        start = max(index for index, event in enumerate(events) if event[0] == "deal")
        reasons = (reason for _, reason, _ in self._view.actions)
        for index, event in enumerate(events):
            if type(event) is tuple and type(event[2]) is int:
                source, target, amount = event
                if index > start and target.startswith("bet") and source.startswith("stack"):
                    self._wager(int(target[4:]), next(reasons, ""), amount)
                elif source.startswith("bet"):
                    self._end_round()
                self._purses[source] -= amount
                self._purses[target] += amount
            elif index < start:
                continue
            elif isinstance(event, CardSeen):
                self._move(event)
            elif isinstance(event, Shuffled):
                self.sets[event.seat] += event.cause == "set"
                for handle in event.handles:
                    self._take(handle)
            elif event[0] == "check" or (event[0] == "fold" and max(self._bets) > self._bets[event[1]]):
                self._act(event[1], STAYS if event[0] == "check" else FOLDS)
            if event[0] in ("fold", "out"):
                self._live.discard(event[1])

    def _move(self, event: CardSeen) -> None:
        if len(self._held) > self.street and event.cause != "shown":
            self.street += 1
            self.pressure = [pressure * FADING for pressure in self.pressure]
            if not any(self._bets):
                self._end_round()
        if event.owner != self._owners.get(event.handle):
            self._take(event.handle)
        if (owner := event.owner) is not None:
            if not self.street:
                self._live.add(owner)
            if event.cause == "shown":
                event = self.hands[owner].get(event.handle, event)._replace(card=event.card)
            self._owners[event.handle], self.hands[owner][event.handle] = owner, event
        if event.up and event.card:
            self.public.setdefault(event.card, self.street)

    def _take(self, handle: int) -> None:
        if handle in self._owners:
            del self.hands[self._owners.pop(handle)][handle]

    def _end_round(self) -> None:
        self.raises, self.acted, self._bets = 0, set(), [0] * len(self._bets)

    def _wager(self, seat: int, reason: str, amount: int) -> None:
        if reason in _MOVES:
            self._act(seat, _MOVES[reason], amount)
        elif reason == "bring-in":
            self.acted.add(seat)
        self._bets[seat] += amount

    def _act(self, seat: int, move: int, amount: int = 0) -> None:
        if len(self._held) == self.street:
            self._held.append({holder: len(cards) for holder, cards in self.hands.items()})
        self.turns.append(turn := self.turn_of(seat, move, amount))
        self.actions[seat].append(turn.action)
        if move == RAISES:
            self.raises, self.acted = self.raises + 1, set()
            for other in self._live - {seat}:
                self.pressure[other] += pressure_of(turn.action.size)
        self.acted.add(seat)

    def turn_of(self, seat: int, move: int = STAYS, amount: int = 0) -> Turn:
        """A move that a seat might make now."""
        view, purses = self._view, self._purses
        stack, owed = purses[f"stack:{seat}"], max(self._bets) - self._bets[seat]
        price = min(owed, stack)
        pot = max(sum(chips for purse, chips in purses.items() if purse[0] != "s") - (owed - price), 1)
        cap = None if isinstance(view.game.limit, NoLimit) else view.stakes.raises
        others = self._live - {seat}
        may_raise = move == RAISES or (
            stack > owed and (cap is None or self.raises <= cap) and any(purses[f"stack:{other}"] for other in others)
        )
        rise = amount - price if move == RAISES else 0
        to_beat = sum(1 if self._bets[other] >= self._bets[seat] + owed else BEHIND for other in others)
        faced = max(len(others), 1), max(to_beat, 1), price, pot, self.raises, self.pressure[seat], may_raise
        stacks = [purses[f"stack:{other}"] for other in range(len(view.seats))]
        action = Action(self.street, move, *faced, rise / (pot + price))
        return Turn(seat, action, rise, stacks, frozenset(self.acted), list(self.pressure))

"""The ways that the last round of betting between two players can go. Player 0 is the viewer, and 1 the rival."""

from collections.abc import Sequence
from typing import NamedTuple

from doorcard.bots.model.kernels import FOLDS, RAISES, STAYS
from doorcard.bots.model.story import Action, Turn, pressure_of
from doorcard.bots.sizing import SIZES, Limits

FOLD, CALL = -1, 0
"""A move is one of these, or what a bet or raise adds to the call. A check is a call of nothing."""


class Node(NamedTuple):
    """Where a move leads."""

    parent: int
    player: int
    """Who made the move."""
    action: Action
    sizes: int = 1
    """How many sizes that kind of move came in."""
    gain: int = 0
    """If the round is over, what the viewer gains from the root on, with no share of the pot."""
    stake: int = 0
    """And what more with all of it."""


class _State(NamedTuple):
    player: int
    pot: int
    price: int
    stacks: tuple[int, int]
    raises: int
    closes: bool
    """Whether a call ends the round."""
    pressure: float
    """On the rival."""
    paid: int = 0
    """By the viewer, since the root."""

    @property
    def room(self) -> int:
        """The most that a raise could add, and be called."""
        return max(min(self.stacks[self.player] - self.price, self.stacks[1 - self.player]), 0)

    def after(self, rise: int) -> "_State":
        player, pot, price, (own, rivals), raises, _, pressure, paid = self
        cost, raises = price + rise, raises + bool(rise)
        if player:
            return _State(0, pot + cost, rise, (own, rivals - cost), raises, True, pressure, paid)
        pressure += pressure_of(rise / (pot + price)) if rise else 0
        return _State(1, pot + cost, rise, (own - cost, rivals), raises, True, pressure, paid + cost)


class Tree:
    """It holds the moves that were made, at their real sizes, and a few sizes of any that might have been."""

    def __init__(self, turns: Sequence[Turn], seats: tuple[int, int], limits: Limits, rises: Sequence[int]) -> None:
        """The last of the `turns` is yet to be taken, and has the `rises` to choose from."""
        self._limits, self._rises_now, self._street = limits, rises, turns[0].action.street
        self.nodes = [Node(0, -1, turns[0].action)]
        """Each comes after its parent."""
        self.options: dict[int, int] = {}
        """The node to which each move leads from the last turn."""
        seat, action, _, stacks, acted, pressure = turns[0]
        player, behind = seats.index(seat), (stacks[seats[0]], stacks[seats[1]])
        closes = seats[1 - player] in acted
        self._grow(
            0, _State(player, action.pot, action.price, behind, action.raises, closes, pressure[seats[1]]), turns
        )

    def _grow(self, parent: int, state: _State, turns: Sequence[Turn]) -> None:
        """`turns` are those from here on, if play came this way."""
        rises, made = self._rises_now if len(turns) == 1 else self._rises(state), None
        if len(turns) > 1 and (made := turns[0].rise):
            nearest = min(rises, key=lambda rise: abs(rise - turns[0].rise), default=0)
            rises = [*(rise for rise in rises if rise != nearest), made]
        faced = 1, 1, state.price, state.pot, state.raises, state.pressure, bool(rises)
        for move in (*[FOLD] * bool(state.price), CALL, *rises):
            rise, kind = min(max(move, 0), state.room), FOLDS if move == FOLD else RAISES if move else STAYS
            node = Node(parent, state.player, Action(self._street, kind, *faced, rise / (state.pot + state.price)))
            after = state.after(rise)
            if len(turns) == 1:
                self.options[move] = len(self.nodes)
            if move == FOLD:
                self.nodes.append(node._replace(gain=state.pot * state.player - state.paid))
            elif move == CALL and state.closes and move != made:
                self.nodes.append(node._replace(gain=-after.paid, stake=after.pot))
            else:
                self.nodes.append(node._replace(sizes=len(rises)) if move else node)
                self._grow(len(self.nodes) - 1, after, turns[1:] if move == made else ())

    def _rises(self, state: _State) -> Sequence[int]:
        least, most, by_pot, cap = self._limits
        if state.raises >= cap or not state.room:
            return []
        pot = state.pot + state.price
        wanted = (max(round(size * pot), least, state.price) for size in ((1,) if state.raises else SIZES))
        return sorted({int(min(rise, pot if by_pot else most, state.room)) for rise in wanted})

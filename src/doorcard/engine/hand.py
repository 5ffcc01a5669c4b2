"""A hand in play: the one object that programs drive."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from doorcard.engine.decisions import Decision
from doorcard.engine.events import Json, project
from doorcard.engine.loop import play_hand
from doorcard.engine.showdown import show_hand
from doorcard.engine.shuffle import Shuffler
from doorcard.engine.stakes import Stakes, require_chips
from doorcard.engine.table import Table
from doorcard.engine.views import View, view_of
from doorcard.engine.zones import EVERYONE
from doorcard.errors import IllegalAnswerError, SetupError, quoted

if TYPE_CHECKING:
    from doorcard.engine.game import Game


class Answered(NamedTuple):
    decision: int
    """The id of the decision."""
    seat: int
    answer: Any


class Hand:
    """All the deals played for one pot. Its game, stacks, stakes, secret and answers fix everything that happens.

    The object belongs to whoever runs the table. Give a player only `view(seat)` and `events(seat)`.
    """

    def __init__(
        self,
        game: Game,
        stacks: Sequence[int],
        stakes: Stakes,
        secret: bytes,
        deck: str | Sequence[str] | None,
        names: Sequence[str] | None,
    ) -> None:
        _check_setup(game, stacks, stakes, names)
        self.game = game
        self.stakes = stakes
        self.secret = secret
        self.names = tuple(names or [f"Player {seat + 1}" for seat in range(len(stacks))])
        self.starting_stacks = tuple(stacks)
        self.pending: tuple[Decision[Any], ...] = ()
        """The decisions that play is waiting for, in seat order."""
        self.over = False
        self._answers: list[tuple[int, int, Any]] = []
        self._sealed: dict[int, Any] = {}
        self._asked = 0
        self._records: list[Json] = []
        self._table = Table(game, stacks, stakes, Shuffler(secret, deck), self.names)
        self._flow = play_hand(self._table)
        self._advance(None)

    def __repr__(self) -> str:
        state = "over" if self.over else f"waiting for seats {[decision.seat for decision in self.pending]}"
        return f"<Hand of {self.game.id}, {state}>"

    @property
    def stacks(self) -> list[int]:
        """The chips behind each seat, winnings included once the hand is over."""
        return [stack.chips for stack in self._table.chips.stacks]

    @property
    def answers(self) -> list[Answered]:
        """Every accepted answer, in order, sealed ones too."""
        return [Answered(*answer) for answer in self._answers]

    def act(self, seat: int, answer: object) -> None:
        """Answer a seat's pending decision. A refusal raises an `AnswerError` and changes nothing."""
        for decision in self.pending:
            if decision.seat == seat and type(seat) is int:
                break
        else:
            raise self._out_of_turn(seat)
        answer = decision.accept(answer)
        self._answers.append((decision.id, seat, answer))
        if not decision.sealed:
            self._advance(answer)
            return
        self._sealed[seat] = answer
        self.pending = tuple(other for other in self.pending if other is not decision)
        if not self.pending:
            answers, self._sealed = self._sealed, {}
            self._advance(answers)

    def can_show(self, seat: int) -> bool:
        """Whether the hand is over, and this seat won it without showing."""
        table = self._table
        return self.over and seat in table.live and any(p.known != EVERYONE for p in table.cards.pieces_of(seat))

    def show(self, seat: int) -> None:
        """Show a winning hand that nobody called."""
        if not self.can_show(seat):
            raise IllegalAnswerError("Only a winner whose hand was not called can show it, once the hand is over.")
        show_hand(self._table, seat)

    def view(self, seat: int | None = None) -> View:
        """The table as a seat sees it, or as a watcher does."""
        self._check_viewer(seat)
        return view_of(self._table, seat, self.pending, over=self.over)

    def events(self, seat: int | None = None, start: int = 0) -> list[Json]:
        """What has happened, from event number `start`, as a seat or a watcher saw it."""
        self._check_viewer(seat)
        return [project(record, seat) for record in self.records(start)]

    def records(self, start: int = 0) -> list[Json]:
        """The events with every seat's secrets and their audiences: for storage, never for a player."""
        self._records += [event.record(self.names) for event in self._table.log[len(self._records) :]]
        return self._records[start:]

    def _advance(self, reply: object) -> None:
        try:
            asked = self._flow.send(reply)
        except StopIteration:
            self.pending, self.over = (), True
            return
        self.pending = tuple(sorted(asked, key=attrgetter("seat"))) if isinstance(asked, tuple) else (asked,)
        for decision in self.pending:
            decision.id = self._asked = self._asked + 1
            decision.sealed = decision is not asked

    def _out_of_turn(self, seat: object) -> IllegalAnswerError:
        if self.over:
            return IllegalAnswerError("The hand is over.")
        waiting = ", ".join(str(decision.seat) for decision in self.pending)
        return IllegalAnswerError(f"It is not the turn of seat {quoted(seat)}; play is waiting for seat {waiting}.")

    def _check_viewer(self, seat: int | None) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(self.names)):
            raise SetupError(f"There is no seat {quoted(seat)}; the seats are 0 to {len(self.names) - 1}.")


def _check_setup(game: Game, stacks: Sequence[int], stakes: Stakes, names: Sequence[str] | None) -> None:
    if not isinstance(stacks, list | tuple):
        raise SetupError(f"Stacks are a list with the chips of each seat, not {quoted(stacks)}.")
    if not 2 <= len(stacks) <= game.max_players:
        few_or_many = "few" if len(stacks) < 2 else "many"
        raise SetupError(f"Too {few_or_many} players: {game.name} deals to 2 to {game.max_players}, not {len(stacks)}.")
    for stack in stacks:
        require_chips(stack, "A stack", 1)
    if not isinstance(stakes, Stakes):
        raise SetupError(f"Stakes are given as doorcard.Stakes(...), not {quoted(stakes)}.")
    if not isinstance(stakes.ante, int) and len(stakes.ante) != len(stacks):
        raise SetupError(f"There are {len(stakes.ante)} antes for {len(stacks)} seats.")
    if names is not None and (len(names) != len(stacks) or not all(isinstance(name, str) for name in names)):
        raise SetupError(f"Give one name, as text, for each of the {len(stacks)} seats.")

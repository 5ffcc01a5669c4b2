"""A card of one rank lets its player name the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from doorcard.cards import listed, rank_name
from doorcard.engine.decisions import Flow, Option
from doorcard.engine.events import Cause
from doorcard.engine.game import Game
from doorcard.engine.position import Fact, Position
from doorcard.engine.rules import MIDDLE, Rule
from doorcard.engine.table import Slot, Table
from doorcard.engine.terms import Terms
from doorcard.engine.voice import number
from doorcard.engine.zones import Piece
from doorcard.errors import OptionError, quoted, suggestion
from doorcard.mechanics.bet import best_showing
from doorcard.mechanics.reactions import KEEP_DOWN, turnable

_TOPPED_UP: Slot[set[str]] = Slot(set)
"""The games whose extra cards have been given in this deal."""
_NO_GAME = ("", "none", "stud", "sevenstud", "sevencardstud")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


@dataclass(frozen=True)
class Shift:
    """A game that may be named. It lends its rules, prizes and last card; the deal and the betting stay as they are."""

    game: Game
    pitch: str
    extra_cards: int = 0
    """The down cards that everyone gets the first time it is named."""


@dataclass(frozen=True)
class NameTheGame(Rule):
    tags = ("changing rules", "wild")
    rank: int
    shifts: tuple[Shift, ...]

    @property
    def redeals(self) -> bool:  # type: ignore[override]
        return any(shift.game.redeals for shift in self.shifts)

    @cached_property
    def fact(self) -> Fact[str | None]:
        ids = listed((shift.game.id for shift in self.shifts), "or")
        return Fact("game", f"Which game was named last: {ids}? Say none if no game was.", self._parse)

    @cached_property
    def _by_id(self) -> dict[str | None, Shift]:
        return {shift.game.id: shift for shift in self.shifts}

    def _parse(self, text: str) -> str | None:
        games = [shift.game for shift in self.shifts]
        for game in games:
            if _letters(text) in (_letters(game.id), _letters(game.name)):
                return game.id
        if _letters(text) in _NO_GAME:
            return None
        raise OptionError(f"{quoted(text)} is not a game that can be named{suggestion(text, (g.id for g in games))}")

    def amend(self, terms: Terms, position: Position) -> Terms:
        shift = self._by_id.get(position.fact(self.fact))
        if not shift:
            return terms
        named = shift.game.terms
        return replace(named, rules=(*terms.rules, *named.rules), last_card=terms.last_card or named.last_card)

    def on_card(self, table: Table, seat: int, piece: Piece, cause: Cause) -> Flow[None]:
        if piece.up and piece.card.rank == self.rank:
            yield from self._name(table, seat)

    def side_options(self, table: Table, seat: int) -> Sequence[Option]:
        return () if _last_round(table) else self._turns(table, seat)

    def on_side_option(self, table: Table, seat: int, key: str) -> Flow[None]:
        table.cards.turn_up(turnable(table, seat, self.rank)[key])  # it does not land, for it was not dealt up
        yield from self._name(table, seat)

    def before_betting(self, table: Table) -> Flow[None]:
        if not _last_round(table):
            return
        call = f"Last call to turn up a {rank_name(self.rank)} from the hole and name the game."
        table.say(call)
        for seat in table.around(best_showing(table)):
            option = yield from table.choose(seat, call, [KEEP_DOWN, *self._turns(table, seat)])
            if option is not KEEP_DOWN:
                yield from self.on_side_option(table, seat, option.key)

    def _turns(self, table: Table, seat: int) -> list[Option]:
        turn = Option("", "", "reveal", up=True, prospects=[{self.fact.name: s.game.id} for s in self._open(table)])
        return [
            replace(turn, key=key, label=f"Turn up the {piece.card.name} to name the game", gives=(piece.handle,))
            for key, piece in turnable(table, seat, self.rank).items()
        ]

    def _open(self, table: Table) -> list[Shift]:
        """The games that seat everyone who was dealt in."""
        return [shift for shift in self.shifts if len(table.dealt_in) <= shift.game.max_players]

    def _name(self, table: Table, seat: int) -> Flow[None]:
        current = self._by_id.get(table.position().fact(self.fact))
        shifts = [shift for shift in self._open(table) if shift is not current]
        if not shifts:
            return
        keep = Option("keep", f"Stay with {current.game.name if current else 'plain stud'}")
        options = [keep, *(self._option(table, shift) for shift in shifts)]
        option = yield from table.choose(seat, f"Your {rank_name(self.rank)} lets you name the game.", options)
        if option is keep:
            table.say(f"{table.names[seat]} leaves the game as it is.", seat)
        else:
            yield from self._shift(table, seat, self._by_id[option.key])

    def _option(self, table: Table, shift: Shift) -> Option:
        game, gains = shift.game, (None,) * _cards_due(table, shift)
        up = False if gains else None
        return Option(
            game.id, game.name, "rules", gains=gains, up=up, facts={self.fact.name: game.id}, help=shift.pitch
        )

    def _shift(self, table: Table, seat: int, shift: Shift) -> Flow[None]:
        game, cards = shift.game, table.cards
        news = " ".join([f"{table.names[seat]} names {game.name}.", *(rule.describe() for rule in game.rules)])
        table.mark(self.fact.name, f"Playing {game.name}", news)
        table.set_fact(self.fact, game.id)
        for _ in range(_cards_due(table, shift)):
            for other in list(table.live):
                if cards.supply():
                    yield from table.give(other, up=False)
        table.get(_TOPPED_UP).add(game.id)
        if table.dealt and MIDDLE not in cards.table:  # named after the last street, it may still need its middle card
            for rule in game.terms.having("after_last_street"):
                yield from rule.after_last_street(table)
            table.announce()

    def describe(self) -> str:
        rank, games = rank_name(self.rank), listed((_describe(shift) for shift in self.shifts), "or")
        return (
            f"The game starts as plain stud. If you are dealt a {rank} face up you may name a new one: {games}. You may"
            f" turn up a down {rank} for the same right, until a last call just before the last betting round. The new"
            " game replaces the old; its wilds are worked out from all the up cards dealt so far, but its extra cards"
            " and prices apply only from then on."
        )


def _last_round(table: Table) -> bool:
    return not any(step.bets for step in table.game.steps[table.step + 1 :])


def _cards_due(table: Table, shift: Shift) -> int:
    return 0 if shift.game.id in table.get(_TOPPED_UP) else shift.extra_cards


def _describe(shift: Shift) -> str:
    if not shift.extra_cards:
        return shift.game.name
    most, extra = number(shift.game.max_players), number(shift.extra_cards)
    return f"{shift.game.name} (for up to {most} players, who each get {extra} more down, once a deal)"

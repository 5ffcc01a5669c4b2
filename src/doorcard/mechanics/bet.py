"""Betting rounds, and who opens them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from doorcard.engine.betting import Forced, betting_round, can_bet
from doorcard.engine.decisions import Flow
from doorcard.engine.game import Step
from doorcard.engine.table import Slot, Table
from doorcard.engine.voice import spoken

_LEAD: Slot[int | None] = Slot(lambda: None)


def rotate_lead(table: Table) -> int:
    """Move the rotating lead on by one live seat, and say where it is. It starts on the dealer's left."""
    previous = table.get(_LEAD)
    lead = table.live[0] if previous is None else table.left_of(previous)
    table.put(_LEAD, lead)
    return lead


def best_showing(table: Table) -> int:
    """The seat with the best hand showing, ties to the dealer's left."""
    scores = table.showing()
    return max(scores, key=scores.__getitem__)


class Opener(ABC):
    forced: ClassVar[Forced] = None

    @abstractmethod
    def choose(self, table: Table) -> int:
        """The seat that opens, if it has chips. It also tells the table why."""

    @abstractmethod
    def describe(self) -> str:
        """Who opens, to follow "A betting round: "."""


def _opens(table: Table, seat: int, deed: str) -> str:
    """The end of the sentence that names an opener, who gives way if all in."""
    if table.stack(seat):
        return f"and {deed}."
    deputy = next(other for other in table.around(seat) if table.stack(other))
    return f"but is all in, so {table.names[deputy]} {deed}."


@dataclass(frozen=True)
class BestShowing(Opener):
    def choose(self, table: Table) -> int:
        seat = best_showing(table)
        terms, name, ending = table.terms, table.names[seat], _opens(table, seat, "opens")
        position, holding = table.position(), table.cards.holding(seat)
        if holding.up and (not holding.piles or table.showing()[seat]):
            value = terms.prizes[0].value
            table.say(lambda: f"{name} shows {spoken(value(terms, position, holding.showing).name)} {ending}", seat)
        else:
            table.say(f"{name} is first after the dealer {ending}", seat)
        return seat

    def describe(self) -> str:
        return ""


@dataclass(frozen=True)
class Rotating(Opener):
    moves: bool = True
    """False if another step has already moved the lead for this round."""

    def choose(self, table: Table) -> int:
        lead = table.get(_LEAD)
        seat = rotate_lead(table) if self.moves or lead is None else table.around(lead)[0]
        table.say(f"{table.names[seat]} has the lead {_opens(table, seat, 'opens')}", seat)
        return seat

    def describe(self) -> str:
        return "the lead moves one seat to the left each round"


@dataclass(frozen=True)
class BringIn(Opener):
    """The worst up card for the game's ranking, and then by suit."""

    forced = "bring-in"

    def choose(self, table: Table) -> int:
        ranking = table.terms.prizes[0].ranking
        by_suit = -1 if ranking.low else 1
        doors = [
            (ranking.score(piece.card.bit), by_suit * piece.card.suit, seat, piece.card)
            for seat in table.live
            for piece in table.cards.hands[seat].pieces
            if piece.up
        ]
        if not doors:
            return BestShowing().choose(table)
        *_, seat, card = min(doors)
        worst = "high" if ranking.low else "low"
        table.say(f"{table.names[seat]} is {worst} with the {card.name} {_opens(table, seat, 'brings it in')}", seat)
        return seat

    def describe(self) -> str:
        return (
            "the worst up card (the lowest, or the highest if only low wins; then by suit) must start with the minimum"
            " bet, called the bring-in, or may complete it to twice that"
        )


@dataclass(frozen=True)
class HighCardBets(Opener):
    forced = "bet"

    def choose(self, table: Table) -> int:
        doors = [(piece.card, seat) for seat in table.live for piece in table.cards.hands[seat].up_pieces]
        if not doors:
            return BestShowing().choose(table)
        card, seat = max(doors)
        table.say(f"{table.names[seat]} is high with the {card.name} {_opens(table, seat, 'must bet')}", seat)
        return seat

    def describe(self) -> str:
        return "the highest up card (then by suit) must bet"


@dataclass(frozen=True)
class Bet(Step):
    bets = True
    opener: Opener = field(default_factory=BestShowing)

    def play(self, table: Table) -> Flow[None]:
        for rule in table.terms.having("before_betting"):
            yield from rule.before_betting(table)
        table.chips.close()
        if can_bet(table):
            yield from betting_round(table, self.opener.choose(table), self.opener.forced)
        table.rounds += 1
        for rule in table.terms.having("after_betting"):
            yield from rule.after_betting(table)
            table.chips.close()

    def describe(self) -> str:
        opener = self.opener.describe()
        return f"Bet: {opener}." if opener else "Bet."

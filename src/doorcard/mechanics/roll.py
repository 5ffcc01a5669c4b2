"""Rolling: everyone secretly picks a down card, and the picks are turned up together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from doorcard.engine.decisions import Effect, Flow, Option, Pick, ask_all
from doorcard.engine.game import Step
from doorcard.engine.table import Slot, Table
from doorcard.engine.traits import Thins
from doorcard.engine.voice import chips, units
from doorcard.engine.zones import Piece, handles
from doorcard.mechanics.deal import Deal

_BUYERS: Slot[list[int]] = Slot(list)
_ROLL = "secretly picks one of their down cards, and the picks are turned up together"


def land_together(table: Table, turned: Iterable[tuple[int, Piece]]) -> Flow[None]:
    """Let cards that were turned up at one stroke take effect, one after another."""
    for seat, piece in turned:
        if seat in table.live:
            yield from table.land(seat, piece, "turned")


def turn_together(table: Table, turned: Sequence[tuple[int, Piece]]) -> Flow[None]:
    """Turn up players' cards. All are showing before any takes effect."""
    for _, piece in turned:
        table.cards.turn_up(piece)
    yield from land_together(table, turned)


def _pick_down_cards(
    table: Table, seats: Iterable[int], prompt: str, effect: Effect, verb: str
) -> Flow[list[tuple[int, Piece]]]:
    """One down card from each seat, picked in secret. Nobody parts with their only one."""
    downs = {seat: table.cards.hands[seat].down_pieces for seat in seats}
    picks = yield from ask_all(
        Pick(seat, prompt, handles(pieces), effect, verb) for seat, pieces in downs.items() if len(pieces) > 1
    )
    return [(seat, table.cards.piece(handle)) for seat, (handle,) in picks.items()]


def roll(table: Table, seats: Iterable[int]) -> Flow[None]:
    prompt = "Pick a down card to turn face up. All the picks are shown together."
    yield from turn_together(table, (yield from _pick_down_cards(table, seats, prompt, "reveal", "Turn up")))


@dataclass(frozen=True)
class Roll(Step):
    tags = ("roll your own",)
    dealt: int = 0
    """How many down cards are dealt first."""

    @property
    def gives(self) -> str:
        return "D" * (self.dealt - 1) + "U" if self.dealt else ""

    def play(self, table: Table) -> Flow[None]:
        yield from Deal("D" * self.dealt).play(table)
        yield from roll(table, table.live)

    def describe(self) -> str:
        return f"{Deal('D' * self.dealt).describe()} Each then {_ROLL}." if self.dealt else f"Everyone {_ROLL}."


@dataclass(frozen=True)
class DealAndDiscard(Step):
    tags = ("discard",)
    traits = (Thins(),)

    def play(self, table: Table) -> Flow[None]:
        yield from Deal("D").play(table)
        prompt = "Pick a down card to throw away. Nobody sees it."
        for _, piece in (yield from _pick_down_cards(table, table.live, prompt, "give", "Discard")):
            table.cards.discard(piece)

    def describe(self) -> str:
        return "Everyone is dealt one card down, and then throws away any one of their down cards, unseen."


@dataclass(frozen=True)
class SellRoll(Step):
    """Sells the right, and the duty, to roll at the next `PaidRoll`."""

    tags = ("buying",)
    price: int = 0
    """In minimum bets; 0 is the table's maximum bet."""

    def play(self, table: Table) -> Flow[None]:
        price = table.price(self.price) or table.stakes.max_bet
        prompt = f"Pay {chips(price)} for one more roll? If you do, you must turn up a down card after the next card."
        buy = Option("buy", f"Pay {chips(price)} to roll", "reveal", price, up=True)
        for seat in list(table.live):
            if table.stack(seat) < price:
                continue
            if (yield from table.choose(seat, prompt, [Option("pass", "No roll"), buy])) is buy:
                table.chips.pay(seat, price, "for one more roll")
                table.get(_BUYERS).append(seat)
                table.mark("roll", "Will roll", f"{table.names[seat]} must roll after the next card.", seat)
            else:
                table.say(f"{table.names[seat]} will not roll again.", seat)

    def describe(self) -> str:
        price = units(self.price) if self.price else "the table's maximum bet"
        return f"In turn, everyone may pay {price} for the right, and the duty, to turn up one more card later."


@dataclass(frozen=True)
class PaidRoll(Step):
    tags = Roll.tags

    def play(self, table: Table) -> Flow[None]:
        buyers = [seat for seat in table.get(_BUYERS) if seat in table.live]
        yield from roll(table, buyers)
        for seat in buyers:
            table.mark("roll", "", f"{table.names[seat]} has rolled.", seat)

    def describe(self) -> str:
        return f"Everyone who paid {_ROLL}."

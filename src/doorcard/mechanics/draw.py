"""The draw: swapping several cards at once."""

from dataclasses import dataclass
from typing import ClassVar

from doorcard.engine.decisions import Flow, Pick, ask
from doorcard.engine.game import Step
from doorcard.engine.table import Table
from doorcard.engine.voice import number
from doorcard.engine.zones import Piece, handles


@dataclass(frozen=True)
class Draw(Step):
    tags: ClassVar[tuple[str, ...]] = ("draw",)
    margin: ClassVar[int] = 0
    """How many cards `replace` may turn beyond those that it gives."""
    most: int = 3

    def play(self, table: Table) -> Flow[None]:
        cards = table.cards
        for seat in list(table.live):
            held = cards.hands[seat].pieces
            if most := min(self.most, len(held), cards.spare):
                prompt = f"Swap up to {number(most)} of your cards, or stand pat."
                picked = yield from ask(Pick(seat, prompt, handles(held), "give", "Swap", 0, most, replaced=True))
                yield from self._swap(table, seat, [cards.piece(handle) for handle in picked])

    def _swap(self, table: Table, seat: int, pieces: list[Piece]) -> Flow[None]:
        table.say(f"{table.names[seat]} {f'draws {number(len(pieces))}' if pieces else 'stands pat'}.", seat)
        if pieces:  # before these cards reach the muck, so that they cannot come back
            table.cards.supply(len(pieces) + self.margin)
        facings = [piece.up for piece in pieces]
        for piece in pieces:
            self.throw(table, piece)
        while facings and seat in table.live:
            table.cards.reserved = len(facings) - 1
            yield from self.replace(table, seat, up=facings.pop(0))
        table.cards.reserved = 0

    def throw(self, table: Table, piece: Piece) -> None:
        table.cards.discard(piece)

    def replace(self, table: Table, seat: int, *, up: bool) -> Flow[None]:
        yield from table.give(seat, up=up)

    def describe(self) -> str:
        return f"In turn, everyone may swap up to {number(self.most)} card{'s' * (self.most > 1)} for new ones."

"""Setting one's cards into piles, in secret."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass

from doorcard.cards import set_of
from doorcard.engine.decisions import Arrange, Flow, Layout, Pile, ask_all
from doorcard.engine.game import Step
from doorcard.engine.table import Table
from doorcard.engine.zones import handles
from doorcard.ranking import HIGH, TWO_CARD


def set_piles(table: Table, decisions: Iterable[Arrange]) -> Flow[None]:
    """Ask for the arrangements together, then lay them all out."""
    asked = {decision.seat: decision for decision in decisions}
    cards = table.cards
    for seat, layout in (yield from ask_all(asked.values())).items():
        placed = []
        for pile, chosen in zip(asked[seat].piles, layout, strict=True):
            pieces = [cards.piece(handle) for handle in chosen]
            if not pile.ordered:  # where the down cards lie among the up cards must tell nothing
                pieces.sort(key=lambda piece: (piece.up, piece.handle))
            placed.append((cards.zone(pile.name, pile.label, seat), pieces))
        cards.arrange(seat, placed)


@dataclass(frozen=True)
class SetFiveAndTwo(Step):
    tags = ("two hands",)

    def play(self, table: Table) -> Flow[None]:
        yield from set_piles(table, [self._decision(table, seat) for seat in table.live])

    def _decision(self, table: Table, seat: int) -> Arrange:
        held = handles(table.cards.hands[seat].pieces)
        piles = (Pile("five-card", "Five-card hand", 5, 5), Pile("two-card", "Two-card hand", 2, 2))
        wild = table.terms.wild(table.position(), table.cards.holding(seat))
        pieces = {piece.handle: piece for piece in table.cards.hands[seat].pieces}

        def sets(layout: Layout) -> list[int]:
            return [set_of(pieces[handle].card for handle in pile) for pile in layout]

        def fault(layout: Layout) -> str | None:
            five, two = sets(layout)
            if all(pieces[handle].up for handle in layout[1]):
                return "The two-card hand must hold at least one down card."
            if HIGH.score(two, wild) > HIGH.score(five, wild):
                return "The two-card hand must be weaker than the five-card hand."
            return None

        def merit(layout: Layout) -> tuple[int, int]:
            five, two = sets(layout)
            return HIGH.score(five, wild), TWO_CARD.score(two, wild)

        layouts = [(tuple(h for h in held if h not in two), two) for two in itertools.combinations(held, 2)]
        suggestion = max((layout for layout in layouts if not fault(layout)), key=merit)
        prompt = "Set a five-card hand and a weaker two-card hand. The two must include a down card."
        return Arrange(seat, prompt, held, piles, suggestion, fault)

    def describe(self) -> str:
        return (
            "Everyone secretly sets a five-card hand and a weaker two-card hand that holds at least one down card."
            " The table sees where the up cards went."
        )

"""Setting one's cards into piles, in secret."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from doorcard.cards import CardSet, set_of
from doorcard.engine.decisions import Arrange, Flow, Layout, Pile, ask_all
from doorcard.engine.game import Step
from doorcard.engine.table import Table
from doorcard.engine.zones import handles
from doorcard.mechanics.roll import turn_together

FIVE_CARD_PILE = Pile("five-card", "Five-card hand", 5, 5)
TWO_CARD_PILE = Pile("two-card", "Two-card hand", 2, 2)
TWO_FIVES = (Pile("first", "First hand", 5, 5, ordered=True), Pile("second", "Second hand", 5, 5, ordered=True))
_TAGS = ("two hands",)


def partings(cards: Sequence[int], second: Pile) -> Iterator[Layout]:
    """Every way to part cards into two piles, by the size of the second."""
    for size in range(second.least, second.most + 1):
        for chosen in itertools.combinations(cards, size):
            yield tuple(card for card in cards if card not in chosen), chosen


def _set_piles(table: Table, decide: Callable[[Table, int], Arrange]) -> Flow[None]:
    """Ask for the arrangements together, then lay them all out."""
    asked = {seat: decide(table, seat) for seat in table.live}
    cards = table.cards
    for seat, layout in (yield from ask_all(asked.values())).items():
        placed = []
        for pile, chosen in zip(asked[seat].piles, layout, strict=True):
            pieces = [cards.piece(handle) for handle in chosen]
            if not pile.ordered:  # where the down cards lie among the up cards must tell nothing
                pieces.sort(key=lambda piece: (piece.up, piece.handle))
            placed.append((cards.zone(pile.name, pile.label, seat), pieces))
        cards.arrange(seat, placed)


class _Hand:
    """One seat's cards as it weighs ways to set them."""

    def __init__(self, table: Table, seat: int) -> None:
        pieces = table.cards.hands[seat].pieces
        self.handles = handles(pieces)
        self.holding = table.cards.holding(seat)
        self._faces = {piece.handle: piece.card for piece in pieces}
        self._prizes = table.terms.prizes
        self._wilds = [table.terms.wild(table.position(), self.holding, prize.side) for prize in self._prizes]

    def cards(self, pile: Sequence[int]) -> CardSet:
        return set_of(self._faces[handle] for handle in pile)

    def score(self, pile: Sequence[int], prize: int = 0) -> int:
        return self._prizes[prize].ranking.score(self.cards(pile), self._wilds[prize])

    def merit(self, layout: Layout) -> tuple[int, int]:
        """The first pile for the first prize, and then the second for the last."""
        return self.score(layout[0]), self.score(layout[1], -1)


@dataclass(frozen=True)
class SetFiveAndTwo(Step):
    tags = _TAGS

    def play(self, table: Table) -> Flow[None]:
        yield from _set_piles(table, self._decision)

    def _decision(self, table: Table, seat: int) -> Arrange:
        hand = _Hand(table, seat)

        def fault(layout: Layout) -> str | None:
            five, two = layout
            if not hand.cards(two) & hand.holding.down:
                return "The two-card hand must hold at least one down card."
            if hand.score(two) > hand.score(five):
                return "The two-card hand must be weaker than the five-card hand."
            return None

        legal = [layout for layout in partings(hand.handles, TWO_CARD_PILE) if not fault(layout)]
        prompt = "Set a five-card hand and a weaker two-card hand. The two must include a down card."
        return Arrange(seat, prompt, hand.handles, (FIVE_CARD_PILE, TWO_CARD_PILE), max(legal, key=hand.merit), fault)

    def describe(self) -> str:
        return (
            "Everyone secretly sets a five-card hand and a weaker two-card hand that holds at least one down card."
            " The table sees where the up cards went."
        )


@dataclass(frozen=True)
class SetTwoFives(Step):
    tags = _TAGS

    def play(self, table: Table) -> Flow[None]:
        yield from _set_piles(table, self._decision)

    def _decision(self, table: Table, seat: int) -> Arrange:
        hand = _Hand(table, seat)
        prompt = "Set two hands of five, each in the order that its cards will be turned up."
        return Arrange(seat, prompt, hand.handles, TWO_FIVES, max(partings(hand.handles, TWO_FIVES[1]), key=hand.merit))

    def describe(self) -> str:
        return "Everyone secretly sets two face-down piles of five, in the order they will be turned. Each is a hand."


@dataclass(frozen=True)
class TurnPileTops(Step):
    def play(self, table: Table) -> Flow[None]:
        piles = table.cards.piles
        yield from turn_together(
            table,
            [(seat, piece) for seat in table.live for pile in piles[seat].values() for piece in pile.down_pieces[:1]],
        )

    def describe(self) -> str:
        return "Everyone turns up the next card of both their piles."

"""Markets: everyone buys a card, from a row that is for sale or from the top of the deck."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from doorcard.cards import ACE, Card, listed
from doorcard.engine.decisions import Flow, Option
from doorcard.engine.game import Step
from doorcard.engine.table import Table
from doorcard.engine.voice import chips, number, units
from doorcard.engine.zones import EVERYONE, Zone
from doorcard.mechanics.bet import rotate_lead
from doorcard.mechanics.deal import share_a_card
from doorcard.mechanics.offers import clear


@dataclass(frozen=True)
class Market(Step):
    """One round of buying. Nobody may go without, so one who can cover no price pays what they have for the least."""

    tags = ("buying",)
    held_up: ClassVar[bool]
    """How a card from the row lies once bought."""
    prices: tuple[int, ...]

    @property
    @abstractmethod
    def size(self) -> int:
        """How many cards are for sale."""

    @property
    @abstractmethod
    def deck_prices(self) -> tuple[int, ...]:
        """What the top of the deck may cost. If that depends on the card, everyone sees it."""

    @abstractmethod
    def price(self, place: int, card: Card) -> int:
        """What a card costs at a place in the row. The deck is the place after the last."""

    def first(self, table: Table) -> int:
        return table.live[0]

    @property
    def gives(self) -> str:
        return "U" if self.held_up else "D"

    def play(self, table: Table) -> Flow[None]:
        row = table.cards.zone("row", "For sale")
        self._restock(table, row)
        buyers = table.around(self.first(table))
        if len(table.cards.stock) + len(row.pieces) < len(buyers):
            share_a_card(table)
        else:
            for seat in buyers:
                if seat in table.live:
                    self._restock(table, row)
                    yield from self._buy(table, seat, row)
        if table.step == table.game.last_street:
            clear(table, row)
        else:
            self._restock(table, row)

    def _restock(self, table: Table, row: Zone) -> None:
        while len(row.pieces) < self.size and table.cards.stock:
            table.cards.draw(row, up=True)

    def _buy(self, table: Table, seat: int, row: Zone) -> Flow[None]:
        cards, options = table.cards, self._options(table, seat, row)
        chosen = options[0]
        if len(options) > 1:
            chosen = yield from table.choose(seat, "Buy a card.", options)
        else:
            table.say(f"{table.names[seat]} has only one choice.", seat)
        (handle,) = chosen.gains
        if handle is None:
            known = EVERYONE if len(self.deck_prices) > 1 else None
            piece = cards.draw(cards.hands[seat], up=False, known=known, cause="taken")
            table.chips.pay(seat, table.price(self.price(self.size, piece.card)), "for the top of the deck")
        else:
            piece = cards.piece(handle)
            cards.move(piece, cards.hands[seat], "taken", up=self.held_up)
            table.chips.pay(seat, chosen.price, f"for the {piece.card.name}")
        yield from table.land(seat, piece, "taken")

    def _options(self, table: Table, seat: int, row: Zone) -> list[Option]:
        """What a seat may buy. A price that is not known yet is offered at its least, and quoted at its most."""
        stack = table.stack(seat)
        wares = []
        for place, piece in enumerate(row.pieces):
            price = table.price(self.price(place, piece.card))
            label = f"Buy the {piece.card.name} for {chips(min(price, stack))}"
            wares.append((price, Option(f"card-{place + 1}", label, "gain", price, (piece.handle,), up=self.held_up)))
        if table.cards.stock:
            least, most = table.price(min(self.deck_prices)), table.price(max(self.deck_prices))
            cost = " to ".join(dict.fromkeys(chips(min(price, stack)) for price in (least, most)))
            deck = Option("deck", f"Buy the top of the deck for {cost}", "gain", most, (None,), up=False)
            wares.insert(0 if least < most else len(wares), (least, deck))  # at an equal quote, it is the cheaper
        reach = max(stack, min(price for price, _ in wares))
        return [replace(option, price=min(option.price, stack)) for price, option in wares if price <= reach]


@dataclass(frozen=True)
class BuyByRank(Market):
    """Its prices are for a 2 to 5, for a 6 to king, and for an ace."""

    held_up = False

    @property
    def size(self) -> int:
        return 2

    @property
    def deck_prices(self) -> tuple[int, ...]:
        return self.prices

    def price(self, place: int, card: Card) -> int:
        small, middling, ace = self.prices
        return ace if card.rank == ACE else small if card.rank <= 5 else middling

    def first(self, table: Table) -> int:
        return rotate_lead(table)

    def describe(self) -> str:
        small, middling, ace = self.prices
        return (
            "Two up cards are for sale. From a lead that moves left each round, everyone buys one of them, which is"
            " replaced, or the top of the deck, which is turned to be priced. In minimum bets, a 2 to 5 costs"
            f" {small}, a 6 to king {middling} and an ace {ace}. You hold the card face down, though all have seen it."
        )


@dataclass(frozen=True)
class BuyByPlace(Market):
    """Its prices are for each place in the row, and last for the top of the deck."""

    held_up = True

    @property
    def size(self) -> int:
        return len(self.prices) - 1

    @property
    def deck_prices(self) -> tuple[int, ...]:
        return self.prices[-1:]

    def price(self, place: int, card: Card) -> int:
        return self.prices[place]

    def describe(self) -> str:
        *row, deck = self.prices
        sale = "One up card is" if self.size == 1 else f"A row of {number(self.size)} up cards is"
        return (
            f"{sale} for sale, priced in minimum bets at {listed(map(str, row))}. In turn, everyone buys from the row,"
            f" face up, or pays {units(deck)} for the top of the deck, face down. The row slides towards its first"
            " place and is refilled."
        )

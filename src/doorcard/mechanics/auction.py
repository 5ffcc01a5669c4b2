"""A card for each player is laid out, and they take them in some order."""

from collections.abc import Sequence
from dataclasses import dataclass

from doorcard.engine.decisions import Amount, Flow, Pick, ask, ask_all
from doorcard.engine.table import Table
from doorcard.engine.voice import chips, units
from doorcard.engine.zones import Zone, handles
from doorcard.mechanics.bet import rotate_lead
from doorcard.mechanics.offers import Offer, clear, on_offer, take, up_street
from doorcard.mechanics.prizes import LOW_HAND


def _lay_out(table: Table) -> Zone:
    """Turn one card for each live player. The row stays empty if the cards have run out."""
    row = on_offer(table)
    for _ in up_street(table):
        table.cards.draw(row, up=True)
    return row


def _take_in_order(table: Table, row: Zone, seats: Sequence[int]) -> Flow[None]:
    """Each seat takes one card from the row, face up."""
    for seat in seats:
        if seat not in table.live:
            continue
        piece = row.pieces[0]
        if len(row.pieces) > 1:
            prompt = "Take one of the cards, face up."
            (handle,) = yield from ask(Pick(seat, prompt, handles(row.pieces), "gain", "Take"))
            piece = table.cards.piece(handle)
        yield from take(table, seat, piece)
    clear(table, row)


@dataclass(frozen=True)
class SealedAuction(Offer):
    tags = ("buying", "sealed bids")
    least: int = 1
    most: int = 20

    def play(self, table: Table) -> Flow[None]:
        row = _lay_out(table)
        if not row.pieces:
            return
        least, most = table.price(self.least), table.price(self.most)
        prompt = "Bid for your pick of these cards. The highest bid picks first, and every bid is paid."
        bids = yield from ask_all(
            Amount(seat, prompt, range(least, min(most, table.stack(seat)) + 1), cards=handles(row.pieces))
            for seat in table.live
            if table.stack(seat) > least
        )
        bids = {seat: bids.get(seat, table.stack(seat)) for seat in table.around(rotate_lead(table))}
        for seat, bid in bids.items():
            table.chips.pay(seat, bid, "as a bid")
        order = sorted(bids, key=lambda seat: -bids[seat])
        table.say(f"The order of picking: {', '.join(f'{table.names[s]} ({chips(bids[s])})' for s in order)}.")
        yield from _take_in_order(table, row, order)

    def describe(self) -> str:
        least = units(self.least) if self.least else "nothing"
        return (
            f"One up card per player is laid out. Everyone secretly bids from {least} to {units(self.most)}, pays it"
            " into the pot, and takes a card face up, highest bid first. Equal bids go clockwise from a seat that moves"
            " left each round."
        )


@dataclass(frozen=True)
class LowPicksFirst(Offer):
    def play(self, table: Table) -> Flow[None]:
        row = _lay_out(table)
        if row.pieces:
            lows = table.showing(LOW_HAND)
            order = sorted(lows, key=lambda seat: -lows[seat])
            table.say(f"The order of picking, lowest hand first: {', '.join(table.names[seat] for seat in order)}.")
            yield from _take_in_order(table, row, order)

    def describe(self) -> str:
        return (
            "One up card per player is laid out, and everyone takes one, face up. The lowest hand showing picks first"
            " (ace low; straights and flushes do not count), then the next lowest. Of equal hands, the one nearest"
            " the dealer's left picks first."
        )

"""A card for each player is laid out, and they take them in some order."""

from collections.abc import Sequence
from dataclasses import dataclass

from doorcard.engine.decisions import Amount, Flow, Pick, ask, ask_all
from doorcard.engine.game import Step
from doorcard.engine.table import Table
from doorcard.engine.voice import chips, units
from doorcard.engine.zones import Zone, handles
from doorcard.mechanics.bet import rotate_lead
from doorcard.mechanics.deal import street


def lay_out(table: Table) -> Zone:
    """Turn one card for each live player. The row stays empty if the cards have run out."""
    row = table.cards.zone("row", "On offer")
    for _ in street(table, last=table.step == table.game.last_street):
        table.cards.draw(row, up=True)
    return row


def take_in_order(table: Table, row: Zone, seats: Sequence[int]) -> Flow[None]:
    """Each seat takes one card from the row, face up."""
    for seat in seats:
        if seat in table.live and row.pieces:
            piece = row.pieces[0]
            if len(row.pieces) > 1:
                (handle,) = yield from ask(Pick(seat, "Take one of the cards.", handles(row.pieces), "gain", "Take"))
                piece = table.cards.piece(handle)
            table.cards.move(piece, table.cards.hands[seat], "taken")
            yield from table.land(seat, piece, "taken")


@dataclass(frozen=True)
class SealedAuction(Step):
    tags = ("buying", "sealed bids")
    top: int = 20

    @property
    def gives(self) -> str:
        return "U"

    def play(self, table: Table) -> Flow[None]:
        row = lay_out(table)
        if not row.pieces:
            return
        least, most = table.price(1), table.price(self.top)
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
        yield from take_in_order(table, row, order)

    def describe(self) -> str:
        return (
            f"One up card per player is laid out. Everyone secretly bids from the minimum bet to {units(self.top)},"
            " pays it into the pot, and takes a card face up, highest bid first."
        )

"""An up card of one suit lets its player take a card from somebody else."""

from dataclasses import dataclass

from doorcard.cards import SUIT_NAMES
from doorcard.engine.decisions import Flow, Pick, ask
from doorcard.engine.events import Cause
from doorcard.engine.rules import Rule
from doorcard.engine.table import Table
from doorcard.engine.traits import Passes
from doorcard.engine.zones import Piece, handles, only


@dataclass(frozen=True)
class TakeACard(Rule):
    tags = ("taking cards",)
    suit: int
    trade: bool = False
    traits = (Passes(),)

    @property
    def _suit_name(self) -> str:
        return SUIT_NAMES[self.suit].removesuffix("s")

    def on_card(self, table: Table, seat: int, piece: Piece, cause: Cause) -> Flow[None]:
        if cause != "dealt" or not piece.up or piece.card.suit != self.suit:
            return
        cards = table.cards
        hand, held = cards.hands[seat], list(cards.hands[seat].pieces)
        facings = {own.up for own in held} if self.trade else {False, True}
        offered = [p for other in table.around(seat)[1:] for p in cards.hands[other].pieces if p.up in facings]
        if not offered:
            return
        table.say(f"A {self._suit_name} lets {table.names[seat]} take a card from another player.", seat)
        then = " You will hand back one of your own that lies the same way." if self.trade else ""
        prompt = f"Take one card, up or down, from another player.{then}"
        taken = yield from _pick(table, Pick(seat, prompt, handles(offered), "gain", "Take"))
        source = taken.zone
        cards.move(taken, hand, "taken", to=only(seat))
        if self.trade and source.owner is not None:
            prompt = f"Hand {table.names[source.owner]} one of your {'up' if taken.up else 'down'} cards in return."
            matching = handles([own for own in held if own.up == taken.up])
            returned = yield from _pick(table, Pick(seat, prompt, matching, "give", "Hand back"))
            table.say(f"{table.names[seat]} hands a card back.", seat)
            cards.move(returned, source, "taken", to=only(source.owner))

    def describe(self) -> str:
        after = "You hand back a card of yours that lies the same way" if self.trade else "It is not replaced"
        return (
            f"If you are dealt a {self._suit_name} face up, you at once take any one card from another player, choosing"
            f" a down card unseen. It stays up or down as it was, and triggers nothing. {after}."
        )


def _pick(table: Table, decision: Pick) -> Flow[Piece]:
    """The one card picked. Nobody is asked to pick from one."""
    (handle,) = (yield from ask(decision)) if len(decision.cards) > 1 else decision.cards
    return table.cards.piece(handle)

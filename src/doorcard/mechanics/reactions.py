"""What an up card can bring on as it lands: an extra card, a price, or a new deal."""

from dataclasses import dataclass

from doorcard.cards import QUEEN, SPADES, CardSet, card_of, describe_set, rank_name
from doorcard.engine.decisions import Flow, Option
from doorcard.engine.events import Cause
from doorcard.engine.rules import Rule
from doorcard.engine.table import Table
from doorcard.engine.verdict import Redeal
from doorcard.engine.voice import chips, units
from doorcard.engine.zones import NOBODY, Piece

_QUEEN_OF_SPADES = card_of(QUEEN, SPADES)


@dataclass(frozen=True)
class ExtraCard(Rule):
    tags = ("extra cards",)
    rank: int
    price: int = 0
    unseen: bool = False

    def on_card(self, table: Table, seat: int, piece: Piece, cause: Cause) -> Flow[None]:
        if not piece.up or piece.card.rank != self.rank:
            return
        name, rank = table.names[seat], rank_name(self.rank)
        if table.cards.spare < 1:
            table.say(f"There is no card to spare for {name}'s {rank}.", seat)
            return
        if price := table.price(self.price):
            if price > table.stack(seat):
                return
            buy = Option("buy", f"Buy for {chips(price)}", "gain", price, gains=(None,), up=False)
            prompt = f"Your {rank} lets you buy an extra card."
            if (yield from table.choose(seat, prompt, [Option("pass", "No card"), buy])) is not buy:
                return
            table.chips.pay(seat, price, "for an extra card")
        else:
            table.say(f"A {rank} earns {name} an extra card.", seat)
        table.cards.supply()
        yield from table.give(seat, up=False, known=NOBODY if self.unseen else None)

    def describe(self) -> str:
        earns = f"lets you pay {units(self.price)} for" if self.price else "earns you"
        card = "another unseen card, which goes last" if self.unseen else "an extra down card at once"
        return f"A face-up {rank_name(self.rank)} {earns} {card}."


@dataclass(frozen=True)
class WildPrice(Rule):
    tags = ("pay or fold",)
    price: int
    cards: CardSet = 0
    """The cards that are charged for, if not every public wild."""

    def on_card(self, table: Table, seat: int, piece: Piece, cause: Cause) -> Flow[None]:
        if piece.up and piece.card.bit & (self.cards or table.publicly_wild(seat)):
            yield from table.pay_or_fold(seat, table.price(self.price), f"to keep the {piece.card.name}")

    def describe(self) -> str:
        card = f"one of the {describe_set(self.cards)}" if self.cards else "a wild card"
        return f"If you get {card} face up, you pay {units(self.price)} or fold."


@dataclass(frozen=True)
class Wench(Rule):
    tags = ("redeal",)
    redeals = True
    call: str = "The wench"
    everyone: bool = False
    """Whether folded players come back, with everyone anteing again."""

    def on_card(self, table: Table, seat: int, piece: Piece, cause: Cause) -> Flow[None]:
        if piece.up and piece.card == _QUEEN_OF_SPADES and not table.final:
            reason = f"{self.call}! The queen of spades ends the deal, and the pot stays."
            table.redeal(Redeal(reason, everyone=self.everyone, ante=self.everyone))
        yield from ()

    def describe(self) -> str:
        again = "everyone, folded or not, antes again" if self.everyone else "those still in are dealt again, free"
        return f"If a player gets the queen of spades face up, the deal ends, the pot stays and {again}."

"""What an up card can bring on as it lands: an extra card, a price, or a new deal."""

from collections.abc import Mapping
from dataclasses import dataclass

from doorcard.cards import QUEEN, SPADES, CardSet, card_of, describe_set, rank_name
from doorcard.engine.decisions import Choose, Flow, Option, ask_all
from doorcard.engine.events import Cause
from doorcard.engine.rules import Rule
from doorcard.engine.table import Table
from doorcard.engine.traits import EarnsCard, Traits
from doorcard.engine.verdict import Redeal
from doorcard.engine.voice import chips, units
from doorcard.engine.zones import NOBODY, Piece, includes

_QUEEN_OF_SPADES = card_of(QUEEN, SPADES)
KEEP_DOWN = Option("pass", "Turn nothing up")


def turnable(table: Table, seat: int, rank: int) -> Mapping[str, Piece]:
    """The down cards of a rank that a player knows they hold, by the key of the option that turns each up."""
    pieces = table.cards.hands[seat].down_pieces
    return {f"turn-{p.handle}": p for p in pieces if p.card.rank == rank and includes(p.known, seat)}


@dataclass(frozen=True)
class ExtraCard(Rule):
    tags = ("extra cards",)
    rank: int
    price: int = 0
    unseen: bool = False

    @property
    def traits(self) -> Traits:
        return (EarnsCard(self.rank),)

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
class TurnUpForCard(Rule):
    """Everyone is asked together, holder or not, and whoever turns a card is asked again."""

    tags = ("extra cards",)
    rank: int
    price: int = 0

    def before_betting(self, table: Table) -> Flow[None]:
        price, seats = table.price(self.price), list(table.live)
        while seats and table.cards.spare > 0:
            keys = yield from ask_all(self._ask(table, seat, price) for seat in seats if table.stack(seat) >= price)
            seats = [seat for seat, key in keys.items() if key != KEEP_DOWN.key]
            for seat in seats:
                if table.cards.supply():
                    table.cards.turn_up(turnable(table, seat, self.rank)[keys[seat]])
                    table.chips.pay(seat, price, "for an extra card")
                    yield from table.give(seat, up=False)

    def _ask(self, table: Table, seat: int, price: int) -> Choose:
        cost = f" and pay {chips(price)}" if price else ""
        turns = [
            Option(key, f"Turn up the {piece.card.name}{cost}", "gain", price, gains=(None,), up=False)
            for key, piece in turnable(table, seat, self.rank).items()
        ]
        prompt = f"Anyone with a {rank_name(self.rank)} in the hole may turn it up for an extra card."
        return Choose(seat, prompt, [KEEP_DOWN, *turns])

    def describe(self) -> str:
        cost = f", paying {units(self.price)}," if self.price else ""
        return f"Before each betting round you may turn up a down {rank_name(self.rank)} and{cost} get an extra card."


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

"""No-peek play: cards are turned one at a time until they beat the best hand showing."""

from dataclasses import dataclass

from doorcard.cards import of_ranks, rank_bits, rank_name
from doorcard.engine.decisions import Flow, Pick, ask
from doorcard.engine.events import Cause
from doorcard.engine.game import Step
from doorcard.engine.position import Holding
from doorcard.engine.rules import Rule
from doorcard.engine.table import Table
from doorcard.engine.traits import Race, TableCards
from doorcard.engine.voice import capital, number, spoken
from doorcard.engine.zones import Piece, Zone, handles
from doorcard.mechanics.bet import Bet, best_showing
from doorcard.ranking import HandValue

MARK = "mark"
"""The table zone of the card that a hand must beat to lead."""
CEILING = "ceiling"
"""The table zone of the cards that a hand must not beat."""


def _showing(table: Table, cards: Zone) -> HandValue:
    return table.terms.prizes[0].value(table.terms, table.position(), Holding(0, cards.up))


@dataclass(frozen=True)
class TurnMark(Step):
    tags = ("table cards",)
    traits = (TableCards(MARK, "mark", "Which card was turned on the table?"),)

    def play(self, table: Table) -> Flow[None]:
        table.cards.draw(table.cards.zone(MARK, "Card to beat"), up=True)
        yield from ()

    def describe(self) -> str:
        return "One card is turned on the table. Taken at face value, it is the first hand to beat."


@dataclass(frozen=True)
class TurnCeiling(Step):
    tags = ("table cards",)
    count: int
    traits = (TableCards(CEILING, "ceiling", "Which table cards make the ceiling?"),)

    def play(self, table: Table) -> Flow[None]:
        zone = table.cards.zone(CEILING)
        for _ in range(self.count):
            table.cards.draw(zone, up=True)
        name = spoken(_showing(table, zone).name)
        table.mark(CEILING, f"Ceiling: {name}", f"The ceiling is {name}: beat it and you are out.")
        yield from ()

    def describe(self) -> str:
        return f"{capital(number(self.count))} cards are turned on the table. Their best five are the ceiling."


@dataclass(frozen=True)
class OutOnMatchingMark(Rule):
    tags = ("knockout",)
    traits = (TableCards(MARK, "deadly", "Which card was turned on the table?"),)

    def on_card(self, table: Table, seat: int, piece: Piece, cause: Cause) -> Flow[None]:
        if piece.up and piece.card.bit & of_ranks(rank_bits(table.cards.table[MARK].up)):
            table.put_out([seat], f"the {rank_name(piece.card.rank)} matches the table card")
        yield from ()

    def describe(self) -> str:
        return "If you turn up a card of the table card's rank, you are out."


@dataclass(frozen=True)
class OutAboveCeiling(Rule):
    tags = ("knockout",)

    def on_card(self, table: Table, seat: int, piece: Piece, cause: Cause) -> Flow[None]:
        if piece.up and (hand := _showing(table, piece.zone)) > _showing(table, table.cards.table[CEILING]):
            table.put_out([seat], f"{spoken(hand.name)} is over the ceiling")
        yield from ()

    def describe(self) -> str:
        return "If your hand showing beats the ceiling, you are out at once. Equalling it is safe."


@dataclass(frozen=True)
class NoPeek(Step):
    tags = ("no-peek",)
    bets = True
    bet_after_miss: bool = True
    choose: bool = False
    """Whether players choose which card to turn, instead of taking them in the order dealt."""
    traits = (Race(),)

    def play(self, table: Table) -> Flow[None]:
        seat = table.live[0]
        while True:  # until one player is left, which ends the deal
            if not _leads(table, seat):
                yield from self._turn(table, seat)
                if seat in table.live or self.bet_after_miss:
                    yield from Bet().play(table)
                table.chips.close()
            seat = table.left_of(seat)

    def _turn(self, table: Table, seat: int) -> Flow[None]:
        target = _to_beat(table)
        table.say(f"{table.names[seat]} {f'has to beat {target}' if target else 'turns the first card'}.", seat)
        while seat in table.live and not _leads(table, seat):
            unturned = table.cards.hands[seat].down_pieces
            if self.choose and len(unturned) > 1:
                prompt = f"Turn up a card{f', to beat {target}' if target else ''}."
                (handle,) = yield from ask(Pick(seat, prompt, handles(unturned), "reveal", "Turn up"))
                yield from table.turn_up(seat, table.cards.piece(handle))
            elif unturned:
                yield from table.turn_up(seat, unturned[0])
            else:
                _run_out(table, seat)

    def describe(self) -> str:
        order = "in any order they like" if self.choose else "one at a time"
        betting = "Every turn ends" if self.bet_after_miss else "A turn that takes the lead ends"
        return (
            f"Round and round the table, each player who is not leading turns their cards up, {order}, until they have"
            f" the best hand showing. Run out of cards first and you are out. {betting} with a betting round. The last"
            " player left wins."
        )


def _table_mark(table: Table) -> int:
    """The table card's score, at face value; 0 if there is none."""
    zone = table.cards.table.get(MARK)
    return table.terms.prizes[0].ranking.score(zone.up) if zone else 0


def _leads(table: Table, seat: int) -> bool:
    scores = table.showing()
    return scores.pop(seat) > max(_table_mark(table), *scores.values())


def _to_beat(table: Table) -> str:
    """The mark in words, or nothing if there is none."""
    if max(table.showing().values()) > _table_mark(table):
        return spoken(_showing(table, table.cards.hands[best_showing(table)]).name)
    zone = table.cards.table.get(MARK)
    return f"the table's {rank_name(zone.pieces[0].card.rank)}" if zone else ""


def _run_out(table: Table, seat: int) -> None:
    """Put a player out of the pots that hold a hand they could not beat. The table card is in every pot."""
    rivals = table.showing()
    del rivals[seat]
    leader = max(rivals, key=rivals.__getitem__)
    beyond = [pot for pot in table.chips.pots if pot.chips and leader not in pot.players]
    table.put_out([seat], "no cards left to turn", keeping=beyond if rivals[leader] > _table_mark(table) else ())

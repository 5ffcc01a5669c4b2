"""No-peek play: cards are turned one at a time until they beat the best hand showing."""

from dataclasses import dataclass

from doorcard.engine.decisions import Flow
from doorcard.engine.game import Step
from doorcard.engine.table import Table
from doorcard.mechanics.bet import Bet


@dataclass(frozen=True)
class NoPeek(Step):
    tags = ("no-peek",)
    bets = True
    bet_after_miss: bool = True

    def play(self, table: Table) -> Flow[None]:
        seat = table.live[0]
        while True:  # until one player is left, which ends the deal
            if not self._leads(table, seat):
                yield from self._turn(table, seat)
                if seat in table.live or self.bet_after_miss:
                    yield from Bet().play(table)
                table.chips.close()
            seat = table.left_of(seat)

    def _turn(self, table: Table, seat: int) -> Flow[None]:
        table.say(f"{table.names[seat]} turns cards.", seat)
        while seat in table.live and not self._leads(table, seat):
            if unturned := table.cards.hands[seat].down_pieces:
                yield from table.turn_up(seat, unturned[0])
            else:
                rivals = {other: score for other, score in table.showing().items() if other != seat}
                leader = max(rivals, key=rivals.__getitem__)
                beyond = [pot for pot in table.chips.pots if pot.chips and leader not in pot.players]
                table.put_out([seat], "no cards left to turn", keeping=beyond)

    def _leads(self, table: Table, seat: int) -> bool:
        scores = table.showing()
        return scores.pop(seat) > max(scores.values())

    def describe(self) -> str:
        betting = "Every turn ends" if self.bet_after_miss else "A turn that takes the lead ends"
        return (
            "Round and round the table, each player who is not leading turns their cards one at a time until they beat"
            f" the best hand showing. Run out of cards and you are out. {betting} with a betting round. The last player"
            " left wins."
        )

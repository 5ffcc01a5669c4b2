"""The discards make a hand of their own, the Monster, which the winner has to beat."""

from dataclasses import dataclass, replace

from doorcard.engine.position import Holding
from doorcard.engine.rules import Rule
from doorcard.engine.showdown import show_hand
from doorcard.engine.table import Table
from doorcard.engine.traits import TableCards
from doorcard.engine.verdict import Contest, Redeal, Remark, Verdict
from doorcard.engine.voice import spoken
from doorcard.engine.zones import Piece
from doorcard.mechanics.draw import Draw

MONSTER = "monster"
"""The table zone of the discards."""
_MONSTER_WINS = Redeal("The Monster wins. The pot stays, and everyone is dealt back in.", everyone=True)


@dataclass(frozen=True)
class FeedTheMonster(Draw):
    def throw(self, table: Table, piece: Piece) -> None:
        table.cards.move(piece, table.cards.zone(MONSTER, "The Monster"), "discarded", up=False)

    def describe(self) -> str:
        return f"{super().describe()} The discards go face down into one pile, the Monster."


@dataclass(frozen=True)
class BeatTheMonster(Rule):
    tags = ("redeal", "table cards")
    redeals = True
    zone = MONSTER
    traits = (TableCards(MONSTER, "rival", "Which cards are in the Monster? Say none if nobody drew."),)

    def before_showdown(self, table: Table) -> None:
        monster = table.cards.table.get(MONSTER)
        if not monster:
            return
        if table.final:
            table.say("This is the last deal allowed, so the Monster cannot win.")
            return
        table.say("The Monster is turned over.")
        for piece in monster.pieces:
            table.cards.turn_up(piece)
        if len(table.live) == 1:
            show_hand(table, table.live[0])

    def review(self, verdict: Verdict, contest: Contest) -> Verdict:
        terms, position = contest.terms, contest.position
        if contest.main:
            return Verdict((), redeal=contest.main.redeal) if contest.main.redeal else verdict
        cards = position.table.get(MONSTER)
        if not cards or position.final:
            return verdict
        prize, owners = verdict.shares[0]
        monster = prize.value(terms, position, Holding(0, cards))
        best = prize.value(terms, position, position.holdings[owners[0]])
        has = f"The Monster has {spoken(monster.name)}"
        if monster > best:
            beaten = [Remark(seat, f"is beaten by it, with {spoken(best.name)}.") for seat in owners]
            return Verdict((), [Remark(None, f"{has}."), *beaten], _MONSTER_WINS)
        return replace(verdict, remarks=[*verdict.remarks, Remark(None, f"{has}, which is not enough.")])

    def after_showdown(self, table: Table, verdict: Verdict, contest: Contest) -> None:
        if not verdict.redeal:
            return
        prize = contest.terms.prizes[0]
        owners = prize.winners(contest.scores(prize))
        for pot in table.chips.pots:
            each, odd = divmod(pot.chips, len(owners))
            for place, seat in enumerate(owners):
                table.chips.pay(seat, each + (place < odd), "for losing to the Monster", into=pot)

    def describe(self) -> str:
        return (
            "If the Monster's best five cards beat the best hand still in, nobody wins: that hand's owner pays the size"
            " of the pot, or all they have, and a new deal begins for it. Tied owners share the cost."
        )

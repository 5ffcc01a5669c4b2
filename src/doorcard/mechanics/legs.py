"""The middle hand takes half the pot and a leg, and enough legs take it all."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from doorcard.engine.position import Fact, Position
from doorcard.engine.prizes import Prize
from doorcard.engine.rules import Rule
from doorcard.engine.table import Table
from doorcard.engine.traits import Picks, TakesLegs, Traits
from doorcard.engine.verdict import Contest, Redeal, Remark, Share, Verdict
from doorcard.engine.voice import capital, number
from doorcard.errors import OptionError, quoted

_NEXT_LEG = Redeal("The rest of the pot stays, and the deal moves left.", move_deal=True)


def _parse_legs(text: str) -> dict[int, int]:
    if not re.fullmatch(r"[\s,]*([0-9]{1,2}([\s,]+|$))*", text):
        raise OptionError(f"Legs are one number for each hand, such as '2 0 1', not {quoted(text)}.")
    return dict(enumerate(map(int, re.findall("[0-9]+", text))))


LEGS = Fact("legs", "How many legs did each player have before this deal?", _parse_legs, lasting=True, assumed="")


@dataclass(frozen=True)
class Middle(Prize):
    tags = ("odd winner",)
    name: str = "middle"
    traits = (Picks("middle"),)

    def winners(self, scores: Mapping[int, int]) -> list[int]:
        def lopsided(score: int) -> int:
            return abs(sum((other > score) - (other < score) for other in scores.values()))

        middle = min(scores.values(), key=lambda score: (lopsided(score), -score))
        return [seat for seat, score in scores.items() if score == middle]

    def describe(self) -> str:
        return "the middle hand"


@dataclass(frozen=True)
class Legs(Rule):
    tags = ("redeal",)
    redeals = True
    fact = LEGS
    needed: int = 3

    @property
    def traits(self) -> Traits:
        return (TakesLegs(LEGS, self.needed),)

    def goal(self, position: Position) -> str:
        legs = "the most" if position.final else number(self.needed)
        return f"The middle hand takes half the pot and a leg, and {legs} legs take it all."

    def review(self, verdict: Verdict, contest: Contest) -> Verdict:
        if len(contest.players) == 1:
            return verdict
        if contest.main:
            champions = [] if contest.main.redeal else list(contest.main.shares[0].winners)
        else:
            champions = self._champions(contest)
        if not champions:
            return replace(verdict, redeal=_NEXT_LEG)
        winners = [seat for seat in champions if seat in contest.players]
        if not winners:
            return verdict
        remarks = [Remark(seat, "has the most legs.") for seat in winners]
        return Verdict([Share(verdict.shares[0].prize, winners)], remarks)

    def after_showdown(self, table: Table, verdict: Verdict, contest: Contest) -> None:
        if len(contest.players) > 1:
            legs = self._legs(contest)
            table.set_fact(LEGS, dict(legs))
            for seat in self._middle(contest):
                label = f"{legs[seat]} leg{'s' * (legs[seat] > 1)}"
                table.mark("legs", label, f"{table.names[seat]} has {label}.", seat, lasting=True)

    def _middle(self, contest: Contest) -> list[int]:
        prize = contest.terms.prizes[0]
        return prize.winners(contest.scores(prize))

    def _legs(self, contest: Contest) -> Counter[int]:
        """Everyone's legs, this deal's included."""
        return Counter(contest.position.fact(LEGS)) + Counter(self._middle(contest))

    def _champions(self, contest: Contest) -> list[int]:
        legs = self._legs(contest)
        most = max(legs[seat] for seat in contest.players)
        decided = most >= self.needed or contest.position.final
        return [seat for seat in contest.players if decided and legs[seat] == most]

    def describe(self) -> str:
        return (
            "The middle hand is the one that comes closest to beating as many hands as beat it; of two different ones,"
            " the higher. It takes half the pot and scores a point, called a leg. Equal middle hands share that half"
            f" and each score one. {capital(number(self.needed))} legs take the whole pot. Until then the deal moves"
            " left for those still in: a fold is for the whole game."
        )

"""Tallies, and a seat's chances as they are read from one."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from doorcard.engine.events import Json
from doorcard.odds.kernels.codes import POT, SCOOPS, SHARE, SQUARE, WINS
from doorcard.odds.policy import assumptions

if TYPE_CHECKING:
    from doorcard.odds.script import Move
    from doorcard.odds.spot import Spot


class Tally(NamedTuple):
    """What a run counted. Players are in their places among the spot's."""

    deals: int
    exact: bool
    sums: list[list[float]]
    spread: list[list[list[int]]]
    """By prize, place and bucket."""
    moves: list[Move]

    def share(self, place: int) -> float:
        return self.sums[place][SHARE] / POT / self.deals

    def error(self, place: int) -> float:
        """The standard error of the share."""
        variance = self.sums[place][SQUARE] / POT**2 / self.deals - self.share(place) ** 2
        return 0.0 if self.exact else math.sqrt(max(variance, 0) / max(self.deals - 1, 1))

    def scoop(self, place: int) -> float:
        return self.sums[place][SCOOPS] / self.deals

    def wins(self, place: int, spot: Spot) -> dict[str, float]:
        return {prize.name: self.sums[place][WINS + at] / self.deals for at, prize in enumerate(spot.terms.prizes)}

    @property
    def carried(self) -> float:
        return max(round(1 - sum([row[SHARE] for row in self.sums]) / POT / self.deals, 12), 0.0)


@dataclass(frozen=True, slots=True)
class Chances:
    share: float
    """The mean fraction of the pot. Against a bank, of the seat's own stake."""
    error: float
    scoop: float
    prizes: Mapping[str, float]
    """The chance of winning or sharing each prize."""
    carried: float
    """The mean fraction of the pot that stays for another deal."""
    spot: Spot = field(repr=False, compare=False)
    tally: Tally = field(repr=False, compare=False)

    @staticmethod
    def of(spot: Spot, tally: Tally, seat: int) -> Chances:
        place, others = list(spot.players).index(seat), len(spot.players) - 1
        stakes = others if spot.structure.bank and place < others else 1
        share, error = tally.share(place) * stakes, tally.error(place) * stakes
        return Chances(share, error, tally.scoop(place), tally.wins(place, spot), tally.carried, spot, tally)

    @property
    def text(self) -> str:
        if self.spot.structure.bank:
            return f"You win about {percent(self.share)} of the time."
        halves = ", ".join(f"{name} {percent(chance)}" for name, chance in self.prizes.items())
        detail = f" ({halves})" if len(self.prizes) > 1 else ""
        staying = f", and {percent(self.carried)} of it stays" if self.carried >= 0.005 else ""
        return f"If all stay in: {percent(self.share)} of the pot{detail}{staying}."

    def to_dict(self) -> Json:
        return {
            "share": self.share,
            "error": self.error,
            "scoop": self.scoop,
            "prizes": dict(self.prizes),
            "carried": self.carried,
            "assumptions": assumptions(self.spot, self.tally.moves),
            "text": self.text,
        }


def percent(chance: float) -> str:
    """A rounded chance that never calls a long shot impossible, nor a near thing certain."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"

"""The chart of a night: each player's net after each hand, as percentages of the plot from its top left."""

from itertools import count
from typing import NamedTuple

from doorcard.engine.events import Json

_MOST_STEPS = 6


class Line(NamedTuple):
    name: str
    net: int
    points: str


class Chart(NamedTuple):
    hands: int
    levels: list[tuple[int, float]]
    """Round numbers of chips, each with its height."""
    lines: list[Line]
    """The biggest winner first."""


def chart(series: Json) -> Chart | None:
    """The chart of a ledger's `series`, once a hand has been played."""
    hands = len(series["hands"]) - 1
    nets: list[int] = [net for player in series["players"] for net in player["net"]]
    if hands < 1 or not nets:
        return None
    least, most = min(-1, *nets), max(1, *nets)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_STEPS >= most - least)
    bottom: int = least // step * step
    top: int = -(-most // step) * step

    def height(net: int) -> float:
        return round(100 * (top - net) / (top - bottom), 2)

    def line(player: Json) -> Line:
        points = (f"{round(100 * hand / hands, 2)},{height(net)}" for hand, net in enumerate(player["net"]))
        return Line(player["name"], player["net"][-1], " ".join(points))

    levels = [(net, height(net)) for net in range(bottom, top + 1, step)]
    return Chart(hands, levels, sorted(map(line, series["players"]), key=lambda line: -line.net))

"""The HTML report: one file, with its charts drawn in CSS, and nothing to fetch."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from doorcard.lab.figures import Z95, Figure, Row, figures, method_of, title_of
from doorcard.lab.results import Estimate, Results

_BINS = 10


class Bar(NamedTuple):
    """Places across a chart, in per cent: the bar runs from zero to the mean, and the whisker over the margin."""

    text: str
    zero: float
    mean: float
    low: float
    high: float


def as_html(runs: Sequence[Results]) -> str:
    pages = Environment(loader=PackageLoader("doorcard.lab"), autoescape=True, undefined=StrictUndefined)
    tables = list(figures(runs))
    tables.insert([figure.title for figure in tables].index("Pots") + 1, _pot_sizes(runs))
    return pages.get_template("report.html").render(
        titles=[title_of(run) for run in runs],
        method=method_of(runs[0]),
        charts=[(figure.title, _bars(figure)) for figure in tables],
    )


def _bars(figure: Figure) -> list[tuple[str, list[Bar]]]:
    def reach(value: Estimate) -> tuple[float, float]:
        return value.mean - Z95 * value.stderr, value.mean + Z95 * value.stderr

    ends = [end for row in figure.rows for value in row.values for end in reach(value)]
    least = min(0, *ends) if figure.rows[0].unit == "gain" else 0
    span = max(0, *ends) - least or 1

    def bar(text: str, value: Estimate) -> Bar:
        return Bar(text, *(round(100 * max(0, at - least) / span, 1) for at in (0, value.mean, *reach(value))))

    return [(row.label, list(map(bar, row.texts, row.values))) for row in figure.rows]


def _pot_sizes(runs: Sequence[Results]) -> Figure:
    """A histogram in round steps, whose last bar takes the long tail."""
    rough = max(1, max(run.pot_quantile(0.98) for run in runs) / _BINS)
    power = 10 ** math.floor(math.log10(rough))
    width = next(step * power for step in (1, 2, 5, 10) if step * power >= rough)
    last = math.ceil(rough * _BINS / width)

    def share(run: Results, at: int) -> Estimate:
        return Estimate(sum(n for size, n in run.pot_sizes.items() if min(size // width, last) == at) / run.hands, 0)

    labels = [*(f"{at * width:,} to {(at + 1) * width - 1:,}" for at in range(last)), f"{last * width:,} or more"]
    return Figure("Pot sizes", [Row(text, "share", [share(run, at) for run in runs]) for at, text in enumerate(labels)])

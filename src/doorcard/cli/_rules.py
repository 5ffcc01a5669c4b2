"""A rules page in the terminal."""

from collections.abc import Collection

from rich.console import Console
from rich.table import Table
from rich.text import Text

from doorcard.cli._common import printable
from doorcard.games import RulesPage


def print_rules(console: Console, page: RulesPage, *, without: Collection[str] = ()) -> None:
    """Print the page, leaving out the sections whose keys are in `without`."""
    console.print(Text(printable(page.name), style="bold green"))
    console.print(Text(f"{page.pitch} {page.players}"))
    for section in page.sections:
        if section.key not in without:
            items = Table.grid(padding=(0, 1))
            items.add_column(justify="right", min_width=3, no_wrap=True)
            for place, item in enumerate(section.items, 1):
                items.add_row(f"{place}." if section.ordered else "-", Text(item))
            console.print(Text(f"\n{section.title}", style="bold"))
            console.print(items)

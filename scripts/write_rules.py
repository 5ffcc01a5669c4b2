"""Write docs/games.md and a page for each game under docs/games/, from the same source as `doorcard rules`."""

import itertools
from pathlib import Path

import doorcard
from doorcard import games

DOCS = Path(__file__).resolve().parent.parent / "docs"
_INTRODUCTION = """\
# The games

Each page is what `doorcard rules GAME` prints. [Rules common to all games](rules.md) and
[options and house games](house-games.md) have pages of their own. Every game deals to two players; the range is the
usual one, and its top is a hard limit. `python scripts/write_rules.py` writes these pages.
"""


def pages() -> dict[Path, str]:
    index = _INTRODUCTION
    for family, listings in itertools.groupby(games.catalogue(), key=lambda listing: listing.family):
        index += f"\n## {family}\n\n| Game | Players | In a sentence |\n|---|---|---|\n"
        for listing in listings:
            least, most = listing.players
            index += f"| [{listing.name}](games/{listing.id}.md) | {least}-{most} | {listing.pitch} |\n"
    rules = {DOCS / "games" / f"{name}.md": games.rules_page(doorcard.game(name)) for name in doorcard.game_ids()}
    return {DOCS / "games.md": index} | {path: page.markdown() for path, page in rules.items()}


if __name__ == "__main__":
    (DOCS / "games").mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")

"""`doorcard backup`"""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from doorcard.cli._common import DataFolder, printable

EXAMPLES = ["doorcard backup", "doorcard backup friday.sqlite3 --data /srv/doorcard"]


def command(
    target: Annotated[Path, typer.Argument(metavar="FILE", help="A new file, or a folder to put one in.")] = Path(),
    data: DataFolder = None,
) -> None:
    """Copy every room to one file, even while the server is running."""
    from doorcard.room.store import DATABASE, backup, default_folder

    target = target.expanduser()
    if target.is_dir():
        target /= f"doorcard-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.sqlite3"
    backup((data or default_folder()).expanduser(), target)
    print(printable(f"Saved {target}. To restore it, put it in an empty data folder as {DATABASE}."))

"""Arguments and output that the commands share."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from doorcard.engine.game import Game
from doorcard.errors import OptionError, quoted

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's name, or the path of a house game.")]
GameOptions = Annotated[list[str] | None, typer.Option("--option", "-o", metavar="NAME=VALUE", help="A house rule.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DataFolder = Annotated[
    Path | None, typer.Option("--data", metavar="DIR", help="Where rooms are kept; by default, in your data folder.")
]


def pairs(words: Sequence[str] | None) -> dict[str, str]:
    """Read `name=value` words. A name alone means `name=true`."""
    found: dict[str, str] = {}
    for word in words or ():
        name, equals, value = word.partition("=")
        if name in found:
            raise OptionError(f"{quoted(name)} is given twice.")
        found[name] = value if equals else "true"
    return found


def load_game(name: str, options: Sequence[str] | None) -> Game:
    from doorcard import games

    return games.load(name, pairs(options))


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def printable(text: str) -> str:
    """Text with no control characters, so that somebody's name or file cannot drive the terminal."""
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text)

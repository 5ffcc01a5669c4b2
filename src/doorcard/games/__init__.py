"""The registry: the one way in to the catalogue, its options and house games."""

from doorcard.engine.game import Game
from doorcard.games.catalogue import ENTRIES, find
from doorcard.games.options import configure

__all__ = ["game", "game_ids"]


def game_ids() -> list[str]:
    """The id of every game in the catalogue."""
    return list(ENTRIES)


def game(name: str, /, **options: object) -> Game:
    """A game by its id or any of its names, with options such as `last_card="down"`. It never opens a path."""
    return configure(find(name), options)

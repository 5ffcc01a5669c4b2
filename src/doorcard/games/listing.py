"""The catalogue as a list to search and filter."""

from functools import cache
from typing import Any, NamedTuple

from doorcard.engine.game import Game
from doorcard.errors import UnknownNameError, quoted, suggestion
from doorcard.games.catalogue import ENTRIES, plain_name
from doorcard.games.options import configure


class Listing(NamedTuple):
    id: str
    name: str
    family: str
    players: tuple[int, int]
    """The usual range. Any game deals to two, and the top is a hard limit."""
    pitch: str
    aliases: tuple[str, ...]
    mechanics: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {name: list(value) if isinstance(value, tuple) else value for name, value in self._asdict().items()}

    def matches(self, search: str) -> bool:
        """Whether the search is part of a name, or each of its words is somewhere in the listing."""
        names = (self.id, self.name, *self.aliases)
        if any(plain_name(search) in plain_name(name) for name in names):
            return True
        text = " ".join((*names, self.family, self.pitch, *self.mechanics)).casefold()
        return all(word in text for word in search.casefold().split())


def _mechanics(game: Game) -> tuple[str, ...]:
    split, low = len(game.prizes) > 1, any(prize.ranking.low for prize in game.prizes)
    return tuple(sorted(game.tags | ({"split pot"} if split else set()) | ({"low"} if low else set())))


@cache
def _listings() -> list[Listing]:
    return [
        Listing(e.id, e.name, e.family, e.players, e.pitch, tuple(e.aliases), _mechanics(configure(e, {})))
        for e in ENTRIES.values()
    ]


def mechanics() -> list[str]:
    """Every mechanic that the catalogue can be filtered by."""
    return sorted({mechanic for listing in _listings() for mechanic in listing.mechanics})


def catalogue(search: str = "", players: int | None = None, mechanic: str | None = None) -> list[Listing]:
    """The games that match a search, can seat so many players, and have a mechanic."""
    wanted = next((known for known in mechanics() if plain_name(known) == plain_name(mechanic or "")), None)
    if mechanic and not wanted:
        raise UnknownNameError(f"No game has the mechanic {quoted(mechanic)}{suggestion(mechanic, mechanics())}")
    return [
        listing
        for listing in _listings()
        if listing.matches(search)
        and (players is None or 2 <= players <= listing.players[1])
        and (wanted is None or wanted in listing.mechanics)
    ]

"""Turning an entry and the options asked for into a game."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from doorcard.engine.game import Game
from doorcard.errors import DoorcardError, OptionError, quoted, suggestion
from doorcard.games.entry import Entry
from doorcard.games.general import GENERAL
from doorcard.games.kinds import slug


def configure(entry: Entry, asked: Mapping[str, object]) -> Game:
    values = _read(entry, asked)
    own = {name: values.pop(name) for name in entry.own_options if name in values}
    chosen = {
        name: option.kind.write(own[name])
        for name, option in entry.own_options.items()
        if own.get(name, option.default) != option.default
    }
    with _refusing(entry, ", ".join(f"{name}={text}" for name, text in chosen.items())):
        game = entry.build(**{name.replace("-", "_"): value for name, value in own.items()})
    for name, general in GENERAL.items():
        if name in values and values[name] != general.current(game):
            chosen[name] = general.kind.write(values[name])
            with _refusing(entry, f"{name}={chosen[name]}"):
                game = general.apply(game, values[name])
    return game.but(id=entry.id, name=entry.name, max_players=min(game.max_players, entry.players[1]), options=chosen)


def _read(entry: Entry, asked: Mapping[str, object]) -> dict[str, Any]:
    kinds = {name: option.kind for name, option in GENERAL.items()}
    kinds |= {name: option.kind for name, option in entry.own_options.items()}
    values = {}
    for key, value in asked.items():
        name = slug(key)
        if name not in kinds:
            raise OptionError(f"{entry.name} has no option {quoted(name)}{suggestion(name, kinds)}")
        if name in values:
            raise OptionError(f"The option {name} is given twice.")
        with _refusing(entry, f"that {name}"):
            values[name] = kinds[name].read(value)
    return values


@contextmanager
def _refusing(entry: Entry, what: str) -> Iterator[None]:
    try:
        yield
    except DoorcardError as error:
        reason = str(error)
        raise OptionError(f"{entry.name} cannot take {what}: {reason[:1].lower()}{reason[1:]}") from None

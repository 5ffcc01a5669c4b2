"""Drawing option combinations that a game accepts."""

import contextlib

import doorcard
from doorcard import games

PATTERNS = ["DU | U |", "DDUU | U | D |", "UU | DD | UU | B |", "D | | U | U", "DDDU | UU | UU | UUD |"]
WILDS = ["6", "4 Q", "Jh Js Kd", "A K 7 2"]


def values_of(option):
    """Values worth trying for an option, other than the one it has."""
    values = {"streets": PATTERNS, "wild": WILDS}.get(option.name) or option.kind.examples()
    return [value for value in values if value != option.value]


def with_random_options(name, pick, count):
    """A game with up to `count` options set, each among those that the ones before it allow. `pick` chooses."""
    game = doorcard.game(name)
    for _ in range(count):
        offers = [(option.name, value) for option in games.options_for(game) for value in values_of(option)[:5]]
        if offers:
            key, value = pick(offers)
            with contextlib.suppress(doorcard.DoorcardError):
                game = doorcard.game(name, **{**game.options, key: value})
    return game

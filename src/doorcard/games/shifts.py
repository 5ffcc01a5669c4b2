"""The games that a jack may name: those that keep the seven-stud deal."""

from dataclasses import dataclass

from doorcard.engine.game import Game, Step
from doorcard.errors import OptionError, UnknownNameError
from doorcard.games.bases import SEVEN_STUD
from doorcard.games.kinds import Kind, slug
from doorcard.mechanics.deal import Deal
from doorcard.mechanics.prizes import LOW_HAND
from doorcard.mechanics.shift import Shift

USUAL_SHIFTS = (
    "baseball",
    "chicago",
    "deuces-wild",
    "dirty-schultz",
    "follow-the-queen",
    "fours",
    "low-hole",
    "lowball",
    "sequence",
    "tens-and-adders",
)
_LOWBALL = SEVEN_STUD.but(id="lowball", name="Lowball", prizes=[LOW_HAND])


def _game(name: str) -> Game:
    from doorcard.games import game  # the registry is made from the entry that imports this module

    return _LOWBALL if slug(name) == _LOWBALL.id else game(name)


def _pitch(game: Game) -> str:
    from doorcard.games.catalogue import find

    return "The lowest hand wins: 5-4-3-2-A is best." if game is _LOWBALL else find(game.id).pitch


def _deal(game: Game) -> list[Step | None]:
    """A game's steps, whoever opens its betting rounds."""
    return [None if step.bets else step for step in game.steps]


def shift_to(name: str) -> Shift:
    game = _game(name)
    extra_cards = max(0, len(game.shape) - len(SEVEN_STUD.shape))
    if _deal(game) != [Deal("D" * extra_cards + "DDU"), *_deal(SEVEN_STUD)[1:]]:
        raise OptionError(f"A jack can name only games that keep the seven-stud deal, and {game.name} does not.")
    if game.terms.having("amend"):
        raise OptionError(f"A jack cannot name {game.name}, which changes the game by itself.")
    return Shift(game, _pitch(game), extra_cards)


@dataclass(frozen=True)
class GameNames(Kind[tuple[str, ...]]):
    """Games by any of their names, parted by commas, or by spaces where each name is one word. It reads them as ids."""

    control = "text"

    def read(self, value: object) -> tuple[str, ...]:
        names = map(str, value) if isinstance(value, list | tuple) else str(value).split(",")
        ids = {game.id for name in names if name.strip() for game in self._games(name)}
        if not ids:
            raise OptionError("It is a list of games, such as 'baseball, chicago, lowball'.")
        return tuple(sorted(ids))

    def _games(self, text: str) -> list[Game]:
        try:
            return [_game(text)]
        except UnknownNameError:
            return [_game(word) for word in text.split()]

    def write(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)

    def examples(self) -> list[str]:
        return ["baseball, chicago"]

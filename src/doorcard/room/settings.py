"""What the host decides about a room."""

from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    StrictBool,
    ValidationError,
    model_serializer,
)
from pydantic_core import to_json

from doorcard import games, money
from doorcard.engine.game import Game
from doorcard.engine.stakes import MAX_SEATS, Stakes
from doorcard.errors import DoorcardError, quoted
from doorcard.room import limits
from doorcard.room.errors import LimitError, RoomError, invalid
from doorcard.room.text import tidy, web_link

WRITTEN_AS_STEPS = "house"
"""The id of every game that has a `file`."""

STAKES = {"ante", "min_bet", "max_bet", "raises", "cap_heads_up", "muck_losers", "currency"}
"""The settings that a hand is dealt with, and keeps to its end. They are named as in `Stakes`."""

Chips = Annotated[int, Field(strict=True, ge=1, le=limits.STAKE)]
ChipValue = Annotated[
    Decimal,
    Field(ge=0, le=1_000_000, decimal_places=4),
    AfterValidator(lambda value: Decimal(f"{abs(value).normalize():f}")),
]
_Short = Annotated[str, Field(max_length=200)]


def _known(currency: str) -> str:
    code = currency.strip().upper()
    if code and code not in money.CURRENCIES:
        raise ValueError(f"{quoted(currency)} is not a currency that Doorcard knows, such as 'USD' or 'EUR'")
    return code


_Currency = Annotated[_Short, AfterValidator(_known)]


class GameRef(BaseModel):
    """A game as it is sent and stored."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: _Short
    name: _Short = ""
    options: Annotated[dict[_Short, _Short], Field(max_length=40)] = {}
    file: Annotated[str, Field(max_length=limits.GAME_FILES_BYTES)] = ""
    """The TOML of a game that is written as steps. Any other game is sent and stored without this key."""

    @model_serializer(mode="wrap")
    def _without_empty_file(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in serialize(self).items() if key != "file" or value}

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(**game.to_dict())

    def load(self) -> Game:
        return _restore(self.id, self.name, tuple(self.options.items()), self.file)

    @property
    def has_blinds(self) -> bool:
        return "blinds" in self.load().tags

    def checked(self) -> Self:
        """The same game in its standard form, or the registry's reason why there is no such game."""
        return self.of(self.load())

    def refusal(self) -> str | None:
        """Why the game cannot be dealt, if it cannot. A later release may refuse a game that an earlier one stored."""
        try:
            self.load()
        except DoorcardError as error:
            return str(error)
        return None


@lru_cache(maxsize=512)
def _restore(game_id: str, name: str, options: tuple[tuple[str, str], ...], file: str) -> Game:
    return games.restore({"id": game_id, "name": name, "options": dict(options), "file": file})


def check_file_sizes(chosen: Iterable[GameRef], what: str) -> None:
    """Refuse a list of games that would swell every update of the room."""
    if sum(len(to_json(game.file)) for game in chosen if game.file) > limits.GAME_FILES_BYTES:
        raise LimitError(f"The files of steps in a room's {what} take {limits.GAME_FILES_BYTES:,} bytes at most.")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    title: str = "Poker night"
    ante: Annotated[int, Field(strict=True, ge=0, le=limits.STAKE)] = 5
    min_bet: Chips = 5
    max_bet: Chips = 25
    raises: Annotated[int, Field(strict=True, ge=1, le=limits.RAISES)] | None = 3
    cap_heads_up: StrictBool = True
    muck_losers: StrictBool = False
    buy_in: Chips = 1000
    currency: _Currency = ""
    """An ISO code, or "" for plain chips. With one, every amount is a number of its smallest coin."""
    chip_value: ChipValue = Decimal(0)
    """With a currency, it is that coin."""
    clock: Annotated[int, Field(strict=True)] = 0
    mode: Literal["dealer", "orbit", "rotation", "one", "surprise", "host"] = "dealer"
    rotation: Annotated[list[GameRef], Field(max_length=limits.SAVED_GAMES)] = []
    allowed: Annotated[list[_Short], Field(max_length=200)] = []
    """Ids of games. An empty list allows all."""
    approve_joins: StrictBool = False
    approve_rebuys: StrictBool = False
    chances: StrictBool = False
    rebuys: StrictBool = True
    level_minutes: Annotated[int, Field(strict=True, ge=0, le=240)] = 0
    """How long until the stakes rise, each time; 0 for never."""
    tournament: StrictBool = False
    prizes: Annotated[list[Annotated[int, Field(strict=True, ge=1)]], Field(max_length=MAX_SEATS)] = []
    """A tournament's percentages, by place. With none, they depend on how many play."""
    call_link: Annotated[str, Field(max_length=2000)] = ""

    @property
    def stakes(self) -> Stakes:
        return Stakes(**self.model_dump(include=STAKES))

    def written(self, amount: int) -> str:
        return money.written(amount, self.currency)

    def allows(self, game: GameRef) -> bool:
        return not self.allowed or game.id in self.allowed

    def can_deal(self, game: GameRef) -> bool:
        return self.allows(game) and not game.refusal()

    def changed(self, changes: dict[str, Any]) -> "Settings":
        """These settings with somebody's changes, which are checked against each other and the catalogue.

        Games that were already chosen are not checked again, so that one which is now refused blocks no other change.
        """
        try:
            new = Settings.model_validate(dict(self) | changes)
        except ValidationError as error:
            raise invalid(error.errors()) from None
        worth = money.chip_value(new.currency) if new.currency else new.chip_value
        if "chip_value" in changes and new.chip_value not in (worth, self.chip_value):
            raise RoomError(f"In {new.currency} a chip is {new.written(1)}. Play in plain chips to give it a value.")
        standard = {
            "chip_value": worth,
            "title": tidy(new.title, "The room's name", limits.TITLE_LETTERS),
            "call_link": web_link(new.call_link),
            "rotation": [game if game in self.rotation else game.checked() for game in new.rotation],
            "allowed": list(
                dict.fromkeys(
                    name if name in (WRITTEN_AS_STEPS, *self.allowed) else games.game(name).id for name in new.allowed
                )
            ),
        }
        new = new.model_copy(update=standard)
        new._check()
        return new

    def read_ahead(self, changes: object) -> None:
        """Load the games that some changes name, which may be 50 files, so that making the changes is then quick."""
        if isinstance(changes, dict):
            with suppress(DoorcardError):  # it is reported when the changes are made
                for game in self.changed(changes).rotation:
                    game.load()

    def _check(self) -> None:
        check_file_sizes(self.rotation, "rotation")
        if self.currency and self.max_bet < self.min_bet:
            raise RoomError(f"The maximum bet cannot be less than the minimum, {self.written(self.min_bet)}.")
        if self.buy_in < self.ante + self.stakes.min_bet:
            raise RoomError(f"A buy-in of {self.written(self.buy_in)} does not cover the ante and one bet.")
        if self.clock and not 10 <= self.clock <= 600:
            raise RoomError("The clock is 10 to 600 seconds, or 0 for no clock.")
        if self.prizes and sum(self.prizes) != 100:
            raise RoomError(f"The prizes add up to {sum(self.prizes)}%, and must make 100%.")
        if self.prizes != sorted(self.prizes, reverse=True):
            raise RoomError("Give the prizes from first place down, with none more than the one before.")
        if self.mode in ("rotation", "one"):
            if not self.rotation:
                raise RoomError(f"Choose the {'game' if self.mode == 'one' else 'games of the rotation'}.")
            for game in self.rotation:
                if not self.allows(game):
                    raise RoomError(f"{game.name} is to be played, but is not one of the allowed games.")

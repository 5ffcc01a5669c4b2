"""Which game comes next: who calls it, or what is dealt when nobody does."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from doorcard import games
from doorcard.errors import DoorcardError
from doorcard.room import seating
from doorcard.room.settings import GameRef
from doorcard.room.state import Member, RoomState

FIRST_GAME = "seven-card-stud"


def prescribed(state: RoomState, random: Random) -> GameRef | None:
    """The game that the room's mode deals with no call, if there is one."""
    settings = state.settings
    match settings.mode:
        case "one":
            return settings.rotation[0]
        case "rotation":
            state.rotation_at += 1
            return settings.rotation[(state.rotation_at - 1) % len(settings.rotation)]
        case "surprise":
            return surprise(state, random)
        case "orbit" if state.orbit_left and settings.allows(state.recent[0]):
            return state.recent[0]
    return None


def caller(state: RoomState, players: Sequence[Member], dealer: Member) -> int:
    if state.settings.mode == "orbit":
        return seating.clockwise(players, state.orbit_chair)[0].id
    return state.host if state.settings.mode == "host" else dealer.id


def surprise(state: RoomState, random: Random) -> GameRef:
    """An allowed game or house game: if possible, one that suits this many players and was not played lately."""
    players = len(seating.available(state))
    suited = {listing.id for listing in games.catalogue(players=players)}
    listed = [GameRef(id=game_id).checked() for game_id in state.settings.allowed or games.game_ids()]
    choices = listed + [game for game in state.house_games if _playable(state, game)]
    random.shuffle(choices)
    return min(choices, key=lambda game: (game.load().consent, game.id not in suited, game in state.recent))


def repeat(state: RoomState) -> GameRef:
    """The game for an absent caller: the last one, passing over any that needs consent."""
    choices = [*state.recent, *(GameRef(id=game_id) for game_id in (FIRST_GAME, *state.settings.allowed))]
    return min((game for game in choices if _playable(state, game)), key=lambda game: game.load().consent).checked()


def _playable(state: RoomState, game: GameRef) -> bool:
    with suppress(DoorcardError):  # a later release may refuse the options of a stored game
        return state.settings.allows(game.checked())
    return False

"""Every statement and query: how rooms, nights, hands and answers map to the database's rows."""

import zlib
from sqlite3 import Connection
from typing import NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from doorcard.engine.events import Json
from doorcard.room.errors import NotFoundError
from doorcard.room.play import Move, Play, Setup
from doorcard.room.state import Night, RoomState, now
from doorcard.room.store import Statement


class Result(BaseModel):
    ended: int
    nets: list[int]
    pot: int = 0
    void: str | None = None


class FinishedHand(NamedTuple):
    number: int
    night: int
    setup: Setup
    result: Result


class LastHand(NamedTuple):
    """What `Play.replay` takes."""

    number: int
    setup: Setup
    secret: bytes
    opening: str
    moves: list[Move]


class SavedRoom(NamedTuple):
    id: int
    active: int
    state: RoomState


class Journal:
    """The statements of one room's change, which are committed together."""

    def __init__(self, room: int) -> None:
        self.room = room
        self._statements: list[Statement] = []

    def take(self) -> list[Statement]:
        statements, self._statements = self._statements, []
        return statements

    def create(self, token_hash: str, state: RoomState) -> None:
        self._add(
            "INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", token_hash, state.practice, now(), state.model_dump_json()
        )

    def save(self, document: str, *, practice: bool) -> None:
        self._add("UPDATE rooms SET practice = ?2, active = ?3, state = ?4 WHERE id = ?1", practice, now(), document)

    def delete(self) -> None:
        self._add("DELETE FROM rooms WHERE id = ?")

    def archive(self, night: Night) -> None:
        self._add("INSERT INTO nights VALUES (?, ?, ?)", night.number, night.model_dump_json())

    def deal(self, play: Play, night: int) -> None:
        values = (play.number, night, play.setup.model_dump_json(), play.hand.secret, play.opening)
        self._add("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, NULL, NULL)", *values)

    def answer(self, play: Play, move: Move) -> None:
        values = (play.number, play.moves, move.decision, move.seat, to_json(move.answer).decode(), move.digest)
        self._add("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)", *values)

    def finish(self, number: int, result: Result) -> None:
        self._add("UPDATE hands SET result = ?3 WHERE room = ?1 AND number = ?2", number, result.model_dump_json())

    def keep_records(self, play: Play) -> None:
        packed = zlib.compress(to_json(play.records), level=3)
        self._add("UPDATE hands SET records = ?3 WHERE room = ?1 AND number = ?2", play.number, packed)

    def _add(self, sql: str, *values: object) -> None:
        self._statements.append((sql, (self.room, *values)))


def census(database: Connection) -> tuple[int, int]:
    """How many rooms there are, and the highest id."""
    count, highest = database.execute("SELECT count(*), max(id) FROM rooms").fetchone()
    return count, highest or 0


def practice_rooms(database: Connection, idle_since: int) -> list[tuple[int, str]]:
    return database.execute("SELECT id, token FROM rooms WHERE practice AND active < ?", (idle_since,)).fetchall()


def room(database: Connection, token_hash: str) -> SavedRoom:
    row = database.execute("SELECT id, active, state FROM rooms WHERE token = ?", (token_hash,)).fetchone()
    if row is None:
        raise NotFoundError("There is no such room. Check the link.")
    return SavedRoom(row[0], row[1], RoomState.model_validate_json(row[2]))


def last_hand(database: Connection, room: int, number: int) -> LastHand:
    key = (room, number)
    query = "SELECT setup, secret, digest FROM hands WHERE room = ? AND number = ?"
    setup, secret, opening = database.execute(query, key).fetchone()
    query = "SELECT decision, seat, answer, digest FROM answers WHERE room = ? AND hand = ? ORDER BY number"
    moves = [Move(id_, seat, from_json(answer), digest) for id_, seat, answer, digest in database.execute(query, key)]
    return LastHand(number, Setup.model_validate_json(setup), secret, opening, moves)


def past_nights(database: Connection, room: int, before: int) -> list[Night]:
    query = "SELECT night FROM nights WHERE room = ? AND number < ? ORDER BY number"
    return [Night.model_validate_json(night) for (night,) in database.execute(query, (room, before))]


def hands_before(database: Connection, room: int, number: int, most: int) -> list[FinishedHand]:
    return _finished(database, "number < ? ORDER BY number DESC LIMIT ?", room, number, most)


def hands_of_night(database: Connection, room: int, night: int, most: int) -> list[FinishedHand]:
    """The first `most` that counted."""
    return _finished(
        database, "night = ? AND json_extract(result, '$.void') IS NULL ORDER BY number LIMIT ?", room, night, most
    )


def hand(database: Connection, room: int, number: int) -> tuple[FinishedHand, list[Json]] | None:
    """A finished hand, with records that still hold every seat's secrets."""
    for found in _finished(database, "number = ?", room, number):
        query = "SELECT records FROM hands WHERE room = ? AND number = ?"
        (packed,) = database.execute(query, (room, number)).fetchone()
        return found, from_json(zlib.decompress(packed)) if packed else []
    return None


def _finished(database: Connection, clause: str, *values: int) -> list[FinishedHand]:
    query = f"SELECT number, night, setup, result FROM hands WHERE room = ? AND result IS NOT NULL AND {clause}"
    return [
        FinishedHand(number, night, Setup.model_validate_json(setup), Result.model_validate_json(result))
        for number, night, setup, result in database.execute(query, values)
    ]

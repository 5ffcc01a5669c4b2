"""What each connection is told. A hand leaves only as the engine's own view and events for the connection's seat."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from pydantic_core import to_json

from doorcard.cards import listed
from doorcard.engine.events import Json
from doorcard.room import seating
from doorcard.room.evening import Evening
from doorcard.room.play import Play
from doorcard.room.state import Member, RoomState

MOVED = 4409
"""The close code for a connection whose seat is now elsewhere."""
RECONNECT = 1012


@dataclass(eq=False, slots=True)
class Connection:
    """A browser's socket, and how much it has been told. Neither `send` nor `close` may wait."""

    send: Callable[[str], None]
    close: Callable[[int], None]
    token_hash: str | None
    greeting: Json
    """Fields for the first update."""
    member: int | None = None
    room: bytes = b""
    hand: tuple[int, int, int] | None = (0, 0, 0)
    """The hand's number, and its counts of events and answers."""
    chat: int = 0
    clock: object = None


class Broadcast:
    """One round of updates. Whatever several connections share is encoded once."""

    def __init__(self, evening: Evening, room: bytes, clock: Json | None, clock_key: object) -> None:
        self._state, self._play, self._room = evening.state, evening.play, room
        self._clock, self._clock_key = clock, clock_key
        self._hands: dict[tuple[int | None, int], bytes] = {}

    def tell(self, connection: Connection) -> None:
        """Send whatever is new to this connection, if anything is."""
        play, chat = self._play, self._state.chat
        parts = []
        if connection.room != self._room:
            connection.room = self._room
            parts.append(b'"room":' + self._room)
        reached = (play.number, len(play.records), play.moves) if play else None
        if connection.hand != reached:
            parts.append(b'"hand":' + (self._hand(play, connection) if play else b"null"))
            connection.hand = reached
        head = {"type": "update", "you": connection.member, "clock": self._clock} | connection.greeting
        if chat and chat[-1].id > connection.chat:
            head["chat"] = [line for line in chat if line.id > connection.chat]
            connection.chat = chat[-1].id
        if parts or "chat" in head or connection.clock != self._clock_key:
            connection.clock, connection.greeting = self._clock_key, {}
            connection.send((b",".join([to_json(head)[:-1], *parts]) + b"}").decode())

    def _hand(self, play: Play, connection: Connection) -> bytes:
        seat = play.seat_of(connection.member)
        start = connection.hand[1] if connection.hand and connection.hand[0] == play.number else 0
        if (seat, start) not in self._hands:
            hand = {
                "number": play.number,
                "players": play.members,
                "seat": seat,
                "start": start,
                "events": play.hand.events(seat, start),
                "view": play.hand.view(seat).to_dict(),
                "can_show": seat is not None and play.hand.can_show(seat),
            }
            self._hands[seat, start] = to_json(hand)
        return self._hands[seat, start]


def describe(evening: Evening, online: Collection[int], watchers: int, trouble: str | None) -> bytes:
    """The room, which is the same for everyone."""
    state = evening.state
    consent = {"game": state.proposal, "waiting": evening.yet_to_agree()} if state.proposal else None
    room = {
        "phase": state.phase,
        "paused": trouble or state.paused,
        "status": _status(evening),
        "night": state.night.number,
        "hands": state.hands,
        "practice": state.practice,
        "host": state.host,
        "dealer": state.dealer,
        "caller": state.caller if state.phase == "calling" else None,
        "players": len(seating.available(state)),
        "members": [_member(state, member, online) for member in state.members.values()],
        "watchers": watchers,
        "resting": state.resting,
        "consent": consent,
        "ready": sorted(evening.ready),
        "started": state.started,
        "ending": state.ending,
        "requests": [request.model_dump(exclude={"chair"}) for request in state.requests],
        "settings": state.settings,
        "favourites": state.favourites,
        "recent": state.recent,
        "house_games": state.house_games,
    }
    return to_json(room)


def _member(state: RoomState, member: Member, online: Collection[int]) -> Json:
    account = state.night.account(member.name)
    return {
        "id": member.id,
        "name": member.name,
        "bot": member.bot,
        "chair": member.chair,
        "stack": account.chips if account else 0,
        "bought": account.bought if account else 0,
        "net": account.net if account else 0,
        "away": member.away,
        "online": bool(member.bot) or member.id in online,
    }


def _status(evening: Evening) -> str:
    state = evening.state
    match state.phase:
        case "waiting" if not state.started:
            return f"Waiting for {state.member(state.host).name} to start."
        case "waiting":
            return "Waiting for two players with chips."
        case "calling":
            return f"{state.member(state.caller or 0).name} is calling the game."
        case "consenting" if state.proposal and (waiting := evening.yet_to_agree()):
            names = listed([state.member(member).name for member in waiting])
            return f"{state.proposal.name} needs everyone to agree. Waiting for {names}."
        case "showdown":
            return "That was the last hand." if state.ending else "The hand is over."
        case "ended":
            return "The night is over."
    return ""

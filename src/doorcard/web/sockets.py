"""The table's WebSocket: commands in, replies and updates out. A room never waits for a socket."""

import asyncio
from collections import deque
from contextlib import suppress

import segno
from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from pydantic_core import from_json, to_json

from doorcard import bots
from doorcard.engine.events import Json
from doorcard.errors import DoorcardError
from doorcard.room import limits
from doorcard.room.errors import LimitError, MissingError, RoomError, refusal
from doorcard.room.room import Room
from doorcard.room.updates import RECONNECT, Connection
from doorcard.web import access

router = APIRouter()
NO_ROOM = 4404
TOO_MUCH = 4429
_PARTING_SECONDS = 5


class Outbox:
    """What waits to be sent on one socket. A reader who falls too far behind is cut off, and starts afresh."""

    def __init__(self) -> None:
        self._frames: deque[str] = deque()
        self._size = 0
        self._wake = asyncio.Event()
        self.closed: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def send(self, frame: str) -> None:
        if self._size > limits.BACKLOG_BYTES:
            self._frames.clear()
            self.close(TOO_MUCH)
        if not self.closed.done():
            self._frames.append(frame)
            self._size += len(frame)
            self._wake.set()

    def close(self, code: int) -> None:
        if not self.closed.done():
            self.closed.set_result(code)
            self._wake.set()

    async def deliver(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # either means that the other end has gone
            while self._frames or not self.closed.done():
                if self._frames:
                    frame = self._frames.popleft()
                    self._size -= len(frame)
                    await socket.send_text(frame)
                else:
                    self._wake.clear()
                    await self._wake.wait()
            await socket.close(self.closed.result())


class Session:
    def __init__(self, socket: WebSocket, token: str, room: Room) -> None:
        self._socket, self._room, self._outbox = socket, room, Outbox()
        self._metered = access.server(socket).doorman.enforcing
        self._invite = access.invite(socket, token)
        token_hash = None if socket.query_params.get("watch") == "1" else access.token_hash(socket, token)
        greeting = {"invite": self._invite, "bots": bots.TABLE_BOTS}
        self._connection = Connection(self._outbox.send, self._outbox.close, token_hash, greeting)
        self._obeying = asyncio.Lock()
        self._messages = limits.Allowance(burst=60, per_second=10)
        self._excess = limits.Allowance(burst=60, per_second=1)
        self._costly = limits.Allowance(burst=10, per_second=1)

    async def run(self) -> None:
        """Until either end hangs up."""
        await self._room.connect(self._connection)
        writer, reader = asyncio.create_task(self._outbox.deliver(self._socket)), asyncio.create_task(self._listen())
        try:
            await asyncio.wait((reader, writer, self._outbox.closed), return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._outbox.close(RECONNECT)
            async with self._obeying:  # a command that has begun is left to finish
                reader.cancel()
            await self._room.disconnect(self._connection)
            await asyncio.wait((writer,), timeout=_PARTING_SECONDS)
            writer.cancel()

    async def _listen(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if self._outbox.closed.done():
                return
            async with self._obeying:
                self._outbox.send(to_json(await self._reply(message.get("text") or "")).decode())
            await asyncio.sleep(0)  # a burst that is already buffered must not keep other tables waiting

    async def _reply(self, text: str) -> Json:
        number = None
        try:
            fields = _parse(text)
            number = fields.pop("id")
            self._meter(self._messages)
            return {"type": "ack", "id": number} | await self._obey(fields.pop("cmd"), fields)
        except DoorcardError as error:
            if (number is None or isinstance(error, LimitError)) and not self._excess.take():
                self._outbox.close(TOO_MUCH)
            return {"type": "error", "id": number} | refusal(error)

    async def _obey(self, name: str, fields: Json) -> Json:
        if name == "ping":
            return {}
        if name in ("chat", "move", "chances", "hint"):
            self._meter(self._costly)
        reply = await self._room.command(self._connection, name, fields)
        if name == "move":
            url = f"{self._invite}#move={reply['code']}"
            return {"url": url, "qr": segno.make_qr(url).svg_data_uri(scale=8, light="#fff")}
        return reply

    def _meter(self, allowance: limits.Allowance) -> None:
        if self._metered and not allowance.take():
            raise LimitError("That is too fast. Wait a moment.")


def _parse(text: str) -> Json:
    with suppress(ValueError):
        fields = from_json(text, allow_inf_nan=False)
        if isinstance(fields, dict) and type(fields.get("id")) is int and isinstance(fields.get("cmd"), str):
            return fields
    raise RoomError('A message is a JSON object with a whole number "id" and a text "cmd".')


@router.websocket("/api/rooms/{token}/socket")
async def table_socket(socket: WebSocket, token: str) -> None:
    server = access.server(socket)
    await socket.accept(headers=_renewal(socket, token))  # only an open socket can be told why it is refused
    try:
        with server.doorman.holding(socket):
            await Session(socket, token, await server.house.room(token)).run()
    except DoorcardError as error:
        codes: dict[type, int] = {MissingError: NO_ROOM, LimitError: TOO_MUCH}
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(codes.get(type(error), RECONNECT))


def _renewal(socket: WebSocket, room: str) -> list[tuple[bytes, bytes]]:
    response = Response()
    access.renew(socket, response, room)
    return [header for header in response.raw_headers if header[0] == b"set-cookie"]

"""A running room. Changes are made one at a time, and each is committed before it is broadcast."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from doorcard.engine.events import Json
from doorcard.errors import DoorcardError
from doorcard.room import admission, commands, devices, limits, members, reactions, rows
from doorcard.room.devices import Device
from doorcard.room.errors import ForbiddenError, LimitError, RoomError, ShutOutError, StorageError, log, log_fault
from doorcard.room.faces import Face
from doorcard.room.flow import NightFlow
from doorcard.room.minds import Minds
from doorcard.room.overrides import Overrides
from doorcard.room.scheduler import Job, Scheduler
from doorcard.room.state import Member, RoomState
from doorcard.room.store import Store
from doorcard.room.tokens import hashed, new_token
from doorcard.room.updates import MOVED, RECONNECT, SHUT_OUT, Broadcaster, Connection, describe
from doorcard.room.workers import Workers

T = TypeVar("T")
RETRY_SECONDS = 3.0


class Joined(NamedTuple):
    member: int
    token: str
    waiting: bool
    """Whether the token is the member's only once the table allows it."""


class Room:
    def __init__(self, token_hash: str, store: Store, workers: Workers, overrides: Overrides) -> None:
        self.used = time.monotonic()
        self._store = store
        self.connections: list[Connection] = []
        self._token_hash, self._workers, self._overrides = token_hash, workers, overrides
        self._lock = asyncio.Lock()
        self._flow: NightFlow | None = None
        """None until it is loaded, and again if it could not be put back as it is on disk."""
        self._saved = ""
        self._admitted = ""
        """The state against which the connections were last checked."""
        self._storage_error: str | None = None
        self._described: tuple[object, bytes] = (None, b"")
        self._runout: tuple[object, asyncio.Future[list[Json]]] | None = None
        self._scheduler = Scheduler(overrides)
        self._broadcaster = Broadcaster()
        self._minds = Minds()
        self._job: Job | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._job_task: asyncio.Task[None] | None = None

    @property
    def idle(self) -> bool:
        return not (self.connections or self._lock.locked() or self._job_task)

    async def change(self, make: Callable[[NightFlow], T]) -> T:
        """Make a change, commit it, and tell everyone; or raise a `DoorcardError`, with nothing changed."""
        async with self._lock:
            return await self._change(await self._loaded(), make)

    # People

    async def join(
        self,
        name: str,
        *,
        sitting: bool,
        face: Face | None = None,
        code: str = "",
        held: str | None = None,
        token: str | None = None,
        address: str = "",
    ) -> Joined:
        """Join by a link with this code. Joining again with the same token changes nothing.

        `held` is the hash of any token that the device has now, and will lose.
        """
        token = token or new_token()

        def join(flow: NightFlow) -> Joined:
            admission.check_code(flow.state, code)
            if held != hashed(token):
                members.drop_claim(flow.state, held)
            member = members.join(
                flow.state, name, hashed(token), flow.online, sitting=sitting, face=face, address=address
            )
            return Joined(member.id, token, waiting=member.token != hashed(token))

        return await self.change(join)

    async def move(self, code: str, held: str | None, address: str = "") -> Joined:
        """Move a member to the device that has their code. The old device's token stops working.

        `held` is the hash of any token that the new device has now, and will lose.
        """
        token = new_token()
        device = Device(hashed(token), address, held)
        member = await self.change(lambda flow: devices.move(flow.state, hashed(code), device))
        return Joined(member.id, token, waiting=False)

    async def connect(self, connection: Connection) -> None:
        async with self._lock:
            flow = await self._loaded()
            admission.admit(flow.state, connection.token_hash, connection.code)
            connection.identify(flow.state.holder(connection.token_hash))
            alike = [other for other in self.connections if other.visitor == connection.visitor]
            if connection.visitor is None and len(alike) >= limits.WATCHERS:
                raise LimitError(f"This room has its full {limits.WATCHERS} watchers.")
            if connection.visitor and len(alike) >= limits.TABS:
                self._drop(alike[0], MOVED)
            self.connections.append(connection)
            self._publish(flow)

    async def disconnect(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.used = time.monotonic()
            async with self._lock:
                if self._flow:
                    self._publish(self._flow)

    async def command(self, connection: Connection, name: str, fields: Json) -> Json:
        if name == "settings" and self._flow and connection.member == self._flow.state.host:
            await asyncio.to_thread(self._flow.state.settings.read_ahead, fields.get("settings"))
        return await self.change(lambda flow: commands.run(flow, _sender(flow, connection), name, fields))

    async def react(self, connection: Connection, fields: Json) -> Json:
        """Pass a reaction on to everyone who is connected. Nothing is stored."""
        async with self._lock:
            frame = reactions.frame(_sender(await self._loaded(), connection), fields)
            for listener in self.connections:
                listener.send(frame)
        return {}

    async def advise(self, connection: Connection, question: str) -> Json:
        async with self._lock:
            flow = await self._loaded()
            table_hand = flow.table_hand
            seat = table_hand.seat_of(_sender(flow, connection).id) if table_hand else None
            if not flow.state.settings.chances:
                raise ForbiddenError("Chances and hints are turned off in this room.")
            if table_hand is None or seat is None or table_hand.hand.over:
                raise RoomError("You are not in a hand.")
            view = table_hand.hand.view(seat)
        return {question: await self._workers.advise(question, view)}

    async def runout(self) -> Json:
        """It tells only of cards that everyone has seen, so anybody may ask. All who do share one answer."""
        async with self._lock:
            if (table_hand := (await self._loaded()).table_hand) is None:
                return {"runout": []}
            point = table_hand.number, len(table_hand.records)
            if not self._runout or self._runout[0] != point:
                work = self._workers.runout(table_hand.hand.game, table_hand.hand.events(None))
                self._runout = point, asyncio.ensure_future(work)
            answer = self._runout[1]
        return {"runout": await asyncio.shield(answer)}

    def close(self) -> None:
        for connection in list(self.connections):
            self._drop(connection, RECONNECT)
        self._schedule(None)

    @property
    def _online(self) -> set[int]:
        return {connection.visitor for connection in self.connections if connection.visitor is not None}

    def _drop(self, connection: Connection, code: int) -> None:
        self.connections.remove(connection)
        connection.close(code)

    # The disk

    async def _loaded(self) -> NightFlow:
        self.used = time.monotonic()
        if self._flow is None:
            flow = await self._load()
            with suppress(StorageError):  # voiding a hand that will not replay can wait for the disk
                await self._change(flow, lambda _: None)
        if self._flow is None:
            raise StorageError("The server cannot read its data.")
        return self._flow

    async def _load(self) -> NightFlow:
        self._flow = None
        saved = await self._store.read(rows.room, self._token_hash)
        self._saved = saved.state.model_dump_json()
        flow = NightFlow(saved.state, rows.Journal(saved.id), self._overrides.seed)
        if saved.state.on_table:
            flow.resume(await self._store.read(rows.last_hand, saved.id, saved.state.hands))
        self._flow = flow
        return flow

    async def _change(self, flow: NightFlow, make: Callable[[NightFlow], T]) -> T:
        flow.online = self._online
        try:
            result = make(flow)
            flow.proceed()
            await self._commit(flow)
        except StorageError as error:
            if self._storage_error != str(error):
                log.error("%s", error)
            self._storage_error = str(error)
            await self._roll_back()
            raise
        except DoorcardError:
            if flow.journal.take() or flow.state.model_dump_json() != self._saved:
                await self._roll_back()
            raise
        except Exception as error:
            log_fault("changing a room", error)
            await self._roll_back()
            raise RoomError("Something went wrong on the server, and that was undone.") from None
        except asyncio.CancelledError:
            self._flow = None  # the commit may or may not land, so only the disk can say
            self.close()
            raise
        self._publish(flow)
        return result

    async def _commit(self, flow: NightFlow) -> None:
        document = flow.state.model_dump_json()
        if document != self._saved or self._storage_error:
            flow.journal.save(document, practice=flow.state.practice)
        if statements := flow.journal.take():
            await self._store.commit(statements)
            self._saved, self._storage_error = document, None

    async def _roll_back(self) -> None:
        try:
            self._publish(await self._load())
        except DoorcardError:
            self.close()

    # Broadcasts and scheduled jobs

    def _publish(self, flow: NightFlow) -> None:
        if self._admitted != self._saved:
            self._admitted = self._saved
            for connection in list(self.connections):
                self._readmit(connection, flow.state)
        self._minds.watch(flow)
        online = flow.online = self._online
        watchers = sum(connection.visitor is None for connection in self.connections)
        job = self._scheduler.plan(flow, online, stopped=bool(self._storage_error))
        if self._storage_error and self.connections:
            job = Job(time.monotonic() + RETRY_SECONDS * self._overrides.clock, lambda _: None)
        self._schedule(job)
        inputs = (self._saved, online, watchers, self._storage_error, set(flow.ready))
        if inputs != self._described[0]:
            self._described = (inputs, describe(flow, watchers, self._storage_error))
        self._broadcaster.broadcast(self.connections, flow, self._described[1], self._scheduler)

    def _readmit(self, connection: Connection, state: RoomState) -> None:
        """Follow a change of who holds the connection's token, or of who may see the room."""
        member = state.holder(connection.token_hash)
        if connection.member is not None and member is None:
            self._drop(connection, MOVED)
            return
        try:
            admission.admit(state, connection.token_hash, connection.code)
            connection.identify(member)
        except ShutOutError:
            self._drop(connection, SHUT_OUT)

    def _schedule(self, job: Job | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._job, self._timer = job, None
        if job and not self._job_task:
            self._timer = asyncio.get_running_loop().call_later(job.at - time.monotonic(), self._wake, job)

    def _wake(self, job: Job) -> None:
        self._job_task = asyncio.create_task(self._run_job(job))

    async def _run_job(self, job: Job) -> None:
        try:
            await self._do_job(job)
        except Exception as error:
            if not isinstance(error, DoorcardError):
                log_fault("running a scheduled job", error)
            if self._job and not self._storage_error:  # so that a fault which recurs cannot spin
                await asyncio.sleep(RETRY_SECONDS * self._overrides.clock)
        finally:
            self._job_task = None
        self._schedule(self._job)

    async def _do_job(self, job: Job) -> None:
        async with self._lock:
            flow = self._flow
            if job is not self._job or flow is None:
                return
            if job.change:
                await self._change(flow, job.change)
                return
            table_hand, decision = flow.table_hand, job.decision
            assert table_hand and decision
            bot, view = flow.state.member(table_hand.members[decision.seat]), table_hand.hand.view(decision.seat)
        seed = self._overrides.seed and f"{self._overrides.seed} bot {table_hand.number} {decision.id}"
        answer, wiser = await self._workers.decide(self._minds.take(bot), seed, view)
        self._minds.keep(bot, wiser)
        await self.change(partial(_bot_acts, bot.id, table_hand.number, decision.id, answer))


def _bot_acts(bot: int, hand: int, decision: int, answer: object, flow: NightFlow) -> None:
    """The hand may have been paused or voided while the bot thought."""
    pending = flow.table_hand and flow.table_hand.number == hand and flow.table_hand.decision_of(bot)
    if pending and pending.id == decision and not flow.state.paused:
        flow.act(bot, hand, decision, answer)


def _sender(flow: NightFlow, connection: Connection) -> Member:
    member = flow.state.holder(connection.token_hash)
    if member is None or connection.public:
        raise ForbiddenError("Join the room first.")
    return member

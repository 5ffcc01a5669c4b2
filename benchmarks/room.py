"""How many tables one server carries: python benchmarks/room.py --tables 200 --seconds 20 --json

It starts a real server with an empty data folder, seats five socket clients at each table, and plays each to a random
point in its first hand. Then every table answers about twice a second, through a mix of games. An answer's time runs
from its sending until all five seats have the update. An answer is lost if that takes over ten seconds, or if it is not
in the database after the server has been killed. With --servers, several servers divide the tables among them.
"""

import argparse
import asyncio
import gc
import json
import random
import sqlite3
import sys
import time
from contextlib import ExitStack, closing
from itertools import cycle
from pathlib import Path
from typing import Any

import psutil
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from doorcard.web.server import raise_open_file_limit

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.server import Client, Server, passive

SEATS = 5
PATIENCE = 10
GAMES = ["seven-card-stud", "follow-the-queen", "baseball", "razz", "auction", "five-card-stud", "cowpie"]


class Table:
    def __init__(self, sockets: list[ClientConnection]) -> None:
        self.sockets = sockets
        self.room: dict[str, Any] = {}
        self.hands: list[tuple[int, dict[str, Any]] | None] = [None] * SEATS
        self.times: list[float] = []
        self.lost = 0
        self._awaited: set[object] = set()
        self._done = asyncio.Event()
        self._news = asyncio.Event()
        self._readers = [asyncio.create_task(self._read(chair)) for chair in range(SEATS)]

    async def _read(self, chair: int) -> None:
        """Only the frames that call for an answer are parsed, since these clients share the server's machine."""
        async for text in self.sockets[chair]:
            assert isinstance(text, str)
            if text.startswith('{"type":"ack"'):
                self._awaited.discard("ack")
            if chair == 0 and '"room":{' in text:
                self.room = from_json(text)["room"]
                self._news.set()
            if '"hand":{"number":' in text:
                hand = None if '"decision":null' in text else from_json(text)["hand"]
                self.hands[chair] = hand and (hand["number"], hand["view"]["decision"])
                self._awaited.discard(chair)
            if not self._awaited:
                self._done.set()

    async def send(self, chair: int, command: str, /, *, seen_by: int = SEATS, **fields: Any) -> float:
        self._awaited = {"ack", *range(seen_by)}
        self._done.clear()
        sent = time.perf_counter()
        await self.sockets[chair].send(json.dumps({"id": 1, "cmd": command} | fields))
        async with asyncio.timeout(PATIENCE):
            await self._done.wait()
        return time.perf_counter() - sent

    async def play(self, until: float, rate: float, chance: random.Random) -> None:
        due = time.monotonic() + chance.random() / rate
        try:
            while max(due, time.monotonic()) < until:
                await asyncio.sleep(due - time.monotonic())
                await self.step(chance)
                due += chance.uniform(0.5, 1.5) / rate
        except TimeoutError:
            self.lost += 1

    async def step(self, chance: random.Random) -> None:
        while not (turns := [(chair, *hand) for chair, hand in enumerate(self.hands) if hand]):
            async with asyncio.timeout(PATIENCE):
                while self.room["phase"] != "calling":
                    self._news.clear()
                    await self._news.wait()
            await self.send(self.room["caller"] - 1, "call", game={"id": chance.choice(GAMES)})
        chair, hand, decision = turns[0]
        answer = passive(decision)
        if decision["kind"] == "bet" and (luck := chance.random()) < 0.25:
            folds = luck < 0.1 and answer == "call" and decision["options"][0]["key"] == "fold"
            answer = "fold" if folds else decision["amounts"]["least"] if decision["amounts"] else answer
        self.times.append(await self.send(chair, "act", hand=hand, decision=decision["id"], answer=answer))


async def seat_table(server: Server, browser: Client, chance: random.Random) -> Table:
    sockets, room = [], None
    for chair in range(SEATS):
        if room is None:
            room = browser.post("/api/rooms", name="Host", settings={"buy_in": 1_000_000})["room"]
        else:
            browser.post(f"/api/rooms/{room}/join", name=f"Guest {chair}")
        address = f"ws://127.0.0.1:{server.port}/api/rooms/{room}/socket"
        sockets.append(await connect(address, additional_headers={"cookie": browser.cookie}, proxy=None))
        browser.http.cookies.clear()
    table = Table(sockets)
    await table.send(0, "start", seen_by=0)
    for _ in range(chance.randint(1, 25)):  # so that the tables do not all deal each street at the same moment
        await table.step(chance)
    return table


def stored(server: Server, rows: str) -> int:
    with closing(sqlite3.connect(server.data / "doorcard.sqlite3")) as database:
        query = f"SELECT count(*) FROM {rows} WHERE room NOT IN (SELECT id FROM rooms WHERE practice)"
        return int(database.execute(query).fetchone()[0])


async def measure(servers: list[Server], count: int, seconds: float, rate: float) -> dict[str, Any]:
    processes = [psutil.Process(server.process.pid) for server in servers if server.process]
    hosts = cycle([(server, server.browser()) for server in servers])
    tables = [await seat_table(*next(hosts), random.Random(-seed)) for seed in range(count)]
    untimed = sum(len(table.times) for table in tables)
    for table in tables:
        table.times.clear()
    gc.disable()  # this process's pauses are not the server's
    until, cpu = time.monotonic() + seconds, sum(sum(process.cpu_times()[:2]) for process in processes)
    playing = asyncio.gather(*(table.play(until, rate, random.Random(seed)) for seed, table in enumerate(tables)))
    memory = []
    while not playing.done():
        memory.append(sum(process.memory_info().rss for process in processes) / 1e6)
        await asyncio.wait([playing], timeout=0.25)
    await playing
    cpu = sum(sum(process.cpu_times()[:2]) for process in processes) - cpu
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
    for server in servers:
        server.kill()

    times = sorted(seconds for table in tables for seconds in table.times)
    answers, hands = (sum(stored(server, rows) for server in servers) for rows in ("answers", "hands"))
    return {
        "servers": len(servers),
        "tables": count,
        "seconds": seconds,
        "hands": hands,
        "answers": len(times),
        "answers_per_second": round(len(times) / seconds, 1),
        "p50_ms": round(1000 * times[len(times) // 2], 1),
        "p99_ms": round(1000 * times[len(times) * 99 // 100], 1),
        "max_ms": round(1000 * times[-1], 1),
        "lost": sum(table.lost for table in tables) + max(0, untimed + len(times) - answers),
        "peak_mb": round(max(memory), 1),
        "mb_by_fifth": [round(memory[(len(memory) - 1) * fifth // 5], 1) for fifth in range(1, 6)],
        "server_cpu_ms_per_answer": round(1000 * cpu / len(times), 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--servers", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--rate", type=float, default=2, help="answers a second at each table")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    raise_open_file_limit()
    with ExitStack() as running:
        servers = [running.enter_context(Server(warm=True)) for _ in range(arguments.servers)]
        for server in servers:
            with closing(server.practise()) as visitor:
                visitor.do("chances")  # wait for the odds to load, so that their memory is counted
        figures = asyncio.run(measure(servers, arguments.tables, arguments.seconds, arguments.rate))
    print(json.dumps(figures) if arguments.json else "\n".join(f"{name}: {value}" for name, value in figures.items()))


if __name__ == "__main__":
    main()

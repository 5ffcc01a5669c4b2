"""The data folder: one SQLite file, one server at a time, and no disk work on the event loop."""

import asyncio
import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import filelock
import platformdirs

from doorcard.room import schema
from doorcard.room.errors import StorageError

T = TypeVar("T")
Statement: TypeAlias = tuple[str, Sequence[Any]]
DATABASE = "doorcard.sqlite3"
_GATHER_SECONDS = 0.008


def default_folder() -> Path:
    return platformdirs.user_data_path("doorcard", appauthor=False)


class Store:
    """Changes that arrive while the disk is busy are committed together, so that many rooms share one flush."""

    def __init__(self, folder: Path) -> None:
        path = folder / DATABASE
        with ExitStack() as opened, _explained(f"Cannot use the data folder {folder}"):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                opened.enter_context(filelock.FileLock(folder / "server.lock", timeout=0, thread_local=False))
            except filelock.Timeout:
                raise StorageError(f"Another Doorcard server is using {folder}. Stop it, or choose --data.") from None
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # SQLite's side files copy this mode
            self._writer = opened.enter_context(closing(_connect(path)))
            schema.migrate(self._writer, path)
            self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
            )
            self._reader = opened.enter_context(closing(_connect(path)))
            self._writing = opened.enter_context(ThreadPoolExecutor(1, "doorcard-write"))
            self._reading = opened.enter_context(ThreadPoolExecutor(1, "doorcard-read"))
            self._opened = opened.pop_all()
        self._queue: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._opened.close()

    async def read(self, query: Callable[..., T], *arguments: Any) -> T:
        with _explained("The server cannot read its data"):
            return await asyncio.get_running_loop().run_in_executor(self._reading, query, self._reader, *arguments)

    async def commit(self, statements: Sequence[Statement]) -> None:
        """Return once the statements are on disk, or raise `StorageError` with none of them made."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append((statements, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue:
            batch, self._queue = self._queue, []
            errors = await loop.run_in_executor(self._writing, self._write, [statements for statements, _ in batch])
            for (_, done), error in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)
            if self._queue:  # a busy server does less work in all by letting a few more changes gather
                await asyncio.sleep(_GATHER_SECONDS)

    def _write(self, changes: Sequence[Sequence[Statement]]) -> list[StorageError | None]:
        try:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for statements in changes:
                    for sql, values in statements:
                        self._writer.execute(sql, values)
        except (sqlite3.Error, OverflowError, ValueError) as error:
            if len(changes) > 1:  # one room's bad change must not fail the others
                return [self._write([statements])[0] for statements in changes]
            full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            cause = "is full" if full else f"is full or cannot be written to ({error})"
            return [StorageError(f"The server's disk {cause}. Nothing is lost, and play goes on once there is space.")]
        return [None] * len(changes)


def backup(folder: Path, target: Path) -> None:
    """Copy the database as it is at one moment, even while a server is writing to it."""
    source = folder / DATABASE
    with _explained(f"Cannot back up {source} to {target}"):
        if not source.is_file():
            raise StorageError(f"There is nothing to back up: {source} does not exist.")
        if target.exists():
            raise StorageError(f"{target} already exists.")
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            partial = Path(scratch, DATABASE)
            partial.touch(mode=0o600)
            with closing(_connect(source)) as original, closing(_connect(partial)) as copy:
                schema.version_of(original, source, len(schema.MIGRATIONS))
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"{failure}: {getattr(error, 'strerror', None) or error}.") from None

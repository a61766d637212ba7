"""The default store: one SQLite file, used by one process."""

import asyncio
import sqlite3
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import orjson

from osteria.engine.fields import Json
from osteria.relay.store import Listener, StoreError

# The statements that bring a file from each schema version to the next. A document is not
# looked at before the time when it would first have expired, which spares each move an index.
MIGRATIONS = (
    """CREATE TABLE documents (
           key TEXT PRIMARY KEY, version INTEGER NOT NULL, expires REAL NOT NULL,
           look_at REAL NOT NULL, body BLOB NOT NULL
       );
       CREATE INDEX by_look_at ON documents (look_at);""",
)

Write = tuple[str, bytes | None, int, float]


class InUse(OSError):
    """Another relay has the file."""


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=0.5, check_same_thread=False)
    # A commit outlives the process at once, and a power cut from the next checkpoint.
    db.execute("PRAGMA synchronous = NORMAL")
    return db


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise ValueError(f"{path} was written by a newer Osteria (schema {version})")
    # A move rewrites the whole page that its room is on.
    db.execute("PRAGMA page_size = 2048")
    db.execute("PRAGMA journal_mode = WAL")
    # A checkpoint waits for the disk, so a thread does them. One is made here too, rarely and with
    # little left to do, as under steady writes the log could never start again from its beginning.
    db.execute("PRAGMA wal_autocheckpoint = 50000")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


class SqliteStore:
    shared = False

    def __init__(self, path: Path) -> None:
        try:
            with ExitStack() as opened:
                # Held until the process ends, as a second relay would not hear of our moves.
                lock = opened.enter_context(closing(_connect(path.with_suffix(".lock"))))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                self._db = opened.enter_context(closing(_connect(path)))
                _prepare(self._db, path)
                self._second = opened.enter_context(closing(_connect(path)))
                self._thread = opened.enter_context(ThreadPoolExecutor(1))
                self._opened = opened.pop_all()
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse(f"another relay is using {path}: choose another --data") from None
            raise OSError(f"cannot keep rooms in {path}: {error}") from None
        self._checkpoint: Future[object] | None = None
        self._batch: list[tuple[Write, asyncio.Future[bool]]] = []
        self._listeners: dict[str, Listener] = {}

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise StoreError(error) from error

    async def load(self, key: str) -> tuple[Json | None, int]:
        with self._transaction() as db:
            row = db.execute("SELECT body, version FROM documents WHERE key = ?", (key,)).fetchone()
        return (orjson.loads(row[0]), row[1]) if row else (None, 0)

    async def save(self, key: str, document: Json | None, version: int, expires: float) -> bool:
        # Saves made in one turn of the event loop share a commit: the busier, the cheaper.
        loop = asyncio.get_running_loop()
        if not self._batch:
            loop.call_soon(self._commit)
        saved: asyncio.Future[bool] = loop.create_future()
        body = None if document is None else orjson.dumps(document)
        self._batch.append(((key, body, version, expires), saved))
        return await saved

    def _commit(self) -> None:
        batch, self._batch = [entry for entry in self._batch if not entry[1].cancelled()], []
        try:
            with self._transaction():
                outcomes = [self._write(*write) for write, _ in batch]
        except StoreError as error:
            for _, saved in batch:
                saved.set_exception(StoreError(error.cause))
        else:
            for (_, saved), outcome in zip(batch, outcomes, strict=True):
                saved.set_result(outcome)

    def _write(self, key: str, body: bytes | None, version: int, expires: float) -> bool:
        run = self._db.execute
        if body is None:
            done = run("DELETE FROM documents WHERE key = ? AND version = ?", (key, version))
        elif version == 0:
            done = run(
                "INSERT OR IGNORE INTO documents VALUES (?, 1, ?, ?, ?)",
                (key, expires, expires, body),
            )
        else:
            done = run(
                "UPDATE documents SET version = version + 1, expires = ?, body = ?"
                " WHERE key = ? AND version = ?",
                (expires, body, key, version),
            )
        return done.rowcount == 1

    async def sweep(self, now: float) -> int:
        if self._checkpoint is None or self._checkpoint.done():
            # If it fails, the log keeps everything until one succeeds.
            self._checkpoint = self._thread.submit(
                self._second.executescript, "PRAGMA wal_checkpoint"
            )
        with self._transaction() as db:
            db.execute("DELETE FROM documents WHERE look_at <= ? AND expires <= ?", (now, now))
            db.execute("UPDATE documents SET look_at = expires WHERE look_at <= ?", (now,))
            return int(
                db.execute("SELECT count(*) FROM documents WHERE key GLOB 'room:*'").fetchone()[0]
            )

    async def listen(self, relay: str, listener: Listener) -> None:
        self._listeners[relay] = listener

    async def notify(self, relay: str, note: Json) -> None:
        if relay in self._listeners:
            await self._listeners[relay](note)

    async def close(self) -> None:
        self._commit()
        self._opened.close()

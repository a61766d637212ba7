"""The default store: one SQLite file, used by one process."""

import asyncio
import logging
import shutil
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from math import inf
from pathlib import Path
from typing import TypeVar

from osteria.engine.fields import Json
from osteria.relay.stores.salvage import salvage
from osteria.relay.stores.store import Listener, StoreError, decode, encode

log = logging.getLogger("osteria.relay")

# The statements that bring a file from each schema version to the next. A document is not
# looked at before the time when it would first have expired, which spares each move an index.
MIGRATIONS = (
    """CREATE TABLE documents (
           key TEXT PRIMARY KEY, version INTEGER NOT NULL, expires REAL NOT NULL,
           look_at REAL NOT NULL, body BLOB NOT NULL
       );
       CREATE INDEX by_look_at ON documents (look_at);""",
)

SECONDS_BETWEEN_REPAIRS = 10

Write = tuple[str, bytes | None, int, float]
Outcome = TypeVar("Outcome")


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
    # A move rewrites the whole page that its room is on, and most rooms fit on one.
    db.execute("PRAGMA page_size = 4096")
    db.execute("PRAGMA journal_mode = WAL")
    # A checkpoint waits for the disk, so a thread does them. One is made here too, rarely and with
    # little left to do, as under steady writes the log could never start again from its beginning.
    db.execute("PRAGMA wal_autocheckpoint = 25000")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


class SqliteStore:
    shared = False

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            with ExitStack() as opened:
                # Held until the process ends, as a second relay would not hear of our moves.
                lock = opened.enter_context(closing(_connect(path.with_suffix(".lock"))))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                self._open()
                self._lock = opened.pop_all()
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse(f"another relay is using {path}: choose another --data") from None
            raise OSError(f"cannot keep rooms in {path}: {error}") from None
        self.repairs, self._repaired_at = 0, -inf
        self._batch: list[tuple[Write, asyncio.Future[int]]] = []

    def _open(self) -> None:
        with ExitStack() as opened:
            self._db = opened.enter_context(closing(_connect(self._path)))
            _prepare(self._db, self._path)
            self._second = opened.enter_context(closing(_connect(self._path)))
            self._thread = opened.enter_context(ThreadPoolExecutor(1))
            self._opened = opened.pop_all()
        self._checkpoint: Future[object] | None = None

    def _transact(self, work: Callable[[], Outcome]) -> Outcome:
        try:
            with self._db:
                return work()
        except sqlite3.Error as error:
            damaged = getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")
            if not damaged or time.monotonic() - self._repaired_at < SECONDS_BETWEEN_REPAIRS:
                raise StoreError(error) from error
        self._repair()
        return self._transact(work)

    def _repair(self) -> None:
        """One bad page can stop every insert and sweep, so the rest moves to a new file."""
        self._repaired_at = time.monotonic()
        fresh, kept = self._path.with_suffix(".new"), self._path.with_suffix(".damaged")
        try:
            fresh.unlink(missing_ok=True)
            with closing(_connect(fresh)) as db:
                _prepare(db, fresh)
                lost = salvage(self._db, db)
            self._opened.close()
            try:
                shutil.copy(self._path, kept)
                fresh.replace(self._path)
            finally:
                self._open()
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{self._path} is damaged, and repairing it failed: {error}") from None
        self.repairs += 1
        log.error("Repaired a damaged store: %d documents lost, the old file is %s", lost, kept)

    async def load(self, key: str) -> tuple[Json | None, int]:
        query = "SELECT CAST(body AS BLOB), version FROM documents WHERE key = ?"
        row = self._transact(lambda: self._db.execute(query, (key,)).fetchone())
        return (decode(row[0] or b"", row[1]), row[1]) if row else (None, 0)

    async def save(self, key: str, document: Json | None, version: int, expires: float) -> int:
        # Saves made in one turn of the event loop share a commit: the busier, the cheaper.
        loop = asyncio.get_running_loop()
        if not self._batch:
            loop.call_soon(self._commit)
        saved: asyncio.Future[int] = loop.create_future()
        body = None if document is None else encode(document)
        self._batch.append(((key, body, version, expires), saved))
        return await saved

    def _commit(self) -> None:
        batch, self._batch = [entry for entry in self._batch if not entry[1].cancelled()], []
        try:
            outcomes = self._transact(lambda: [self._write(*write) for write, _ in batch])
        except StoreError as error:
            for _, saved in batch:
                saved.set_exception(StoreError(error.cause))
        else:
            for (_, saved), outcome in zip(batch, outcomes, strict=True):
                saved.set_result(outcome)

    def _write(self, key: str, body: bytes | None, version: int, expires: float) -> int:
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
        return version + 1 if done.rowcount == 1 else 0

    async def sweep(self, now: float) -> int:
        if self._checkpoint is None or self._checkpoint.done():
            # If it fails, the log keeps everything until one succeeds.
            self._checkpoint = self._thread.submit(
                self._second.executescript, "PRAGMA wal_checkpoint"
            )
        return self._transact(lambda: self._sweep(now))

    def _sweep(self, now: float) -> int:
        run = self._db.execute
        run("DELETE FROM documents WHERE look_at <= ? AND expires <= ?", (now, now))
        run("UPDATE documents SET look_at = expires WHERE look_at <= ?", (now,))
        return int(run("SELECT count(*) FROM documents WHERE key GLOB 'room:*'").fetchone()[0])

    async def listen(self, relay: str, listener: Listener) -> None:
        """There is no other relay to hear from."""

    async def notify(self, relay: str, note: Json) -> None:
        """There is no other relay to tell."""

    async def close(self) -> None:
        self._commit()
        self._opened.close()
        self._lock.close()

"""Copies what can still be read out of a damaged SQLite file."""

import sqlite3
from contextlib import suppress
from typing import Any

# The table and its two indexes each list the rows. A scan ends at a bad page, so each is read from
# both ends.
LISTS = (
    "SELECT rowid, key FROM documents NOT INDEXED ORDER BY rowid",
    "SELECT rowid, NULL FROM documents ORDER BY look_at",
    "SELECT rowid, key FROM documents ORDER BY key",
)
ROW = "SELECT key, version, expires, look_at, CAST(body AS BLOB) FROM documents WHERE rowid = ?"
INSERT = "INSERT OR IGNORE INTO documents VALUES (?, ?, ?, ?, ?)"


def _read(db: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    """The rows that come before any damage."""
    rows: list[Any] = []
    with suppress(sqlite3.DatabaseError):
        rows.extend(db.execute(query, values))
    return rows


def salvage(damaged: sqlite3.Connection, fresh: sqlite3.Connection) -> int:
    """Gives the number of documents lost. Each is left empty, so that it reads as damaged."""
    keys: dict[int, str | None] = {}
    for query in LISTS:
        for rowid, key in _read(damaged, query) + _read(damaged, f"{query} DESC"):
            keys[rowid] = key or keys.get(rowid)
    rows = [row for rowid in keys for row in _read(damaged, ROW, rowid)]
    expires = max((row[2] for row in rows if row[0].startswith("room:")), default=1e18)
    with fresh:
        fresh.executemany(INSERT, rows)
        fresh.executemany(INSERT, [(key, 1, expires, expires, b"") for key in keys.values() if key])
    return len(keys) - len(rows)

"""What the relay needs of a store: versioned JSON documents, and a way to reach other relays.

A key is a kind and a name: `room:…`, `code:…`, `moved:…`, `queue:…`, `relay:pulse`.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol
from zlib import crc32

import orjson

from osteria.engine.errors import Refusal
from osteria.engine.fields import Json

Listener = Callable[[Json], Awaitable[None]]

# Each retry means that another writer succeeded, so this many in a row is a fault.
MOST_ATTEMPTS = 100
# A body opens with a checksum of its rest, as in {"crc":"0a1b2c3d","v":2}.
_HEAD = b'{"crc":"%08x"'
_HEAD_LENGTH = len(_HEAD % 0)


class StoreError(Refusal):
    """The cause is for the log. Players are told only that nothing was saved."""

    def __init__(self, cause: object) -> None:
        super().__init__("not-saved", "the relay cannot save just now: try again in a moment")
        self.cause = str(cause)


class Damaged(Refusal):
    """A document cannot be read. Its version lets a caller that can do without it replace it."""

    def __init__(self, version: int) -> None:
        super().__init__("damaged-room", "the stored table is damaged, and cannot go on")
        self.version = version


def encode(document: Json) -> bytes:
    rest = b"," + orjson.dumps(document)[1:] if document else b"}"
    return _HEAD % crc32(rest) + rest


def decode(body: bytes, version: int) -> Json:
    """The first release wrote no checksum."""
    with suppress(orjson.JSONDecodeError):
        document = orjson.loads(body)
        if isinstance(document, dict) and (
            document.pop("crc", None) is None or body.startswith(_HEAD % crc32(body[_HEAD_LENGTH:]))
        ):
            return document
    raise Damaged(version)


class Store(Protocol):
    # Whether other relays may be using it too.
    shared: bool
    # How often the store has had to rebuild itself.
    repairs: int

    async def load(self, key: str) -> tuple[Json | None, int]:
        """The document and its version; a missing one is None, at version 0."""

    async def save(self, key: str, document: Json | None, version: int, expires: float) -> int:
        """Stores a document, or deletes for None, and gives the new version: a higher one, or 0 if
        `version` is no longer current."""

    async def sweep(self, now: float) -> int:
        """Deletes what has expired, and counts the rooms that are left."""

    async def listen(self, relay: str, listener: Listener) -> None:
        """Hands `listener` every note sent to `relay` from now on."""

    async def notify(self, relay: str, note: Json) -> None:
        """A note may be lost, so nothing that matters lives only in one."""

    async def close(self) -> None: ...


async def load_or_discard(store: Store, key: str) -> tuple[Json | None, int]:
    """For a document that is soon made again."""
    try:
        return await store.load(key)
    except Damaged as damaged:
        return None, damaged.version

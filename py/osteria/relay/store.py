"""What the relay needs of a store: versioned JSON documents, and a way to reach other relays.

A key is a kind and a name: `room:…`, `code:…`, `relay:queue`, `relay:pulse`.
"""

from collections.abc import Awaitable, Callable
from typing import Protocol

from osteria.engine.errors import Refusal
from osteria.engine.fields import Json

Listener = Callable[[Json], Awaitable[None]]


class StoreError(Refusal):
    """The cause is for the log. Players are told only that nothing was saved."""

    def __init__(self, cause: object) -> None:
        super().__init__("not-saved", "the relay cannot save just now: try again in a moment")
        self.cause = str(cause)


class Store(Protocol):
    # Whether other relays may be using it too.
    shared: bool

    async def load(self, key: str) -> tuple[Json | None, int]:
        """The document and its version; a missing one is None, at version 0."""

    async def save(self, key: str, document: Json | None, version: int, expires: float) -> bool:
        """Stores the next version, or deletes for None, unless `version` is no longer current."""

    async def sweep(self, now: float) -> int:
        """Deletes what has expired, and counts the rooms that are left."""

    async def listen(self, relay: str, listener: Listener) -> None:
        """Hands `listener` every note sent to `relay` from now on."""

    async def notify(self, relay: str, note: Json) -> None:
        """A note may be lost, so nothing that matters lives only in one."""

    async def close(self) -> None: ...

"""A connected page, as the relay sees it. The socket itself stays behind `Wire`."""

from typing import Protocol

import orjson

from osteria.engine.errors import Refusal
from osteria.engine.fields import Json
from osteria.relay.limits import Allowance, Household, Limits


class Wire(Protocol):
    """No method waits for the other end, so that a slow client holds nobody up."""

    async def send(self, data: bytes) -> None: ...

    async def ping(self) -> None: ...

    def drop(self) -> None: ...


class Client:
    def __init__(
        self, id: str, wire: Wire, household: Household, limits: Limits, now: float
    ) -> None:
        self.id = id
        self.wire = wire
        self.household = household
        self.messages = Allowance(2 * limits.messages_per_second, 2)
        self.reactions = Allowance(5, 10)
        self.heard = now
        self.pinged = False
        # Known from the hello on.
        self.player = ""
        self.name = ""
        self.searching_since = now
        # The room that it follows, and its seat once it has been told of one.
        self.room: str | None = None
        self.seat: int | None = None

    async def send(self, message: Json) -> None:
        await self.wire.send(orjson.dumps(message))

    async def refuse(self, refusal: Refusal, request: str | None = None) -> None:
        await self.send({"type": "error", "request": request, **refusal.to_json()})

    async def ping(self) -> None:
        if not self.pinged:
            self.pinged = True
            await self.wire.ping()

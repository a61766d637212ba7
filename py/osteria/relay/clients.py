"""A connected page, as the relay sees it. The socket itself stays behind `Wire`."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

import orjson

from osteria.engine.errors import Refusal
from osteria.engine.fields import Fields, Json
from osteria.relay.limits import AddressLimits, Allowance, Limits
from osteria.relay.rooms.room import Room

if TYPE_CHECKING:
    from osteria.relay.places import Place
    from osteria.relay.service import Relay

Handler = Callable[["Relay", "Client", Fields], Awaitable[None]]
# The messages that bring a seat, or with None a visitor, up to date from the last room that it saw.
Description = Callable[[Room | None, int | None], list[Json]]


class Version(NamedTuple):
    """One version of the protocol."""

    number: int
    handlers: Mapping[str, Handler]
    # What its welcome adds.
    welcome: Callable[[Limits], Json]
    # Of a room at a time, with what all its seats are told worked out once.
    describe: Callable[[Room, float, Limits], Description]
    # What the first message adds, for someone who has been away.
    recap: Callable[[Room, int | None, float, Limits], Json]
    # Whether it can describe this room at all.
    suits: Callable[[Room], bool]


class Wire(Protocol):
    """No method waits for the other end, so that a slow client holds nobody up."""

    async def send(self, data: bytes) -> None: ...

    async def ping(self) -> None: ...

    def drop(self) -> None: ...


class Client:
    # Known from the hello on.
    version: Version

    def __init__(
        self, id: str, wire: Wire, address_limits: AddressLimits, limits: Limits, now: float
    ) -> None:
        self.id = id
        self.wire = wire
        self.address_limits = address_limits
        self.messages = Allowance(2 * limits.messages_per_second, 2)
        self.reactions = Allowance(5, 10)
        # What others can make the relay send here. Each request at the table renews it.
        self.news = Allowance(20, 20)
        self.heard = now
        self.pinged = False
        self.player = ""
        self.searching_since = now
        self.place: Place | None = None

    @property
    def room(self) -> Room | None:
        return self.place.live.room if self.place else None

    @property
    def searching(self) -> bool:
        return self.room is not None and self.room.searching

    async def send(self, message: Json) -> None:
        await self.wire.send(orjson.dumps(message))

    async def refuse(self, refusal: Refusal, request: str | None = None) -> None:
        await self.send({"type": "error", "request": request, **refusal.to_json()})

    async def ping(self) -> None:
        if not self.pinged:
            self.pinged = True
            await self.wire.ping()

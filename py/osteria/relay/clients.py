"""Connected pages, the rooms that they are in, and what each has been told."""

import asyncio
from collections.abc import Callable
from math import inf
from typing import Protocol

import orjson

from osteria.engine.errors import Illegal, Refusal
from osteria.engine.fields import Json
from osteria.relay.heartbeat import Heartbeat
from osteria.relay.limits import AddressLimits, Allowance, Limits
from osteria.relay.protocol.version import Description, Version
from osteria.relay.rooms.room import Room
from osteria.relay.rooms.stored import RoomWriter


class Wire(Protocol):
    """No method waits, so a slow client holds nobody up."""

    def send(self, data: bytes) -> None: ...

    def ping(self) -> None: ...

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
        # Messages that others can cause to be sent here. Each request at the table refills it.
        self.updates = Allowance(20, 20)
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

    def send(self, message: Json) -> None:
        self.wire.send(orjson.dumps(message))

    def refuse(self, refusal: Refusal, request: str | None = None) -> None:
        self.send({"type": "error", "request": request, **refusal.to_json()})

    def ping(self) -> None:
        if not self.pinged:
            self.pinged = True
            self.wire.ping()


def no_such_room() -> Refusal:
    return Illegal("no-such-room", "there is no such table: it was closed, or it expired")


def not_seated() -> Refusal:
    return Illegal("not-seated", "this connection has no seat at a table")


def _is_in(room: Room, client: Client) -> bool:
    return any(each.client == client.id for each in (*room.seats, *room.visitors))


class Place:
    """One client in one room."""

    __slots__ = ("client", "live", "on_entry", "shown")

    def __init__(self, client: Client, live: "LiveRoom") -> None:
        self.client, self.live = client, live
        # The room as it was before the client came in, and the last one that it was sent.
        self.on_entry: Room | None = None
        self.shown: Room | None = None
        live.places.append(self)

    @property
    def current(self) -> bool:
        return self.client.place is self

    def remove(self) -> None:
        if self.current:
            self.client.place = None
        if self in self.live.places:
            self.live.places.remove(self)
            if not self.live.places:
                self.live.emptied(self.live)

    def why_out(self, room: Room | None) -> Refusal:
        if room is None:
            return no_such_room()
        player = self.client.player
        had_code = self.shown and any(s.code and s.player == player for s in self.shown.seats)
        if had_code or any(each.player == player for each in (*room.seats, *room.visitors)):
            return Illegal("taken-over", "the seat is now held by another tab or window")
        if self.client.version.number == 1:
            return no_such_room()
        return Illegal("removed", "the host has taken your seat away")


class LiveRoom:
    """A room, and its clients at this process."""

    def __init__(self, id: str, emptied: Callable[["LiveRoom"], None]) -> None:
        self.id, self.emptied = id, emptied
        self.room: Room | None = None
        self.version, self.writer = 0, RoomWriter()
        # The room's code is known to work until then.
        self.code_until = -inf
        self.places: list[Place] = []
        # Held from reading the room until its clients have been told.
        self.lock = asyncio.Lock()
        # Whether the computer is thinking for this room, and how often in a row that has failed.
        self.thinking, self.failures = False, 0

    def tell(self, now: float, limits: Limits, asker: Place | None = None) -> None:
        """Answers the asker, and brings the others up to date. One who has had too many updates is
        left behind until a later change or tick, so that nobody can flood another."""
        room = self.room
        descriptions: dict[int, Description] = {}
        for place in tuple(self.places):
            client, asked = place.client, place is asker
            if not asked and (place.shown is room or client.place is not place):
                continue
            if not asked and asker and client is asker.client:
                continue  # It is joining again where it already is.
            seat = room and room.seat_of(client.id)
            if room is None or (seat is None and not _is_in(room, client)):
                place.remove()
                if not asked:
                    client.refuse(place.why_out(room))
                continue
            if asked:
                client.place = place
                client.updates.refill()
            elif not client.updates.take(now):
                continue
            version = client.version
            if version.number not in descriptions:
                descriptions[version.number] = version.describe(room, now, limits)
            messages = descriptions[version.number](place.shown or place.on_entry, seat)
            if place.shown is None:
                messages[0] |= version.recap(room, seat, now, limits)
            place.shown, place.on_entry = room, None
            for message in messages:
                client.wire.send(orjson.dumps(message))

    def send_reaction(self, seat: int, reaction: str, now: float) -> None:
        for place in tuple(self.places):
            own = self.room and self.room.seat_of(place.client.id)
            if (
                place.current
                and own is not None
                and (own == seat or place.client.updates.take(now))
            ):
                place.client.send({"type": "reaction", "seat": seat, "reaction": reaction})

    def dismiss_all(self, why: Refusal) -> None:
        for place in tuple(self.places):
            if place.current:
                place.remove()
                place.client.refuse(why)

    def drop_those_missing_from(self, older: Room) -> None:
        """The store went back to before they joined. Cut off, they join again by themselves."""
        for place in tuple(self.places):
            if place.current and not _is_in(older, place.client):
                place.remove()
                place.client.wire.drop()

    def is_in_order(self, heartbeat: Heartbeat, limits: Limits) -> bool:
        """Whether it has not expired, and all who are stored as connected are here and up to
        date. Nearly every room is so, and a tick can skip it."""
        room = self.room
        if room is None:
            return True
        told = [place.client.id for place in self.places if place.shown is room]
        for each in (*room.seats, *room.visitors):
            if each.relay and not (each.away_since is None and each.client in told):
                return False
        return heartbeat.now() < room.expires(limits)

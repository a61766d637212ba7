"""A table is a stored room and this process's clients in it. Every change goes one way: work out
the next room, save it unless someone else got there first, and only then tell the seats."""

from collections.abc import Callable
from random import Random

from osteria.engine.errors import Illegal, Refusal, Unreadable
from osteria.engine.fields import Json
from osteria.relay import rooms, views
from osteria.relay.clients import Client
from osteria.relay.heartbeat import Pulse
from osteria.relay.limits import Limits
from osteria.relay.rooms import Room, Seat
from osteria.relay.store import Store

# From the room, the seat that acts and the time.
Rule = Callable[[Room, int, float], Room | None]


def no_such_room() -> Refusal:
    return Illegal("no-such-room", "there is no such table: it was closed, or it expired")


def not_seated() -> Refusal:
    return Illegal("not-seated", "this connection has no seat at a table")


class Table:
    __slots__ = ("clients", "id", "room", "version")

    def __init__(self, id: str) -> None:
        self.id = id
        self.room: Room | None = None
        self.version = 0
        self.clients: list[Client] = []


class Tables:
    def __init__(self, store: Store, relay: str, pulse: Pulse, limits: Limits, rng: Random) -> None:
        self._store, self._relay, self._pulse = store, relay, pulse
        self._limits, self._rng = limits, rng
        self._tables: dict[str, Table] = {}

    def __len__(self) -> int:
        return len(self._tables)

    def room_of(self, client: Client) -> Room | None:
        return self._tables[client.room].room if client.room else None

    def is_searching(self, client: Client) -> bool:
        room = self.room_of(client)
        return room is not None and room.searching

    def _seat_for(self, client: Client) -> Seat:
        return Seat(client.player, client.name, self._relay, client.id)

    def _attach(self, client: Client, room_id: str) -> Table:
        table = self._tables.setdefault(room_id, Table(room_id))
        table.clients.append(client)
        client.room = room_id
        return table

    def detach(self, client: Client) -> None:
        if client.room:
            table = self._tables[client.room]
            table.clients.remove(client)
            if not table.clients:
                del self._tables[table.id]
        client.room = client.seat = None

    async def open(self, client: Client, room_id: str, code: str | None) -> None:
        room = Room(room_id, code, (self._seat_for(client),), self._pulse.now())
        try:
            await self._save(self._attach(client, room_id), room)
        finally:
            if client.seat is None:
                self.detach(client)

    async def join(self, client: Client, room_id: str, *, matched: bool = False) -> None:
        if not room_id:
            raise no_such_room()
        table = self._attach(client, room_id)
        try:
            await self._refresh(table)
            await self._bury_dead(table)
            comer, rng, now = self._seat_for(client), self._rng, self._pulse.now
            await self._change(table, lambda r: rooms.sit(r, comer, now(), rng, matched=matched))
        finally:
            if client.seat is None:
                self.detach(client)

    async def act(self, client: Client, rule: Rule) -> None:
        def as_seat(room: Room) -> Room | None:
            seat = room.seat_of(client.id)
            if seat is None:
                raise not_seated()
            return rule(room, seat, self._pulse.now())

        if client.room is None:
            raise not_seated()
        await self._change(self._tables[client.room], as_seat)

    async def depart(self, client: Client, rule: Rule) -> None:
        """Acts, and if that gives up the seat, spares the client the news that it was lost."""
        seat, client.seat = client.seat, None
        try:
            await self.act(client, rule)
        finally:
            room = self.room_of(client)
            if room is None or room.seat_of(client.id) is None:
                self.detach(client)
            else:
                client.seat = seat

    async def _change(self, table: Table, change: Callable[[Room], Room | None]) -> None:
        while table.room is not None:
            room = change(table.room)
            if room is table.room or await self._save(table, room):
                return
            await self._refresh(table)
        raise no_such_room()

    async def _save(self, table: Table, room: Room | None) -> bool:
        before, version = table.room, table.version
        expires = room.moved_at + self._limits.keep_seconds if room else 0
        if not await self._store.save(
            f"room:{table.id}", room and room.to_json(), version, expires
        ):
            return False
        await self._show(table, room, version + 1)
        for relay in self._elsewhere(before):
            await self._store.notify(relay, {"room": table.id})
        return True

    def _elsewhere(self, room: Room | None) -> set[str]:
        seats = room.seats if room else ()
        return {seat.relay for seat in seats if seat.relay and seat.relay != self._relay}

    async def _refresh(self, table: Table) -> None:
        document, version = await self._store.load(f"room:{table.id}")
        if document is None:
            await self._show(table, None, table.version + 1)
        elif version > table.version:
            await self._show(table, rooms.read_room(document), version)

    async def _show(self, table: Table, room: Room | None, version: int) -> None:
        if version <= table.version:
            return
        before, table.room, table.version = table.room, room, version
        messages = views.describe(room, before, self._pulse.now(), self._limits) if room else []
        for client in tuple(table.clients):
            seat = room and room.seat_of(client.id)
            if room and seat is not None:
                if client.seat is None:
                    client.seat = seat
                    messages[seat] |= views.recap(room)
                await client.send(messages[seat])
            elif client.seat is not None:
                self.detach(client)
                taken = Illegal("taken-over", "the seat is now held by another tab or window")
                await client.refuse(taken if room else no_such_room())

    async def react(self, client: Client, reaction: str) -> None:
        room = self.room_of(client)
        if room is None:
            raise not_seated()
        note = {"room": room.id, "seat": client.seat, "reaction": reaction}
        await self.hear(note)
        for relay in self._elsewhere(room):
            await self._store.notify(relay, note)

    async def hear(self, note: Json) -> None:
        """A reaction, or another relay's word that a room has changed."""
        table = self._tables.get(note["room"])
        if table is None:
            return
        if "reaction" not in note:
            await self._refresh(table)
            return
        for client in tuple(table.clients):
            if client.seat is not None:
                shown = {"type": "reaction", "seat": note["seat"], "reaction": note["reaction"]}
                await client.send(shown)

    async def catch_up(self, client: Client) -> None:
        """Makes up for a note that was lost."""
        if client.room and self._store.shared:
            await self._refresh(self._tables[client.room])

    async def _bury_dead(self, table: Table) -> None:
        if dead := await self._pulse.dead_among(self._elsewhere(table.room)):
            await self._change(table, lambda room: rooms.strand(room, dead, self._pulse.now()))

    def _true_presence(self, table: Table, room: Room) -> Room | None:
        """Mends one seat of ours that is stored wrong: its going could not be saved, or this
        process stalled and was taken for dead."""
        for index, seat in enumerate(room.seats):
            if seat.relay != self._relay:
                continue
            if seat.client not in [client.id for client in table.clients]:
                return rooms.step_away(room, index, self._pulse.now())
            if not seat.present:
                return rooms.sit(room, seat._replace(away_since=None), self._pulse.now(), self._rng)
        return room

    def _has_expired(self, room: Room) -> bool:
        return room.moved_at + self._limits.keep_seconds <= self._pulse.now()

    def _is_in_order(self, table: Table, room: Room) -> bool:
        """Nearly every table, so it is worth finding out quickly."""
        for seat in room.seats:
            if seat.relay and not (
                seat.present and any(c.id == seat.client for c in table.clients)
            ):
                return False
        return not self._has_expired(room)

    async def _tend(self, table: Table) -> None:
        if table.room and self._has_expired(table.room):
            await self._refresh(table)
        await self._bury_dead(table)
        await self._change(table, lambda room: self._true_presence(table, room))

    async def tend(self) -> None:
        """Once a second: what no message would bring to light."""
        for table in tuple(self._tables.values()):
            try:
                if table.room and table.clients and not self._is_in_order(table, table.room):
                    await self._tend(table)
            except (Illegal, Unreadable):
                continue  # The room is gone, or a newer relay has taken it on.

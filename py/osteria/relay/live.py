"""The rooms that this process's clients are in. Every change goes one way: work out the next room,
save it unless someone else got there first, and only then tell the clients."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from random import Random

from osteria.engine.errors import Illegal, Refusal, Unreadable
from osteria.engine.fields import Json
from osteria.relay.archive import Archive
from osteria.relay.clients import Client, LiveRoom, Place, no_such_room, not_seated
from osteria.relay.heartbeat import Heartbeat
from osteria.relay.limits import Limits
from osteria.relay.rooms import seating
from osteria.relay.rooms.room import Room
from osteria.relay.stores.store import MOST_ATTEMPTS, Damaged, Store, StoreError

# From the room and the time.
Change = Callable[[Room, float], Room]
# From the room, the seat that acts and the time.
SeatChange = Callable[[Room, int, float], Room]


class LiveRooms:
    def __init__(
        self, store: Store, archive: Archive, heartbeat: Heartbeat, limits: Limits, rng: Random
    ) -> None:
        self._store, self._archive, self._heartbeat = store, archive, heartbeat
        self._limits, self._rng = limits, rng
        # Hears of every change, and of every room once a second.
        self.changed: Callable[[LiveRoom], None] = lambda live: None
        self._lives: dict[str, LiveRoom] = {}

    def __len__(self) -> int:
        return len(self._lives)

    @asynccontextmanager
    async def _entering(self, client: Client, id: str) -> AsyncIterator[Place]:
        """Only once the client is in does it go from where it was, so a refusal changes nothing."""
        live = self._lives.setdefault(id, LiveRoom(id, self._forget))
        before, place = client.place, Place(client, live)
        try:
            async with live.lock:
                yield place
        finally:
            if place.shown is None:
                place.remove()
            elif before and before.live is live:
                before.remove()
            elif before:
                await self.step_away(before)

    async def open(self, client: Client, room: Room) -> None:
        async with self._entering(client, room.id) as place:
            if not await self._save(place.live, room, self._heartbeat.now(), place):
                raise StoreError("a new room's id is in use")

    async def enter(self, client: Client, id: str, sit: Change) -> None:
        async with self._entering(client, id) as place:
            await self._refresh(place.live)
            await self._mark_dead_relays(place.live)
            place.on_entry, place.live.failures = place.live.room, 0
            await self._change(place.live, sit, place)

    def _forget(self, live: LiveRoom) -> None:
        del self._lives[live.id]

    async def step_away(self, place: Place) -> None:
        """If this cannot be saved, a later tick or join mends it."""
        try:
            with suppress(Refusal):
                client = place.client.id
                await self.change(place.live, lambda r, t: seating.step_away(r, client, t), place)
        finally:
            place.remove()

    async def act(self, client: Client, change: SeatChange) -> Room:
        def as_seat(room: Room, now: float) -> Room:
            seat = room.seat_of(client.id)
            if seat is None:
                raise not_seated()
            return change(room, seat, now)

        if (place := client.place) is None:
            raise not_seated()
        async with place.live.lock:
            return await self._change(place.live, as_seat, place)

    async def change(self, live: LiveRoom, change: Change, asker: Place | None = None) -> Room:
        async with live.lock:
            return await self._change(live, change, asker)

    async def change_from_afar(self, client: Client, id: str, change: Change) -> Room:
        """At a table where the client is not, and without showing up there."""
        async with self._entering(client, id) as place:
            await self._refresh(place.live)
            return await self._change(place.live, change)

    async def _change(self, live: LiveRoom, change: Change, asker: Place | None = None) -> Room:
        """Gives the room as the change itself left it, before any new deal."""
        for _ in range(MOST_ATTEMPTS):
            if live.room is None:
                raise no_such_room()
            now = self._heartbeat.now()
            room = change(live.room, now)
            if room is live.room:
                live.tell(now, self._limits, asker)
                return room
            settled = seating.settle(room, now, self._rng) if room.turn is None else room
            if await self._save(live, settled, now, asker):
                return room
            await self._refresh(live)
        raise StoreError("a room kept changing")

    async def _save(
        self, live: LiveRoom, room: Room | None, now: float, asker: Place | None
    ) -> bool:
        before, version = live.room, await self._archive.save(live, room)
        if not version:
            return False
        live.room, live.version = room, version if room else 0
        live.tell(now, self._limits, asker)
        self.changed(live)
        if self._store.shared:
            for relay in self._elsewhere(before):
                await self._store.notify(relay, {"room": live.id})
        return True

    async def _refresh(self, live: LiveRoom) -> None:
        """Whatever is stored counts, even if the store has gone back to an older copy."""
        try:
            if live.room:
                room, version = await self._archive.load(live.id, live.room, live.version)
            else:
                room, version = await self._archive.look(live.id)
        except Damaged as damaged:
            live.room, live.version = None, 0
            live.dismiss_all(damaged)
            raise
        if room and version < live.version:
            live.drop_those_missing_from(room)
        if version != live.version:
            live.room, live.version = room, version
            live.tell(self._heartbeat.now(), self._limits)
            self.changed(live)

    def _elsewhere(self, room: Room | None) -> set[str]:
        people = (*room.seats, *room.visitors) if room else ()
        return {each.relay for each in people if each.relay and each.relay != self._heartbeat.relay}

    async def react(self, room: Room, seat: int, reaction: str) -> None:
        note = {"room": room.id, "seat": seat, "reaction": reaction}
        await self.hear(note)
        for relay in self._elsewhere(room):
            await self._store.notify(relay, note)

    async def hear(self, note: Json) -> None:
        """A reaction, or word that a room may have changed."""
        live = self._lives.get(note["room"])
        if live and "reaction" in note:
            live.send_reaction(note["seat"], note["reaction"], self._heartbeat.now())
        elif live:
            async with live.lock:
                with suppress(Damaged):
                    await self._refresh(live)

    async def _mark_dead_relays(self, live: LiveRoom) -> None:
        if dead := await self._heartbeat.dead_among(self._elsewhere(live.room)):
            await self._change(live, lambda room, now: seating.lose_relays(room, dead, now))

    def _correct_presence(self, live: LiveRoom, room: Room, now: float) -> Room:
        """Mends one person of ours who is stored wrong: their going could not be saved, or this
        process stalled and was taken for dead."""
        here = [place.client.id for place in live.places]
        for each in (*room.seats, *room.visitors):
            if each.client and each.relay == self._heartbeat.relay:
                if each.client not in here:
                    return seating.step_away(room, each.client, now)
                if not each.present:
                    return seating.sit(room, each)
        return room

    async def _mend(self, live: LiveRoom) -> None:
        async with live.lock:
            if not live.places:
                return  # All have gone meanwhile, and whoever has come since is in another copy.
            if live.room and live.room.expires(self._limits) <= self._heartbeat.now():
                await self._refresh(live)
            await self._mark_dead_relays(live)
            await self._change(live, lambda room, now: self._correct_presence(live, room, now))

    async def tend(self) -> None:
        """Once a second: what no message would bring to light."""
        for live in tuple(self._lives.values()):
            if live.room and not live.is_in_order(self._heartbeat, self._limits):
                # The room may be gone or damaged, or a newer relay may have taken it on.
                with suppress(Illegal, Damaged, Unreadable):
                    await self._mend(live)
            self.changed(live)

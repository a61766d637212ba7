"""The queue for Play online. Searchers wait in rooms, and one document for each set of rules lists
a few of those that have a free seat. It stays short however many search, and so does each look.

A phone can vanish without closing its socket, so nobody is matched on trust. Those who wait are
pinged, and one who answers moves to a room that has been heard from since their search began.
"""

import asyncio
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from osteria.engine.errors import Illegal
from osteria.engine.game import Rules
from osteria.relay.archive import Archive, new_room_id
from osteria.relay.clients import Client
from osteria.relay.heartbeat import Heartbeat
from osteria.relay.live import LiveRooms
from osteria.relay.rooms import seating
from osteria.relay.rooms.room import EMPTY, Room, Seat
from osteria.relay.stores.store import MOST_ATTEMPTS, Damaged, Store, StoreError, load_or_discard

# An entry lapses unless someone in its room keeps answering.
FRESH_SECONDS = 4.0
MOST_LISTED = 8


class Entry(NamedTuple):
    # When the room's longest search began.
    since: float
    room: str
    heard: float
    player: str
    free: int


def _key(rules: Rules[Any]) -> str:
    return f"queue:{rules.game}:{','.join(map(str, rules.options.values()))}"


def _book(entries: list[Entry], client: Client, answered: bool, now: float) -> Entry | None:
    """Edits the list: takes a seat in another room and gives its entry, or lists the client's."""
    room = client.room
    if room is None or not room.searching:
        return None
    free = sum(seat.free for seat in room.seats)
    mine = Entry(room.moved_at, room.id, now, client.player, free)
    kept = [entry for entry in entries if entry.room != mine.room and entry.player != mine.player]
    # Those with company move only to an older room, or two groups would swap for ever.
    alone = free == len(room.seats) - 1
    heard = (entry for entry in kept if answered and entry.heard >= client.searching_since)
    target = next((entry for entry in heard if alone or entry < mine), None)
    if target:
        kept.remove(target)
        mine = target._replace(heard=now, player=mine.player, free=target.free - 1)
    if mine.free and (answered or len(kept) < MOST_LISTED):
        kept.append(mine)
    entries[:] = sorted(sorted(kept, key=lambda entry: entry.heard)[-MOST_LISTED:])
    return target


class Queue:
    def __init__(
        self, store: Store, archive: Archive, rooms: LiveRooms, heartbeat: Heartbeat, rng: Random
    ) -> None:
        self._store, self._archive, self._rooms = store, archive, rooms
        self._heartbeat, self._rng = heartbeat, rng
        self._turn = asyncio.Lock()
        # By list: who waits for its next save, whether they have just answered, and the outcome.
        self._asking: dict[str, list[tuple[Client, bool, asyncio.Future[Entry | None]]]] = {}
        # By list and player.
        self._waiting: dict[tuple[str, str], Client] = {}

    def waiting(self) -> list[Client]:
        """Those at this process."""
        self._waiting = {
            (key, player): client
            for (key, player), client in self._waiting.items()
            if client.room and client.searching and _key(client.room.rules) == key
        }
        return list(self._waiting.values())

    async def _load(self, key: str) -> tuple[list[Entry], int]:
        document, version = await load_or_discard(self._store, key)
        entries = [Entry(*entry) for entry in document["entries"]] if document else []
        now = self._heartbeat.now()
        return [entry for entry in entries if now - entry.heard < FRESH_SECONDS], version

    async def enter(self, client: Client, arrival: Seat, rules: Rules[Any]) -> None:
        """A browser that is already waiting in another tab takes over that place."""
        key = _key(rules)
        tab = self._waiting.get((key, client.player))
        if tab and tab.room and tab.searching and tab.room.rules is rules:
            own: str | None = tab.room.id
        else:
            own = next(
                (e.room for e in (await self._load(key))[0] if e.player == arrival.player), None
            )
        await self._sit_or_wait(client, arrival, rules, own, self._heartbeat.now())
        await self.wait(client)

    async def wait(self, client: Client) -> None:
        if client.room is None or not client.searching:
            return
        key, client.searching_since = _key(client.room.rules), self._heartbeat.now()
        self._waiting[key, client.player] = client
        await self._list(client, key, answered=False)

    async def answer(self, client: Client) -> None:
        """The client has just shown that it is still there."""
        target = client.room and await self._list(client, _key(client.room.rules), answered=True)
        room, place = client.room, client.place
        seat = room and room.seat_of(client.id)
        if target is None or room is None or place is None or seat is None:
            return

        def get_up(room: Room, now: float) -> Room:
            if not room.searching:
                raise Illegal("stale", "cards have just been dealt")
            return seating.step_away(room, client.id, now)

        if client.version.number > 1:
            await self._archive.note_move(client.player, room.id, target.room, target.heard)
        # Its own seat goes first, so that no cards can be dealt to it meanwhile.
        try:
            await self._rooms.change(place.live, get_up, place)
        except Illegal:
            return
        await self._sit_or_wait(client, room.seats[seat], room.rules, target.room, room.moved_at)
        self._waiting[_key(room.rules), client.player] = client

    async def _sit_or_wait(
        self, client: Client, arrival: Seat, rules: Rules[Any], id: str | None, since: float
    ) -> None:
        def sit(room: Room, now: float) -> Room:
            if room.searching:
                room = room._replace(moved_at=min(room.moved_at, since))
            return seating.sit(room, arrival, matched=True)

        if id:
            with suppress(Illegal, Damaged):  # They have just gone, or been matched.
                await self._rooms.enter(client, id, sit)
                return
        seats = (arrival, *[EMPTY] * (rules.seats - 1))
        await self._rooms.open(client, Room(new_room_id(self._rng), None, rules, seats, since))

    async def _list(self, client: Client, key: str, *, answered: bool) -> Entry | None:
        """Renews the entry of the client's room, or gives another's, with a seat booked in it.
        All who ask while the list is being saved share the next save."""
        booked: asyncio.Future[Entry | None] = asyncio.get_running_loop().create_future()
        asking = self._asking.setdefault(key, [])
        asking.append((client, answered, booked))
        if len(asking) == 1:
            async with self._turn:
                del self._asking[key]
                try:
                    outcomes = await self._update(key, [each[:2] for each in asking])
                except Exception as error:
                    for *_, future in asking:
                        future.set_exception(error)
                else:
                    for (*_, future), outcome in zip(asking, outcomes, strict=True):
                        future.set_result(outcome)
        return await booked

    async def _update(self, key: str, asking: list[tuple[Client, bool]]) -> list[Entry | None]:
        for _ in range(MOST_ATTEMPTS):
            entries, version = await self._load(key)
            now = self._heartbeat.now()
            outcomes = [_book(entries, client, answered, now) for client, answered in asking]
            document = {"v": 1, "entries": list(map(tuple, entries))}
            if await self._store.save(key, document, version, now + 60):
                break
        else:
            raise StoreError("the queue kept changing")
        if not all(answered for _, answered in asking):
            # Someone is new, and need not wait for the next tick to learn who is still there.
            newcomers = {client for client, answered in asking if not answered}
            for entry in entries:
                other = self._waiting.get((key, entry.player))
                if other and other.searching and other not in newcomers:
                    other.ping()
        return outcomes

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
from osteria.relay.archive import new_room_id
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


class Queue:
    def __init__(self, store: Store, rooms: LiveRooms, heartbeat: Heartbeat, rng: Random) -> None:
        self._store, self._rooms, self._heartbeat, self._rng = store, rooms, heartbeat, rng
        # Only spares this process's clients from spoiling each other's saves.
        self._turn = asyncio.Lock()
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

    async def enter(self, client: Client, comer: Seat, rules: Rules[Any]) -> None:
        """A browser that is already waiting in another tab takes over that place."""
        key = _key(rules)
        tab = self._waiting.get((key, client.player))
        if tab and tab.room and tab.searching and tab.room.rules is rules:
            own: str | None = tab.room.id
        else:
            own = next(
                (e.room for e in (await self._load(key))[0] if e.player == comer.player), None
            )
        await self._sit_or_wait(client, comer, rules, own, self._heartbeat.now())
        await self.wait(client)

    async def wait(self, client: Client) -> None:
        if client.room is None or not client.searching:
            return
        key, client.searching_since = _key(client.room.rules), self._heartbeat.now()
        self._waiting[key, client.player] = client
        _, listed = await self._list(client, answered=False)
        for entry in listed:
            other = self._waiting.get((key, entry.player))
            if other and other is not client and other.searching:
                await other.ping()

    async def answer(self, client: Client) -> None:
        """The client has just shown that it is still there."""
        target, _ = await self._list(client, answered=True)
        room, place = client.room, client.place
        seat = room and room.seat_of(client.id)
        if target is None or room is None or place is None or seat is None:
            return

        def get_up(room: Room, now: float) -> Room:
            if not room.searching:
                raise Illegal("stale", "cards have just been dealt")
            return seating.step_away(room, client.id, now)

        # Its own seat goes first, so that no cards can be dealt to it meanwhile.
        try:
            await self._rooms.change(place.live, get_up, place)
        except Illegal:
            return
        await self._sit_or_wait(client, room.seats[seat], room.rules, target.room, room.moved_at)
        self._waiting[_key(room.rules), client.player] = client

    async def _sit_or_wait(
        self, client: Client, comer: Seat, rules: Rules[Any], id: str | None, since: float
    ) -> None:
        def sit(room: Room, now: float) -> Room:
            if room.searching:
                room = room._replace(moved_at=min(room.moved_at, since))
            return seating.sit(room, comer, matched=True)

        if id:
            with suppress(Illegal, Damaged):  # They have just gone, or been matched.
                await self._rooms.enter(client, id, sit)
                return
        seats = (comer, *[EMPTY] * (rules.seats - 1))
        await self._rooms.open(client, Room(new_room_id(self._rng), None, rules, seats, since))

    async def _list(self, client: Client, *, answered: bool) -> tuple[Entry | None, list[Entry]]:
        """Renews the entry of the client's room, or books it a seat in another. Gives that room's
        entry, and the list."""
        async with self._turn:
            for _ in range(MOST_ATTEMPTS):
                room = client.room
                if room is None or not room.searching:
                    return None, []
                key = _key(room.rules)
                entries, version = await self._load(key)
                now = self._heartbeat.now()
                free = sum(seat.free for seat in room.seats)
                mine = Entry(room.moved_at, room.id, now, client.player, free)
                kept = [e for e in entries if e.room != mine.room and e.player != mine.player]
                # Those with company move only to an older room, or two groups would swap for ever.
                alone = free == len(room.seats) - 1
                heard = (e for e in kept if answered and e.heard >= client.searching_since)
                target = next((e for e in heard if alone or e < mine), None)
                if target:
                    kept.remove(target)
                    mine = target._replace(heard=now, player=mine.player, free=target.free - 1)
                elif len(kept) >= MOST_LISTED and not answered:
                    return None, kept
                kept = sorted([*kept, mine], key=lambda entry: entry.heard)[-MOST_LISTED:]
                document = {"v": 1, "entries": [list(e) for e in sorted(kept) if e.free]}
                if await self._store.save(key, document, version, now + 60):
                    return target, kept
        raise StoreError("the queue kept changing")

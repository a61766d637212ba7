"""The queue for Play online. Whoever searches waits in a room of their own, listed in one document.

A phone can vanish without closing its socket, so nobody is paired on trust. Those who wait are
pinged, and a pair forms when one answers and the other has been heard since the first arrived.
"""

import asyncio
from random import Random
from typing import NamedTuple

from osteria.engine.errors import Illegal
from osteria.relay.clients import Client
from osteria.relay.heartbeat import Pulse
from osteria.relay.protocol import new_room_id
from osteria.relay.store import Store
from osteria.relay.tables import Tables

KEY = "relay:queue"
# An entry lapses unless its player keeps answering.
FRESH_SECONDS = 4.0


class Entry(NamedTuple):
    since: float
    heard: float
    room: str
    player: str


class Queue:
    def __init__(self, store: Store, tables: Tables, pulse: Pulse, rng: Random) -> None:
        self._store, self._tables, self._pulse, self._rng = store, tables, pulse, rng
        # Only spares this process's clients from spoiling each other's saves.
        self._turn = asyncio.Lock()
        self._waiting: set[Client] = set()

    def waiting(self) -> set[Client]:
        """Those at this process."""
        self._waiting = set(filter(self._tables.is_searching, self._waiting))
        return self._waiting

    async def _load(self) -> tuple[list[Entry], int]:
        document, version = await self._store.load(KEY)
        entries = [Entry(*entry) for entry in document["entries"]] if document else []
        now = self._pulse.now()
        return [entry for entry in entries if now - entry.heard < FRESH_SECONDS], version

    async def enter(self, client: Client) -> None:
        """A browser that is already waiting in another tab takes over that place."""
        entries, _ = await self._load()
        own = next((entry for entry in entries if entry.player == client.player), None)
        await self._sit_or_wait(client, own)
        await self.wait(client)

    async def wait(self, client: Client) -> None:
        client.searching_since = self._pulse.now()
        await self._list(client, may_pair=False)
        self._waiting.add(client)
        for waiting in tuple(self.waiting()):
            if waiting is not client:
                await waiting.ping()

    async def answer(self, client: Client) -> None:
        """The client has just shown that it is still there."""
        partner = await self._list(client, may_pair=True)
        if partner is None or not self._tables.is_searching(client):
            return
        # Its own room goes first, so that nobody can be seated there meanwhile.
        await self._tables.depart(client, lambda room, *_: None if room.searching else room)
        if client.room is None:
            await self._sit_or_wait(client, partner)
            self._waiting.add(client)

    async def _sit_or_wait(self, client: Client, entry: Entry | None) -> None:
        if entry:
            try:
                await self._tables.join(client, entry.room, matched=True)
            except Illegal:
                pass  # They have just gone, or been paired.
            else:
                return
        await self._tables.open(client, new_room_id(self._rng), None)

    async def _list(self, client: Client, *, may_pair: bool) -> Entry | None:
        """Renews the client's entry, or takes it off the list together with a partner's."""
        async with self._turn:
            while True:
                entries, version = await self._load()
                if client.room is None or not self._tables.is_searching(client):
                    return None
                now = self._pulse.now()
                mine = Entry(client.searching_since, now, client.room, client.player)
                others = [entry for entry in entries if entry.player != mine.player]
                partner = next((e for e in others if may_pair and e.heard >= mine.since), None)
                kept = [e for e in others if e is not partner] if partner else [*others, mine]
                document = {"v": 1, "entries": [list(entry) for entry in sorted(kept)]}
                if await self._store.save(KEY, document, version, now + 60):
                    return partner

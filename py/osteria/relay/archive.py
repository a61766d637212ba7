"""Rooms and their codes, in and out of the store."""

import logging
from contextlib import suppress
from random import Random

from osteria.engine.errors import Refusal
from osteria.relay.clients import LiveRoom
from osteria.relay.limits import Limits
from osteria.relay.metrics import Metrics
from osteria.relay.rooms.room import Room
from osteria.relay.rooms.stored import read_room
from osteria.relay.stores.store import MOST_ATTEMPTS, Damaged, Store, StoreError, load_or_discard

log = logging.getLogger("osteria.relay")

# Nothing that looks or sounds like something else, in Italian or in English.
CODE_ALPHABET = "ACEFHKLMRSTUXZ2345679"
TABLE_CODE_LENGTH = 6
SEAT_CODE_LENGTH = 8
MOST_REMEMBERED = 1000
MOST_MOVES_FOLLOWED = 3
WEEK = 7 * 24 * 3600


def new_room_id(rng: Random) -> str:
    return rng.randbytes(16).hex()


class Archive:
    def __init__(self, store: Store, limits: Limits, metrics: Metrics) -> None:
        self._store, self._limits, self._metrics = store, limits, metrics
        self._damaged: set[str] = set()
        self._looked_at: dict[str, tuple[Room, int]] = {}

    async def load(
        self, id: str, known: Room | None = None, known_version: int = 0
    ) -> tuple[Room | None, int]:
        """Replaying a room is dear, so one that is already known is given back as it is."""
        try:
            document, version = await self._store.load(f"room:{id}")
            if document is None or version == known_version:
                return (None if document is None else known), version
            room = read_room(document, known)
            if room.id == id:
                return room, version
        except Refusal as refusal:
            if refusal.code in ("not-saved", "newer-version"):
                raise
        except (LookupError, TypeError, ValueError):
            pass  # The first release's rooms have no checksum, so damage shows only here.
        if id not in self._damaged:
            self._damaged.add(id)
            self._metrics.damaged_rooms.inc()
            log.error("A stored room is damaged, and its table is lost")
        raise Damaged(0)

    async def look(self, id: str) -> tuple[Room | None, int]:
        """For a room that nobody here is in. The latest are remembered, or asking for a long hand
        of Machiavelli again and again would keep the relay busy replaying it."""
        room, version = await self.load(id, *self._looked_at.pop(id, (None, 0)))
        if room:
            self._looked_at[id] = room, version
            if len(self._looked_at) > MOST_REMEMBERED:
                del self._looked_at[next(iter(self._looked_at))]
        return room, version

    async def save(self, live: LiveRoom, room: Room | None) -> int:
        """None deletes it. Gives the new version, or 0 if ours was not current."""
        key = f"room:{live.id}"
        if room is None:
            return await self._store.save(key, None, live.version, 0)
        expires = room.expires(self._limits)
        # A lasting room outlives its first code, which is renewed for a week more than it needs.
        if expires > live.code_until and room.lasting:
            await self._renew_code(room, expires + WEEK)
            live.code_until = expires + WEEK
        return await self._store.save(key, live.writer.write(room), live.version, expires)

    async def _renew_code(self, room: Room, expires: float) -> None:
        key, ours = f"code:{room.code}", {"v": 1, "room": room.id}
        found, version = await load_or_discard(self._store, key)
        if found in (None, ours):
            await self._store.save(key, ours, version, expires)

    async def new_code(self, room_id: str, length: int, expires: float, rng: Random) -> str:
        for _ in range(MOST_ATTEMPTS):
            code = "".join(rng.choice(CODE_ALPHABET) for _ in range(length))
            if await self._store.save(f"code:{code}", {"v": 1, "room": room_id}, 0, expires):
                return code
        raise StoreError("no code is free")

    async def note_move(self, player: str, old: str, new: str, now: float) -> None:
        """A searcher's page may close before it hears of its new room."""
        key = f"moved:{old}:{player}"
        _, version = await load_or_discard(self._store, key)
        await self._store.save(key, {"v": 1, "room": new}, version, now + self._limits.keep_seconds)

    async def find_seat(self, player: str, id: str) -> tuple[Room, int] | None:
        """In that room, or in the one to which their search was moved from there."""
        for _ in range(MOST_MOVES_FOLLOWED + 1):
            with suppress(Damaged):
                room, _ = await self.look(id)
                seat = room and room.seat_of_player(player)
                if room and seat is not None and room.seats[seat].person:
                    return room, seat
            moved, _ = await load_or_discard(self._store, f"moved:{id}:{player}")
            if moved is None:
                break
            id = moved["room"]
        return None

    async def room_with_code(self, code: str) -> str | None:
        found, _ = await load_or_discard(self._store, f"code:{code}")
        return found.get("room") if found else None

"""Each relay beats once a second on one shared document. That tells which relays are alive and how
many people are online, and it drives the clock for all stored times, which stands still whenever
no relay can beat: an outage counts against nobody."""

from collections.abc import Callable
from math import copysign

from osteria.relay.stores.store import MOST_ATTEMPTS, Store, StoreError, load_or_discard

KEY = "relay:pulse"
# A longer gap between beats is an outage.
LONGEST_GAP = 3.0
DEAD_AFTER = 6.0
NEVER = 1e18


class Heartbeat:
    def __init__(self, store: Store, relay: str, wall: Callable[[], float]) -> None:
        self._store, self.relay, self._wall = store, relay, wall
        self._time = self._beat_at = 0.0
        self._alive: set[str] = set()
        self._dead: set[str] = set()
        self.online_elsewhere = 0

    def now(self) -> float:
        gap = self._wall() - self._beat_at
        return self._time + (gap if abs(gap) < LONGEST_GAP else copysign(LONGEST_GAP, gap))

    async def beat(self, online: int) -> None:
        for _ in range(MOST_ATTEMPTS):
            last, version = await load_or_discard(self._store, KEY)
            wall = self._wall()
            last = last or {"time": self._time, "wall": wall, "relays": {}}
            gap = wall - last["wall"]
            outage = abs(gap) > LONGEST_GAP
            time = last["time"] + (0.0 if outage else gap)
            company = last["relays"] if self._store.shared and not outage else {}
            others = {
                relay: beat
                for relay, beat in company.items()
                if relay != self.relay and time - beat["at"] < DEAD_AFTER
            }
            relays = {**others, self.relay: {"at": time, "online": online}}
            document = {"v": 1, "time": time, "wall": wall, "relays": relays}
            if await self._store.save(KEY, document, version, NEVER):
                break
        else:
            raise StoreError("the heartbeat kept changing")
        self._time, self._beat_at = time, wall
        self._alive = set(relays)
        self._dead -= self._alive
        self.online_elsewhere = sum(beat["online"] for beat in others.values())

    async def dead_among(self, relays: set[str]) -> set[str]:
        if unknown := relays - self._alive - self._dead:
            # One may have started since the last beat.
            last, _ = await load_or_discard(self._store, KEY)
            self._dead |= unknown - set(last["relays"] if last else ())
        return relays & self._dead

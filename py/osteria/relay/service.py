"""One relay process, without its sockets: clients come, speak and go, and a tick tends the rest."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from random import Random, SystemRandom

from osteria.engine.errors import Illegal, Refusal
from osteria.relay import protocol, rooms
from osteria.relay.clients import Client, Wire
from osteria.relay.heartbeat import Pulse
from osteria.relay.limits import Household, Limits
from osteria.relay.matching import Queue
from osteria.relay.metrics import Metrics
from osteria.relay.requests import HANDLERS
from osteria.relay.store import Store, StoreError
from osteria.relay.tables import Tables

log = logging.getLogger("osteria.relay")

PING_AFTER = 10.0
DROP_AFTER = 25.0
# After these there is nothing more to say on a connection.
FINAL = ("update-needed", "too-fast")


class Relay:
    def __init__(
        self,
        store: Store,
        limits: Limits,
        wall: Callable[[], float] = time.time,
        steady: Callable[[], float] = time.monotonic,
        rng: Random | None = None,
    ) -> None:
        self.store, self.limits, self.steady = store, limits, steady
        self.rng = rng or SystemRandom()
        self.id = self.rng.randbytes(4).hex()
        self.pulse = Pulse(store, self.id, wall)
        self.tables = Tables(store, self.id, self.pulse, limits, self.rng)
        self.queue = Queue(store, self.tables, self.pulse, self.rng)
        self.metrics = Metrics()
        self.clients: set[Client] = set()
        # Connections for each player, so that two tabs are one person online.
        self.players: Counter[str] = Counter()
        self.rooms = 0
        self.healthy = True
        self.stopping = False
        self._households: dict[str, Household] = {}
        self._numbers = count()

    @property
    def online(self) -> int:
        return len(self.players) + self.pulse.online_elsewhere

    async def start(self) -> None:
        await self.store.listen(self.id, self.tables.hear)
        await self._beat()

    def connect(self, wire: Wire, address: str) -> Client:
        if len(self.clients) >= self.limits.max_connections:
            raise Refusal("relay-full", "the relay has no room for another connection")
        household = self._households.setdefault(address, Household(self.limits))
        if household.connections >= self.limits.connections_per_address:
            raise Refusal("too-many-connections", "too many connections from this address")
        household.connections += 1
        name = f"{self.id}.{next(self._numbers)}"
        client = Client(name, wire, household, self.limits, self.steady())
        self.clients.add(client)
        return client

    async def disconnect(self, client: Client) -> None:
        self.clients.remove(client)
        client.household.connections -= 1
        if client.player:
            self.players[client.player] -= 1
            if not self.players[client.player]:
                del self.players[client.player]
        try:
            # A relay that is stopping leaves its seats as a crash would: no clock starts.
            if not self.stopping:
                with suppress(Refusal):
                    await self.step_away(client)
        finally:
            self.tables.detach(client)

    async def step_away(self, client: Client) -> None:
        if client.room:
            with suppress(Illegal):  # The seat was lost meanwhile.
                await self.tables.depart(client, rooms.step_away)

    def _hear(self, client: Client) -> None:
        now = self.steady()
        # Until it has said hello, nothing keeps a connection alive.
        if client.player:
            client.heard = now
        if not client.messages.take(now):
            limit = self.limits.messages_per_second
            raise Refusal("too-fast", f"more than {limit} messages a second")
        if not client.household.messages.take(now):
            raise Refusal("too-fast", "too many messages a second from this address")

    async def receive(self, client: Client, data: object) -> bool:
        """Answers one message, and says whether the connection may stay."""
        kind = None
        try:
            self._hear(client)
            message = protocol.read_message(data)
            kind = message.choice("type", HANDLERS)
            if not client.player and kind != "hello":
                raise Illegal("hello-first", "hello comes once, as the first message")
            await HANDLERS[kind](self, client, message)
        except Refusal as refusal:
            return await self._refuse(client, refusal, kind)
        return True

    async def heartbeat(self, client: Client) -> bool:
        """The same for a ping or a pong frame."""
        try:
            self._hear(client)
            client.pinged = False
            if self.tables.is_searching(client):
                await self.queue.answer(client)
        except Refusal as refusal:
            return await self._refuse(client, refusal, "search")
        return True

    async def _refuse(self, client: Client, refusal: Refusal, request: str | None) -> bool:
        self.metrics.refusals.labels(refusal.code).inc()
        if isinstance(refusal, StoreError):
            self._note_health(refusal)
        await client.refuse(refusal, request)
        return refusal.code not in FINAL

    def _note_health(self, error: StoreError | None) -> None:
        if error and self.healthy:
            log.error("Cannot save, so moves are refused and clocks stand still: %s", error.cause)
        elif not error and not self.healthy:
            log.warning("Saving works again")
        self.healthy = error is None

    async def _beat(self) -> None:
        await self.pulse.beat(len(self.players))
        self.rooms = await self.store.sweep(self.pulse.now())

    async def tick(self) -> None:
        """Once a second."""
        try:
            await self._beat()
            await self.tables.tend()
        except StoreError as error:
            self._note_health(error)
        else:
            self._note_health(None)
        now = self.steady()
        for client in tuple(self.clients):
            if now - client.heard > DROP_AFTER:
                self.metrics.dropped.labels("silent").inc()
                client.wire.drop()
            elif now - client.heard > PING_AFTER:
                await client.ping()
        for client in tuple(self.queue.waiting()):
            await client.send({"type": "online", "online": self.online})
            await client.ping()
        self._households = {a: h for a, h in self._households.items() if not h.is_idle(now)}

    def measure(self) -> Metrics:
        self.metrics.connections.set(len(self.clients))
        self.metrics.searching.set(len(self.queue.waiting()))
        self.metrics.tables.set(len(self.tables))
        self.metrics.rooms.set(self.rooms)
        self.metrics.store_up.set(self.healthy)
        return self.metrics

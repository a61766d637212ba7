"""One relay process, without its sockets: clients come, speak and go, and a tick tends the rest."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from random import Random, SystemRandom

from osteria.engine.errors import Illegal, Refusal
from osteria.engine.fields import Fields
from osteria.relay.archive import Archive
from osteria.relay.clients import Client, Wire
from osteria.relay.computers import Computers, Thinker, Worker
from osteria.relay.heartbeat import Heartbeat
from osteria.relay.limits import SILENT_SECONDS, AddressLimits, Limits
from osteria.relay.live import LiveRooms
from osteria.relay.metrics import Metrics
from osteria.relay.protocol import reading, v1, v2
from osteria.relay.queue import Queue
from osteria.relay.stores.store import Store, StoreError

log = logging.getLogger("osteria.relay")

VERSIONS = {version.number: version for version in (v1.VERSION, v2.VERSION)}
REQUESTS = {**v1.VERSION.handlers, **v2.VERSION.handlers}.keys()
PING_AFTER = 10.0
# A searcher who has company and stops answering would be dealt in, and hold the others up.
SILENT_SEARCH_SECONDS = 6.0
# After these there is nothing more to say on a connection.
FINAL = ("update-needed", "too-fast")


def _has_company(client: Client) -> bool:
    return client.room is not None and sum(seat.person for seat in client.room.seats) > 1


class Relay:
    def __init__(
        self,
        store: Store,
        limits: Limits,
        wall: Callable[[], float] = time.time,
        steady: Callable[[], float] = time.monotonic,
        rng: Random | None = None,
        new_thinker: Callable[[], Thinker] = Worker,
    ) -> None:
        self.store, self.limits, self.steady = store, limits, steady
        self.rng = rng or SystemRandom()
        self.id = self.rng.randbytes(4).hex()
        self.heartbeat = Heartbeat(store, self.id, wall)
        self.metrics = Metrics()
        self.archive = Archive(store, limits, self.metrics)
        self.live = LiveRooms(store, self.archive, self.heartbeat, limits, self.rng)
        self.queue = Queue(store, self.live, self.heartbeat, self.rng)
        thinkers = [new_thinker() for _ in range(limits.computer_workers)]
        self.computers = Computers(self.id, thinkers, self.live, self.metrics, self.rng)
        self.live.changed = self.computers.wake
        self.clients: set[Client] = set()
        # Connections for each player, so that two tabs are one person online.
        self.players: Counter[str] = Counter()
        self.rooms = 0
        self.healthy = True
        self.stopping = False
        self._addresses: dict[str, AddressLimits] = {}
        self._numbers = count()

    @property
    def online(self) -> int:
        return len(self.players) + self.heartbeat.online_elsewhere

    async def start(self) -> None:
        await self.store.listen(self.id, self.live.hear)
        await self._beat()

    async def stop(self) -> None:
        await self.computers.stop()
        await self.store.close()

    def connect(self, wire: Wire, address: str) -> Client:
        if len(self.clients) >= self.limits.max_connections:
            raise Refusal("relay-full", "the relay has no room for another connection")
        address_limits = self._addresses.setdefault(address, AddressLimits(self.limits))
        if address_limits.connections >= self.limits.connections_per_address:
            raise Refusal("too-many-connections", "too many connections from this address")
        address_limits.connections += 1
        name = f"{self.id}.{next(self._numbers)}"
        client = Client(name, wire, address_limits, self.limits, self.steady())
        self.clients.add(client)
        return client

    async def disconnect(self, client: Client) -> None:
        self.clients.remove(client)
        client.address_limits.connections -= 1
        if client.player:
            self.players[client.player] -= 1
            if not self.players[client.player]:
                del self.players[client.player]
        # A relay that is stopping leaves its seats as a crash would: no clock starts.
        if client.place and self.stopping:
            client.place.remove()
        elif client.place:
            await self.live.step_away(client.place)

    def charge_for_message(self, client: Client) -> None:
        now = self.steady()
        # Until it has said hello, nothing keeps a connection alive.
        if client.player:
            client.heard = now
        if not client.messages.take(now):
            limit = self.limits.messages_per_second
            raise Refusal("too-fast", f"more than {limit} messages a second")
        if not client.address_limits.messages.take(now):
            raise Refusal("too-fast", "too many messages a second from this address")

    async def _welcome(self, client: Client, message: Fields) -> None:
        number, client.player = reading.read_hello(message)
        client.version = VERSIONS[number]
        self.players[client.player] += 1
        welcome = {"type": "welcome", "protocol": number, "online": self.online}
        await client.send(welcome | client.version.welcome(self.limits))

    async def receive(self, client: Client, data: object) -> bool:
        """Answers one message, and says whether the connection may stay."""
        kind = None
        try:
            self.charge_for_message(client)
            message = reading.read_message(data)
            kind = message.choice("type", client.version.handlers if client.player else REQUESTS)
            if client.player:
                await client.version.handlers[kind](self, client, message)
            elif kind == "hello":
                await self._welcome(client, message)
            else:
                raise Illegal("hello-first", "hello comes once, as the first message")
        except Refusal as refusal:
            return await self._refuse(client, refusal, kind)
        return True

    async def receive_ping(self, client: Client) -> bool:
        """The same for a ping or a pong frame."""
        try:
            self.charge_for_message(client)
            client.pinged = False
            if client.searching:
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
        await self.heartbeat.beat(len(self.players))
        self.rooms = await self.store.sweep(self.heartbeat.now())

    async def tick(self) -> None:
        """Once a second."""
        try:
            await self._beat()
            await self.live.tend()
        except StoreError as error:
            self._note_health(error)
        else:
            self._note_health(None)
        now = self.steady()
        for client in tuple(self.clients):
            if now - client.heard > SILENT_SECONDS:
                self.metrics.dropped.labels("silent").inc()
                client.wire.drop()
            elif now - client.heard > PING_AFTER:
                await client.ping()
        for client in self.queue.waiting():
            if now - client.heard > SILENT_SEARCH_SECONDS and _has_company(client):
                client.wire.drop()
            await client.send({"type": "online", "online": self.online})
            await client.ping()
        self._addresses = {a: h for a, h in self._addresses.items() if not h.is_idle(now)}

    def measure(self) -> Metrics:
        self.metrics.connections.set(len(self.clients))
        self.metrics.searching.set(len(self.queue.waiting()))
        self.metrics.tables.set(len(self.live))
        self.metrics.rooms.set(self.rooms)
        self.metrics.store_up.set(self.healthy)
        self.metrics.repairs.set(self.store.repairs)
        return self.metrics

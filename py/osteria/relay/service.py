"""One relay process, without its sockets: clients come, speak and go, and a tick tends the rest."""

import logging
import time
from collections.abc import Callable
from itertools import count
from random import Random

from osteria.engine.errors import Illegal, Refusal
from osteria.engine.fields import Fields
from osteria.relay.clients import Client, Wire
from osteria.relay.computers import Computers, Thinker, Worker
from osteria.relay.core import Core
from osteria.relay.limits import SILENT_SECONDS, AddressLimits, Limits
from osteria.relay.metrics import Metrics
from osteria.relay.protocol import reading, v1, v2
from osteria.relay.shuffler import Shuffler
from osteria.relay.stores.store import Store, StoreError

log = logging.getLogger("osteria.relay")

VERSIONS = {version.number: version for version in (v1.VERSION, v2.VERSION)}
HANDLERS = {1: v1.HANDLERS, 2: v2.HANDLERS}
ANY_VERSION = v1.HANDLERS | v2.HANDLERS
PING_AFTER = 10.0
# A searcher who has company and stops answering would be dealt in, and hold the others up.
SILENT_SEARCH_SECONDS = 6.0
# After these there is nothing more to say on a connection.
FINAL = ("update-needed", "too-fast")


def _has_company(client: Client) -> bool:
    return client.room is not None and sum(seat.person for seat in client.room.seats) > 1


class Relay(Core):
    def __init__(
        self,
        store: Store,
        limits: Limits,
        wall: Callable[[], float] = time.time,
        steady: Callable[[], float] = time.monotonic,
        rng: Random | None = None,
        new_thinker: Callable[[], Thinker] = Worker,
    ) -> None:
        super().__init__(store, limits, wall, steady, rng or Shuffler())
        thinkers = [new_thinker() for _ in range(limits.computer_workers)]
        self.computers = Computers(self.id, thinkers, self.live, self.metrics, self.rng)
        self.live.changed = self.computers.wake
        self.clients: set[Client] = set()
        self.healthy = True
        self.stopping = False
        self._addresses: dict[str, AddressLimits] = {}
        self._numbers = count()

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

    def _welcome(self, client: Client, message: Fields) -> None:
        number, client.player = reading.read_hello(message)
        client.version = VERSIONS[number]
        self.players[client.player] += 1
        welcome = {"type": "welcome", "protocol": number, "online": self.online}
        client.send(welcome | client.version.welcome(self.limits))

    async def receive(self, client: Client, data: object) -> bool:
        """Answers one message, and says whether the connection may stay."""
        kind = None
        try:
            self.charge_for_message(client)
            message = reading.read_message(data)
            handlers = HANDLERS[client.version.number] if client.player else ANY_VERSION
            kind = message.choice("type", handlers)
            if client.player:
                await handlers[kind](self, client, message)
            elif kind == "hello":
                self._welcome(client, message)
            else:
                raise Illegal("hello-first", "the first message must be hello")
        except Refusal as refusal:
            return self._refuse(client, refusal, kind)
        return True

    async def receive_ping(self, client: Client) -> bool:
        """The same for a ping or a pong frame."""
        try:
            self.charge_for_message(client)
            client.pinged = False
            if client.searching:
                await self.queue.answer(client)
        except Refusal as refusal:
            return self._refuse(client, refusal, "search")
        return True

    def _refuse(self, client: Client, refusal: Refusal, request: str | None) -> bool:
        self.metrics.refusals.labels(refusal.code).inc()
        if isinstance(refusal, StoreError):
            self._note_health(refusal)
        client.refuse(refusal, request)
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
                client.ping()
        for client in self.queue.waiting():
            if now - client.heard > SILENT_SEARCH_SECONDS and _has_company(client):
                client.wire.drop()
            client.send({"type": "online", "online": self.online})
            client.ping()
        self._addresses = {a: h for a, h in self._addresses.items() if not h.is_idle(now)}

    def measure(self) -> Metrics:
        self.metrics.moves.inc(self.moves)
        self.moves = 0
        self.metrics.connections.set(len(self.clients))
        self.metrics.searching.set(len(self.queue.waiting()))
        self.metrics.tables.set(len(self.live))
        self.metrics.rooms.set(self.rooms)
        self.metrics.store_up.set(self.healthy)
        self.metrics.repairs.set(self.store.repairs)
        return self.metrics

"""Relays without sockets, on a clock that the test moves."""

import asyncio
import json
from random import Random

from osteria.relay.limits import Limits
from osteria.relay.service import Relay

LIMITS = Limits(messages_per_second=10_000, messages_per_address=10_000)


def token(who):
    return f"token-of-{who}".ljust(32, "-")


def move(state, card=None):
    view = state["view"]
    return {
        "deal": state["match"]["number"],
        "moves": view["moves"],
        "card": card or view["hand"][0],
    }


class Page:
    """Stands in for a socket, and keeps the bytes that it was sent."""

    def __init__(self, relay, address):
        self.relay, self.frames, self.pinged, self.open = relay, [], False, True
        self.dropped = self.mute = False
        self.client = relay.connect(self, address)

    async def send(self, data):
        self.frames.append(data)

    async def ping(self):
        self.pinged = True

    def drop(self):
        self.dropped = True

    def got(self, kind):
        return [m for m in map(json.loads, self.frames) if m["type"] == kind]

    @property
    def last(self):
        return json.loads(self.frames[-1])

    @property
    def state(self):
        return next(m for m in map(json.loads, reversed(self.frames)) if m["type"] == "state")

    @property
    def opponent(self):
        return self.state["players"][1 - self.state["seat"]]

    async def raw(self, data):
        """Returns the code of the error that answers `data`, if one does."""
        before = len(self.frames)
        if not await self.relay.receive(self.client, data):
            await self.close()
        errors = [m for m in map(json.loads, self.frames[before:]) if m["type"] == "error"]
        return errors[0]["code"] if errors else None

    async def say(self, kind, **fields):
        return await self.raw(json.dumps({"type": kind, **fields}))

    async def play(self, card=None):
        return await self.say("play", **move(self.state, card))

    async def claim(self):
        return await self.say("claim", **move(self.state))

    async def pong(self):
        if self.open and self.pinged and not self.mute:
            self.pinged = False
            await self.relay.heartbeat(self.client)

    async def close(self):
        if self.open:
            self.open = False
            await self.relay.disconnect(self.client)


class World:
    def __init__(self, new_store, limits=LIMITS):
        self.new_store, self.limits = new_store, limits
        self.time, self.relays, self.pages, self.rng = 1e9, [], [], Random(1)

    async def start(self):
        relay = Relay(self.new_store(), self.limits, lambda: self.time, lambda: self.time, self.rng)
        await relay.start()
        self.relays.append(relay)
        return relay

    async def crash(self, relay):
        self.relays.remove(relay)
        self.pages = [page for page in self.pages if page.relay is not relay]
        await relay.store.close()

    async def stop(self):
        for relay in tuple(self.relays):
            await self.crash(relay)

    def connect(self, relay=None, address="home"):
        self.pages.append(Page(relay or self.relays[0], address))
        return self.pages[-1]

    async def visitor(self, who, relay=None, address="home"):
        page = self.connect(relay, address)
        assert await page.say("hello", protocol=1, token=token(who)) is None
        return page

    async def rejoin(self, who, room, relay=None):
        page = await self.visitor(who, relay)
        assert await page.say("join", room=room, name=who) is None
        return page

    async def table(self, guest_relay=None):
        """Anna, who leads, and Bruno, with the cards just dealt."""
        anna = await self.visitor("anna")
        await anna.say("invite", name="anna")
        bruno = await self.rejoin("bruno", anna.last["room"], guest_relay)
        await until(lambda: anna.got("state"))
        return anna, bruno

    async def wait(self, seconds):
        for _ in range(seconds):
            self.time += 1
            for relay in self.relays:
                await relay.tick()
            for page in self.pages:
                await (page.close() if page.dropped else page.pong())


async def until(condition):
    """For news that travels through Redis."""
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.001)


async def play_card(*pages):
    moves = pages[0].state["view"]["moves"]
    mover = next(page for page in pages if page.state["view"]["playable"])
    assert await mover.play() is None
    await until(lambda: all(page.state["view"]["moves"] > moves for page in pages))


async def play_out(*pages):
    while pages[0].state["result"] is None:
        await play_card(*pages)

"""Performs the steps of a recorded conversation with a relay, and notes what each page is sent."""

import json
from itertools import count
from random import Random

from osteria.engine.errors import Refusal
from osteria.relay.limits import Limits
from osteria.relay.stores.store import StoreError
from tests.relay.pretend import World


class FixedDecks(Random):
    """The nth deck is always the same, however much other randomness the relay has used."""

    def __init__(self):
        super().__init__(1)
        self.decks = count()

    def shuffle(self, deck):
        order = Random(next(self.decks))
        deck[:] = sorted(sorted(deck), key=lambda _: order.random())


class Stage:
    def __init__(self, new_store, limits):
        self.world = World(new_store, Limits(**limits))
        self.world.rng = FixedDecks()
        self.pages = {}

    async def perform(self, step):
        """Returns the messages that the step brought, by page."""
        world, name = self.world, step.get("page")
        match step["do"]:
            case "connect":
                try:
                    self.pages[name] = world.connect(address=step["address"])
                except Refusal as refusal:
                    return {name: [{"type": "error", "request": None, **refusal.to_json()}]}
            case "send":
                await self.pages[name].raw(json.dumps(step["message"]))
            case "send-text":
                await self.pages[name].raw(step["text"])
            case "send-bytes":
                await self.pages[name].raw(step["text"].encode())
            case "close":
                await self.pages[name].close()
            case "wait":
                await world.wait(step["seconds"])
            case "restart":
                await world.stop()
                await world.start()
            case "store":
                await world.relays[0].store.save(step["key"], step["document"], 0, 1e9)
            case "fill-disk":
                world.relays[0].store.save = _cannot_save
            case "free-disk":
                del world.relays[0].store.save
        return self._collect()

    def _collect(self):
        got = {}
        for name, page in tuple(self.pages.items()):
            if messages := [json.loads(frame) for frame in page.frames]:
                got[name] = messages
            page.frames.clear()
            if not page.open:
                got.setdefault(name, []).append("closed")
                del self.pages[name]
        return got


async def _cannot_save(*_):
    raise StoreError("disk full")

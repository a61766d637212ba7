"""Arbitrary messages in arbitrary order, several at a time, beside a table that must not notice."""

import asyncio
import json
import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from osteria.relay.requests import HANDLERS
from osteria.relay.sqlite_store import SqliteStore
from tests.relay.pretend import World, move, play_card, token

PROTOCOL = "".join(p.read_text() for p in Path(__file__).parents[2].glob("docs/protocol*.md"))
DOCUMENTED = set(re.findall(r"^\| `([a-z-]+)` \|", PROTOCOL, re.MULTILINE))
FIELDS = ["type", "protocol", "token", "name", "room", "code", "deal", "moves", "card", "reaction"]
KINDS = [*HANDLERS, *["play"] * 12, "join", "join", "search", "close", "wait"]

texts = st.text(st.characters(), max_size=30) | st.just("\ud800")
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=3,
)
damage = (
    st.dictionaries(st.sampled_from(FIELDS), values, max_size=2) | texts | st.binary(max_size=9)
)


def sound_message(page, kind, rooms, rng):
    message = {"type": kind, "protocol": 1, "token": token("x"), "reaction": "oops", "name": "x"}
    if page.got("state"):
        state = page.state
        message |= move(state, None if state["view"]["hand"] else "AS")
    return message | {"room": rng.choice(rooms)}


async def misbehave(world, pages, index, damages, rng):
    page, kind = pages[index], rng.choice(KINDS)
    if kind == "close" or not page.open:
        await page.close()
        pages[index] = await world.visitor(rng.choice("abcd"))
    elif kind == "wait":
        world.time += rng.choice([0.1, 2])
        await page.relay.tick()
    elif page.pinged:
        await page.pong()
    else:
        rooms = [m["room"] for p in world.pages for m in p.got("waiting")[-1:]]
        message = sound_message(page, kind, rooms, rng)
        harm = rng.choice(damages) if rng.random() < 0.25 else {}
        await page.raw(json.dumps(message | harm) if isinstance(harm, dict) else harm)


async def scenario(rng, damages, folder):
    world = World(lambda: SqliteStore(Path(folder) / "rooms.sqlite3"))
    relay = await world.start()
    anna, bruno = await world.table()
    quiet = len(anna.frames), len(bruno.frames)
    pages = [await world.visitor(who) for who in "abcd"]
    for _ in range(40):
        some = rng.sample(range(4), rng.randint(1, 4))
        await asyncio.gather(*(misbehave(world, pages, i, damages, rng) for i in some))

    assert (len(anna.frames), len(bruno.frames)) == quiet
    await play_card(anna, bruno)
    for page in world.pages:
        assert {error["code"] for error in page.got("error")} <= DOCUMENTED
        assert {json.loads(frame)["type"] for frame in page.frames} <= DOCUMENTED
        for state in page.got("state"):
            view = state["view"]
            assert len(view["played"]) + sum(view["hand_counts"]) + view["stock"] == 40
            assert ("record" in state) == (view["turn"] is None)
        await page.close()
    assert (len(relay.tables), relay.clients, relay.online) == (0, set(), 0)
    await world.stop()


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.integers(), st.lists(damage, min_size=5, max_size=15))
def test_every_message_gets_a_result_or_a_documented_error(seed, damages):
    with TemporaryDirectory() as folder:
        asyncio.run(scenario(Random(seed), damages, folder))


def test_every_request_and_error_code_is_documented():
    source = "".join(
        p.read_text() for p in Path(HANDLERS["ping"].__code__.co_filename).parent.glob("*.py")
    )
    codes = set(re.findall(r'(?:Refusal|Illegal|Unreadable)\(\s*"([a-z-]+)"', source))
    assert len(codes) > 10 and codes | set(HANDLERS) <= DOCUMENTED

"""What releases said and stored, replayed against this relay."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from osteria.relay.stores.sqlite import SqliteStore
from tests.relay.pretend import World, play_out
from tests.relay.transcript import Stage

FIXTURES = Path(__file__).parents[1] / "fixtures"
SCENES = {}
for line in (FIXTURES / "relay-protocol-v1.jsonl").read_text().splitlines():
    entry = json.loads(line)
    SCENES.setdefault(entry["scene"], []).append(entry)
# Drawn at random, so only which of them are equal can be compared.
RANDOM = ("room", "id", "salt", "fingerprint", "code")


def as_recorded(got, recorded, drawn):
    """`got`, with each random value replaced by the one that the recording has in its place."""
    if isinstance(got, list) and isinstance(recorded, list) and len(got) == len(recorded):
        return [as_recorded(*pair, drawn) for pair in zip(got, recorded, strict=True)]
    if not (isinstance(got, dict) and isinstance(recorded, dict)):
        return got
    if got.get("type") == "error":
        # The English may be reworded, and later protocols are supported too.
        assert got["message"]
        details = got["details"]
        if "supported" in details:
            details = details | {"supported": details["supported"][:1]}
        return got | {"message": recorded.get("message"), "details": details}
    same = {key: as_recorded(value, recorded.get(key), drawn) for key, value in got.items()}
    for key in RANDOM:
        if got.get(key) and recorded.get(key):
            assert drawn.setdefault(recorded[key], got[key]) == got[key]
            assert len(got[key]) == len(recorded[key])
            same[key] = recorded[key]
    return same


@pytest.mark.parametrize("scene", SCENES)
async def test_protocol_1_is_spoken_field_for_field(scene, tmp_path):
    opening, *steps = SCENES[scene]
    stage = Stage(lambda: SqliteStore(tmp_path / "rooms.sqlite3"), opening["limits"])
    await stage.world.start()
    drawn = {}
    for step in steps:
        if message := step.get("message"):
            named = {key: drawn[message[key]] for key in RANDOM if str(message.get(key)) in drawn}
            step = step | {"message": message | named}
        assert as_recorded(await stage.perform(step), step["got"], drawn) == step["got"], step
    assert len(set(drawn.values())) == len(drawn)
    await stage.world.stop()


@asynccontextmanager
async def opened(fixture, folder):
    path = folder / "rooms.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FIXTURES / fixture).read_text())
    world = World(lambda: SqliteStore(path))
    world.rng.seed(2)  # Or this relay would have the id of the one that wrote the store.
    await world.start()
    yield world
    await world.stop()


@pytest.fixture
async def released(tmp_path):
    async with opened("relay-store-v1-rooms.sql", tmp_path) as world:
        yield world


async def test_every_kind_of_released_room_opens_as_it_did_then(released):
    answers = json.loads((FIXTURES / "relay-store-v1-answers.json").read_text())
    pages = {}
    for who, answer in answers.items():
        pages[who] = await released.rejoin(who, answer["room"])
        assert pages[who].last == answer, who
    await play_out(pages["playing-0"], pages["playing-1"])
    await pages["asking-1"].say("rematch", deal=1)
    assert pages["asking-0"].state["match"]["number"] == 2
    guest = await released.visitor("guest")
    await guest.say("join", code=answers["inviting-0"]["code"])
    await play_out(pages["inviting-0"], guest)


async def test_pages_that_have_updated_find_their_released_rooms(released):
    answers = json.loads((FIXTURES / "relay-store-v1-answers.json").read_text())
    loser = await released.person("claimed-1", "join", room=answers["claimed-1"]["room"])
    assert (loser.column("gave_up"), loser.column("wins")) == ([None, "timeout"], [1, 0])
    answer = answers["rematch-0"]
    pages = [await released.person(f"rematch-{i}", "join", room=answer["room"]) for i in (0, 1)]
    assert (
        pages[0].got("table")[0]["missed"][0]["snapshot"]["record"] == answer["previous"]["record"]
    )
    await released.play(pages)
    assert pages[0].column("games") == [2, 2]


async def test_a_deal_stored_by_the_first_release_is_played_out(tmp_path):
    async with opened("relay-store-v1.sql", tmp_path) as world:
        pages = [await world.visitor(who) for who in ("anna", "bruno")]
        for page in pages:
            assert await page.say("join", code="ERF323") is None
        state = pages[1].state
        assert (state["view"]["moves"], state["match"]["scores"]) == (5, [1, 0])
        assert state["previous"]["record"]["forfeit"] == 1
        await play_out(*pages)
        assert sum(pages[0].state["result"]["scores"]) == 120


async def test_a_family_table_stored_in_format_2_goes_on(tmp_path):
    async with opened("relay-store-v2.sql", tmp_path) as world:
        anna, bruno = [await world.person(who, "join", code="ERF323") for who in ("anna", "bruno")]
        table = bruno.table
        assert (table["title"], table["game"], table["moves"]) == ("La domenica", "machiavelli", 11)
        assert (bruno.column("wins"), bruno.column("level")) == ([1, 0, 0], [None, None, "medium"])
        assert table["missed"][0]["players"][1]["gave_up"] == "resigned"
        await world.play([anna, bruno], 2)
        assert anna.table["moves"] == 14

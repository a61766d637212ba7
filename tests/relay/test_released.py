"""What the first release said and stored, replayed against this relay."""

import json
import sqlite3
from contextlib import closing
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


@pytest.fixture
async def released(tmp_path):
    path = tmp_path / "rooms.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FIXTURES / "relay-store-v1-rooms.sql").read_text())
    world = World(lambda: SqliteStore(path))
    world.rng.seed(2)  # Or this relay would have the id of the one that wrote the store.
    await world.start()
    yield world
    await world.stop()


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

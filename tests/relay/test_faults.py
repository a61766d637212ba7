"""Mishaps, in both protocols."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import pairwise
from random import Random

import pytest

from osteria.relay.stores.sqlite import SqliteStore
from osteria.relay.stores.store import Damaged, decode, encode
from tests.relay.pretend import World, until

PAGE = 4096


class Speech:
    """What the two protocols say differently."""

    def __init__(self, protocol):
        self.protocol, self.kind = protocol, ("state", "table")[protocol - 1]

    async def come(self, world, who, request, **fields):
        page = await world.visitor(who, protocol=self.protocol)
        await page.say(request, game="briscola", **fields)
        return page

    async def table(self, world, host="anna", guest="bruno"):
        first = await self.come(world, host, "invite")
        return first, await self.come(world, guest, "join", room=first.last["room"])

    def seen(self, page):
        return page.latest(self.kind)

    def moves(self, page):
        return (page.state["view"] if self.protocol == 1 else page.table)["moves"]

    async def move(self, page):
        return await (page.play() if self.protocol == 1 else page.act())


@pytest.fixture(params=[1, 2])
def speech(request):
    return Speech(request.param)


async def test_play_goes_on_from_an_older_copy_of_redis(cluster, redis_server, speech):
    anna, bruno = await speech.table(cluster)
    room, redis = speech.seen(anna)["room"], cluster.relays[0].store._redis
    await redis.config_set("appendonly", "no")
    await redis.save()
    await speech.move(anna)
    later = await speech.come(cluster, "anna", "join", room=room)
    redis_server.kill()
    redis_server.start("--appendonly", "no")
    while (answer := await speech.move(bruno)) == "not-saved":
        pass  # A pooled connection has yet to find that it is dead.
    assert (answer, speech.moves(bruno)) == ("stale", 0)
    assert later.dropped and not later.got("error")
    anna = await speech.come(cluster, "anna", "join", room=room)
    assert [await speech.move(page) for page in (anna, bruno)] == [None, None]


async def test_a_store_that_refuses_every_save_gets_a_coded_error(house, speech, monkeypatch):
    anna, bruno = await speech.table(house)

    async def conflict(*_):
        return 0

    carla = await speech.come(house, "carla", "search")
    monkeypatch.setattr(house.relays[0].store, "save", conflict)
    assert await speech.move(anna) == "not-saved"
    assert await bruno.say("invite", game="briscola") == "not-saved"
    await house.wait(1)
    assert carla.last["code"] == "not-saved" and not house.relays[0].healthy


async def test_what_searchers_write_grows_in_step_with_their_number(tmp_path, speech):
    async def written(count):
        world = World(lambda: SqliteStore(tmp_path / f"{count}.sqlite3"))
        world.limits = world.limits._replace(connections_per_address=count, rooms_per_address=count)
        store, sizes = (await world.start()).store, []
        save = store.save
        store.save = lambda *args: sizes.append(len(repr(args[1]))) or save(*args)
        pages = await asyncio.gather(*(speech.come(world, i, "search") for i in range(count)))
        for _ in range(2):
            await world.relays[0].tick()
            await asyncio.gather(*(page.pong() for page in pages))
        assert not world.relays[0].queue.waiting()
        await world.stop()
        return sum(sizes) / count

    assert await written(200) < 1.2 * await written(20)


@pytest.mark.parametrize("request_", ["rename", "join", "reconnect"])
async def test_nobody_can_flood_another_who_still_ends_up_to_date(house, speech, request_):
    anna, bruno = await speech.table(house)
    room, before = speech.seen(anna)["room"], len(bruno.frames)
    for number in range(90):
        if request_ == "reconnect":
            await anna.close()
            anna = await speech.come(house, "anna", "join", room=room, name=f"{number}")
            await anna.say("react", reaction="hello")
        else:
            assert await anna.say(request_, room=room, name=f"{number}") is None
    await speech.move(anna)
    assert len(bruno.frames) - before <= 20
    await house.wait(1)
    last = speech.seen(bruno)
    assert last["players"][0]["name"] == "89"
    assert [event["type"] for event in last.get("snapshot", last)["events"]] == ["played"]


async def test_moves_held_back_are_sent_one_by_one(house):
    pages = anna, _, _, dario = await house.family(4, players=4)
    for _ in range(20):
        await anna.say("rename")
    for mover, following in pairwise(pages[:3]):
        await mover.act()
        await following.say("rename")
    dario.frames.clear()
    await house.wait(1)
    shown = [(t["moves"], t["snapshot"]["events"][0]["seat"]) for t in dario.got("table")]
    assert shown == [(1, 0), (2, 1)]


def test_no_changed_byte_of_a_document_goes_unnoticed():
    document = {"v": 2, "name": "Lucìa", "deck": "AS 3D", "at": 1.5}
    body = encode(document)
    for at in range(len(body)):
        for bit in range(8):
            changed = bytearray(body)
            changed[at] ^= 1 << bit
            try:
                assert decode(bytes(changed), 1).items() >= document.items()
            except Damaged:
                continue


def metric(relay, name):
    return relay.measure().registry.get_sample_value(f"osteria_{name}")


@pytest.mark.parametrize("checksum", [True, False])
async def test_a_changed_byte_loses_one_room_and_says_so(house, speech, tmp_path, caplog, checksum):
    anna, _ = await speech.table(house)
    carla, _ = await speech.table(house, "carla", "dario")
    room = speech.seen(anna)["room"]
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db, db:
        where = "WHERE key = ?", [f"room:{room}"]
        (body,) = db.execute(f"SELECT body FROM documents {where[0]}", where[1]).fetchone()
        body = (body if checksum else b"{" + body.split(b",", 1)[1]).replace(b"seats", b"seatz", 1)
        db.execute(f"UPDATE documents SET body = ? {where[0]}", [body, *where[1]])
    relay = await house.restart()
    for who in ("anna", "bruno"):
        assert (await speech.come(house, who, "join", room=room)).last["code"] == "damaged-room"
    assert metric(relay, "damaged_rooms_total") == caplog.text.count("damaged") == 1
    assert (await house.person("anna", "tables", rooms=[room])).last["gone"] == [room]
    carla = await speech.come(house, "carla", "join", room=speech.seen(carla)["room"])
    assert await speech.move(carla) is None


async def test_whichever_page_is_zeroed_the_other_rooms_go_on(house, speech, tmp_path, caplog):
    rooms = [speech.seen((await speech.table(house, i, -i))[0])["room"] for i in range(1, 7)]
    await house.stop()
    path, answers = tmp_path / "rooms.sqlite3", set()
    whole = path.read_bytes()
    for start in range(PAGE, len(whole), PAGE):
        path.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        house.rng = Random(start)
        relay = await house.start()
        pages = [await speech.come(house, i, "join", room=r) for i, r in enumerate(rooms, 1)]
        codes = [page.last.get("code") if page.got("error") else None for page in pages]
        answers |= set(codes)
        # The second page leads to all the others.
        assert codes.count(None) >= (3 if start > PAGE else 0), start
        newcomer, _ = await speech.table(house, "new", "newer")
        await house.wait(1)
        assert await speech.move(newcomer) is None and relay.healthy
        assert metric(relay, "store_repairs") == 1 or codes == [None] * 6
        await house.stop()
    assert answers == {None, "damaged-room"} and "Repaired" in caplog.text


async def test_a_refused_join_changes_nothing(house, speech):
    anna, bruno = await speech.table(house)
    full = (await speech.come(house, "carla", "search")).last["room"]
    before = len(bruno.frames)
    assert await anna.say("join", room="0" * 32) == "no-such-room"
    assert await anna.say("join", room=full) == "table-full"
    assert len(bruno.frames) == before and await speech.move(anna) is None


@pytest.mark.parametrize("order", [1, -1])
async def test_leaving_as_the_other_moves_is_answered_with_left(world, speech, order):
    anna, bruno = await speech.table(world)
    await asyncio.gather(*[speech.move(anna), bruno.say("leave")][::order])
    assert bruno.last["type"] == "left" and not bruno.got("error")
    await until(lambda: speech.seen(anna)["players"][1]["left"])


async def test_only_wrong_codes_count(world, speech):
    code = (await speech.come(world, "anna", "invite")).last["code"]
    pages = await asyncio.gather(*(speech.come(world, i, "join", code=code) for i in range(40)))
    assert {error["code"] for page in pages for error in page.got("error")} == {"table-full"}


SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


async def test_a_nickname_is_visible_or_empty_and_keeps_its_spelling(house, speech):
    anna, bruno = await speech.table(house)
    kept = ["علی\u200cرضا", "x" * 19 + SCOTLAND, "👩\u200d🌾", "❤\ufe0f"]
    blank = ["\u3164", "\u2800 \u2800", "\uffa0\u115f", "\ufe0f\u034f", "\u200c", "\U000e0067"]
    for name, shown in [*zip(kept, kept, strict=True), *((name, "") for name in blank)]:
        assert await anna.say("rename", name=name) is None
        assert speech.seen(bruno)["players"][0]["name"] == shown

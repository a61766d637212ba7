"""Play online: matching, clocks and calls, and pages of both protocols together."""

import asyncio

import pytest

from tests.relay.pretend import until


async def test_a_crowd_is_matched_by_game_and_rules(world):
    kinds = [("briscola", 2), ("briscola", 4), ("machiavelli", 2)] * 12
    pages = await asyncio.gather(
        *(
            world.person(f"p{i}", "search", game=game, options={"players": players})
            for i, (game, players) in enumerate(kinds)
        )
    )
    for _ in range(4):
        await asyncio.gather(*(page.pong() for page in pages))
        await world.wait(1)
    rooms = [page.table["room"] for page in pages]
    for page, (game, players) in zip(pages, kinds, strict=True):
        assert (page.table["stage"], page.table["game"]) == ("playing", game)
        assert rooms.count(page.table["room"]) == players and not page.got("error")


async def test_four_meet_across_relays_and_only_one_relay_thinks(cluster):
    asked = {"game": "briscola", "options": {"players": 4}}
    pages = [
        await cluster.person(f"p{i}", "search", cluster.relays[i % 2], **asked) for i in range(4)
    ]
    await cluster.wait(3)
    await until(lambda: all(page.table["stage"] == "playing" for page in pages))
    leader = next(page for page in pages if page.table["seat"] == 0)
    await leader.answer("resign")
    await until(lambda: all(page.table["moves"] == 1 for page in pages))
    assert len(cluster.thinker.asked) == 1


async def test_after_a_wait_the_computer_may_fill_the_table_but_not_with_the_vanished(house):
    asked = {"game": "briscola", "options": {"players": 4}}
    anna = await house.person("anna", "search", **asked)
    await house.wait(10)
    bruno, vanished = [await house.person(who, "search", **asked) for who in ("bruno", "vanished")]
    await house.wait(2)
    assert (anna.table["stage"], anna.column("kind").count("person")) == ("searching", 3)
    assert anna.table["fill_seconds"] <= 9 and await anna.say("start") == "too-early"
    vanished.mute = True
    await house.wait(8)
    assert await bruno.say("start") is None
    assert sorted(anna.column("name")) == ["", "", "anna", "bruno"]
    await house.play([anna, bruno])
    assert anna.table["stage"] == "over"


@pytest.mark.parametrize(("game", "seconds"), [("briscola", 120), ("machiavelli", 300)])
async def test_each_game_has_its_clock_and_a_timeout_is_no_resignation(house, game, seconds):
    slow, other = await house.strangers(game)
    await slow.answer("work")
    assert other.column("working") == [True, False]
    assert await other.answer("work") == "not-your-turn"
    await house.wait(seconds - 4)
    assert await other.answer("claim", seat=0) == "too-early"
    await house.wait(4)
    assert await other.answer("claim", seat=0) is None
    assert (slow.column("gave_up"), slow.column("working")) == (["timeout", None], [False, False])
    for page in (slow, other):
        await page.answer("again")
    await other.answer("resign")
    assert (slow.column("gave_up"), slow.column("wins")) == ([None, "resigned"], [1, 1])


async def test_with_four_the_computer_takes_over_and_the_next_deal_waits_for_nobody_gone(house):
    gone, quitter, *others = await house.strangers(players=4)
    await gone.close()
    await quitter.answer("resign")
    assert await others[0].say("stand-in", seat=0) == "not-allowed"
    await house.wait(60)
    house.thinker.may_answer.clear()
    await others[0].answer("claim", seat=0)
    assert quitter.column("level") == ["expert", "expert", None, None]
    assert quitter.column("seconds_left") == [None] * 4
    house.thinker.may_answer.set()
    await house.play(others)
    await house.wait(1)
    assert quitter.table["snapshot"]["result"]["reason"] == "played"
    assert quitter.column("wins")[:2] == [0, 0]
    for page in (quitter, *others):
        await page.answer("again")
    assert (quitter.table["deal"], quitter.column("stand_in")) == (2, [True, False, False, False])


@pytest.mark.parametrize("options", [{"players": 4}, {"players": 4, "signs": False}, {}])
async def test_calls_are_heard_by_all_after_the_first_trick_of_a_game_with_signs(house, options):
    pages = await house.family(options.get("players", 2), **options)
    await house.play(pages, 3)
    assert await pages[0].say("react", reaction="carica") == "wrong-type"
    await house.play(pages, 1)
    allowed = options == {"players": 4}
    assert ("taglia" in pages[1].table["reactions"]) == allowed
    await pages[0].say("react", reaction="carica")
    assert [len(page.got("reaction")) for page in pages] == [allowed] * len(pages)


async def test_a_released_page_is_matched_with_a_new_one(house):
    old = await house.visitor("old")
    await old.say("search")
    new = await house.person("new", "search", game="briscola")
    await house.wait(1)
    while new.table["turn"] is not None:
        assert await (new.act() if new.table["turn"] == new.table["seat"] else old.play()) is None
    assert old.state["record"] == new.table["snapshot"]["record"]
    await old.say("rematch", deal=1)
    await new.answer("again")
    assert old.state["match"]["number"] == 2


async def test_a_released_page_brings_its_clocks_to_a_private_table(house):
    (anna,) = await house.family(1)
    old = await house.rejoin("old", anna.table["room"])
    assert anna.table["timed"] and old.opponent["seconds_left"] == 120
    await house.wait(120)
    assert await old.claim() is None
    assert anna.column("gave_up") == ["timeout", None]
    assert await anna.say("set-rules", game="machiavelli") == "not-allowed"
    assert await anna.say("start") == "not-allowed"
    await anna.say("set-seat", seat=1)
    assert old.last["code"] == "no-such-room"


@pytest.mark.parametrize(
    ("game", "options"),
    [("machiavelli", {}), ("briscola", {"players": 4}), ("briscola", {"target": 2})],
)
async def test_a_released_page_is_told_to_update_at_any_other_table(house, game, options):
    (anna,) = await house.family(1, game, **options)
    old = await house.visitor("old")
    assert await old.say("join", code=anna.table["code"]) == "update-needed"
    assert len(anna.got("table")) == 1


async def test_a_searcher_who_never_heard_of_being_moved_finds_the_deal(world):
    pages = await world.strangers()
    (mover,) = [page for page in pages if page.got("table")[0]["room"] != page.table["room"]]
    who, left = mover.column("name")[mover.table["seat"]], mover.got("table")[0]["room"]
    await mover.close()
    home = await world.person(who, "tables", rooms=[left])
    (table,) = home.last["tables"]
    assert (table["room"], table["stage"]) == (mover.table["room"], "playing")
    assert [table["moved_from"]] == home.last["gone"] == [left]
    assert (await world.person("other", "tables", rooms=[left])).last["tables"] == []
    await home.say("leave", room=table["room"])
    await home.say("tables", rooms=[left])
    assert home.last["tables"] == []

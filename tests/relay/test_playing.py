"""A deal, from the first card to the rematch."""

import asyncio

import pytest

from osteria.engine.fairness import fingerprint
from osteria.engine.fields import Fields
from osteria.engine.records import read_record, replay
from osteria.relay.protocol.v1 import RULES
from tests.relay.pretend import move, play_card, play_out


async def test_a_whole_deal_ends_in_the_record_that_was_fingerprinted(world):
    anna, bruno = await world.table()
    promised = anna.state["fingerprint"]
    await play_out(anna, bruno)
    record = read_record(type(RULES), Fields(anna.state["record"]))
    assert fingerprint(record) == promised
    assert RULES.result(replay(record))["scores"] == bruno.state["result"]["scores"]
    events = [event for state in bruno.got("state") for event in state["events"]]
    assert tuple(event["card"] for event in events if event["type"] == "played") == record.actions


async def test_bad_and_repeated_moves_change_nothing(world):
    anna, bruno = await world.table()
    first = move(anna.state)
    assert await bruno.play() == "not-your-turn"
    assert await anna.play(bruno.state["view"]["hand"][0]) == "not-in-hand"
    assert await anna.play("ZZ") == "unknown-card"
    assert await anna.say("rematch", deal=1) == "not-over"
    assert len(anna.got("state")) == len(bruno.got("state")) == 1
    assert await anna.say("play", **first) is None
    assert await anna.say("play", **first) == "stale"
    assert bruno.state["view"]["played"] == [first["card"]]


async def test_a_seat_is_resumed_by_its_token(world):
    anna, bruno = await world.table()
    await play_card(anna, bruno)
    await bruno.close()
    assert not anna.opponent["present"]
    back = await world.rejoin("bruno", anna.state["room"])
    assert (back.state["view"], back.state["events"]) == (bruno.state["view"], [])
    assert anna.opponent["present"]


async def test_a_second_tab_takes_over(world):
    anna, bruno = await world.table()
    second = await world.rejoin("anna", anna.state["room"])
    assert anna.last["code"] == "taken-over"
    assert await anna.play() == "not-seated"
    await anna.close()
    assert bruno.opponent["present"]
    assert await second.play() is None


async def test_heartbeats_find_a_dead_connection(world):
    anna, bruno = await world.table()
    bruno.mute = True
    await world.wait(27)
    assert bruno.dropped and not anna.dropped
    assert not anna.opponent["present"]


async def test_the_win_may_be_claimed_from_someone_away(world):
    anna, bruno = await world.table()
    await bruno.close()
    assert anna.opponent["seconds_left"] == world.limits.away_seconds
    await world.wait(world.limits.away_seconds - 1)
    assert await anna.claim() == "too-early"
    await world.wait(1)
    assert await anna.claim() is None
    back = await world.rejoin("bruno", anna.state["room"])
    assert (back.state["record"]["forfeit"], back.state["claimed"]) == (1, True)
    assert back.state["result"]["winner"] == 0


async def test_only_the_one_to_move_can_run_out_of_time_and_a_reload_gains_none(world):
    anna, bruno = await world.table()
    await world.wait(world.limits.move_seconds - 1)
    assert await bruno.claim() == "too-early"
    await anna.close()
    anna = await world.rejoin("anna", bruno.state["room"])
    await world.wait(1)
    assert await anna.claim() == "too-early"
    assert await bruno.claim() is None
    assert anna.state["record"]["forfeit"] == 0


@pytest.mark.parametrize("order", [1, -1])
async def test_of_a_move_and_a_claim_at_once_exactly_one_counts(world, order):
    anna, bruno = await world.table()
    await world.wait(world.limits.move_seconds)
    played, claimed = (await asyncio.gather(*[anna.play(), bruno.claim()][::order]))[::order]
    assert (played, claimed) in [(None, "stale"), ("game-over", None)]
    for page in (anna, bruno):
        assert page.state["view"]["moves"] == (played is None)
        assert ("record" in page.state) == (claimed is None)


async def test_a_rematch_alternates_the_lead_and_keeps_the_score(world):
    anna, bruno = await world.table()
    for number, leader in [(1, 0), (2, 1), (3, 0)]:
        assert anna.state["view"]["turn"] == leader
        assert await bruno.say("resign", deal=number) is None
        assert (anna.state["match"]["scores"], anna.state["claimed"]) == ([number, 0], False)
        await anna.say("rematch", deal=number)
        assert bruno.opponent["rematch"] and bruno.state["result"]
        await bruno.say("rematch", deal=number)
        assert anna.state["events"] == [{"type": "dealt"}]
        assert await bruno.say("resign", deal=number) == "stale"


async def test_whoever_comes_back_to_a_rematch_gets_the_record_before(world):
    anna, bruno = await world.table()
    await play_out(anna, bruno)
    record = anna.state["record"]
    await anna.say("rematch", deal=1)
    await anna.close()
    await bruno.say("rematch", deal=1)
    assert bruno.state["match"]["number"] == 1
    anna = await world.rejoin("anna", bruno.state["room"])
    assert anna.state["match"]["number"] == 2
    assert anna.state["previous"]["record"] == record


async def test_leaving_gives_up_the_deal_and_the_last_one_out_closes_the_room(world):
    anna, bruno = await world.table()
    await anna.say("leave")
    assert anna.last == {"type": "left"} and not anna.got("error")
    assert bruno.opponent["left"] and bruno.state["result"]["winner"] == 1
    assert await bruno.say("rematch", deal=1) == "opponent-left"
    await bruno.say("leave")
    assert await anna.say("join", room=anna.state["room"]) == "no-such-room"


async def test_reactions_are_fixed_and_few(world):
    anna, bruno = await world.table()
    assert await anna.say("react", reaction="any text at all") == "wrong-type"
    answers = [await anna.say("react", reaction="thanks") for _ in range(6)]
    assert answers == [None] * 5 + ["too-many-reactions"]
    assert bruno.got("reaction") == [{"type": "reaction", "seat": 0, "reaction": "thanks"}] * 5


async def test_a_nickname_is_one_short_visible_line(world):
    anna, bruno = await world.table()
    await anna.say("rename", name="  Nonna\n\u202eLuci\u0300a\x00 ")
    assert bruno.opponent["name"] == "Nonna Lucìa"
    assert await anna.say("rename", name="x" * 21) == "wrong-type"


async def test_abandoned_rooms_and_their_codes_expire(world):
    relay = await world.restart(keep_seconds=30)
    anna, bruno = await world.table()
    await bruno.close()
    await world.wait(29)
    assert relay.rooms == 1
    await world.wait(1)
    assert (relay.rooms, len(relay.live), anna.last["code"]) == (0, 0, "no-such-room")
    assert await anna.say("join", code=anna.got("waiting")[0]["code"]) == "wrong-code"

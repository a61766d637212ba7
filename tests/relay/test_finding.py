"""Invitations and the queue."""

import asyncio


async def test_a_link_seats_one_friend_and_tells_a_third_person(world):
    anna, bruno = await world.table()
    assert (anna.state["seat"], bruno.state["seat"]) == (0, 1)
    assert anna.state["events"] == bruno.state["events"] == [{"type": "dealt"}]
    assert (anna.opponent["name"], bruno.opponent["name"]) == ("bruno", "anna")
    carla = await world.visitor("carla")
    assert await carla.say("join", room=anna.state["room"]) == "table-full"
    await bruno.close()
    assert await carla.say("join", room=anna.state["room"]) == "table-full"
    assert await carla.say("join", room="0" * 32) == "no-such-room"
    assert await carla.say("join", room="") == "no-such-room"


async def test_two_guests_at_once_get_one_seat(world):
    anna, *guests = [await world.visitor(who) for who in ("anna", "bruno", "carla")]
    await anna.say("invite")
    answers = await asyncio.gather(*(g.say("join", room=anna.last["room"]) for g in guests))
    assert set(answers) == {None, "table-full"}


async def test_the_host_opening_the_link_gets_the_hosts_seat(world):
    anna = await world.visitor("anna")
    await anna.say("invite")
    again = await world.rejoin("anna", anna.last["room"])
    assert (again.last["type"], again.last["seat"], len(again.last["players"])) == ("waiting", 0, 1)
    assert anna.last["code"] == "taken-over"


async def test_an_invitation_waits_for_its_host_and_a_preview_keeps_no_seat(world):
    anna = await world.visitor("anna")
    await anna.say("invite")
    room = anna.last["room"]
    await anna.close()
    preview = await world.rejoin("preview", room)
    await preview.close()
    bruno = await world.rejoin("bruno", room)
    await world.wait(200)
    assert not preview.got("state") and not bruno.got("state")
    assert await bruno.say("claim", deal=1, moves=0) == "not-dealt"
    anna = await world.rejoin("anna", room)
    assert anna.state["events"] == [{"type": "dealt"}]
    assert bruno.opponent["seconds_left"] == world.limits.move_seconds


async def test_a_withdrawn_invitation_is_gone(world):
    anna, bruno = await world.visitor("anna"), await world.visitor("bruno")
    await anna.say("invite")
    code = anna.last["code"]
    assert await anna.say("leave") is None
    assert await bruno.say("join", code=code) == "no-such-room"


async def test_a_code_forgives_case_and_spaces(world):
    anna, bruno = await world.visitor("anna"), await world.visitor("bruno")
    await anna.say("invite")
    code = anna.last["code"]
    assert await bruno.say("join", code=f" {code[:3].lower()} -\u00a0{code[3:]}\n") is None
    assert bruno.state["room"] == anna.state["room"]


async def test_wrong_codes_are_limited_by_address_and_across_connections(world):
    anna = await world.visitor("anna")
    await anna.say("invite")
    code = anna.last["code"]
    guessers = [await world.visitor(f"guesser{i}", address="far") for i in range(15)]
    answers = await asyncio.gather(*(page.say("join", code="000000") for page in guessers))
    assert (answers.count("wrong-code"), answers.count("too-many-codes")) == (10, 5)
    for page in guessers:
        await page.close()
    await world.wait(2)
    late = await world.visitor("bruno", address="far")
    assert await late.say("join", code=code) == "too-many-codes"
    assert await anna.say("join", code=code) is None
    await world.wait(60)
    assert await late.say("join", code=code) is None


async def searcher(world, who):
    world.time += 0.01
    page = await world.visitor(who)
    assert await page.say("search", name=who) is None
    return page


async def test_searchers_are_paired_in_order(world):
    anna = await searcher(world, "anna")
    await world.wait(30)
    assert anna.last == {"type": "online", "online": 1}
    bruno, carla = await searcher(world, "bruno"), await searcher(world, "carla")
    await world.wait(3)
    assert (anna.opponent["name"], bruno.opponent["name"]) == ("bruno", "anna")
    assert anna.state["events"] == bruno.state["events"] == [{"type": "dealt"}]
    assert not anna.got("error") and not carla.got("state")
    assert carla.last == {"type": "online", "online": 3}


async def test_a_crowd_is_paired_two_by_two(world):
    pages = await asyncio.gather(*(searcher(world, f"p{i}") for i in range(30)))
    for _ in range(3):
        await asyncio.gather(*(page.pong() for page in pages))
        await world.wait(1)
    rooms = [page.state["room"] for page in pages]
    assert all(rooms.count(room) == 2 for room in rooms)
    assert all(page.opponent["present"] for page in pages)


async def test_a_browser_is_not_paired_with_itself(world):
    first, second = await searcher(world, "anna"), await searcher(world, "anna")
    await world.wait(3)
    assert first.last["code"] == "taken-over"
    assert second.last == {"type": "online", "online": 1}


async def test_nobody_is_paired_with_someone_who_has_left(world):
    closed = await searcher(world, "closed")
    await closed.close()
    cancelled = await searcher(world, "cancelled")
    await cancelled.say("leave")
    vanished = await searcher(world, "vanished")
    vanished.mute = True
    anna = await searcher(world, "anna")
    await world.wait(5)
    assert not anna.got("state")
    await searcher(world, "bruno")
    await world.wait(1)
    assert anna.opponent["name"] == "bruno"


async def test_a_searchers_room_is_no_invitation(world):
    anna, bruno = await searcher(world, "anna"), await world.visitor("bruno")
    assert await bruno.say("join", room=anna.last["room"]) == "table-full"

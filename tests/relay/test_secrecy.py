"""The bytes sent never hold a card that their seat may not know."""

import json
import re
from random import Random, SystemRandom

from osteria.engine.fields import Fields
from osteria.engine.records import read_record, states
from osteria.relay.rooms import RULES
from osteria.relay.service import Relay
from tests.relay.pretend import token

CARD = re.compile(rb"(?<![A-Za-z0-9])[A2-7JQK][CDHS](?![A-Za-z0-9])")


async def stir(world, pages, seat, rng):
    """Something other than a move, which must give nothing away either."""
    page, room = pages[seat], pages[seat].state["room"]
    match rng.randrange(6):
        case 0:
            await page.close()
        case 1:
            await page.claim()
        case 2:
            await page.say("play", deal=9, moves=0, card=rng.choice(RULES.deck))
        case 3:
            await page.play(page.state["view"]["briscola"] if page.state["view"]["stock"] else "9C")
        case 4:
            await page.raw("{")
    if not page.open or rng.random() < 0.1:
        pages[seat] = await world.rejoin(("anna", "bruno")[seat], room)
        pages[seat].frames[:0] = page.frames
        page.frames = pages[seat].frames


def check(frames, seat, record):
    known = [{*s.hands[seat], s.briscola, *s.played} for s in states(record)]
    moves = 0
    for frame in frames:
        message = json.loads(frame)
        if message.get("result"):
            continue
        if previous := message.get("previous"):
            assert previous["record"]["id"] != record.id
            frame = frame.replace(json.dumps(previous, separators=(",", ":")).encode(), b"")
        moves = message["view"]["moves"] if "view" in message else moves
        assert {card.decode() for card in CARD.findall(frame)} <= known[moves]
        assert record.salt.encode() not in frame and token("anna").encode() not in frame
    assert moves == 39


async def test_no_frame_shows_a_hidden_card_over_deals_reconnects_and_errors(world):
    rng, pages = Random(3), list(await world.table())
    stranger = await world.visitor("carla")
    for number in range(1, 5):
        while pages[0].state["result"] is None:
            if pages[0].state["view"]["moves"] < 38:
                await stir(world, pages, rng.randrange(2), rng)
            await stranger.say("join", room=pages[0].state["room"])
            assert await pages[pages[0].state["view"]["turn"]].play() is None
        record = read_record(type(RULES), Fields(pages[0].state["record"]))
        for seat, page in enumerate(pages):
            check(page.frames, seat, record)
        for page in pages:
            await page.say("rematch", deal=number)
        for page in pages:
            del page.frames[:-1]
    assert not CARD.search(b"".join(stranger.frames))


async def test_the_relay_shuffles_from_the_operating_system(world):
    assert isinstance(Relay(world.relays[0].store, world.limits).rng, SystemRandom)

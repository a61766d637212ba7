"""What the relay does with each kind of message."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from osteria.engine.errors import Illegal, Refusal
from osteria.engine.fields import Fields
from osteria.relay import protocol, rooms
from osteria.relay.clients import Client

if TYPE_CHECKING:
    from osteria.relay.service import Relay


async def hello(relay: "Relay", client: Client, message: Fields) -> None:
    if client.player:
        raise Illegal("hello-first", "hello comes once, as the first message")
    version, client.player = protocol.read_hello(message)
    relay.players[client.player] += 1
    times = {"away_seconds": relay.limits.away_seconds, "move_seconds": relay.limits.move_seconds}
    await client.send({"type": "welcome", "protocol": version, "online": relay.online, **times})


async def ping(relay: "Relay", client: Client, message: Fields) -> None:
    await client.send({"type": "pong", "online": relay.online})
    await relay.tables.catch_up(client)


async def _make_room(relay: "Relay", client: Client, message: Fields) -> None:
    client.name = protocol.read_name(message)
    if relay.rooms >= relay.limits.max_rooms:
        raise Refusal("relay-full", "the relay has no room for another table")
    if not client.household.rooms.take(relay.steady()):
        raise Refusal("too-many-rooms", "too many tables were opened from this address")
    relay.rooms += 1
    await relay.step_away(client)


async def search(relay: "Relay", client: Client, message: Fields) -> None:
    await _make_room(relay, client, message)
    await relay.queue.enter(client)


async def invite(relay: "Relay", client: Client, message: Fields) -> None:
    await _make_room(relay, client, message)
    room_id = protocol.new_room_id(relay.rng)
    expires = relay.pulse.now() + relay.limits.keep_seconds
    while True:
        code = protocol.new_code(relay.rng)
        if await relay.store.save(f"code:{code}", {"v": 1, "room": room_id}, 0, expires):
            break
    await relay.tables.open(client, room_id, code)


async def _look_up(relay: "Relay", client: Client, code: str) -> str:
    # Charged before the answer is known, or many connections could all guess at once.
    if not client.household.wrong_codes.take(relay.steady()):
        raise Refusal("too-many-codes", "too many wrong codes: wait a minute")
    found, _ = await relay.store.load(f"code:{code}")
    if found is None:
        raise Illegal("wrong-code", "no table has this code")
    client.household.wrong_codes.give_back()
    return str(found["room"])


async def join(relay: "Relay", client: Client, message: Fields) -> None:
    client.name = protocol.read_name(message)
    if "code" in message:
        room_id = await _look_up(relay, client, protocol.read_code(message))
    else:
        room_id = protocol.read_room_id(message)
    await relay.step_away(client)
    await relay.tables.join(client, room_id)
    if relay.tables.is_searching(client):
        await relay.queue.wait(client)


async def rename(relay: "Relay", client: Client, message: Fields) -> None:
    client.name = name = protocol.read_name(message)
    await relay.tables.act(client, lambda room, seat, _: rooms.rename(room, seat, name))


async def play(relay: "Relay", client: Client, message: Fields) -> None:
    move = message.integer("deal"), message.integer("moves"), message.card("card")
    await relay.tables.act(client, lambda room, seat, now: rooms.play(room, seat, *move, now))
    relay.metrics.moves.inc()


async def resign(relay: "Relay", client: Client, message: Fields) -> None:
    deal = message.integer("deal")
    await relay.tables.act(client, lambda room, seat, now: rooms.resign(room, seat, deal, now))


async def claim(relay: "Relay", client: Client, message: Fields) -> None:
    seen = message.integer("deal"), message.integer("moves")
    await relay.tables.act(
        client, lambda room, seat, now: rooms.claim(room, seat, *seen, now, relay.limits)
    )


async def rematch(relay: "Relay", client: Client, message: Fields) -> None:
    deal = message.integer("deal")
    await relay.tables.act(
        client, lambda room, seat, now: rooms.ask_rematch(room, seat, deal, now, relay.rng)
    )


async def react(relay: "Relay", client: Client, message: Fields) -> None:
    reaction = message.choice("reaction", protocol.REACTIONS)
    if not client.reactions.take(relay.steady()):
        raise Refusal("too-many-reactions", "too many reactions: wait a moment")
    await relay.tables.react(client, reaction)


async def leave(relay: "Relay", client: Client, message: Fields) -> None:
    await relay.tables.depart(client, rooms.leave)
    await client.send({"type": "left"})


HANDLERS: dict[str, Callable[["Relay", Client, Fields], Awaitable[None]]] = {
    handler.__name__: handler
    for handler in (
        *(hello, ping, search, invite, join, rename),
        *(play, resign, claim, rematch, react, leave),
    )
}

"""What the relay does for the requests that every version has."""

from math import ceil
from typing import Any

from osteria.engine.errors import Illegal, Refusal
from osteria.engine.fields import Fields
from osteria.engine.game import Rules
from osteria.relay.archive import SEAT_CODE_LENGTH, TABLE_CODE_LENGTH, new_room_id
from osteria.relay.clients import Client, not_seated
from osteria.relay.core import Core
from osteria.relay.limits import Allowance
from osteria.relay.protocol import reading
from osteria.relay.protocol.names import read_name, read_portrait
from osteria.relay.rooms import playing, seating
from osteria.relay.rooms.room import EMPTY, REACTIONS, Room, Seat


def seconds_until(due: float | None, now: float) -> float | None:
    """Rounded up, so that a request made when the countdown ends is never early."""
    if due is None:
        return None
    return ceil((due - now) * 10) / 10 if due > now else 0


def _read_arrival(relay: Core, client: Client, message: Fields) -> Seat:
    version = client.version.number
    portrait = read_portrait(message) if version > 1 else ""
    return Seat(client.player, read_name(message), portrait, version, relay.id, client.id)


async def hello(relay: Core, client: Client, message: Fields) -> None:
    raise Illegal("hello-first", "hello comes only once")


async def ping(relay: Core, client: Client, message: Fields) -> None:
    client.send({"type": "pong", "online": relay.online})
    if client.place and relay.store.shared:
        # Makes up for a note from another relay that was lost.
        await relay.live.hear({"room": client.place.live.id})


def charge(relay: Core, rooms: Allowance) -> None:
    if not rooms.take(relay.steady()):
        raise Refusal("too-many-rooms", "too many tables were opened from this address")


def _charge_for_room(relay: Core, client: Client, *, lasting: bool = False) -> None:
    if relay.rooms >= relay.limits.max_rooms:
        raise Refusal("relay-full", "the relay has no room for another table")
    if lasting:
        charge(relay, client.address_limits.lasting_rooms)
    charge(relay, client.address_limits.rooms)
    relay.rooms += 1


async def search(relay: Core, client: Client, message: Fields, rules: Rules[Any]) -> None:
    arrival = _read_arrival(relay, client, message)
    _charge_for_room(relay, client)
    await relay.queue.enter(client, arrival, rules)


async def invite(
    relay: Core, client: Client, message: Fields, rules: Rules[Any], title: str = ""
) -> None:
    host = _read_arrival(relay, client, message)._replace(host=True)
    _charge_for_room(relay, client, lasting=client.version.number > 1)
    id, now = new_room_id(relay.rng), relay.heartbeat.now()
    expires = now + relay.limits.keep_seconds
    code = await relay.archive.new_code(id, TABLE_CODE_LENGTH, expires, relay.rng)
    seats = (host, *[EMPTY] * (rules.seats - 1))
    await relay.live.open(client, Room(id, code, rules, seats, now, title))


async def _look_up(relay: Core, client: Client, code: str) -> str:
    id = await relay.archive.room_with_code(code)
    # Checked after the wait, or many connections could all guess at once.
    guesses = client.address_limits.wrong_codes
    if not guesses.take(relay.steady(), 1 if id is None else 0):
        raise Refusal("too-many-codes", "too many wrong codes: wait a minute")
    if id is None:
        raise Illegal("wrong-code", "no table or seat has this code")
    return id


async def join(relay: Core, client: Client, message: Fields) -> None:
    arrival = _read_arrival(relay, client, message)
    code = reading.read_code(message) if "code" in message else None
    id = reading.read_room_id(message) if code is None else await _look_up(relay, client, code)

    def sit(room: Room, now: float) -> Room:
        if not client.version.suits(room):
            raise reading.update_needed("this table needs a later protocol")
        if code and len(code) == SEAT_CODE_LENGTH:
            return seating.sit_by_code(room, arrival, code, now)
        return seating.sit(room, arrival)

    await relay.live.enter(client, id, sit)
    await relay.queue.wait(client)


async def rename(relay: Core, client: Client, message: Fields) -> None:
    new = _read_arrival(relay, client, message)
    await relay.live.act(client, lambda r, seat, _: seating.rename(r, seat, new.name, new.portrait))


def read_moment(message: Fields) -> tuple[int, int]:
    return message.integer("deal"), message.integer("moves")


async def act(relay: Core, client: Client, message: Fields) -> None:
    deal, moves = read_moment(message)
    action = message.card("card") if client.version.number == 1 else message.text("action")
    await relay.live.act(
        client, lambda r, seat, now: playing.act(r, seat, deal, moves, action, now)
    )
    relay.moves += 1


async def resign(relay: Core, client: Client, message: Fields) -> None:
    deal = message.integer("deal")
    await relay.live.act(client, lambda room, seat, now: playing.give_up(room, seat, deal, now))


async def again(relay: Core, client: Client, message: Fields) -> None:
    deal = message.integer("deal")
    async with relay.dealing:
        await relay.live.act(client, lambda room, seat, _: playing.ask_again(room, seat, deal))


async def react(relay: Core, client: Client, message: Fields) -> None:
    room, seat = client.room, client.room and client.room.seat_of(client.id)
    reaction = message.choice("reaction", room.reactions if room else REACTIONS)
    if not client.reactions.take(relay.steady()):
        raise Refusal("too-many-reactions", "too many reactions: wait a moment")
    if room is None or seat is None:
        raise not_seated()
    await relay.live.react(room, seat, reaction)

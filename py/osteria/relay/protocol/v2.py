"""Protocol 2's requests."""

from contextlib import suppress
from typing import Any

from osteria.engine.errors import Illegal
from osteria.engine.fields import Fields, wrong_type
from osteria.engine.game import LEVELS, Rules
from osteria.engine.options import read_rules
from osteria.engine.registry import GAMES
from osteria.relay.archive import SEAT_CODE_LENGTH
from osteria.relay.clients import Client, not_seated
from osteria.relay.core import Core, Handler
from osteria.relay.protocol import requests, v2_table
from osteria.relay.protocol.names import read_title
from osteria.relay.protocol.reading import read_room_id
from osteria.relay.protocol.version import Version
from osteria.relay.rooms import host, playing, seating
from osteria.relay.rooms.dealing import DEFAULT_LEVEL
from osteria.relay.rooms.room import Room
from osteria.relay.stores.store import Damaged

MOST_TABLES_ASKED = 20
SEAT_CODE_SECONDS = 600


def _read_rules(message: Fields) -> Rules[Any]:
    return read_rules(GAMES[message.choice("game", GAMES)].rules, message)


def _read_seat(room: Room, message: Fields, key: str = "seat") -> int:
    return message.integer(key, 0, len(room.seats) - 1)


async def search(relay: Core, client: Client, message: Fields) -> None:
    await requests.search(relay, client, message, _read_rules(message))


async def invite(relay: Core, client: Client, message: Fields) -> None:
    await requests.invite(relay, client, message, _read_rules(message), read_title(message))


async def tables(relay: Core, client: Client, message: Fields) -> None:
    asked, found, gone = message.items("rooms"), [], []
    if len(asked) > MOST_TABLES_ASKED:
        raise wrong_type("rooms", f"a list of at most {MOST_TABLES_ASKED}", asked)
    for text in asked:
        relay.charge_for_message(client)
        id = read_room_id(Fields({"room": text}))
        seated = await relay.archive.find_seat(client.player, id)
        if seated is None or seated[0].id != id:
            gone.append(text)
        if seated:
            table = v2_table.summary(*seated, relay.heartbeat.now(), relay.limits)
            found.append(table if seated[0].id == id else table | {"moved_from": text})
    client.send({"type": "tables", "tables": found, "gone": gone})


async def leave(relay: Core, client: Client, message: Fields) -> None:
    def get_up(room: Room, now: float) -> Room:
        return seating.leave(room, client.player, now)

    place, room = client.place, None
    id = read_room_id(message) if "room" in message else place and place.live.id
    with suppress(Illegal, Damaged):  # The table is gone already.
        if place and place.live.id == id:
            room = await relay.live.change(place.live, get_up, place)
        elif id:
            room = await relay.live.change_from_afar(client, id, get_up)
    seat = room and room.seat_of_player(client.player)
    now = relay.heartbeat.now()
    table = v2_table.summary(room, seat, now, relay.limits) if room and seat is not None else None
    client.send({"type": "left", "room": id, "table": table})


async def move_seat(relay: Core, client: Client, message: Fields) -> None:
    room = client.room
    if room is None or room.seat_of(client.id) is None:
        raise not_seated()
    if room.searching:
        raise Illegal("not-dealt", "a search cannot be moved")
    requests.charge(relay, client.address_limits.rooms)
    until = relay.heartbeat.now() + SEAT_CODE_SECONDS
    code = await relay.archive.new_code(room.id, SEAT_CODE_LENGTH, until, relay.rng)
    await relay.live.act(
        client, lambda r, seat, _: r.change_seat(seat, code=code, code_until=until)
    )
    client.send({"type": "seat-code", "code": code, "seconds": SEAT_CODE_SECONDS})


def _changed(kind: str, relay: Core, message: Fields, room: Room, seat: int, now: float) -> Room:
    """The requests that only change the room where the client has a seat."""
    match kind:
        case "work":
            return playing.work(room, seat, *requests.read_moment(message))
        case "claim":
            against = _read_seat(room, message)
            return playing.claim(room, against, *requests.read_moment(message), now, relay.limits)
        case "start":
            level = message.choice("level", LEVELS, DEFAULT_LEVEL)
            return host.start(room, seat, level, now, relay.rng, relay.limits)
        case "set-rules":
            return host.set_rules(room, seat, _read_rules(message))
        case "set-title":
            return host.set_title(room, seat, read_title(message))
        case "set-seat":
            chosen = message.choice("level", LEVELS) if "level" in message else None
            return host.set_seat(room, seat, _read_seat(room, message), chosen)
        case "swap":
            one, other = _read_seat(room, message), _read_seat(room, message, "with")
            return host.swap(room, seat, one, other)
        case "stand-in":
            return seating.stand_in(room, _read_seat(room, message))
    return seating.admit(room, message.text("visitor"), _read_seat(room, message))


def _at_table(kind: str) -> Handler:
    async def handle(relay: Core, client: Client, message: Fields) -> None:
        await relay.live.act(client, lambda *at: _changed(kind, relay, message, *at))

    return handle


AT_TABLE = (
    "work",
    "claim",
    "start",
    "set-rules",
    "set-title",
    "set-seat",
    "swap",
    "stand-in",
    "admit",
)
HANDLERS: dict[str, Handler] = {
    "hello": requests.hello,
    "ping": requests.ping,
    "search": search,
    "invite": invite,
    "join": requests.join,
    "tables": tables,
    "leave": leave,
    "act": requests.act,
    "resign": requests.resign,
    "again": requests.again,
    "react": requests.react,
    "rename": requests.rename,
    "move-seat": move_seat,
    **{kind: _at_table(kind) for kind in AT_TABLE},
}
VERSION = Version(
    2,
    lambda limits: {},
    v2_table.describe,
    v2_table.recap,
    lambda room: True,
)

"""What the host of a private table may do."""

from random import Random
from typing import Any

from osteria.engine.errors import Illegal
from osteria.engine.game import Rules
from osteria.relay.limits import Limits
from osteria.relay.rooms.dealing import clear_table, deal, forget_seen
from osteria.relay.rooms.room import EMPTY, Room, Seat


def _require_host(room: Room, seat: int) -> None:
    if room.host != seat:
        raise Illegal("not-host", "only the host may do that")


def _require_host_between_deals(room: Room, seat: int) -> None:
    _require_host(room, seat)
    if room.turn is not None:
        raise Illegal("not-over", "the deal is still being played")


def fill_at(room: Room, limits: Limits) -> float:
    """From when searchers may give the empty seats to the computer."""
    return room.moved_at + limits.fill_seconds


def start(room: Room, seat: int, level: str, now: float, rng: Random, limits: Limits) -> Room:
    if not room.searching:
        _require_host_between_deals(room, seat)
    elif now < fill_at(room, limits):
        raise Illegal("too-early", "others may still come")
    for each in room.seats:
        if (
            each.person
            and each.protocol == 1
            and not (each.present and (each.again or not room.table))
        ):
            raise Illegal("not-allowed", "an older page is dealt in only when it has asked")
    return deal(room, now, rng, level)


def set_title(room: Room, seat: int, title: str) -> Room:
    _require_host(room, seat)
    return room._replace(title=title)


def set_rules(room: Room, seat: int, rules: Rules[Any]) -> Room:
    _require_host_between_deals(room, seat)
    if room.timed and rules is not room.rules:
        raise Illegal("not-allowed", "an older page at this table can play nothing else")
    room = clear_table(room)
    if sum(each.person for each in room.seats) > rules.seats:
        raise Illegal("table-full", f"more than {rules.seats} people are at this table")
    seats = (*room.seats, *[EMPTY] * rules.seats)
    # People first, then the computer, then empty seats from the front; those kept stay in order.
    wanted = sorted(range(len(seats)), key=lambda at: (not seats[at].person, seats[at].free))
    return room._replace(
        rules=rules, seats=tuple(seats[at] for at in sorted(wanted[: rules.seats]))
    )


def set_seat(room: Room, seat: int, target: int, level: str | None) -> Room:
    _require_host_between_deals(room, seat)
    if target == seat:
        raise Illegal("seat-in-use", "that is the host's own seat")
    return forget_seen(clear_table(room).with_seat(target, Seat(level=level)))


def swap(room: Room, seat: int, one: int, other: int) -> Room:
    _require_host_between_deals(room, seat)
    room = clear_table(room)
    return room.with_seat(one, room.seats[other]).with_seat(other, room.seats[one])

"""Protocol 2's `table` message. Cards come only from the engine's snapshot for the seat."""

from osteria.engine.fields import Json
from osteria.engine.snapshot import events_between, snapshot
from osteria.engine.table import level_played
from osteria.relay.limits import Limits
from osteria.relay.protocol.requests import seconds_until
from osteria.relay.protocol.version import Description
from osteria.relay.rooms.host import fill_at
from osteria.relay.rooms.room import Room
from osteria.relay.rooms.seating import visitor_id
from osteria.relay.rooms.stored import missed_by

# A client that is further behind is shown the table as it is now.
MOST_MOVES_REPLAYED = 12


def _level(room: Room, index: int) -> str | None:
    if room.seats[index].plays:
        return None
    if room.table:
        return room.table.level_of(index)
    people = [at for at, seat in enumerate(room.seats) if seat.person]
    return level_played(room.rules, index, room.seats[index].level, people)


def _players(room: Room, now: float, limits: Limits) -> list[Json]:
    turn = room.turn
    return [
        {
            "kind": "person" if seat.player else "computer" if seat.level else "empty",
            "name": seat.name,
            "portrait": seat.portrait,
            "level": _level(room, index),
            "present": seat.present,
            "left": seat.left,
            "stand_in": seat.stand_in,
            "gave_up": seat.gave_up,
            "working": room.working and index == turn,
            "again": seat.again,
            "seconds_left": seconds_until(due, now),
            "wins": seat.wins,
            "games": seat.games,
        }
        for index, (seat, due) in enumerate(zip(room.seats, room.deadlines(limits), strict=True))
    ]


def _stage(room: Room, seat: int | None) -> str:
    if room.table is None or (seat is not None and room.seats[seat].late):
        return "searching" if room.searching else "lobby"
    return "over" if room.turn is None else "playing"


def _shared(room: Room, now: float, limits: Limits) -> Json:
    """What every seat and visitor is told."""
    return {
        "type": "table",
        "room": room.id,
        "code": room.code,
        "title": room.title,
        "game": room.rules.game,
        "options": room.rules.options,
        "host": room.host,
        "players": _players(room, now, limits),
        "visitors": [
            {"id": visitor_id(each), "name": each.name, "portrait": each.portrait}
            for each in room.visitors
        ],
        "deal": room.deal,
        "reactions": room.reactions,
        "timed": room.timed,
        "fill_seconds": seconds_until(fill_at(room, limits), now) if room.searching else None,
        "idle_seconds": max(0, round(now - room.moved_at)),
    }


def _own(room: Room, before: Room | None, seat: int | None) -> Json:
    stage, table, shown = _stage(room, seat), room.table, None
    if table and seat is not None and stage != "lobby":
        shown = snapshot(table, seat, events_between(before and before.table, table, seat))
    own = {"stage": stage, "seat": seat, "moves": room.moves, "turn": room.turn, "snapshot": shown}
    if stage == "over" and seat is not None:
        return own | {"by_computer": room.seats[seat].by_computer}
    return own


def _steps(before: Room | None, room: Room) -> list[Room]:
    """The rooms after `before`, one for each action, as a snapshot's events cover only one."""
    table = room.table
    if before and before.table and table and before.table.record.id == table.record.id:
        # A resignation is no action, but it too comes in a message of its own.
        resigned = table.record.forfeit != before.table.record.forfeit
        if 1 < room.moves - before.moves + resigned <= MOST_MOVES_REPLAYED:
            return [room._replace(table=each) for each in list(table.since(before.moves))[1:]]
    return [room]


def describe(room: Room, now: float, limits: Limits) -> Description:
    shared = _shared(room, now, limits)

    def for_seat(before: Room | None, seat: int | None) -> list[Json]:
        steps = _steps(before, room)
        return [
            shared | _own(new, old, seat) for old, new in zip([before, *steps], steps, strict=False)
        ]

    return for_seat


def recap(room: Room, seat: int | None, now: float, limits: Limits) -> Json:
    if missed := missed_by(room, seat):
        ended, place = missed
        return {"missed": [_shared(ended, now, limits) | _own(ended, ended, place)]}
    return {"missed": []}


def summary(room: Room, seat: int, now: float, limits: Limits) -> Json:
    """For someone who is not at the table."""
    table = _shared(room, now, limits) | _own(room, room, seat) | recap(room, seat, now, limits)
    return table if room.turn is None else table | {"snapshot": None}

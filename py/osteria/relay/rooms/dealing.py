"""When cards are dealt, and what is kept of the deal before."""

from random import Random

from osteria.engine import table as engine
from osteria.engine.records import new_record
from osteria.relay.rooms.room import EMPTY, Room, Seat
from osteria.relay.rooms.stored import as_past

DEFAULT_LEVEL = "medium"
STAND_IN_LEVEL = "hard"


def _for_engine(seats: tuple[Seat, ...]) -> tuple[engine.Seat, ...]:
    return tuple(
        engine.Seat(None if seat.plays else seat.level or STAND_IN_LEVEL, seat.name)
        for seat in seats
    )


def update_engine_seats(room: Room) -> Room:
    """Tells the engine who is in each seat now. A deal that is over keeps those who played it."""
    if room.table is None or room.table.turn is None:
        return room
    return room._replace(table=room.table._replace(seats=_for_engine(room.seats)))


def clear_table(room: Room) -> Room:
    """Back to the lobby. Protocol 1 offers the deal before to anyone who comes back."""
    if room.table is None:
        return room

    def afresh(seat: Seat) -> Seat:
        unseen = (seat.moved and not seat.again) or (seat.protocol == 1 and not seat.late)
        missed = room.deal if unseen else seat.missed
        return seat._replace(
            again=False, late=False, moved=False, gave_up=None, missed=missed, by_computer=()
        )

    seats = tuple(EMPTY if seat.left else afresh(seat) for seat in room.seats)
    return forget_seen(room._replace(seats=seats, table=None, past=(*room.past, as_past(room))))


def forget_seen(room: Room) -> Room:
    missed = {seat.missed for seat in room.seats}
    return room._replace(past=tuple(entry for entry in room.past if entry[0] in missed))


def deal(room: Room, now: float, rng: Random, level: str = DEFAULT_LEVEL) -> Room:
    """Empty seats go to the computer. A match goes on only between the same players."""
    before = None if any(seat.late or seat.left for seat in room.seats) else room.table
    room = clear_table(room)
    seats = tuple(Seat(level=level) if seat.free else seat for seat in room.seats)
    if before:
        table = before.next_deal(rng)._replace(seats=_for_engine(seats))
    else:
        record = new_record(room.rules, rng, first=room.deal % len(seats))
        table = engine.open_table(record, _for_engine(seats))
    return room._replace(seats=seats, table=table, deal=room.deal + 1, moved_at=now, working=False)


def has_no_opponent(room: Room) -> bool:
    return len(room.seats) == 2 and any(seat.left for seat in room.seats)


def deal_if_ready(room: Room, now: float, rng: Random) -> Room:
    """Not before all are there, so that no clock runs on a host who is still in the chat app."""
    if not room.deal:
        ready = all(seat.present or seat.level for seat in room.seats)
        return deal(room, now, rng) if ready else room
    if room.table is None or room.table.turn is not None or has_no_opponent(room):
        return room
    seats = room.seats
    if room.code is None and len(seats) > 2:
        # Strangers have no host to start without someone who has gone.
        seats = tuple(seat._replace(stand_in=seat.person and not seat.present) for seat in seats)
    awaited = [seat for seat in seats if seat.person and not seat.stand_in]
    ready = bool(awaited) and all(seat.present and seat.again for seat in awaited)
    return deal(room._replace(seats=seats), now, rng) if ready else room

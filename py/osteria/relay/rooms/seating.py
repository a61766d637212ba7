"""People come, go and change places."""

from random import Random

from osteria.engine.errors import Illegal
from osteria.relay.rooms.dealing import deal_if_ready, forget_seen, update_engine_seats
from osteria.relay.rooms.playing import advance, give_up
from osteria.relay.rooms.room import EMPTY, Room, Seat

MOST_VISITORS = 4


def _with_visitors(room: Room, staying: list[Seat]) -> Room:
    """The very same room if all stay, so that nothing is saved or sent."""
    return room if len(staying) == len(room.visitors) else room._replace(visitors=tuple(staying))


def _without_visitor(room: Room, player: str) -> Room:
    return _with_visitors(room, [each for each in room.visitors if each.player != player])


def _take_over(room: Room, index: int, arrival: Seat) -> Room:
    """The seat keeps its place in the game, and its score."""
    return _without_visitor(room, arrival.player).change_seat(
        index,
        player=arrival.player,
        name=arrival.name,
        portrait=arrival.portrait,
        protocol=arrival.protocol,
        relay=arrival.relay,
        client=arrival.client,
        away_since=None,
        left=False,
        stand_in=False,
    )


def _take_afresh(room: Room, index: int, arrival: Seat) -> Room:
    late = room.table is not None and room.turn is None
    room = _without_visitor(room, arrival.player).with_seat(index, arrival, late=late, again=late)
    return forget_seen(room)


def _free_seat(room: Room) -> int | None:
    """One that shows a newcomer no cards."""
    if room.turn is not None or (room.deal and not room.open_to_newcomers):
        return None
    free = [index for index, seat in enumerate(room.seats) if seat.free]
    if not room.deal:
        # A guest who went before any card was dealt, such as a link preview, keeps no seat.
        free += [i for i, s in enumerate(room.seats) if s.person and not (s.present or s.host)]
    return free[0] if free else None


def settle(room: Room, now: float, rng: Random) -> Room | None:
    """What follows between deals: a room with nobody left closes, visitors take the free seats,
    and cards may be dealt."""
    if not any(seat.person for seat in room.seats):
        return None
    for visitor in room.visitors:
        if (index := _free_seat(room)) is not None:
            room = _take_afresh(room, index, visitor)
    return deal_if_ready(room, now, rng)


def sit(room: Room, arrival: Seat, *, matched: bool = False) -> Room:
    """Gives a person their own seat back, or a free one, or a place among the visitors."""
    if (own := room.seat_of_player(arrival.player)) is not None:
        return update_engine_seats(_take_over(room, own, arrival))
    index = _free_seat(room)
    if index is not None and (room.code is not None or matched):
        return _take_afresh(room, index, arrival)
    others = _without_visitor(room, arrival.player).visitors
    if not room.open_to_newcomers or arrival.protocol == 1 or len(others) >= MOST_VISITORS:
        raise Illegal("table-full", "every seat at this table is taken")
    return room._replace(visitors=(*others, arrival))


def sit_by_code(room: Room, arrival: Seat, code: str, now: float) -> Room:
    """Brings a seat over from another device."""
    own = room.seat_of_player(arrival.player)
    for index, seat in enumerate(room.seats):
        if seat.code == code and now < seat.code_until and seat.person:
            if own not in (None, index):
                raise Illegal("seat-in-use", "this device already has another seat at the table")
            name, portrait = arrival.name or seat.name, arrival.portrait or seat.portrait
            moved = _take_over(room, index, arrival._replace(name=name, portrait=portrait))
            return update_engine_seats(
                moved if own == index else moved.change_seat(index, code=None)
            )
    if own is None:
        raise Illegal("wrong-code", "no table or seat has this code")
    return sit(room, arrival)


def rename(room: Room, seat: int, name: str, portrait: str) -> Room:
    return update_engine_seats(room.change_seat(seat, name=name, portrait=portrait))


def _absent(room: Room, index: int) -> Seat:
    if room.timed:
        raise Illegal("not-allowed", "a table with clocks has claims instead")
    if room.seats[index].present:
        raise Illegal("seat-in-use", "the person in that seat is present")
    return room.seats[index]


def stand_in(room: Room, index: int) -> Room:
    if not (_absent(room, index).person and room.deal):
        raise Illegal(
            "not-allowed", "the computer stands in only for a person who has been dealt in"
        )
    room = room._replace(working=room.working and room.turn != index)
    return update_engine_seats(room.change_seat(index, stand_in=True))


def visitor_id(visitor: Seat) -> str:
    return visitor.player[:16]


def admit(room: Room, id: str, index: int) -> Room:
    """An absent person's score goes with the seat: it is usually that person, in a new browser."""
    before = _absent(room, index)
    visitor = next((each for each in room.visitors if visitor_id(each) == id), None)
    if visitor is None:
        raise Illegal("stale", "that visitor has gone")
    if before.person:
        visitor = visitor._replace(host=before.host, wins=before.wins, games=before.games)
    by_computer = before.by_computer if before.player else tuple(range(room.moves))
    return update_engine_seats(_take_afresh(room, index, visitor._replace(by_computer=by_computer)))


def step_away(room: Room, client: str, now: float) -> Room:
    """The connection is gone. A seat waits for its person; a place in the queue does not."""
    index = room.seat_of(client)
    if index is None:
        return _with_visitors(room, [each for each in room.visitors if each.client != client])
    if room.searching:
        return room.with_seat(index, EMPTY)
    return room.change_seat(index, relay=None, client=None, away_since=now)


def lose_relays(room: Room, relays: set[str], now: float) -> Room:
    """Those relays died. That is not their players' fault, so the time to move starts again."""
    for index, seat in enumerate(room.seats):
        if seat.present and seat.relay in relays:
            room = room.with_seat(index, EMPTY if room.searching else seat._replace(away_since=now))
            if room.turn is not None and room.timed:
                room = room._replace(moved_at=now)
    return _with_visitors(room, [each for each in room.visitors if each.relay not in relays])


def leave(room: Room, player: str, now: float) -> Room:
    """For good: it withdraws an invitation, and gives up a deal in progress."""
    index = room.seat_of_player(player)
    if index is None:
        return _without_visitor(room, player)
    if room.seats[index].left:
        return room
    if not room.deal and room.seats[index].host:
        return room._replace(seats=(EMPTY,) * len(room.seats))
    if room.table is None:
        return room.with_seat(index, EMPTY)
    if room.turn is not None:
        room = give_up(room, index, room.deal, now)
    if room.table and room.turn is not None and sum(seat.person for seat in room.seats) == 1:
        # Nobody is left for the computer to play with, so the leaver can have a result.
        room = advance(room, room.table.resign(index), now)
    return room.change_seat(
        index, relay=None, client=None, away_since=now, left=True, again=False, host=False
    )

"""What a seat does in a deal."""

from osteria.engine.errors import Illegal
from osteria.engine.table import Table
from osteria.relay.limits import Limits
from osteria.relay.rooms.dealing import forget_seen, has_no_opponent, update_engine_seats
from osteria.relay.rooms.room import Room


def current(room: Room, deal: int, moves: int | None = None) -> Table:
    """The table, provided that a request answers it as it stands."""
    if room.table is None:
        raise Illegal("not-dealt", "no cards have been dealt yet")
    if deal != room.deal or moves not in (None, len(room.table.record.actions)):
        raise Illegal("stale", "the table has moved on since the state that this answers")
    return room.table


def advance(room: Room, table: Table, now: float) -> Room:
    """The deal has gone forward. If that ends it, it counts towards the running score."""
    seats = room.seats
    if result := table.result:
        won = result["sides"][result["winners"][0]] if len(result["winners"]) == 1 else []
        seats = tuple(
            seat._replace(games=seat.games + 1, wins=seat.wins + (at in won and not seat.gave_up))
            for at, seat in enumerate(seats)
        )
    # Field by field, as `_replace` is slow and this is done for every move.
    id, code, rules, _, _, title, deal, _, _, visitors, past = room
    return Room(id, code, rules, seats, now, title, deal, table, False, visitors, past)


def _require_turn(room: Room, table: Table, seat: int) -> None:
    if table.turn != seat or not room.seats[seat].plays:
        table.rules.require_turn(table.state, seat)
        raise Illegal("not-your-turn", "the computer has taken over this seat")


def _note_first_move(room: Room, seat: int) -> Room:
    """Whoever moves has been sent the deal that they missed, so it need not be kept."""
    own = room.seats[seat]
    missed = own.missed if own.protocol == 1 else 0
    return forget_seen(room.change_seat(seat, moved=True, missed=missed))


def act(room: Room, seat: int, deal: int, moves: int, action: str, now: float) -> Room:
    table = current(room, deal, moves)
    _require_turn(room, table, seat)
    if not room.seats[seat].moved:
        room = _note_first_move(room, seat)
    return advance(room, table.act(seat, action), now)


def computer_moved(room: Room, after: Table, now: float) -> Room:
    turn = room.turn
    if turn is not None and room.seats[turn].player:
        room = room.change_seat(turn, by_computer=(*room.seats[turn].by_computer, room.moves))
    return advance(room, after, now)


def work(room: Room, seat: int, deal: int, moves: int) -> Room:
    _require_turn(room, current(room, deal, moves), seat)
    return room if room.working else room._replace(working=True)


def give_up(room: Room, seat: int, deal: int, now: float, how: str = "resigned") -> Room:
    """With more than two seats the computer takes over, and the deal goes on."""
    table = current(room, deal)
    if table.turn is None:
        raise Illegal("game-over", "the game is over")
    if room.seats[seat].gave_up:
        return room
    room = room.change_seat(seat, moved=True, gave_up=how)
    if len(room.seats) == 2:
        return advance(room, table.resign(seat), now)
    return update_engine_seats(room._replace(working=room.working and table.turn != seat))


def claim(room: Room, against: int, deal: int, moves: int, now: float, limits: Limits) -> Room:
    turn, due = current(room, deal, moves).turn, room.deadlines(limits)[against]
    if turn is not None and (due is None or now < due):
        raise Illegal("too-early", "that player still has time")
    return give_up(room, against, deal, now, "timeout")


def ask_again(room: Room, seat: int, deal: int) -> Room:
    if current(room, deal).turn is not None:
        raise Illegal("not-over", "the deal is still being played")
    if has_no_opponent(room):
        raise Illegal("opponent-left", "the other player has left the table")
    return room.change_seat(seat, again=True)

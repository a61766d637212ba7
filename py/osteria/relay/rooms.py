"""A room is plain data. Each change is a function from a room to the next, or to None when the
room is done with, and is handed the time and the randomness that it needs."""

from math import inf
from random import Random
from typing import Any, NamedTuple

import orjson

from osteria.engine.errors import Illegal
from osteria.engine.fairness import fingerprint
from osteria.engine.fields import Fields, Json
from osteria.engine.match import Match, read_match
from osteria.engine.options import rules_for
from osteria.engine.records import Record, check_version, new_record, read_record, replay
from osteria.engine.registry import GAMES
from osteria.relay.limits import Limits

VERSION = 1
RULES = rules_for(GAMES["briscola"].rules)
SEATS = RULES.seats


class Seat(NamedTuple):
    # A hash of the player's token.
    player: str
    name: str
    # The process and the connection that hold the seat.
    relay: str | None
    client: str | None
    away_since: float | None = None
    wants_rematch: bool = False
    left: bool = False

    @property
    def present(self) -> bool:
        return self.away_since is None


class Deal(NamedTuple):
    record: Record
    # These two follow from the record, and are not stored.
    state: Any
    fingerprint: str
    # Whether the record's forfeit was claimed rather than offered.
    claimed: bool = False

    @property
    def over(self) -> bool:
        return RULES.to_move(self.state) is None

    def to_json(self) -> Json:
        return {"record": self.record.to_json(), "claimed": self.claimed}


class Room(NamedTuple):
    # Also the secret in an invitation's link.
    id: str
    # To read aloud. A room from the queue has none.
    code: str | None
    seats: tuple[Seat, ...]
    # When the room was opened, or the deal last went forward.
    moved_at: float
    deal: Deal | None = None
    # The deal before, as it is stored. Only a player who comes back has a use for it.
    previous: bytes | None = None
    match: Match = Match((0,) * SEATS)

    @property
    def searching(self) -> bool:
        return self.code is None and self.deal is None

    def seat_of(self, client: str) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.client == client:
                return index
        return None

    def with_seat(self, index: int, seat: Seat) -> "Room":
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def to_json(self) -> Json:
        return {
            "v": VERSION,
            "id": self.id,
            "code": self.code,
            "seats": list(map(tuple, self.seats)),
            "moved_at": self.moved_at,
            "deal": self.deal and self.deal.to_json(),
            "previous": self.previous and orjson.Fragment(self.previous),
            "match": {"number": self.match.number, "scores": self.match.scores},
        }


def _replayed(record: Record, claimed: bool = False) -> Deal:
    return Deal(record, replay(record), fingerprint(record), claimed)


def read_deal(fields: Fields) -> Deal:
    return _replayed(read_record(type(RULES), fields.child("record")), fields.flag("claimed"))


def read_room(document: Json) -> Room:
    fields = Fields(document)
    check_version(fields, VERSION)
    return Room(
        document["id"],
        document["code"],
        tuple(Seat(*seat) for seat in document["seats"]),
        document["moved_at"],
        read_deal(fields.child("deal")) if "deal" in fields else None,
        orjson.dumps(document["previous"]) if "previous" in fields else None,
        read_match(fields.child("match"), SEATS),
    )


def other(seat: int) -> int:
    return (seat + 1) % SEATS


def _deal(room: Room, now: float, rng: Random) -> Room:
    record = new_record(RULES, rng, first=(room.match.number - 1) % SEATS)
    return room._replace(
        seats=tuple(seat._replace(wants_rematch=False) for seat in room.seats),
        moved_at=now,
        deal=_replayed(record),
        previous=room.deal and orjson.dumps(room.deal.to_json()),
    )


def _deal_if_ready(room: Room, now: float, rng: Random) -> Room:
    """Not before both are there, so that no clock runs on a host who is still in the chat app."""
    if len(room.seats) < SEATS or not all(seat.present for seat in room.seats):
        return room
    if room.deal is None:
        return _deal(room, now, rng)
    if not all(seat.wants_rematch for seat in room.seats):
        return room
    standing = room.match.after(RULES.result(room.deal.state))
    return _deal(room._replace(match=standing._replace(number=standing.number + 1)), now, rng)


def sit(room: Room, comer: Seat, now: float, rng: Random, *, matched: bool = False) -> Room:
    """Gives a player their own seat back, or else the guest's."""
    for index, seat in enumerate(room.seats):
        if seat.player == comer.player:
            back = comer._replace(wants_rematch=seat.wants_rematch)
            return _deal_if_ready(room.with_seat(index, back), now, rng)
    # A visitor who went before any card was dealt, such as a link preview, keeps no seat.
    taken = room.deal is not None or any(seat.present for seat in room.seats[1:])
    if taken or (room.code is None and not matched):
        raise Illegal("table-full", "two people are already at this table")
    return _deal_if_ready(room.with_seat(1, comer), now, rng)


def step_away(room: Room, seat: int, now: float) -> Room | None:
    """The connection is gone. A seat waits for its player; a place in the queue does not."""
    if room.searching:
        return None
    return room.with_seat(seat, room.seats[seat]._replace(relay=None, client=None, away_since=now))


def strand(room: Room, relays: set[str], now: float) -> Room:
    """Those relays died. That is not their players' fault, so the time to move starts again."""
    for index, seat in enumerate(room.seats):
        if seat.present and seat.relay in relays:
            room = room.with_seat(index, seat._replace(away_since=now))
            if room.deal and not room.deal.over:
                room = room._replace(moved_at=now)
    return room


def rename(room: Room, seat: int, name: str) -> Room:
    return room.with_seat(seat, room.seats[seat]._replace(name=name))


def _answered(room: Room, number: int, moves: int | None = None) -> Deal:
    """The deal, provided that the message answers it as it stands."""
    deal = room.deal
    if deal is None:
        raise Illegal("not-dealt", "no cards have been dealt yet")
    if number != room.match.number or moves not in (None, len(deal.record.actions)):
        raise Illegal("stale", "the table has moved on since the state that this answers")
    return deal


def play(room: Room, seat: int, number: int, moves: int, card: str, now: float) -> Room:
    deal = _answered(room, number, moves)
    RULES.require_turn(deal.state, seat)
    played = Deal(deal.record.then(card), RULES.act(deal.state, card), deal.fingerprint)
    return Room(room.id, room.code, room.seats, now, played, room.previous, room.match)


def _forfeit(room: Room, deal: Deal, loser: int, now: float, *, claimed: bool = False) -> Room:
    record, state = deal.record._replace(forfeit=loser), RULES.forfeit(deal.state, loser)
    return room._replace(deal=Deal(record, state, deal.fingerprint, claimed), moved_at=now)


def resign(room: Room, seat: int, number: int, now: float) -> Room:
    return _forfeit(room, _answered(room, number), seat, now)


def deadlines(room: Room, limits: Limits) -> list[float | None]:
    """For each seat, from when the win may be claimed against it, as things stand."""
    due: list[float | None] = [None] * len(room.seats)
    turn = room.deal and RULES.to_move(room.deal.state)
    if turn is not None:
        due[turn] = room.moved_at + limits.move_seconds
        for index, seat in enumerate(room.seats):
            if seat.away_since is not None:
                due[index] = min(seat.away_since + limits.away_seconds, due[index] or inf)
    return due


def claim(room: Room, seat: int, number: int, moves: int, now: float, limits: Limits) -> Room:
    deal = _answered(room, number, moves)
    due = deadlines(room, limits)[other(seat)]
    if not deal.over and (due is None or now < due):
        raise Illegal("too-early", "the other player still has time")
    return _forfeit(room, deal, other(seat), now, claimed=True)


def ask_rematch(room: Room, seat: int, number: int, now: float, rng: Random) -> Room:
    if not _answered(room, number).over:
        raise Illegal("not-over", "the deal is still being played")
    if room.seats[other(seat)].left:
        raise Illegal("opponent-left", "the other player has left the table")
    asked = room.with_seat(seat, room.seats[seat]._replace(wants_rematch=True))
    return _deal_if_ready(asked, now, rng)


def leave(room: Room, seat: int, now: float) -> Room | None:
    """For good: it withdraws an invitation, and gives up a deal in progress."""
    if room.deal is None:
        return room._replace(seats=room.seats[:seat]) if seat else None
    if room.seats[other(seat)].left:
        return None
    if not room.deal.over:
        room = _forfeit(room, room.deal, seat, now)
    player, name, *_ = room.seats[seat]
    return room.with_seat(seat, Seat(player, name, None, None, away_since=now, left=True))

"""A room, its seats, and what follows from them."""

from math import inf
from operator import attrgetter
from typing import Any, NamedTuple

from osteria.engine.game import Rules
from osteria.engine.table import Table
from osteria.relay.limits import Limits

REACTIONS = ("hello", "well-played", "lucky", "oops", "thanks", "good-game")


class Seat(NamedTuple):
    """A person's, the computer's, or empty. It is stored as a list, so the order is fixed."""

    # A hash of the person's token.
    player: str = ""
    name: str = ""
    portrait: str = ""
    protocol: int = 0
    # The process and the connection that hold the seat.
    relay: str | None = None
    client: str | None = None
    away_since: float | None = None
    # Of a seat that is the computer's own.
    level: str | None = None
    host: bool = False
    again: bool = False
    left: bool = False
    stand_in: bool = False
    # Sat down after the deal on the table had ended, and so is not shown it.
    late: bool = False
    # In this deal: whether they have moved, and "resigned" or "timeout".
    moved: bool = False
    gave_up: str | None = None
    # The number of an earlier deal whose end they may not have seen.
    missed: int = 0
    wins: int = 0
    games: int = 0
    # Takes the seat to another device, until that time.
    code: str | None = None
    code_until: float = 0
    # In this deal: which of the record's actions the computer made in this person's place.
    by_computer: tuple[int, ...] = ()

    @property
    def person(self) -> bool:
        return bool(self.player) and not self.left

    @property
    def present(self) -> bool:
        return bool(self.player) and self.away_since is None

    @property
    def free(self) -> bool:
        return not (self.person or self.level)

    @property
    def plays(self) -> bool:
        """Whether a person, and not the computer, makes this seat's moves."""
        return bool(self.player) and not (self.gave_up or self.stand_in)


EMPTY = Seat()
_PROTOCOL = attrgetter("protocol")


class Room(NamedTuple):
    # Also the secret in an invitation's link.
    id: str
    # To read aloud. A room from the queue has none.
    code: str | None
    rules: Rules[Any]
    seats: tuple[Seat, ...]
    # When the room was opened, or a deal last went forward.
    moved_at: float
    title: str = ""
    # How many deals there have been.
    deal: int = 0
    table: Table | None = None
    # Whether the seat to move is at work on its turn.
    working: bool = False
    visitors: tuple[Seat, ...] = ()
    # Each deal that a seat has missed: its number, and the room as it was stored at its end.
    past: tuple[tuple[int, bytes], ...] = ()

    @property
    def searching(self) -> bool:
        return self.code is None and not self.deal

    @property
    def turn(self) -> int | None:
        return self.table.turn if self.table else None

    @property
    def moves(self) -> int:
        return len(self.table.record.actions) if self.table else 0

    @property
    def timed(self) -> bool:
        """Protocol 1 promises clocks at every table."""
        return self.code is None or 1 in [seat.protocol for seat in self.seats if not seat.left]

    @property
    def open_to_newcomers(self) -> bool:
        """Protocol 1 has no way to let anyone in once cards have been dealt."""
        return self.code is not None and max(map(_PROTOCOL, self.seats)) > 1

    @property
    def lasting(self) -> bool:
        return self.deal > 0 and self.open_to_newcomers

    @property
    def host(self) -> int | None:
        if self.code is None:
            return None
        people = [index for index, seat in enumerate(self.seats) if seat.person]
        people.sort(key=lambda index: not self.seats[index].host)
        if self.deal:
            people.sort(key=lambda i: (self.seats[i].protocol == 1, not self.seats[i].present))
        return people[0] if people else None

    @property
    def reactions(self) -> tuple[str, ...]:
        calls = self.rules.calls(self.table.state) if self.table else ()
        return (*REACTIONS, *calls)

    def seat_of(self, client: str) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.client == client:
                return index
        return None

    def seat_of_player(self, player: str) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.player == player), None)

    def with_seat(self, index: int, seat: Seat, **changes: Any) -> "Room":
        seat = seat._replace(**changes)
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def change_seat(self, index: int, **changes: Any) -> "Room":
        return self.with_seat(index, self.seats[index], **changes)

    def expires(self, limits: Limits) -> float:
        return self.moved_at + (limits.private_seconds if self.lasting else limits.keep_seconds)

    def deadlines(self, limits: Limits) -> list[float | None]:
        """For each seat, from when a claim may be made against it, as things stand."""
        due: list[float | None] = [None] * len(self.seats)
        turn = self.turn
        if turn is None or not self.timed:
            return due
        to_move = limits.long_move_seconds if self.rules.long_turns else limits.move_seconds
        if self.seats[turn].plays:
            due[turn] = self.moved_at + to_move
        for index, seat in enumerate(self.seats):
            if seat.away_since is not None and seat.plays:
                due[index] = min(seat.away_since + limits.away_seconds, due[index] or inf)
        return due

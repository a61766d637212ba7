"""The Machiavelli coach, as the page asks for it."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache
from itertools import pairwise

from osteria.engine.errors import Unreadable, excerpt
from osteria.engine.fields import Fields, Json
from osteria.engine.machiavelli.coach import hints
from osteria.engine.machiavelli.coach.typed import SUIT_LETTERS, read_typed
from osteria.engine.machiavelli.editor.ops import read_turn
from osteria.engine.machiavelli.editor.turn import Turn
from osteria.engine.machiavelli.melds import Table
from osteria.engine.machiavelli.puzzles import making, sharing
from osteria.engine.machiavelli.spread import Spread, read_spread, require_hand
from osteria.engine.machiavelli.table_rules import Machiavelli
from osteria.engine.machiavelli.view import show_turn, turn_of
from osteria.engine.records import Record, read_record_and_seat, states

# Few enough that the worker is soon free to answer a tap.
ATTEMPTS_A_CALL = 4


@lru_cache(maxsize=1)
def _turns(record: Record, seat: int) -> list[tuple[Turn, Table]]:
    """Each of the seat's turns: its start, and the table it left."""
    return [
        (turn_of(before, seat), after.table)
        for before, after in pairwise(states(record))
        if before.seat == seat
    ]


def review_turn(request: Fields) -> Json:
    """The seat's turn number `index`, from 0. Past its last, the turn is null."""
    turns = _turns(*read_record_and_seat(Machiavelli, request))
    index = request.integer("index", low=0)
    if index >= len(turns):
        return {"count": len(turns), "turn": None}
    return {"count": len(turns), "turn": {"index": index, **hints.judge(*turns[index])}}


def solve(request: Fields) -> Json:
    """`table` and `hand` are both typed text, or both lists of cards."""
    if isinstance(request.value("hand"), str):
        letters = request.choice("letters", SUIT_LETTERS, "en")
        spread = read_typed(request.text("table", ""), request.text("hand"), letters)
    else:
        spread = read_spread(request)
    require_hand(spread.hand)
    turn = spread.as_turn()
    return {"view": show_turn(turn), "best": hints.advise(turn)}


def make_puzzle(request: Fields) -> Json:
    """The puzzle of a `date`, or of a `grade` and a `seed`; or null, and the next `attempt`."""
    if "date" in request:
        day = _read_date(request.text("date"))
        seed, grade = day.isoformat(), making.DAILY_GRADES[day.weekday()]
    else:
        seed, grade = request.text("seed", longest=200), request.choice("grade", making.GRADES)
    first = request.integer("attempt", 0, 10**6, default=0)
    for number in range(first, first + ATTEMPTS_A_CALL):
        if puzzle := making.attempt(seed, grade, number):
            return _show_puzzle(puzzle)
    return {"puzzle": None, "attempt": first + ATTEMPTS_A_CALL}


def _read_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise Unreadable("bad-date", f"{excerpt(text)} is no date such as 2027-01-31") from None


def _show_puzzle(puzzle: Spread) -> Json:
    """The editor takes it from here."""
    grade = making.grade_of(puzzle)
    return {"puzzle": puzzle.to_json(), "grade": grade, "view": show_turn(puzzle.as_turn())}


OPS: dict[str, Callable[[Fields], Json]] = {
    "hint": lambda request: hints.advise(read_turn(request)),
    "review-turn": review_turn,
    "solve": solve,
    "puzzle-make": make_puzzle,
    "puzzle-show": lambda request: _show_puzzle(read_spread(request.child("puzzle"))),
    "puzzle-link": sharing.write,
    "puzzle-open-link": sharing.read,
}

"""A game against the computer. The page keeps the sitting and sends it with every request, so the
worker holds nothing that a crash could lose."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from osteria.engine.errors import Illegal
from osteria.engine.fairness import fingerprint
from osteria.engine.fields import Fields, Json
from osteria.engine.game import LEVELS, SEATS, Game, State
from osteria.engine.match import Match, read_match
from osteria.engine.records import Record, check_version, new_record, read_record, replay

VERSION = 1


class Sitting(NamedTuple):
    record: Record
    seat: int
    level: str
    match: Match = Match()
    # The turn in progress. It is kept out of the record, so that taps may change and records last.
    draft: Json | None = None

    def to_json(self) -> Json:
        parts = {"record": self.record.to_json(), "match": self.match.to_json()}
        return {"v": VERSION, **self._asdict(), **parts}


def read_sitting(game: Game[Any], request: Fields) -> Sitting:
    fields = request.child("sitting")
    check_version(fields, VERSION)
    return Sitting(
        read_record(game, fields.child("record")),
        fields.integer("seat", 0, SEATS - 1),
        fields.choice("level", LEVELS),
        read_match(fields.child("match")),
        fields.value("draft") if "draft" in fields else None,
    )


# The last record seen for each game, with its state: a tap need not replay a hundred turns.
_latest: dict[str, tuple[Record, Any]] = {}


def state_of(game: Game[State], record: Record) -> State:
    known, state = _latest.get(game.name, (None, None))
    if record != known:
        state = replay(game, record)
        _latest[game.name] = record, state
    return state  # type: ignore[return-value]


def require_turn(game: Game[State], state: State, seat: int) -> None:
    to_move = game.to_move(state)
    if to_move is None:
        raise Illegal("game-over", "the game is over")
    if to_move != seat:
        raise Illegal("not-your-turn", "it is the other player's turn")


def reply(game: Game[Any], sitting: Sitting, events: Sequence[Json] = ()) -> Json:
    """The sitting to save, and all that the screen may know of it."""
    state = state_of(game, sitting.record)
    result = game.result(state)
    return {
        "sitting": sitting.to_json(),
        "view": game.view(state, sitting.seat, sitting.draft),
        "events": list(events),
        "result": result and result.to_json(),
        "match": sitting.match.after(result).to_json(),
        "fingerprint": fingerprint(sitting.record),
        "at_stake": result is None and sitting.record.has_moved(sitting.seat),
    }


def advance(game: Game[Any], sitting: Sitting, action: str) -> Json:
    before = state_of(game, sitting.record)
    after = game.act(before, action)
    record = sitting.record.then(action)
    _latest[game.name] = record, after
    moved_on = sitting._replace(record=record, draft=None)
    return reply(game, moved_on, game.events(before, after, sitting.seat))


def begin(game: Game[Any], sitting: Sitting) -> Json:
    return reply(game, sitting, [{"type": "dealt"}])


def start(game: Game[Any], request: Fields) -> Json:
    """A new game. After `sitting` the other seat moves first, and its match goes on unless
    `new_match` is set, it has been won, or `to_target` asks for the other kind of match."""
    target = game.match_target if request.flag("to_target") else None
    match, first = Match(target=target), 0
    if "sitting" in request:
        previous = read_sitting(game, request)
        first = (previous.record.first + 1) % SEATS
        result = game.result(state_of(game, previous.record))
        standing = previous.match.after(result)
        if not request.flag("new_match") and standing.winner is None and standing.target == target:
            match = standing._replace(number=standing.number + (result is not None))
    record = new_record(game, request.rng(), first)
    return begin(game, Sitting(record, 0, request.choice("level", LEVELS), match))


def show(game: Game[Any], request: Fields) -> Json:
    return reply(game, read_sitting(game, request))


def act(game: Game[Any], request: Fields) -> Json:
    sitting = read_sitting(game, request)
    require_turn(game, state_of(game, sitting.record), sitting.seat)
    return advance(game, sitting, request.text("action"))


def computer(game: Game[Any], request: Fields) -> Json:
    sitting = read_sitting(game, request)
    state = state_of(game, sitting.record)
    require_turn(game, state, (sitting.seat + 1) % SEATS)
    return advance(game, sitting, game.choose(state, sitting.level, request.rng()))


def give_up(game: Game[Any], request: Fields) -> Json:
    """A loss once the player has moved. Before that the game has no result, and never counted."""
    sitting = read_sitting(game, request)
    record = sitting.record
    if game.to_move(state_of(game, record)) is not None and record.has_moved(sitting.seat):
        sitting = sitting._replace(record=record._replace(forfeit=sitting.seat), draft=None)
    return reply(game, sitting)

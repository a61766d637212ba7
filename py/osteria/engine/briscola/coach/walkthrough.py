"""Deals to step through: a finished one, for its review, and the tutorial's."""

from itertools import pairwise

from osteria.engine.briscola import rules, view
from osteria.engine.briscola.game import GAME
from osteria.engine.errors import Illegal
from osteria.engine.fields import Fields, Json
from osteria.engine.game import SEATS
from osteria.engine.records import Record, read_record, replay, states

# Each trick teaches one thing, and the page has the words for it.
_LESSON_TOP = "4S 3D 2H 6S KD JS 7H JD 5C 7D 2C 6D 3S 4D KS 5D QD"
_LESSON_PLAY = "4S 6S KD 3D 5C JS 7D JD 2C 6D 3S 2H"


def retrace(request: Fields) -> Json:
    """The table at each of the seat's turns. The deal is over, so the other hand may be shown."""
    record = read_record(GAME, request.child("record"))
    seat = request.integer("seat", 0, SEATS - 1)
    last = replay(GAME, record)
    if rules.to_move(last) is not None:
        raise Illegal("not-finished", "the deal is still being played")
    turns = [
        {
            "view": view.view(state, seat),
            "their_hand": list(state.hands[(seat + 1) % SEATS]),
            "trick": view.view(after, seat)["last_trick"] if after else None,
        }
        for state, after in _turns(list(states(GAME, record)), seat)
    ]
    return {"turns": turns}


def _turns(deal: list[rules.State], seat: int) -> list[tuple[rules.State, rules.State | None]]:
    """Each state in which the seat played, with the one after that trick if it was completed."""
    ends = deal[SEATS::SEATS]
    return [
        (state, ends[len(state.tricks)] if len(state.tricks) < len(ends) else None)
        for state in deal[:-1]
        if rules.to_move(state) == seat
    ]


def tutorial(request: Fields) -> Json:
    """What seat 0 sees after each card of the lesson, and the record to play on from."""
    deck = tuple(dict.fromkeys([*_LESSON_TOP.split(), *rules.DECK]))
    record = Record("tutorial", GAME.name, deck, "", 0, tuple(_LESSON_PLAY.split()))
    deal = list(states(GAME, record))
    events = [[{"type": "dealt"}], *(view.events(*pair, 0) for pair in pairwise(deal))]
    steps = [
        {"view": view.view(state, 0), "events": seen, "result": None}
        for state, seen in zip(deal, events, strict=True)
    ]
    return {"steps": steps, "record": record.to_json()}

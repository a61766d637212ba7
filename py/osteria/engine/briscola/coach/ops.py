"""The Briscola coach, as the page asks for it."""

from collections.abc import Callable

from osteria.engine.briscola import rules, view
from osteria.engine.briscola.bots.endgame import result
from osteria.engine.briscola.coach import hints, review, walkthrough
from osteria.engine.briscola.questions import read_position
from osteria.engine.briscola.table_rules import Briscola
from osteria.engine.cards import SUITS
from osteria.engine.fields import Fields, Json, wrong_type
from osteria.engine.records import read_record_and_seat, replay, states


def hint(request: Fields) -> Json:
    position = read_position(request.child("view"))
    card = hints.advise(position)
    return {"card": card, "reason": hints.explain(position, card)}


def worth_counting(request: Fields) -> Json:
    return {"groups": hints.worth_counting(request.choice("trumps", tuple(SUITS)))}


def review_move(request: Fields) -> Json:
    """The seat's card in trick `index`, from 0. Past its last card, the move is null."""
    record, seat = read_record_and_seat(Briscola, request)
    index = request.integer("index", low=0)
    *earlier, _ = states(record)
    turns = [action for action, state in enumerate(earlier) if rules.to_move(state) == seat]
    if index >= len(turns):
        return {"count": len(turns), "move": None}
    action = turns[index]
    judged = review.judge(view.position(earlier[action], seat), record.actions[action])
    return {"count": len(turns), "move": {"index": index, "action": action, **judged}}


def review_summary(request: Fields) -> Json:
    """`moves` are the moves that `review_move` gave."""
    record, seat = read_record_and_seat(Briscola, request)
    state = replay(record)
    moves = request.items("moves")
    priced = [(_chance(move, "before"), _cost(move)) for move in moves]
    mistakes = [move for move in moves if Fields(move, "move").flag("mistake")]
    mistakes.sort(key=_cost, reverse=True)
    return {
        "verdict": review.verdict(state, seat, [_cost(move) for move in mistakes], priced),
        "mistakes": mistakes[: review.WORST],
        "mistake_count": len(mistakes),
        "final": _final(state, seat),
    }


def _cost(move: Json) -> float:
    return _chance(move, "cost")


def _chance(move: Json, key: str) -> float:
    value = Fields(move, "move").value(key)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise wrong_type(key, "a number from 0 to 1", value)
    return float(value)


def _final(state: rules.State, seat: int) -> float | None:
    """Where the graph of the chance ends, if the deal was played out."""
    if any(state.hands):
        return None
    return result(state.points[seat])


OPS: dict[str, Callable[[Fields], Json]] = {
    "hint": hint,
    "worth-counting": worth_counting,
    "retrace": walkthrough.retrace,
    "review-move": review_move,
    "review-summary": review_summary,
}

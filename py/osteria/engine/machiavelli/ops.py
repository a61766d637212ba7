"""What the page may ask of Machiavelli, beyond what every game answers."""

from collections.abc import Callable

from osteria.engine.fields import Fields, Json
from osteria.engine.machiavelli.coach import ops as coach_ops
from osteria.engine.machiavelli.editor import draft
from osteria.engine.machiavelli.game import GAME
from osteria.engine.machiavelli.puzzles import sharing
from osteria.engine.machiavelli.seated import carry_on, end_turn, read_turn

__all__ = ["GAME", "OPS"]


def _move(request: Fields) -> Json:
    sitting, turn = read_turn(request)
    return carry_on(sitting, draft.apply_move(turn, request.child("move")))


OPS: dict[str, Callable[[Fields], Json]] = {
    **coach_ops.OPS,
    "move": _move,
    "puzzle-link": sharing.write,
    "puzzle-open-link": sharing.read,
    "pass": lambda request: end_turn(*read_turn(request)),
    "targets": lambda request: draft.targets(read_turn(request)[1], request.integers("cards")),
}

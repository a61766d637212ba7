"""The player's turn within a sitting."""

from osteria.engine.fields import Fields, Json
from osteria.engine.machiavelli.editor.draft import write_draft
from osteria.engine.machiavelli.editor.turn import Turn, finish
from osteria.engine.machiavelli.game import GAME
from osteria.engine.machiavelli.rules import write_action
from osteria.engine.machiavelli.view import turn_of
from osteria.engine.sitting import Sitting, advance, read_sitting, reply, require_turn, state_of


def read_turn(request: Fields) -> tuple[Sitting, Turn]:
    sitting = read_sitting(GAME, request)
    state = state_of(GAME, sitting.record)
    require_turn(GAME, state, sitting.seat)
    return sitting, turn_of(state, sitting.seat, sitting.draft)


def end_turn(sitting: Sitting, turn: Turn) -> Json:
    return advance(GAME, sitting, write_action(turn.start_table, finish(turn)))


def carry_on(sitting: Sitting, turn: Turn) -> Json:
    """Saves the turn so far. An empty hand and a legal table go out at once, with no Pass."""
    if turn.goes_out:
        return end_turn(sitting, turn)
    return reply(GAME, sitting._replace(draft=write_draft(turn)))

"""Machiavelli, as the shared layer sees it. An action is a whole turn: the table that it leaves."""

from random import Random

from osteria.engine.game import Game
from osteria.engine.machiavelli import rules, view
from osteria.engine.machiavelli.bots import levels
from osteria.engine.machiavelli.layout import lay_out
from osteria.engine.machiavelli.melds import copies_on, names


def _choose(state: rules.State, level: str, rng: Random) -> str:
    seat = rules.seat_to_move(state)
    wanted = levels.choose(view.position(state, seat), level, rng)
    return rules.write_action(state.table, lay_out(state.table, state.hands[seat], wanted, seat))


GAME: Game[rules.State] = Game(
    name="machiavelli",
    deck=rules.DECK,
    deal=rules.deal,
    to_move=rules.to_move,
    act=rules.play,
    forfeit=rules.forfeit,
    result=rules.result,
    view=view.view,
    events=view.events,
    choose=_choose,
    dealt_to=lambda state, seat: names(state.dealt[seat]),
    face_up=lambda state: sorted(names(copies_on(state.table))),
)

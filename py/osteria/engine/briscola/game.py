"""Briscola, as the shared layer sees it. An action is the card played."""

from random import Random

from osteria.engine.briscola import rules, view
from osteria.engine.briscola.bots import levels
from osteria.engine.game import Game

DEALS_TO_WIN = 2


def _choose(state: rules.State, level: str, rng: Random) -> str:
    return levels.choose(view.position(state, rules.seat_to_move(state)), level, rng)


GAME: Game[rules.State] = Game(
    name="briscola",
    deck=rules.DECK,
    deal=rules.deal,
    to_move=rules.to_move,
    act=rules.play,
    forfeit=rules.forfeit,
    result=rules.result,
    view=lambda state, seat, draft: view.view(state, seat),
    events=view.events,
    choose=_choose,
    dealt_to=lambda state, seat: state.dealt[seat],
    face_up=lambda state: (state.briscola, *state.played),
    match_target=DEALS_TO_WIN,
)

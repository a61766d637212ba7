"""Briscola's entry in the registry."""

from osteria.engine.briscola.bots import levels
from osteria.engine.briscola.coach.lessons import LESSONS
from osteria.engine.briscola.coach.ops import OPS
from osteria.engine.briscola.table_rules import Briscola
from osteria.engine.briscola.view import position_in
from osteria.engine.game import Game

GAME = Game(
    Briscola, lambda view, level, rng: levels.choose(position_in(view), level, rng), OPS, LESSONS
)

"""The computer's turn."""

from random import Random

from osteria.engine.machiavelli.solver import Melds, solve
from osteria.engine.machiavelli.view import Position


def choose(position: Position, level: str, rng: Random) -> Melds:
    return solve(position.table, position.hand)

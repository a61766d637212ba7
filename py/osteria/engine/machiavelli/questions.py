"""The lines that `osteria solve` and `osteria bot machiavelli` answer."""

from random import Random

from osteria.engine.errors import Unreadable
from osteria.engine.fields import Fields, Json
from osteria.engine.machiavelli.bots import levels
from osteria.engine.machiavelli.rules import DECK
from osteria.engine.machiavelli.solver.search import Solver, card_value, laid_between
from osteria.engine.machiavelli.spread import read_spread, require_hand
from osteria.engine.machiavelli.view import Position


def solve(question: Fields) -> Json:
    table, hand = read_spread(question)
    by_value = question.choice("maximise", ("cards", "value"), "cards") == "value"
    solver = Solver(table, hand, worth=card_value) if by_value else Solver(table, hand)
    return {"table": solver.tidiest(), "laid": solver.laid}


def answer(question: Fields, level: str, rng: Random) -> Json:
    table, hand = read_spread(question)
    require_hand(hand)
    stock = question.integer("stock", 0, len(DECK))
    opponents = tuple(question.integers("opponents", 1, len(DECK)))
    if not opponents:
        raise Unreadable("no-opponent", "'opponents' must say how many cards the other hand has")
    idle = question.integer("idle", 0, len(opponents), default=0)
    after = levels.choose(Position(table, hand, stock, opponents, idle), level, rng)
    return {"table": after, "laid": laid_between(table, after)}

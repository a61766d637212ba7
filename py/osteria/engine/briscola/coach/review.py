"""Judges each card of a deal by what its player could know at the time."""

from collections.abc import Sequence
from math import prod

from osteria.engine.briscola import rules
from osteria.engine.briscola.bots import expert, opponent
from osteria.engine.briscola.bots.recall import recall
from osteria.engine.briscola.coach import hints
from osteria.engine.briscola.view import Position
from osteria.engine.cards import Card
from osteria.engine.fields import Json

# The smallest cost that counts as a mistake, by the draws left from which it applies: twice the
# error that `python -m benchmarks.noise` measures in a gap between two cards, rounded up.
NOISE = {9: 0.06, 5: 0.11, 2: 0.11, 1: 0.11, 0: 0.0}
WORST = 3
# Mistakes that add up to less than the first did not lose the deal; from the second, they did.
SLIGHT, GRAVE = 0.1, 0.3
# A player who is behind has few points of chance left to lose, so bad cards played then look cheap.
# The cards take the blame only if this share of the chance was kept, while there was any hope.
KEPT, HOPE = 2 / 3, 0.02


def noise(draws: int) -> float:
    return next(margin for start, margin in NOISE.items() if draws >= start)


def chances(position: Position) -> dict[Card, float]:
    """As shown to the player. With the stock gone they are exact: 1, 0.5 or 0."""
    slip = opponent.SLIP if recall(position).draws else 0
    return {card: round(value, 3) for card, value in expert.chances(position, slip).items()}


def judge(position: Position, card: Card) -> Json:
    known, values = recall(position), chances(position)
    before, after = max(values.values()), values[card]
    better = hints.advise(position) if after < before else None
    if better == card:
        # What a hint would have named costs nothing.
        before, better = after, None
    cost = round(before - after, 3)
    return {
        "card": card,
        "led": known.led,
        "hand": list(position.hand),
        "before": before,
        "after": after,
        "cost": cost,
        "mistake": cost > noise(known.draws),
        "better": better,
        "reason": better and hints.explain(position, better),
    }


def verdict(
    state: rules.State, seat: int, costs: Sequence[float], moves: Sequence[tuple[float, float]]
) -> str:
    """From how the deal ended, what each mistake cost, and every move's chance before and cost."""
    result = rules.result(state)
    if result is None:
        return "unfinished"
    if state.forfeit is not None:
        return "gave-up" if state.forfeit == seat else "other-gave-up"
    if any(seat in result["sides"][side] for side in result["winners"]):
        return ("drawn" if len(result["winners"]) > 1 else "won") + ("" if costs else "-clean")
    # Many slips, each too small to be called a mistake, are not bad luck either.
    total = sum(cost for _, cost in moves)
    kept = prod(1 - cost / before for before, cost in moves if before >= HOPE)
    if sum(costs) < SLIGHT and total < GRAVE and kept >= KEPT:
        return "lost-cards"
    if not costs:
        return "lost-slips"
    return "lost-both" if sum(costs) < GRAVE else "lost-play"

"""The four opponents. They differ in what they can see to do, and none has any luck of its own."""

from random import Random

from osteria.engine.cards import Card
from osteria.engine.machiavelli.bots import expert
from osteria.engine.machiavelli.melds import is_meld
from osteria.engine.machiavelli.solver.piles import mask_of, spell
from osteria.engine.machiavelli.solver.search import Melds, Solver, laid_between, solve
from osteria.engine.machiavelli.view import Position

# How often easy misses a meld in its hand, or a card that would go on an end, for one turn.
OVERLOOKS = 0.25
# How many melds medium can take apart in its head at once.
MEDIUM_REACH = 2


def choose(position: Position, level: str, rng: Random) -> Melds:
    """The table that the turn leaves. Laying nothing is a pass."""
    if level == "easy":
        return _plain(position.table, list(position.hand), rng, OVERLOOKS)
    if level == "medium":
        return _medium(position, rng)
    if level == "hard":
        return solve(position.table, position.hand)
    return solve(position.table, expert.cards_to_lay(position, rng))


def _plain(table: Melds, hand: list[Card], rng: Random, overlooks: float = 0) -> Melds:
    """Melds from the hand, then single cards on the ends. What is laid leaves `hand`."""
    melds = [list(meld) for meld in table]
    for meld in solve([], hand):
        if rng.random() >= overlooks:
            melds.append(meld)
            _remove(hand, meld)
    # Nobody overlooks their last card.
    noticed = [card for card in hand if len(hand) == 1 or rng.random() >= overlooks]
    while fit := next(((c, m) for c in noticed for m in melds if is_meld([*m, c])), None):
        card, meld = fit
        meld[:] = spell(mask_of([*meld, card]))
        noticed.remove(card)
        hand.remove(card)
    return melds


def _medium(position: Position, rng: Random) -> Melds:
    hand = list(position.hand)
    table = _plain(position.table, hand, rng)
    after = Solver(table, hand, reach=MEDIUM_REACH).tidiest()
    _remove(hand, laid_between(table, after))
    return _plain(after, hand, rng)


def _remove(hand: list[Card], cards: list[Card]) -> None:
    for card in cards:
        hand.remove(card)

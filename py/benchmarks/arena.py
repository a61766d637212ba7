"""Briscola levels against each other, each deal from both seats. A draw scores half."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from benchmarks import ladder
from osteria.engine.briscola import rules
from osteria.engine.briscola.bots import levels
from osteria.engine.briscola.view import Position, position
from osteria.engine.cards import Card
from osteria.engine.game import LEVELS

Player = Callable[[Position], Card]
PAIRS = [(stronger, weaker) for weaker, stronger in pairwise(("random", *LEVELS))]


def player(name: str, rng: Random) -> Player:
    if name == "random":
        return lambda seen: rng.choice(seen.hand)
    return lambda seen: levels.choose(seen, name, rng)


def decks(count: int, rng: Random) -> Iterator[tuple[Card, ...]]:
    return (tuple(rng.sample(rules.DECK, len(rules.DECK))) for _ in range(count))


def play(players: tuple[Player, Player], deck: tuple[Card, ...]) -> float:
    """The first seat's score."""
    state = rules.deal(deck, 0)
    while (seat := rules.to_move(state)) is not None:
        state = rules.play(state, players[seat](position(state, seat)))
    first, second = state.points
    return (first > second) + (first == second) / 2


def match(ours: Player, theirs: Player, deals: int, rng: Random) -> tuple[float, float]:
    """Our score in percent, and its margin."""
    return ladder.score(
        [
            50 * (play((ours, theirs), deck) + 1 - play((theirs, ours), deck))
            for deck in decks(deals, rng)
        ]
    )


def duel(ours: str, theirs: str, deals: int, rng: Random) -> str:
    score, margin = match(player(ours, rng), player(theirs, rng), deals, rng)
    return f"{ours} scores {score:.1f}% ± {margin:.1f} against {theirs}"


if __name__ == "__main__":
    ladder.climb(__doc__, duel, PAIRS, deals=2000)

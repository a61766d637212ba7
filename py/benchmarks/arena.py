"""Briscola levels against each other, each deal from both seats. A draw scores half."""

import argparse
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from statistics import mean, pstdev

from osteria.engine.briscola import bots, rules
from osteria.engine.briscola.view import Position, position
from osteria.engine.cards import Card
from osteria.engine.game import LEVELS

Player = Callable[[Position], Card]
LADDER = ("random", *LEVELS)


def player(name: str, rng: Random) -> Player:
    if name == "random":
        return lambda seen: rng.choice(seen.hand)
    return lambda seen: bots.choose(seen, name, rng)


def decks(count: int, rng: Random) -> Iterator[tuple[Card, ...]]:
    return (tuple(rng.sample(rules.DECK, len(rules.DECK))) for _ in range(count))


def play(players: tuple[Player, Player], deck: tuple[Card, ...]) -> float:
    """The first seat's score."""
    state = rules.deal(deck, 0)
    while (seat := rules.to_move(state)) is not None:
        state = rules.play(state, players[seat](position(state, seat)))
    first, second = state.points
    return (first > second) + (first == second) / 2


def match(ours: Player, theirs: Player, games: int, rng: Random) -> tuple[float, float]:
    """Our score in percent, and half the width of its 95% confidence interval."""
    pairs = [
        50 * (play((ours, theirs), deck) + 1 - play((theirs, ours), deck))
        for deck in decks((games + 1) // 2, rng)
    ]
    return mean(pairs), 1.96 * pstdev(pairs) / len(pairs) ** 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pair", nargs=2, choices=LADDER, help="default: each against the next")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")
    for ours, theirs in [args.pair] if args.pair else (pair[::-1] for pair in pairwise(LADDER)):
        rng = Random(args.seed)
        score, margin = match(player(ours, rng), player(theirs, rng), args.games, rng)
        print(f"{ours} scores {score:.1f}% ± {margin:.1f} against {theirs}", flush=True)


if __name__ == "__main__":
    main()

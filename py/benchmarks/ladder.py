"""What the matches between levels share: their command line, and how a score is told."""

import argparse
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean, pstdev

# Plays so many deals between two players, each from both seats, and says how it went.
Duel = Callable[[str, str, int, Random], str]


def score(deals: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% confidence interval."""
    return mean(deals), 1.96 * pstdev(deals) / len(deals) ** 0.5


def climb(
    about: str | None,
    duel: Duel,
    pairs: Sequence[tuple[str, str]],
    deals: int,
    parents: Sequence[argparse.ArgumentParser] = (),
) -> None:
    players = sorted({player for pair in pairs for player in pair})
    parser = argparse.ArgumentParser(description=about, parents=parents)
    parser.add_argument("--pair", nargs=2, choices=players, help="default: the whole ladder")
    parser.add_argument("--deals", type=int, default=deals)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    for ours, theirs in [args.pair] if args.pair else pairs:
        print(duel(ours, theirs, args.deals, Random(args.seed)), flush=True)

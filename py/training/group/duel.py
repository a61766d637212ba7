"""Games played out with the network's best cards, to show how training goes."""

import numpy as np

from training.cards import Array, shuffle
from training.group import company
from training.group.games import Games, Tricks, deal, outcomes, play, settle, turn
from training.group.selfplay import pick
from training.model import Weights


def finish_trick(
    weights: Weights, games: Games, tricks: Tricks, rng: np.random.Generator
) -> Tricks:
    while tricks.place < games.hands.shape[1]:
        hand, slot, _, _ = pick(weights, games, tricks, 0, rng.gumbel(size=(len(tricks.rows), 3)))
        tricks = tricks.add(hand[tricks.rows, slot])
    return tricks


def play_out(weights: Weights, games: Games, tricks: Tricks, rng: np.random.Generator) -> Array:
    """Each side's share of the win, from games that are all at the same card."""
    while games.left[0] > 1:
        tricks = finish_trick(weights, games, tricks, rng)
        _, shares = settle(games, outcomes(games, tricks))
        games, tricks = play(games, tricks), Tricks.begin(tricks.rows)
    return turn(shares, -games.leader)


def duel(weights: Weights, players: int, deals: int) -> tuple[float, float]:
    """Its score against rule-of-thumb players, and the 95% margin, always on the same deals."""
    rng, rows = np.random.default_rng(0), np.arange(deals)
    sides = 3 if players == 3 else 2
    seats = company.seat(deals, players, rng)._replace(
        learner=np.arange(players) % sides == rows[:, None] % sides,
        equals=np.zeros(deals, bool),
    )
    games = deal(shuffle(deals, rng, players), players, seats)
    scores = play_out(weights, games, Tricks.begin(rows), rng)[rows, rows % sides]
    return float(scores.mean()), float(1.96 * scores.std() / deals**0.5)

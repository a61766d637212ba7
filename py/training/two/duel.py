"""Networks playing their best cards against each other."""

import numpy as np

from training.cards import Array, shuffle
from training.model import Weights, forward
from training.two.games import Games, deal, play, solve
from training.two.inputs import player_inputs

Seats = tuple[Weights, Weights]


def choose(seats: Seats, games: Games, lead: Array | None = None) -> Array:
    """The slots to lead or, given those, the slots to reply with."""
    slots = np.zeros(len(games.deck), np.int64)
    for seat, weights in enumerate(seats):
        rows = np.flatnonzero(games.leader ^ (lead is not None) == seat)
        if len(rows):
            led = None if lead is None else games.hands[rows, 0, lead[rows]]
            slots[rows] = forward(weights, player_inputs(games, rows, led)).logits.argmax(axis=1)
    return slots


def play_out(seats: Seats, games: Games) -> Array:
    """The first seat's results, from games that are all at the same trick."""
    while games.draws[0]:
        lead = choose(seats, games)
        games = play(games, lead, choose(seats, games, lead))
    results = solve(games.hands, games.points)
    return np.where(games.leader == 0, results, 1 - results)


def duel(ours: Weights, theirs: Weights, deals: int) -> tuple[float, float]:
    """One network's score against another, each deal from both seats, and its 95% margin."""
    games = deal(shuffle(deals, np.random.default_rng(0)))
    scores = (play_out((ours, theirs), games) + 1 - play_out((theirs, ours), games)) / 2
    return float(scores.mean()), float(1.96 * scores.std() / deals**0.5)

"""The player learns from a critic that sees every hand, as for two players.

Each card that the network could have played is followed to the end of its trick, with the others
answering as they would, and the critic values the outcome before the draw.
"""

from typing import NamedTuple

import numpy as np

from training.cards import Array, shuffle
from training.group import company
from training.group.games import Games, Tricks, deal, outcomes, play, settle, slots, turn
from training.group.inputs import critic_inputs, player_inputs
from training.model import (
    Activations,
    Inputs,
    Weights,
    backward,
    card_slope,
    forward,
    new_weights,
    softmax,
)
from training.optimiser import Optimiser, pace

# How often a game goes on from a card that was not chosen, so that odd play is no surprise.
EXPLORATION = 0.05
# By tricks left. The last tricks swing most, and would drown the others.
STAGE_WEIGHT = np.array([0, 0, 0.35, 0.45, 0.6, 0.75, 0.9] + [1] * 7, np.float32)


class Choices(NamedTuple):
    """The network's choices at one place of the tricks that are really played."""

    rows: Array
    inputs: Inputs
    seen: Activations
    lines: Array  # for each card in hand, the trick that follows from it


def pick(
    weights: Weights, games: Games, tricks: Tricks, heat: float, noise: Array
) -> tuple[Array, Array, Inputs, Activations]:
    """Each hand and the slot chosen from it; and the network's workings, where it chose."""
    hand = slots(games.hands[tricks.rows, tricks.place])
    learner = games.seats.learner[tricks.rows, tricks.place]
    inputs = player_inputs(games, tricks.select(learner), hand[learner])
    seen = forward(weights, inputs)
    appeal = company.appeal(games, tricks, hand, noise)
    appeal[learner] = seen.logits + heat * noise[learner]
    return hand, appeal.argmax(axis=1), inputs, seen


class SelfPlay:
    """All the state of a run, so that a pickle of it resumes exactly."""

    def __init__(self, players: int, seed: int, tables: int, steps: int) -> None:
        self.players, self.steps = players, steps
        self.step = self.finished = 0
        self.rng = np.random.default_rng(seed)
        self.rows = np.arange(tables)
        self.games = games = self._deal(tables)
        tricks, hands = Tricks.begin(self.rows), slots(games.hands)
        self.player = Optimiser(new_weights(player_inputs(games, tricks, hands[:, 0]), self.rng))
        for card in hands[..., 0].T:
            tricks = tricks.add(card)
        # The critic's view of each table before its last draw.
        self.before = critic_inputs(games, outcomes(games, tricks))
        self.critic = Optimiser(new_weights(self.before, self.rng))

    def _deal(self, count: int) -> Games:
        decks = shuffle(count, self.rng, self.players)
        return deal(decks, self.players, company.seat(count, self.players, self.rng))

    def advance(self) -> None:
        """Play one trick at every table, and learn from it."""
        games, tables = self.games, len(self.rows)
        heat = 0.015 + 0.05 * (1 - self.step / self.steps) ** 2
        self.step += 1
        rate = pace(self.step, self.steps)

        tricks, choices = self._branch(heat)
        after = outcomes(games, tricks)
        judged = critic_inputs(games, after)
        over, shares = settle(games, after)
        values = softmax(forward(self.critic.weights, judged).logits)
        values[over] = shares[over]
        values = turn(values, -after.taker)
        self._teach_player(choices, values, rate)
        self._teach_critic(values[:tables], rate)

        lines = self.rows.copy()
        strays = self.rng.permutation(np.arange(tables, len(values)))[: int(EXPLORATION * tables)]
        lines[tricks.rows[strays]] = strays
        self.before = judged.select(lines)
        self.games = play(games, tricks.select(lines))
        self._deal_again(over[lines])

    def _branch(self, heat: float) -> tuple[Tricks, list[Choices]]:
        """Each table's trick as played, and after those a trick for each card not chosen."""
        tricks, choices = Tricks.begin(self.rows), []
        for place in range(self.players):
            # A table's tricks share their noise, so that they differ only by the card in question.
            noise = self.rng.gumbel(size=(len(self.rows), 3))[tricks.rows]
            hand, slot, inputs, seen = pick(self.player.weights, self.games, tricks, heat, noise)
            rows = np.flatnonzero(self.games.seats.learner[:, place])
            so_far, real = np.arange(len(slot)), np.arange(len(rows))
            passed = (slot[rows, None] + [1, 2]) % 3
            lines = rows[:, None].repeat(3, axis=1)
            lines[real[:, None], passed] = len(slot) + np.arange(passed.size).reshape(-1, 2)
            choices.append(Choices(rows, inputs.select(real), seen.select(real), lines))
            source = np.concatenate([so_far, rows.repeat(2)])
            tricks = tricks.select(source).add(hand[source, np.append(slot, passed)])
        return tricks, choices

    def _teach_player(self, choices: list[Choices], values: Array, rate: float) -> None:
        sides = values.shape[1]
        targets = np.vstack([values[c.lines, place % sides] for place, c in enumerate(choices)])
        inputs = Inputs(*map(np.concatenate, zip(*(c.inputs for c in choices), strict=True)))
        seen = Activations(*map(np.concatenate, zip(*(c.seen for c in choices), strict=True)))
        weight = STAGE_WEIGHT[self.games.left[np.concatenate([c.rows for c in choices])]]
        slope = card_slope(seen.logits, targets) * weight[:, None]
        self.player.step(backward(self.player.weights, inputs, seen, slope), rate)

    def _teach_critic(self, targets: Array, rate: float) -> None:
        seen, left = forward(self.critic.weights, self.before), self.games.left
        weight = STAGE_WEIGHT[left] * (left < self.games.deck.shape[1] // self.players)
        slope = (softmax(seen.logits) - targets) * weight[:, None]
        self.critic.step(backward(self.critic.weights, self.before, seen, slope), rate)

    def _deal_again(self, over: Array) -> None:
        tricks = self.games.deck.shape[1] // self.players
        if self.step < tricks:
            # Stagger the tables, so that every step sees every stage of a game.
            over |= self.rows % (tricks - 1) == self.step - 1
        self.finished += int(over.sum())
        *fields, seats = self.games
        *fresh_fields, fresh_seats = self._deal(int(over.sum()))
        for field, fresh in zip((*fields, *seats), (*fresh_fields, *fresh_seats), strict=True):
            field[over] = fresh

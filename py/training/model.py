"""The network in floating point, with its gradient."""

from typing import NamedTuple

import numpy as np

from training.cards import Array

Weights = dict[str, Array]

SUIT_UNITS, FIRST_UNITS, SECOND_UNITS, CARD_UNITS = 56, 192, 128, 64
# The gaps between cards decide the move; the level they share only has to be calibrated.
LEVEL_WEIGHT = 0.1


class Inputs(NamedTuple):
    suits: Array  # a row for each plain suit
    table: Array
    cards: Array  # a row for each card to be scored

    def select(self, rows: Array) -> "Inputs":
        return Inputs(*(field[rows] for field in self))


class Activations(NamedTuple):
    suits: Array
    joined: Array
    first: Array
    second: Array
    cards: Array
    logits: Array  # of winning, for each card

    def select(self, rows: Array) -> "Activations":
        return Activations(*(field[rows] for field in self))


def new_weights(sample: Inputs, rng: np.random.Generator) -> Weights:
    """There are no biases: one of the table's inputs is always 1."""
    shapes = {
        "suit": (sample.suits.shape[2], SUIT_UNITS, 1.0),
        "first": (SUIT_UNITS + sample.table.shape[1], FIRST_UNITS, 1.4),
        "second": (FIRST_UNITS, SECOND_UNITS, 1.4),
        "context": (SECOND_UNITS, CARD_UNITS, 1.0),
        "card": (sample.cards.shape[2], CARD_UNITS, 1.0),
        "position": (SECOND_UNITS, 1, 0.1),
        "edge": (CARD_UNITS, 1, 0.1),
    }
    return {
        name: rng.normal(0, gain / rows**0.5, (rows, columns)).astype(np.float32)
        for name, (rows, columns, gain) in shapes.items()
    }


def _flat(rows: Array) -> Array:
    return rows.reshape(-1, rows.shape[-1])


def _each(rows: Array, matrix: Array) -> Array:
    # One large product is several times faster than NumPy's stack of small ones.
    product: Array = (_flat(rows) @ matrix).reshape(*rows.shape[:-1], matrix.shape[1])
    return product


def _relu(values: Array) -> Array:
    # A row of zeros takes a vectorised path that the scalar 0 does not.
    np.maximum(values, np.zeros(values.shape[-1], values.dtype), out=values)
    return values


def forward(weights: Weights, inputs: Inputs) -> Activations:
    suits = _relu(_each(inputs.suits, weights["suit"]))
    # Summing the plain suits is what makes them interchangeable.
    joined = np.concatenate([suits[:, 0] + suits[:, 1] + suits[:, 2], inputs.table], axis=1)
    first = _relu(joined @ weights["first"])
    second = _relu(first @ weights["second"])
    cards = _each(inputs.cards, weights["card"])
    cards += (second @ weights["context"])[:, None]
    logits = _each(_relu(cards), weights["edge"])[..., 0] + second @ weights["position"]
    return Activations(suits, joined, first, second, cards, logits)


def backward(weights: Weights, inputs: Inputs, seen: Activations, slope: Array) -> Weights:
    """The gradient of a loss, given its slope at each logit."""
    position = slope.sum(axis=1, keepdims=True)
    cards = slope[..., None] * weights["edge"][:, 0]
    cards *= seen.cards > 0
    context = cards.sum(axis=1)
    second = context @ weights["context"].T + position * weights["position"].T
    second *= seen.second > 0
    first = second @ weights["second"].T
    first *= seen.first > 0
    suits = (first @ weights["first"][:SUIT_UNITS].T)[:, None] * (seen.suits > 0)
    return {
        "suit": _flat(inputs.suits).T @ _flat(suits),
        "first": seen.joined.T @ first,
        "second": seen.first.T @ second,
        "context": seen.second.T @ context,
        "card": _flat(inputs.cards).T @ _flat(cards),
        "position": seen.second.T @ position,
        "edge": _flat(seen.cards).T @ slope.reshape(-1, 1),
    }


def chance(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return chances


def softmax(logits: Array) -> Array:
    odds = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -30))
    shares: Array = odds / odds.sum(axis=1, keepdims=True)
    return shares


def card_slope(logits: Array, targets: Array) -> Array:
    """The slope of the player's loss, given what each card's chance should have been."""
    # Cards that are in the running count most, but the coach prices blunders too.
    share = 0.8 * softmax(logits / 0.25) + 0.2 / 3
    errors = chance(logits) - targets
    level = (share * errors).sum(axis=1, keepdims=True)
    slope: Array = share * (errors - (1 - LEVEL_WEIGHT) * level)
    return slope

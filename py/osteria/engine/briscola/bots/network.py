"""The network made by py/training: how likely each card in hand is to win the deal."""

from functools import cache
from math import tanh

from osteria.engine.briscola.bots.features import features
from osteria.engine.briscola.bots.layers import ONE, Layer
from osteria.engine.briscola.bots.recall import Recall


class Network:
    def __init__(self, matrices: dict[str, tuple[int, str]]) -> None:
        self._layers = {name: Layer(*matrix) for name, matrix in matrices.items()}

    def logits(self, known: Recall) -> list[float]:
        """The log-odds of winning after each card in hand. There must be cards left to draw."""
        layers, inputs = self._layers, features(known)
        suit, first, second, card = (layers[name] for name in ("suit", "first", "second", "card"))
        plain = suit.unpack(sum(suit.rectified(suit.times(row)) for row in inputs.suits))
        hidden = first.activate(first.times(plain + inputs.table))
        hidden = second.activate(second.times(hidden))
        context, level = layers["context"].times(hidden), layers["position"].times(hidden)
        return [
            (level + layers["edge"].times(card.activate(context + card.times(row)))) / ONE**2
            for row in inputs.cards
        ]


@cache
def trained() -> Network:
    # Imported late, so that launching does not wait for the weights.
    from osteria.engine.briscola.bots.weights import MATRICES

    return Network(MATRICES)


def chance(logit: float) -> float:
    return 0.5 + 0.5 * tanh(logit / 2)

"""The computer's four levels. Each sees a `Position` and nothing else."""

from random import Random

from osteria.engine.briscola import thumb
from osteria.engine.briscola.recall import recall
from osteria.engine.briscola.view import Position
from osteria.engine.cards import Card


def choose(position: Position, level: str, rng: Random) -> Card:
    known = recall(position)
    return thumb.casual(known, rng) if level == "easy" else thumb.careful(known)

"""The relay's chance, which no player can foresee."""

from collections.abc import MutableSequence
from math import factorial
from random import SystemRandom
from typing import Any


class Shuffler(SystemRandom):
    def shuffle(self, x: MutableSequence[Any]) -> None:
        """Asks the system for one number that picks the whole order, and not for one a card."""
        order = self.randrange(factorial(len(x)))
        for last in range(len(x) - 1, 0, -1):
            order, other = divmod(order, last + 1)
            x[last], x[other] = x[other], x[last]

"""The best turn, exactly: it lays the most, and then leaves the most melds untouched.

Start by asking for everything: the whole hand laid, with no meld touched. `Cover` says why that
fails, and `Concessions` finds the least that must be given up.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce
from itertools import chain
from math import inf

from osteria.engine.cards import Card
from osteria.engine.machiavelli.bots.concessions import Concessions, OutOfSteps
from osteria.engine.machiavelli.rules import VALUES
from osteria.engine.machiavelli.solver.cover import MISSING, NEEDED, Cover
from osteria.engine.machiavelli.solver.piles import (
    BIT,
    ONCE,
    TWICE,
    add,
    bits,
    cards_of,
    less,
    mask_of,
    meldable,
    pile_of,
)
from osteria.engine.machiavelli.solver.remeld import remeld, spare_sets

Melds = Sequence[Sequence[Card]]

# Proving the tidiest turn can be long when a big hand meets a full table. After this many steps
# the solver settles for a turn that still lays the most, and breaks no meld that it could spare.
TIDYING_STEPS = 20_000


class Solver:
    """`table` is legal melds, and `hand` all other cards.

    In the middle of a turn, `own` is the hand as the turn began: only those cards may stay off the
    table. `worth` is what laying a card gains, a positive number. With `reach`, a turn may touch
    only that many melds.
    """

    def __init__(
        self,
        table: Melds,
        hand: Sequence[Card],
        own: Sequence[Card] | None = None,
        worth: Callable[[Card], int] = lambda card: 1,
        reach: int | None = None,
    ) -> None:
        self._table = table
        masks = [mask_of(meld) for meld in table]
        loose = pile_of(hand)
        everything = reduce(add, masks, loose)
        spare = loose if own is None else pile_of(own)
        stuck = less(everything, meldable(everything, less(everything, spare))) & loose
        self._loose = less(loose, stuck)
        self._own = less(spare, stuck)
        self._cover = Cover(less(everything, stuck), self._own, masks)

        cards = self._names = sorted(cards_of(self._own), key=worth)
        self._keeps = [(1 << place, BIT[card]) for place, card in enumerate(cards)]
        self._breaks = [(1 << place, mask) for place, mask in enumerate(masks, len(cards))]
        self._chosen: dict[int, list[int]] = {}
        self._cards = dict(self._keeps + self._breaks)
        self._concessions = Concessions([worth(card) for card in cards], len(masks), self._attempt)
        self._best = self._keep_least(reach)

    @property
    def laid(self) -> list[Card]:
        """The cards of the best turn found so far. `tidiest` may find others, as good."""
        return [card for place, card in enumerate(self._names) if not self._best >> place & 1]

    def tidiest(self, steps: int = TIDYING_STEPS) -> list[list[Card]]:
        """The table after the best turn. Untouched melds are as they were, and in their order."""
        self._concessions.steps_left = steps
        made = self._best = self._break_least()
        self._concessions.steps_left = inf
        broken = {place: mask for place, (bit, mask) in enumerate(self._breaks) if made & bit}
        pile, needed = self._piles(made)
        if not needed:
            return list(map(list, self._table))
        if made not in self._chosen:
            self._attempt(made)
        chosen = spare_sets(self._chosen[made], broken.values(), self._cover, pile, needed)
        return remeld(self._table, broken, chosen, pile)

    def fewest_broken(self, most: int) -> int | None:
        """How many melds the best turn must touch, exactly; None if that is over `most`."""
        budget = self._concessions.price(self._best)
        fits = (n for n in range(most + 1) if self._concessions.within(budget, n) is not None)
        return next(fits, None)

    def _keep_least(self, breaks: int | None) -> int:
        search = self._concessions
        best = search.keeps | (search.breaks if breaks is None else 0)
        while (price := search.price(best)) and (
            better := search.within(price - 1, breaks)
        ) is not None:
            best = better
        return best

    def _break_least(self) -> int:
        search, made = self._concessions, self._best
        budget = search.price(made)
        with suppress(OutOfSteps):
            for breaks in range((made & search.breaks).bit_count()):
                if (found := search.within(budget, breaks)) is not None:
                    return found
            return made
        for bit in bits(made & search.breaks):
            if self._attempt(made ^ bit) is None:
                made ^= bit
        return made

    def _piles(self, made: int) -> tuple[int, int]:
        """The cards free to be melded, and those of them that must be."""
        pile, broken = self._loose, made & self._concessions.breaks
        if broken == self._concessions.breaks:
            pile, broken = self._cover.everything, 0
        # `add` and `take`, spelled out for speed.
        while broken:
            mask = self._cards[broken & -broken]
            pile |= mask | (pile & mask) << TWICE
            broken &= broken - 1
        needed, kept = pile, made & self._concessions.keeps
        while kept:
            card = self._cards[kept & -kept]
            needed ^= needed & card << TWICE or needed & card
            kept &= kept - 1
        return pile, needed

    def _attempt(self, made: int) -> int | None:
        """To escape a reason, keep a card that it needs or break a meld with one that it misses."""
        pile, needed = self._piles(made)
        reason = self._cover.refute(pile, needed)
        if not reason:
            self._chosen[made] = self._cover.chosen
            return None
        needs, gaps = reason & (NEEDED ^ less(pile, self._own)), reason >> MISSING
        needs, gaps = (needs | needs >> TWICE) & ONCE, (gaps | gaps >> TWICE) & ONCE
        demand = 0
        for bit, card in self._keeps:
            if card & needs:
                demand |= bit
        for bit, mask in self._breaks if pile != self._cover.everything else ():
            if mask & gaps:
                demand |= bit
        return demand & ~made


def solve(table: Melds, hand: Sequence[Card]) -> list[list[Card]]:
    return Solver(table, hand).tidiest()


def card_value(card: Card) -> int:
    return VALUES[card[0]]


def laid_between(table: Melds, after: Melds) -> list[Card]:
    return cards_of(less(pile_of(chain(*after)), pile_of(chain(*table))))

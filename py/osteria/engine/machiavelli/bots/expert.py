"""What the expert lays, and what it holds back.

A player goes out when table and hand together make melds. Laying a card changes nothing about that
for the one who lays it, gives up a draw, and lends the card to the other player. So the expert
keeps a full hand, and parts with the cards that are of least use to anyone else.
"""

from random import Random

from osteria.engine.cards import Card
from osteria.engine.machiavelli.rules import DECK, HAND_SIZE, value
from osteria.engine.machiavelli.solver.cover import Cover
from osteria.engine.machiavelli.solver.piles import (
    BOTH,
    HIGH_RUNS,
    ONCE,
    SET_SUITS,
    bits,
    cards_of,
    less,
    pile_of,
    plus,
)
from osteria.engine.machiavelli.solver.search import Solver, card_value
from osteria.engine.machiavelli.view import Position

# With this many cards it lays rather than draws. Holding more wins more, and is dull to play with.
FULL_HAND = 20
# While the stock is at least this high, it sees to it that the table has so many melds.
OPENING_STOCK, OPENING_MELDS = 70, 2
# The steps of `Cover` after which it stops weighing further lays.
THINKING_STEPS = 20_000

_FIRST_STOCK = len(DECK) - 2 * HAND_SIZE
_DECK = ONCE * BOTH
_TRIPLES = [
    *(suits << 4 * rank for rank in range(13) for suits in SET_SUITS[:4]),
    *(0x111 << place for place in range(44)),
    *(HIGH_RUNS[0] << suit for suit in range(4)),
]


class _Sight:
    """A position as piles."""

    def __init__(self, position: Position) -> None:
        self.table = pile_of(card for meld in position.table for card in meld)
        self.hand = pile_of(position.hand)
        self.unseen = less(less(_DECK, self.table), self.hand)
        self._cover = Cover(_DECK)

    @property
    def tired(self) -> bool:
        return self._cover.steps > THINKING_STEPS

    def takes(self, *lays: int) -> bool:
        """Whether the table and all these cards make melds."""
        pile = self.table
        for lay in lays:
            pile = plus(pile, lay)
        return not self._cover.refute(pile, pile)

    def small_lays(self, laid: int = 0) -> list[int]:
        """What can follow `laid`: single cards, and twos and threes that need each other."""
        hand = less(self.hand, laid) & ONCE
        singles = [card for card in bits(hand) if self.takes(laid, card)]
        rest = hand & ~sum(singles)
        groups = sorted({t & rest for t in _TRIPLES if not t & ~(rest | self.table | laid)})
        return singles + [g for g in groups if g.bit_count() > 1 and self.takes(laid, g)]

    def harm(self, lay: int) -> int:
        """How many cards this parts with, and how many unseen ones could then be laid."""
        fitting = sum(card for card in bits(self.unseen & ONCE) if self.takes(lay, card))
        return lay.bit_count() + (self.unseen & fitting * BOTH).bit_count()

    def least_harmful(self, lays: list[int], rng: Random) -> list[Card]:
        rng.shuffle(lays)
        lays.sort(key=int.bit_count)
        harms = {lay: self.harm(lay) for lay in lays if lay == lays[0] or not self.tired}
        return cards_of(min(harms, key=harms.__getitem__, default=0))


def cards_to_lay(position: Position, rng: Random) -> list[Card]:
    sight = _Sight(position)
    if sight.takes(sight.hand):
        return list(position.hand)
    if not position.stock:
        return _ending(position, sight)
    if _faces_hoarder(position):
        return []
    if len(position.hand) >= FULL_HAND:
        return sight.least_harmful(sight.small_lays(), rng)
    if position.stock >= OPENING_STOCK and len(position.table) < OPENING_MELDS:
        return sight.least_harmful([t for t in _TRIPLES if not t & ~sight.hand], rng)
    return []


def _faces_hoarder(position: Position) -> bool:
    """The other hand has doubled, or has grown by half of all the draws and so laid nothing."""
    grown = max(position.opponents) - HAND_SIZE
    return grown >= HAND_SIZE or (grown >= 3 and 2 * grown + 1 >= _FIRST_STOCK - position.stock)


def _ending(position: Position, sight: _Sight) -> list[Card]:
    """With the stock empty, the unseen cards are the other hand.

    The lower hand wins if nobody moves. So lay just enough to have it, and nothing that lets the
    other out: then it is they who must open up the table.
    """
    theirs, laid = sight.unseen, 0
    if position.opponents == (theirs.bit_count(),):
        lead = value(cards_of(theirs)) - value(position.hand)
        safe = not sight.takes(theirs)
        if lead > 0 and (safe or position.idle):
            return []
        while not sight.tired and (not laid or lead + value(cards_of(laid)) <= 0):
            lays = sorted(sight.small_lays(laid), key=lambda x: -value(cards_of(x)) / x.bit_count())
            lay = next((lay for lay in lays if not sight.takes(laid, lay, theirs)), 0)
            if not lay:
                break
            laid = plus(laid, lay)
        if laid or (safe and not position.idle):
            return cards_of(laid)
    # Nothing can be kept from them, so be caught with as little as possible.
    return Solver(position.table, position.hand, worth=card_value).laid

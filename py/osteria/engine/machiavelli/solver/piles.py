"""Cards as bits, so that one operation looks at all of them.

A *mask* has bit `4 * rank + suit` for each of its cards, the ace lowest. A *pile* may hold a card
twice: its low 52 bits are the cards that it has, and the next 52 those that it has two of.
"""

from collections.abc import Iterable, Iterator

from osteria.engine.cards import RANKS, SUITS, Card

NAMES = [rank + suit for rank in RANKS for suit in SUITS]
BIT = {card: 1 << place for place, card in enumerate(NAMES)}
TWICE = len(NAMES)
ONCE = (1 << TWICE) - 1
# Multiplying a mask by this gives the pile with two of each of its cards.
BOTH = 1 | 1 << TWICE
CLUBS = ONCE // 15
ACES, KINGS = 15, 15 << 48
# Q-K-A, J-Q-K-A and T-J-Q-K-A of clubs.
HIGH_RUNS = (0x1100000000001, 0x1110000000001, 0x1111000000001)
# The four ways to pick three suits, then all of them.
SET_SUITS = (0b0111, 0b1011, 0b1101, 0b1110, 0b1111)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def pile_of(cards: Iterable[Card]) -> int:
    pile = 0
    for card in cards:
        bit = BIT[card]
        pile |= bit << TWICE if pile & bit else bit
    return pile


def bits(number: int) -> Iterator[int]:
    while number:
        yield (lowest := number & -number)
        number ^= lowest


def cards_of(pile: int) -> list[Card]:
    cards = []
    while pile:
        place = pile.bit_length() - 1
        cards.append(NAMES[place % TWICE])
        pile ^= 1 << place
    return cards[::-1]


def spell(meld: int) -> list[Card]:
    """A meld's cards in their order, with a high ace last."""
    cards = cards_of(meld)
    ace_high = meld & ACES and meld & KINGS and len(cards) < len(RANKS)
    return cards[1:] + cards[:1] if ace_high else cards


def add(pile: int, mask: int) -> int:
    return pile | mask | (pile & mask) << TWICE


def take(pile: int, mask: int) -> int:
    """One copy fewer of each card of `mask` that the pile has."""
    return pile ^ pile & (mask ^ (pile >> TWICE & mask) * BOTH)


def plus(pile: int, other: int) -> int:
    return add(add(pile, other & ONCE), other >> TWICE)


def less(pile: int, other: int) -> int:
    pile = take(pile, other & ONCE)
    return pile ^ pile & (other >> TWICE) * BOTH


def in_runs(pile: int) -> int:
    """The most of a pile that goes into runs, with the ace low.

    No choice is involved, as runs never compete for a card: two that overlap are one longer run.
    A card fits once among three in a row. It fits twice where its suit's counts read 2 2 2,
    1 2 2 1 or 1 1 2 1 1.
    """
    once, twice = pile & ONCE, pile >> TWICE
    starts = once & once >> 4 & once >> 8
    runs = starts | starts << 4 | starts << 8
    if not twice & runs:
        return runs
    pairs = twice & twice >> 4
    threes = pairs & twice >> 8
    pairs &= starts & starts << 4
    hinges = twice & starts & starts << 8
    doubled = threes | threes << 4 | threes << 8 | pairs | pairs << 4 | hinges
    return runs | doubled << TWICE


def in_sets(pile: int) -> tuple[int, int]:
    """Masks of every rank that the pile has in at least three suits, and in all four."""
    both, either = pile & pile >> 1, pile | pile >> 1
    three = (both & either >> 2 | either & both >> 2) & CLUBS
    return three * 15, (both & both >> 2 & CLUBS) * 15


def near_high_ace(pile: int) -> int:
    """A mask of the ten to the ace, in each suit where the pile has Q-K-A."""
    return (pile & pile >> 44 & pile >> 48 & ACES) * HIGH_RUNS[-1]


def meldable(pile: int, needed: int) -> int:
    """The pile, less copies that plainly cannot be melded while all of `needed` is.

    This only saves search. A needed card that fits no run claims its set, and one that fits no set
    claims its neighbours. What is claimed for the one is lost to the other, and so on.
    """
    for_runs = for_sets = pile
    while True:
        high = near_high_ace(for_runs)
        runs = (in_runs(for_runs) | high * BOTH) & for_runs
        three, four = in_sets(for_sets)
        # Two sets of one rank share at least two suits.
        sets = three * BOTH & for_sets & (ONCE | _in_two_suits(for_sets >> TWICE) << TWICE)
        pile &= runs | sets | (runs & sets & ONCE) << TWICE

        lone = less(needed, runs) & ~four
        lone |= lone >> 1
        claimed = ((lone | lone >> 2) & CLUBS) * 15 & sets
        left_for_runs = runs & take(pile, claimed)

        lone, gaps = less(needed, sets) & ONCE & ~high, ~(runs & ONCE)
        first, last = lone & (gaps << 4 | 15), lone & gaps >> 4
        claimed = lone | first << 4 | first << 8 | last >> 4 | last >> 8
        claimed |= (lone & gaps << 8) << 4 | (lone & gaps >> 8) >> 4
        left_for_sets = sets & take(pile, claimed & ONCE)
        if left_for_runs == runs and left_for_sets == sets:
            return pile
        for_runs, for_sets = left_for_runs, left_for_sets


def _in_two_suits(mask: int) -> int:
    both, either = mask & mask >> 1, mask | mask >> 1
    return ((both | both >> 2 | either & either >> 2) & CLUBS) * 15

"""Can these cards all be put into melds? If not, why not?

Low-ace runs need no search (see `in_runs`), so only sets and high-ace runs are ever *chosen*.
Choosing takes cards away from the runs and never adds any. So a card that the runs leave out must
go into a chosen meld, and there are at most seven to try.

A failure returns its *reason*: the cards that had to be placed, and above them, from bit `MISSING`,
the cards whose absence mattered. Any position with those needs and those gaps fails too. That
spares the search from repeating itself, and tells the solver what would have to change.
"""

from collections.abc import Collection
from functools import cache

from osteria.engine.machiavelli.solver.piles import (
    BOTH,
    HIGH_RUNS,
    ONCE,
    SET_SUITS,
    TWICE,
    in_runs,
    in_sets,
    near_high_ace,
)

MISSING = 2 * TWICE
NEEDED = (1 << MISSING) - 1
# Multiplying by these copies a mask to both halves of a reason.
_FIRST_COPIES = 1 | 1 << MISSING
_ALL_COPIES = _FIRST_COPIES * BOTH


@cache
def choices(card: int) -> list[int]:
    """The sets and high-ace runs with this card. A longer run splits into one of these and more."""
    sets = [suits << (card.bit_length() - 1) // 4 * 4 for suits in SET_SUITS]
    runs = [run << suit for run in HIGH_RUNS for suit in range(4)]
    return [meld for meld in sets + runs if meld & card]


class Cover:
    """Answers for any part of one pile, and remembers every reason that it has found.

    `doubtful` cards and `familiar` melds are tried first, which changes only the speed.
    """

    def __init__(self, everything: int, doubtful: int = 0, familiar: Collection[int] = ()) -> None:
        self.everything = everything
        self._possible = everything * _FIRST_COPIES
        self.steps = 0
        # The melds chosen by the last success.
        self.chosen: list[int] = []
        self._known: dict[int, tuple[list[int], list[int]]] = {}
        self._troubled = 0
        self._doubtful = doubtful
        self._is_familiar = frozenset(familiar).__contains__

    def refute(self, pile: int, needed: int) -> int:
        """The reason why no melds made from `pile` hold all of `needed`, or 0 if some do."""
        self.steps += 1
        # `a ^ a & b` is `a & ~b`, and quicker: Python copies a negative number at each operation.
        short = needed ^ needed & in_runs(pile)
        if not short:
            self.chosen = []
            return 0
        cards = (short | short >> TWICE) & ONCE
        if cards & cards - 1:
            # Failing early is cheap. So prefer a card that has no meld to choose, then one that
            # has a single set. Among those, prefer the cards of the last failure, then the hand.
            if plain := cards ^ cards & near_high_ace(pile):
                three, four = in_sets(pile)
                cards = plain ^ plain & three or plain ^ plain & four or cards
            cards = cards & self._troubled or cards & self._doubtful or cards
        card = cards & -cards

        if card not in self._known:
            absent = NEEDED ^ self.everything
            melds = [meld for meld in choices(card) if not meld & absent]
            melds.sort(key=self._is_familiar, reverse=True)
            self._known[card] = melds, []
        melds, reasons = self._known[card]
        untrue = NEEDED ^ needed | pile << MISSING
        for reason in reasons:
            if not reason & untrue:
                return reason

        reason, absent = 0, NEEDED ^ pile
        for meld in melds:
            if meld & absent:
                continue
            # `take`, twice, spelled out for speed.
            spare, again = pile >> TWICE & meld, needed >> TWICE & meld
            rest = pile ^ meld ^ spare * BOTH
            deeper = self.refute(rest, needed ^ needed & (meld ^ again * BOTH))
            if not deeper:
                self.chosen.append(meld)
                return 0
            if not deeper & untrue:
                return deeper  # It holds here as well, so this choice was not to blame.
            # Before the meld was taken, there was one more of each of its cards.
            reason |= (
                deeper ^ deeper & meld * _ALL_COPIES | (deeper & meld * _FIRST_COPIES) << TWICE
            )
        reason |= self._why_in_no_run(card, pile, second=not short & card)
        for meld in melds:
            # One missing card explains a meld, and it may be named already.
            if (gaps := meld & absent) and not reason >> MISSING & gaps:
                reason |= (gaps & -gaps) << MISSING
        reason &= self._possible
        self._troubled = reason | reason >> TWICE
        reasons.append(reason)
        return reason

    def _why_in_no_run(self, card: int, pile: int, second: bool) -> int:
        """The card, with the nearest gap on each side. A card that exists nowhere is no gap."""
        absent, exist = self.everything & ~pile, self.everything & ONCE
        up, down = card << 4 & exist, card >> 4 & exist
        gaps = 0
        for near, far, opposite in (up, up << 4 & exist, down), (down, down >> 4 & exist, up):
            if near & absent:
                gaps |= near if far or opposite else 0
            elif second:
                lacks = (far | near << TWICE) & ~pile
                gaps |= lacks or far << TWICE
            else:
                gaps |= far
        return (card << TWICE if second else card) | (gaps & absent) << MISSING

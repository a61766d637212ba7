"""Can these cards all be put into melds? If not, why not?

Low-ace runs need no search (see `in_runs`), so only sets and runs from the king to the ace are
*chosen*. Choosing takes cards away from the runs and never adds any. So a card that the runs leave
out must go into a chosen meld, and there are few to try.

A failure returns its *reason*: the cards that had to be placed, and above them, from bit `MISSING`,
the cards whose absence mattered. Any position with those needs and those gaps fails too. That
spares the search from repeating itself, and tells the solver what would have to change.
"""

from collections.abc import Collection
from functools import cache

from osteria.engine.machiavelli.solver.effort import Effort, OutOfSteps
from osteria.engine.machiavelli.solver.piles import (
    EVERY,
    LAYER,
    LAYERS,
    LOW_RUNS,
    ONCE,
    ROUND_RUNS,
    SET_SUITS,
    in_runs,
    in_sets,
    near_round_runs,
)

MISSING = LAYERS * LAYER
NEEDED = (1 << MISSING) - 1
# Multiplying by this copies a pile to both halves of a reason.
_HALVES = 1 | 1 << MISSING
_STEPS = 4

# A meld as a mask, as a pile with every copy, and as that pile in both halves of a reason.
_Choice = tuple[int, int, int]


@cache
def _choices(card: int, wrap: bool, low_runs: bool) -> list[_Choice]:
    sets = [suits << (card.bit_length() - 1) // 4 * 4 for suits in SET_SUITS]
    runs = [run << suit for run in ROUND_RUNS[wrap] + LOW_RUNS * low_runs for suit in range(4)]
    return [(meld, meld * EVERY, meld * EVERY * _HALVES) for meld in sets + runs if meld & card]


class Cover:
    """Answers for any part of one pile, and remembers every reason that it has found.

    `doubtful` cards and `familiar` melds are tried first, which changes only the speed.
    """

    def __init__(
        self,
        everything: int,
        wrap: bool,
        effort: Effort,
        doubtful: int = 0,
        familiar: Collection[int] = (),
    ) -> None:
        self.everything = everything
        self.wrap = wrap
        # The melds chosen by the last success.
        self.chosen: list[int] = []
        self._effort = effort
        self._possible = everything * _HALVES
        self._known: dict[int, tuple[list[_Choice], list[int]]] = {}
        self._troubled = 0
        self._doubtful = doubtful
        self._familiar = frozenset(familiar)

    def refute(self, pile: int, needed: int) -> int:
        """The reason why no melds made from `pile` hold all of `needed`, or 0 if some do."""
        # `a ^ a & b` is `a & ~b`, and quicker: Python copies a negative number at each operation.
        short = needed ^ needed & in_runs(pile)
        if not short:
            self.chosen = []
            return 0
        cards = (short | short >> LAYER) & ONCE
        if cards & cards - 1:
            # Failing early is cheap. So prefer a card that has no meld to choose, then one that
            # has a single set. Among those, prefer the cards of the last failure, then the hand.
            if plain := cards ^ cards & near_round_runs(pile, self.wrap):
                three, four = in_sets(pile)
                cards = plain ^ plain & three or plain ^ plain & four or cards
            cards = cards & self._troubled or cards & self._doubtful or cards
        # With no card short of a first or second place, a third copy is: it may need any run.
        key = cards & -cards or short & -short
        choices, reasons = self._known.get(key) or self._meet(key)

        effort = self._effort
        effort.left -= _STEPS + (len(reasons) >> 4)
        if effort.left < 0:
            raise OutOfSteps
        absent = NEEDED ^ pile
        untrue = NEEDED ^ needed | pile << MISSING
        for reason in reasons:
            if not reason & untrue:
                return reason

        reason = 0
        # `take`, spelled out for speed.
        tops, needed_tops = pile ^ pile >> LAYER, needed ^ needed >> LAYER
        for meld, every, halves in choices:
            if meld & absent:
                continue
            deeper = self.refute(pile ^ tops & every, needed ^ needed_tops & every)
            if not deeper:
                self.chosen.append(meld)
                return 0
            if not deeper & untrue:
                return deeper  # It holds here as well, so this choice was not to blame.
            # Before the meld was taken, there was one more of each of its cards.
            moved = deeper & halves
            reason |= deeper ^ moved | moved << LAYER
        reason |= self._why_in_no_run(key, pile, second=not short & key) if cards else key
        for meld, _, _ in choices:
            # One missing card explains a meld, and it may be named already.
            if (gaps := meld & absent) and not reason >> MISSING & gaps:
                reason |= (gaps & -gaps) << MISSING
        reason &= self._possible
        self._troubled = reason | reason >> LAYER
        reasons.append(reason)
        return reason

    def _meet(self, key: int) -> tuple[list[_Choice], list[int]]:
        card = 1 << (key.bit_length() - 1) % LAYER
        absent = ONCE ^ ONCE & self.everything
        choices: list[_Choice] = []
        for choice in _choices(card, self.wrap, key > ONCE):
            if choice[0] in self._familiar:
                choices.insert(0, choice)
            elif not choice[0] & absent:
                choices.append(choice)
        known = self._known[key] = choices, []
        return known

    def _why_in_no_run(self, card: int, pile: int, second: bool) -> int:
        """The card, with the nearest gap on each side. A card that exists nowhere is no gap."""
        absent, exist = self.everything & ~pile, self.everything & ONCE
        up, down = card << 4 & exist, card >> 4 & exist
        gaps = 0
        for near, far, opposite in (up, up << 4 & exist, down), (down, down >> 4 & exist, up):
            if near & absent:
                gaps |= near if far or opposite else 0
            elif second:
                lacks = (far | near << LAYER) & ~pile
                gaps |= lacks or far << LAYER
            else:
                gaps |= far
        return (card << LAYER if second else card) | (gaps & absent) << MISSING

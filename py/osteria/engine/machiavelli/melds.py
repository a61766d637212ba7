"""What makes a meld, and what becomes of cards that are put together."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from osteria.engine.cards import JOKER, RANKS, SUITS, Card, stands_for
from osteria.engine.errors import Illegal

SHORTEST = 3
LOW_ACE, HIGH_ACE = 0, len(RANKS)


class Copy(NamedTuple):
    """One of the two copies of a card. The rules count by name; the id lets a screen follow it."""

    id: int
    card: Card


class Meld(NamedTuple):
    id: int
    # The seat that started it. This is for display only.
    owner: int
    copies: tuple[Copy, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return names(self.copies)


Table = tuple[Meld, ...]

# A card of a run at its height, from the low ace to the high one.
_Rung = tuple[int, Copy]


def names(copies: Iterable[Copy]) -> tuple[Card, ...]:
    return tuple(copy.card for copy in copies)


def copies_on(table: Table) -> list[Copy]:
    return [copy for meld in table for copy in meld.copies]


def next_id(table: Iterable[Meld]) -> int:
    return max((meld.id for meld in table), default=-1) + 1


def is_set(cards: Sequence[Card]) -> bool:
    named = {stands_for(card) for card in cards}
    return len(named) == len(cards) >= SHORTEST and len({card[0] for card in named}) == 1


def is_run(cards: Sequence[Card], wrap: bool = False) -> bool:
    named = {stands_for(card) for card in cards}
    if not len(named) == len(cards) >= SHORTEST or JOKER in named:
        return False
    if len({card[1] for card in named}) > 1:
        return False
    ranks = {card[0] for card in named}
    ladder = RANKS * 2 if wrap else RANKS + RANKS[0]
    return any(ranks == set(ladder[low : low + len(ranks)]) for low in range(len(RANKS)))


def is_meld(cards: Sequence[Card], wrap: bool = False) -> bool:
    """With `wrap`, a run may pass through the ace: K-A-2. A joker with no name is in no meld."""
    return is_set(cards) or is_run(cards, wrap)


def in_order(copies: Iterable[Copy]) -> tuple[Copy, ...]:
    """A set by suit; a run from low to high, with the ace at the end that it is nearer to."""
    ordered = sorted(copies, key=lambda c: (RANKS.index(c.card[0]), SUITS.index(c.card[1])))
    if len(ordered) > 1 and ordered[0].card[0] == "A" != ordered[1].card[0]:
        lowest, highest = (RANKS.index(ordered[i].card[0]) for i in (1, -1))
        if HIGH_ACE - highest < lowest - LOW_ACE:
            ordered.append(ordered.pop(0))
    return tuple(ordered)


def arrange(copies: Sequence[Copy]) -> list[tuple[Copy, ...]]:
    """The melds, legal or open, that these cards make when they are put in one place."""
    cards = names(copies)
    if not cards:
        return []
    if len({card[0] for card in cards}) == 1:
        for card in cards:
            if cards.count(card) > 1:
                raise Illegal("suit-twice", f"a set cannot hold {card} twice", card=card)
        return [in_order(copies)]
    if len({card[1] for card in cards}) > 1:
        card = _stranger(cards)
        raise Illegal("stranger", f"{card} makes neither a set nor a run there", card=card)
    others = [(RANKS.index(copy.card[0]), copy) for copy in copies if copy.card[0] != "A"]
    aces = [copy for copy in copies if copy.card[0] == "A"]
    ways = (
        _runs(sorted(others + list(zip(heights, aces, strict=True)), key=lambda rung: rung[0]))
        for heights in product((LOW_ACE, HIGH_ACE), repeat=len(aces))
    )
    return [in_order(copy for _, copy in run) for run in min(ways, key=_untidiness)]


def _stranger(cards: Sequence[Card]) -> Card:
    """The first card that fits neither the rank nor the suit of all those before it."""
    return next(
        card
        for i, card in enumerate(cards)
        if all(len({c[part] for c in cards[: i + 1]}) > 1 for part in (0, 1))
    )


def _runs(rungs: list[_Rung]) -> list[list[_Rung]]:
    return [run for part in _split_at_doubles(rungs) for run in _split_at_gaps(part)]


def _split_at_doubles(rungs: list[_Rung]) -> list[list[_Rung]]:
    """One copy of a doubled card ends a run, and the other starts the next."""
    parts: list[list[_Rung]] = [[]]
    seconds: list[_Rung] = []
    for i, (height, copy) in enumerate(rungs):
        if i and rungs[i - 1][0] == height:
            seconds.append((height, copy))
            continue
        doubled = i + 1 < len(rungs) and rungs[i + 1][0] == height
        if seconds and not (doubled and seconds[-1][0] == height - 1):
            parts.append(seconds)
            seconds = []
        parts[-1].append((height, copy))
    return [*parts, seconds] if seconds else parts


def _split_at_gaps(rungs: list[_Rung]) -> list[list[_Rung]]:
    """A run with gaps stays one open meld until every part of it is legal."""
    parts = [[rungs[0]]]
    for below, rung in pairwise(rungs):
        if rung[0] > below[0] + 1:
            parts.append([])
        parts[-1].append(rung)
    if rungs[-1][0] - rungs[0][0] < len(RANKS):
        return parts if all(len(part) >= SHORTEST for part in parts) else [rungs]
    # An ace at each end can never be one run.
    if len(parts) == 1:
        return [rungs[:-SHORTEST], rungs[-SHORTEST:]]
    return [*_split_at_gaps(rungs[: -len(parts[-1])]), parts[-1]]


def _untidiness(runs: list[list[_Rung]]) -> tuple[int, int]:
    gaps = [run[-1][0] - run[0][0] + 1 - len(run) for run in runs]
    missing = sum(max(gap, SHORTEST - len(run)) for gap, run in zip(gaps, runs, strict=True))
    return missing, len(runs)

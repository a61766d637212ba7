"""Turns the solver's answer into melds, as like the broken ones as they can be."""

from collections.abc import Iterable, Iterator, Sequence

from osteria.engine.cards import Card
from osteria.engine.machiavelli.solver.cover import Cover
from osteria.engine.machiavelli.solver.piles import ACES, CLUBS, TWICE, in_runs, spell, take


def spare_sets(
    chosen: list[int], broken: Iterable[int], cover: Cover, pile: int, needed: int
) -> list[int]:
    """`Cover` likes runs, and may have scattered a set among them that could stay together."""
    spared, chosen = [], list(chosen)
    for mask in filter(_is_set, broken):
        for meld in sorted(_sets_like(mask), key=chosen.__contains__, reverse=True):
            rest = take(pile, meld), take(needed, meld)
            if meld in chosen:
                chosen.remove(meld)
            elif meld & ~pile or cover.refute(*rest):
                continue
            else:
                chosen = list(cover.chosen)
            pile, needed = rest
            spared.append(meld)
            break
    return spared + chosen


def remeld(
    table: Sequence[Sequence[Card]], broken: dict[int, int], chosen: list[int], pile: int
) -> list[list[Card]]:
    """`table`, with its `broken` melds (masks, by place) made anew from `pile`."""
    old = list(broken.values())
    melds: list[int] = []
    tops: list[int] = []
    for meld in chosen:
        pile = take(pile, meld)
        (melds if _is_set(meld) else tops).append(meld)
    rest = in_runs(pile)
    for suit in range(4):
        own = CLUBS << suit
        once, twice = rest & own, rest >> TWICE & own
        high = [top for top in tops if top & own]
        if once or high:
            ways = [_join(runs, high) for runs in _runs(once, twice)]
            melds += max(ways, key=lambda runs: _likeness(old, runs)) if ways[1:] else ways[0]

    # Each broken meld gives its place to the new one that is most like it.
    after = list(map(list, table))
    for place, mask in broken.items():
        shared, heir = max([((meld & mask).bit_count(), meld) for meld in melds], default=(0, 0))
        after[place] = spell(melds.pop(melds.index(heir))) if shared > 1 else []
    return [*filter(None, after), *map(spell, melds)]


def _is_set(meld: int) -> bool:
    return meld < (meld & -meld) << 4


def _sets_like(mask: int) -> list[int]:
    rank = 15 << (mask.bit_length() - 1) // 4 * 4
    return [mask, rank] if mask != rank else [rank, *(rank & ~(CLUBS << s) for s in range(4))]


def _runs(once: int, twice: int) -> Iterator[list[int]]:
    """The ways to make one suit's cards into the fewest runs."""
    if not once:
        yield []
        return
    run, card = 0, once & -once
    while once & card:
        run |= card
        card <<= 4
        # A run stops only where its suit thins out.
        thins = not once & card or (twice & card >> 4 and not twice & card)
        if thins and run.bit_count() >= 3:
            rest = take(once | twice << TWICE, run)
            if in_runs(rest) == rest:
                for others in _runs(once & ~run | twice & run, twice & ~run):
                    yield [run, *others]


def _join(runs: list[int], tops: list[int]) -> list[int]:
    """Puts each high-ace run back on the run that it continues."""
    runs = list(runs)
    for top in tops:
        body = top & ~ACES
        below = (body & -body) >> 4
        stem = next((run for run in runs if below <= run < below << 1 and not run & top), 0)
        runs = [*runs, top | stem]
        if stem:
            runs.remove(stem)
    return runs


def _likeness(old: list[int], runs: list[int]) -> tuple[int, int]:
    together = sum(max((mask & run).bit_count() for run in runs) for mask in old)
    return together, -len(runs)

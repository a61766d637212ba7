"""From a table of card names to real cards in real places, moving as few of them as possible."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from osteria.engine.cards import Card
from osteria.engine.machiavelli.melds import Copy, Meld, Table, in_order, next_id


class Step(NamedTuple):
    """Cards that travel together. A place is a meld's id, or None for the hand."""

    copies: tuple[Copy, ...]
    source: int | None
    target: int | None
    table: Table


def _heirs(table: Table, wanted: Sequence[Sequence[Card]]) -> tuple[dict[int, Meld], set[int]]:
    """For each wanted meld, the old one it mostly comes from; and those that take its id."""
    holders: dict[Card, list[int]] = {}
    for place, meld in enumerate(table):
        for card in meld.cards:
            holders.setdefault(card, []).append(place)
    kinships = []
    for index, cards in enumerate(wanted):
        for place, shared in Counter(p for card in cards for p in holders.get(card, ())).items():
            changes = len(cards) + len(table[place].copies) - 2 * shared
            # One shared card says nothing, unless it is all that an open meld had.
            if shared > 1 or len(table[place].copies) == 1:
                kinships.append((changes > 0, -shared, changes, index, place))
    parents: dict[int, Meld] = {}
    heirs: set[int] = set()
    left = [set(meld.cards) for meld in table]
    for *_, index, place in sorted(kinships):
        whole = len(left[place]) == len(table[place].copies)
        if index not in parents and (whole or len(left[place] & set(wanted[index])) > 1):
            parents[index] = table[place]
            left[place] -= set(wanted[index])
            heirs.update([index] if whole else [])
    return parents, heirs


def lay_out(
    table: Table,
    hand: Sequence[Copy],
    wanted: Sequence[Sequence[Card]],
    seat: int,
    owners: Sequence[int] | None = None,
) -> Table:
    """`wanted`, made of the cards of `table` and `hand`, which must be enough for it.

    With `owners`, the melds keep the order given. Without, a meld stays where the one that it grew
    from was and keeps that owner, and any other is `seat`'s and goes last.
    """
    parents, heirs = _heirs(table, wanted)
    staying = {
        index: [copy for copy in parent.copies if copy.card in wanted[index] and index in heirs]
        for index, parent in parents.items()
    }
    placed = {copy for copies in staying.values() for copy in copies}
    # The table's copy comes before the hand's, so the hand gives up only what is really laid.
    loose: dict[Card, list[Copy]] = {}
    for copy in (*(copy for meld in table for copy in meld.copies), *hand):
        if copy not in placed:
            loose.setdefault(copy.card, []).append(copy)

    melds, fresh = [], next_id(table)
    for index, cards in enumerate(wanted):
        parent, copies = parents.get(index), staying.get(index, [])
        for card in sorted(set(cards) - {copy.card for copy in copies}):
            kin = (copy for copy in loose[card] if parent and copy in parent.copies)
            copies.append(next(kin, loose[card][0]))
            loose[card].remove(copies[-1])
        owner = owners[index] if owners else parent.owner if parent else seat
        meld_id = parent.id if parent and index in heirs else fresh + index
        melds.append(Meld(meld_id, owner, in_order(copies)))
    if owners:
        return tuple(melds)
    places = {meld.id: place for place, meld in enumerate(table)}
    order = [
        (places[parents[i].id], i not in heirs, i) if i in parents else (len(table), True, i)
        for i in range(len(melds))
    ]
    return tuple(melds[index] for *_, index in sorted(order))


def steps(before: Table, after: Table) -> Iterator[Step]:
    """The way from one table to the other, a meld at a time, as a person would show it."""
    homes = {copy: meld.id for meld in before for copy in meld.copies}
    goals = {copy: meld.id for meld in after for copy in meld.copies}
    melds = {meld.id: meld for meld in (*(m._replace(copies=()) for m in after), *before)}
    order = _shared_order(before, after)

    journeys: list[tuple[int | None, int | None, list[Copy]]] = [
        (meld.id, None, [copy]) for meld in before for copy in meld.copies if copy not in goals
    ]
    for meld in after:
        groups: dict[int, list[Copy]] = {}
        for copy in meld.copies:
            if homes.get(copy, meld.id) != meld.id:
                groups.setdefault(homes[copy], []).append(copy)
        journeys += [(source, meld.id, copies) for source, copies in groups.items()]
        journeys += [(None, meld.id, [copy]) for copy in meld.copies if copy not in homes]

    for number, (source, target, copies) in enumerate(journeys, 1):
        if source is not None:
            rest = (copy for copy in melds[source].copies if copy not in copies)
            melds[source] = melds[source]._replace(copies=tuple(rest))
        if target is not None:
            melds[target] = melds[target]._replace(
                copies=in_order((*melds[target].copies, *copies))
            )
        table = tuple(melds[meld_id] for meld_id in order if melds[meld_id].copies)
        yield Step(tuple(copies), source, target, after if number == len(journeys) else table)


def _shared_order(before: Table, after: Table) -> list[int]:
    """The melds of `after`, with those that will be used up still in their old places."""
    order = [meld.id for meld in after]
    place = 0
    for meld in before:
        if meld.id not in order:
            order.insert(place, meld.id)
        place = order.index(meld.id) + 1
    return order

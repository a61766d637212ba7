"""A turn in progress: cards move about freely, and the table must be legal only at the end."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from osteria.engine.cards import Card
from osteria.engine.errors import Illegal, Refusal
from osteria.engine.machiavelli.layout import lay_out
from osteria.engine.machiavelli.melds import (
    Copy,
    Meld,
    Table,
    arrange,
    copies_on,
    is_meld,
    names,
    next_id,
)
from osteria.engine.machiavelli.rules import check_turn

# A meld's id, or one of these.
Place = int | str
NEW, HAND = "new", "hand"
# How far a player can step back. Undo always reaches the start.
MOST_STEPS = 100


class Turn(NamedTuple):
    seat: int
    start_table: Table
    start_hand: tuple[Copy, ...]
    # The table after each move so far.
    steps: tuple[Table, ...] = ()
    # How many cards a pass that lays nothing would draw.
    draws: int = 0

    @property
    def table(self) -> Table:
        return self.steps[-1] if self.steps else self.start_table

    @property
    def hand(self) -> tuple[Copy, ...]:
        down = set(copies_on(self.table))
        return tuple(c for c in (*self.start_hand, *copies_on(self.start_table)) if c not in down)

    @property
    def owed(self) -> list[Copy]:
        """Cards count by name, so the debt falls on the table's own copy only while it is held."""
        debts = Counter(names(copies_on(self.start_table))) - Counter(names(copies_on(self.table)))
        owed = []
        for copy in reversed(self.hand):
            if debts[copy.card]:
                debts[copy.card] -= 1
                owed.append(copy)
        return owed[::-1]

    @property
    def laid(self) -> int:
        return len(self.start_hand) - len(self.hand) + len(self.owed)

    @property
    def open_melds(self) -> list[Meld]:
        return [meld for meld in self.table if not is_meld(meld.cards)]

    @property
    def goes_out(self) -> bool:
        return not self.hand and not self.open_melds

    def then(self, table: Table) -> "Turn":
        if table == self.table:
            return self
        return self._replace(steps=(*self.steps, table)[-MOST_STEPS:])


def _find(turn: Turn, ids: Sequence[int]) -> list[Copy]:
    known = {copy.id: copy for copy in (*turn.start_hand, *copies_on(turn.start_table))}
    if not ids or len(set(ids)) < len(ids) or not set(ids) <= set(known):
        raise Illegal("no-such-card", "those cards are not in the hand or on the table")
    return [known[card_id] for card_id in ids]


def _replace(table: Table, meld: Meld, parts: Sequence[tuple[Copy, ...]]) -> Table:
    """The parts take the meld's place and keep its owner."""
    place = [other.id for other in table].index(meld.id)
    ids = [meld.id, *range(next_id(table), next_id(table) + len(parts))]
    melds = (Meld(meld_id, meld.owner, part) for meld_id, part in zip(ids, parts, strict=False))
    return (*table[:place], *melds, *table[place + 1 :])


def move(turn: Turn, ids: Sequence[int], to: Place) -> Turn:
    """Moves cards, from the hand or from any melds, to a meld, a free place or the hand."""
    moving = _find(turn, ids)
    table = turn.table
    if to == NEW:
        to = next_id(table)
        table = (*table, Meld(to, turn.seat, ()))
    target = next((meld for meld in table if meld.id == to), None)
    if target is None and to != HAND:
        raise Illegal("no-such-meld", "that meld is not on the table")

    emptied = []
    for meld in turn.table:
        rest = [copy for copy in meld.copies if copy not in moving]
        if meld != target and len(rest) < len(meld.copies):
            table = _replace(table, meld, arrange(rest))
            emptied += [] if rest else [meld]
    if target is not None:
        # A join keeps the larger part's owner.
        owner = max([target, *emptied], key=lambda meld: len(meld.copies)).owner
        together = [*target.copies, *(copy for copy in moving if copy not in target.copies)]
        table = _replace(table, target._replace(owner=owner), arrange(together))
    return turn.then(table)


def split(turn: Turn, card_id: int) -> Turn:
    """Cuts a run in two, just below a card."""
    [copy] = _find(turn, [card_id])
    meld = next((meld for meld in turn.table if copy in meld.copies), None)
    if meld is None or not can_split(meld, copy):
        raise Illegal("cannot-split", "only a run can be split, between two of its cards")
    cut = meld.copies.index(copy)
    parts = arrange(meld.copies[:cut]) + arrange(meld.copies[cut:])
    return turn.then(_replace(turn.table, meld, parts))


def can_split(meld: Meld, copy: Copy) -> bool:
    return copy != meld.copies[0] and copy.card[0] != meld.cards[0][0]


def step_back(turn: Turn) -> Turn:
    return turn._replace(steps=turn.steps[:-1])


def undo(turn: Turn) -> Turn:
    return turn._replace(steps=())


def fit(turn: Turn, ids: Sequence[int], to: Place) -> str | None:
    """Whether the cards would leave `to` "legal" or "open"; None if they cannot go there."""
    moving = _find(turn, ids)
    there = next((meld.copies for meld in turn.table if meld.id == to), ())
    arriving = [copy for copy in moving if copy not in there]
    if not arriving:
        return None
    try:
        parts = arrange([*there, *arriving])
    except Refusal:
        return None
    return "legal" if all(is_meld(names(part)) for part in parts) else "open"


def follow(turn: Turn, plan: Sequence[Sequence[Card]]) -> Turn:
    """The turn, taken in one step to the table that `plan` names."""
    check_turn((meld.cards for meld in turn.start_table), names(turn.start_hand), plan)
    owed = turn.owed
    held = sorted(turn.hand, key=lambda copy: copy not in owed)
    return turn.then(lay_out(turn.table, held, plan, turn.seat))


def finish(turn: Turn) -> Table:
    """The table that the turn leaves, if it may end here."""
    culprits = {
        "melds": [meld.id for meld in turn.open_melds],
        "copies": [copy.id for copy in turn.owed],
    }
    for meld in turn.open_melds:
        cards = list(meld.cards)
        raise Illegal("meld-open", f"{' '.join(cards)} is still open", cards=cards, **culprits)
    for copy in turn.owed:
        raise Illegal(
            "card-owed", f"{copy.card} must go back to the table", card=copy.card, **culprits
        )
    return turn.table

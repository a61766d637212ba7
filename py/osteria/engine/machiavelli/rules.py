"""The rules of Machiavelli for two, a whole turn at a time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from osteria.engine.cards import CARDS, RANKS, Card, read_card
from osteria.engine.errors import Illegal, Unreadable, excerpt
from osteria.engine.game import SEATS, Result
from osteria.engine.machiavelli.layout import lay_out
from osteria.engine.machiavelli.melds import Copy, Table, copies_on, is_meld, names

DECK: tuple[Card, ...] = CARDS * 2
HAND_SIZE = 13
BONUS = 10
VALUES = dict(zip(RANKS, (11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10), strict=True))
# The action of a turn that leaves the table as it was.
PASS = "pass"

_Own = TypeVar("_Own")


def value(cards: Iterable[Card]) -> int:
    return sum(VALUES[card[0]] for card in cards)


class State(NamedTuple):
    hands: tuple[tuple[Copy, ...], ...]
    # The next card to be drawn comes first.
    stock: tuple[Copy, ...]
    seat: int
    # Every card that each seat has been given, in order.
    dealt: tuple[tuple[Copy, ...], ...]
    table: Table = ()
    # The table as the last turn found it.
    previous: Table = ()
    # What each seat drew on its last turn.
    drawn: tuple[Copy | None, ...] = (None,) * SEATS
    # Passes in a row, without laying, on an empty stock.
    idle: int = 0
    turns: int = 0
    forfeit: int | None = None


def deal(deck: tuple[Card, ...], first: int) -> State:
    copies = tuple(Copy(*pair) for pair in enumerate(deck))
    starts = [(seat - first) % SEATS * HAND_SIZE for seat in range(SEATS)]
    hands = tuple(copies[start : start + HAND_SIZE] for start in starts)
    return State(hands, copies[SEATS * HAND_SIZE :], first, dealt=hands)


def to_move(state: State) -> int | None:
    over = state.forfeit is not None or state.idle >= SEATS or not all(state.hands)
    return None if over else state.seat


def seat_to_move(state: State) -> int:
    if to_move(state) is None:
        raise Illegal("game-over", "the hand is over")
    return state.seat


def write_action(before: Table, after: Table) -> str:
    """The table that a turn leaves, with each meld's owner: `0:4H 5H 6H,1:9C 9D 9S`."""
    old, new = (
        ",".join(f"{meld.owner}:{' '.join(meld.cards)}" for meld in table)
        for table in (before, after)
    )
    return PASS if new == old else new


def _read_action(action: str) -> tuple[list[int], list[list[Card]]]:
    owners, melds = [], []
    for text in action.split(","):
        owner, _, cards = text.partition(":")
        if owner not in map(str, range(SEATS)):
            raise Unreadable("bad-action", f"{excerpt(text)} is no meld with its owner")
        owners.append(int(owner))
        melds.append([read_card(card) for card in cards.split()])
    return owners, melds


def check_turn(
    table: Iterable[Sequence[Card]], hand: Iterable[Card], after: Sequence[Sequence[Card]]
) -> list[Card]:
    """The cards that a legal turn lays. They count by name: either copy pays a debt."""
    for index, meld in enumerate(after):
        if not is_meld(meld):
            cards = " ".join(meld[:14])
            raise Illegal("illegal-meld", f"[{cards}] is no set or run", index=index, meld=cards)
    old, new = (Counter(card for meld in melds for card in meld) for melds in (table, after))
    for card in old - new:
        raise Illegal("card-owed", f"{card} must go back to the table", card=card)
    for card in new - old - Counter(hand):
        raise Illegal("not-in-hand", f"{card} is not in the hand")
    return list((new - old).elements())


def play(state: State, action: str) -> State:
    seat = seat_to_move(state)
    hand, table = state.hands[seat], state.table
    if action != PASS:
        owners, melds = _read_action(action)
        check_turn((meld.cards for meld in table), names(hand), melds)
        table = lay_out(table, hand, melds, seat, owners)
    down = set(copies_on(table))
    kept = tuple(copy for copy in hand if copy not in down)
    laid = len(kept) < len(hand)
    drawn = () if laid else state.stock[:1]

    def with_own(values: tuple[_Own, ...], own: _Own) -> tuple[_Own, ...]:
        return (*values[:seat], own, *values[seat + 1 :])

    return state._replace(
        hands=with_own(state.hands, kept + drawn),
        dealt=with_own(state.dealt, state.dealt[seat] + drawn),
        drawn=with_own(state.drawn, drawn[0] if drawn else None),
        stock=state.stock[len(drawn) :],
        seat=(seat + 1) % SEATS,
        table=table,
        previous=state.table,
        idle=0 if laid or drawn else state.idle + 1,
        turns=state.turns + 1,
    )


def forfeit(state: State, seat: int) -> State:
    seat_to_move(state)
    return state._replace(forfeit=seat)


def result(state: State) -> Result | None:
    if to_move(state) is not None:
        return None
    values = [value(names(hand)) for hand in state.hands]
    winner: int | None
    if state.forfeit is not None:
        reason, winner, won = "forfeit", (state.forfeit + 1) % SEATS, values[state.forfeit]
    elif not all(state.hands):
        reason, winner, won = "out", values.index(0), max(values) + BONUS
    else:
        won = max(values) - min(values)
        reason, winner = "blocked", values.index(min(values)) if won else None
    scores = tuple(won if seat == winner else 0 for seat in range(SEATS))
    details = {
        "hands": [list(names(hand)) for hand in state.hands],
        "values": values,
        "bonus": BONUS if reason == "out" else 0,
    }
    return Result(winner, scores, scores, reason, details)

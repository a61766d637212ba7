"""What one seat may know of a hand. Fields are listed one by one, never copied from the state."""

from collections.abc import Iterable
from typing import NamedTuple

from osteria.engine.cards import Card
from osteria.engine.fields import Json
from osteria.engine.machiavelli.editor.draft import resume
from osteria.engine.machiavelli.editor.turn import Turn, can_split
from osteria.engine.machiavelli.layout import steps
from osteria.engine.machiavelli.melds import Copy, Meld, Table, copies_on, is_meld, names
from osteria.engine.machiavelli.rules import State, to_move


class Position(NamedTuple):
    """All that a bot gets, on its own turn."""

    table: tuple[tuple[Card, ...], ...]
    hand: tuple[Card, ...]
    stock: int
    opponents: tuple[int, ...]
    idle: int = 0


def position(state: State, seat: int) -> Position:
    others = (*state.hands[seat + 1 :], *state.hands[:seat])
    return Position(
        tuple(meld.cards for meld in state.table),
        names(state.hands[seat]),
        len(state.stock),
        tuple(map(len, others)),
        state.idle,
    )


def turn_of(state: State, seat: int, draft: object = None) -> Turn:
    turn = Turn(seat, state.table, state.hands[seat])
    return resume(turn, draft) if to_move(state) == seat else turn


def show_copies(copies: Iterable[Copy]) -> list[Json]:
    return [{"id": copy.id, "card": copy.card} for copy in copies]


def _show_meld(meld: Meld) -> Json:
    return {
        "id": meld.id,
        "owner": meld.owner,
        "open": not is_meld(meld.cards),
        "splittable": can_split(meld, meld.copies[-1]),
        "cards": show_copies(meld.copies),
    }


def show_table(table: Table) -> list[Json]:
    return [_show_meld(meld) for meld in table]


def show_turn(turn: Turn) -> Json:
    """The part of a view that a player works on. A puzzle has only this."""
    return {
        "table": show_table(turn.table),
        "hand": show_copies(turn.hand),
        "owed": [copy.id for copy in turn.owed],
        "laid": turn.laid,
        "steps": len(turn.steps),
    }


def view(state: State, seat: int, draft: Json | None = None) -> Json:
    turn = turn_of(state, seat, draft)
    homes = {copy: meld.id for meld in state.previous for copy in meld.copies}
    theirs = state.table if state.seat == seat else ()
    drawn, shown = state.drawn[seat], show_turn(turn)
    unfinished = shown["owed"] or any(meld["open"] for meld in shown["table"])
    return {
        "seat": seat,
        "moves": state.turns,
        "turn": to_move(state),
        **shown,
        # So that the card can set off face down before the engine has answered.
        "pass_draws": to_move(state) == seat
        and bool(state.stock)
        and not (shown["laid"] or unfinished),
        "hand_counts": [len(turn.hand if s == seat else h) for s, h in enumerate(state.hands)],
        "stock": len(state.stock),
        "idle": state.idle,
        "drawn": drawn and drawn.id,
        # What the other player did on the turn just gone.
        "they_laid": [copy.id for copy in copies_on(theirs) if copy not in homes],
        "they_moved": [c.id for m in theirs for c in m.copies if homes.get(c, m.id) != m.id],
    }


def moves_between(before: Table, after: Table, mover: int) -> list[Json]:
    """`from` and `to` are meld ids, or null for the mover's hand."""
    return [
        {
            "type": "moved",
            "seat": mover,
            "cards": show_copies(step.copies),
            "from": step.source,
            "to": step.target,
            "table": show_table(step.table),
        }
        for step in steps(before, after)
    ]


def events(before: State, after: State, seat: int) -> list[Json]:
    """What `seat` saw of the one turn between two states. It need not be shown its own moves."""
    mover = before.seat
    seen = [] if mover == seat else moves_between(before.table, after.table, mover)
    if drawn := after.drawn[mover]:
        card = show_copies([drawn])[0] if mover == seat else None
        return [*seen, {"type": "drew", "seat": mover, "card": card}]
    laid = len(before.hands[mover]) - len(after.hands[mover])
    return [*seen, {"type": "passed" if after.hands[mover] else "out", "seat": mover, "laid": laid}]

"""The turn in progress as JSON: saved beside the game, and changed by one move at a time."""

from contextlib import suppress

from osteria.engine.cards import Card
from osteria.engine.errors import Refusal, Unreadable
from osteria.engine.fields import Fields, Json
from osteria.engine.machiavelli.editor import turn as turns
from osteria.engine.machiavelli.editor.turn import HAND, MOST_STEPS, NEW, Turn
from osteria.engine.machiavelli.melds import Copy, Meld, Table, arrange, copies_on
from osteria.engine.machiavelli.rules import MOST_PLAYERS, card_ids
from osteria.engine.records import check_version

VERSION = 1


def write_draft(turn: Turn) -> Json | None:
    """Each step is a table, and each meld is its id, its owner and the ids of its cards."""
    steps = [
        [[meld.id, meld.owner, *(copy.id for copy in meld.copies)] for meld in table]
        for table in turn.steps
    ]
    return {"v": VERSION, "steps": steps} if steps else None


def resume(turn: Turn, draft: object) -> Turn:
    """`turn`, taken as far as `draft`. A damaged draft costs the turn's moves, never the game."""
    if draft is None:
        return turn
    known = {copy.id: copy for copy in (*turn.start_hand, *copies_on(turn.start_table))}
    with suppress(Refusal):
        fields = Fields(draft, "draft")
        check_version(fields, VERSION)
        steps = tuple(_read_table(step, known) for step in fields.items("steps")[-MOST_STEPS:])
        # Earlier steps are checked when the player steps back to them.
        for meld in steps[-1] if steps else ():
            arrange(meld.copies)
        return turn._replace(steps=steps)
    return turn


def _read_table(rows: object, known: dict[int, Copy]) -> Table:
    damaged = Unreadable("bad-action", "the saved turn is damaged")
    if not isinstance(rows, list):
        raise damaged
    try:
        table = tuple(
            Meld(meld_id, owner, tuple([known[i] for i in ids])) for meld_id, owner, *ids in rows
        )
    except (KeyError, TypeError, ValueError):
        raise damaged from None
    copies = copies_on(table)
    sound = all(
        type(meld.id) is type(meld.owner) is int and 0 <= meld.owner < MOST_PLAYERS and meld.copies
        for meld in table
    )
    if not sound or len(set(copies)) < len(copies) or len({m.id for m in table}) < len(table):
        raise damaged
    return table


def upgrade_notes(deck: tuple[Card, ...], salt: str, notes: Fields) -> Json:
    """A turn and a hand's order, saved when a card's id was its place in the deck."""
    ids = dict(enumerate(card_ids(len(deck), salt)))
    upgraded: Json = {}
    with suppress(Refusal, KeyError):
        upgraded["order"] = [ids[place] for place in notes.integers("order")]
    with suppress(Refusal, KeyError, TypeError, ValueError):
        steps = [
            [[meld, owner, *(ids[place] for place in places)] for meld, owner, *places in table]
            for table in notes.child("draft").items("steps")
        ]
        upgraded["draft"] = {"v": VERSION, "steps": steps}
    return upgraded


def apply_move(turn: Turn, move: Fields) -> Turn:
    """`{"type": "move", "cards": [ids], "to": a meld's id, "new" or "hand"}`,
    `{"type": "split", "card": id}`, `{"type": "back"}` or `{"type": "undo"}`."""
    kind = move.choice("type", ("move", "split", "back", "undo"))
    if kind == "move":
        named = isinstance(move.value("to"), str)
        to = move.choice("to", (NEW, HAND)) if named else move.integer("to")
        return turns.move(turn, move.integers("cards"), to)
    if kind == "split":
        return turns.split(turn, move.integer("card"))
    return turns.step_back(turn) if kind == "back" else turns.undo(turn)


def targets(turn: Turn, ids: list[int]) -> Json:
    """Where these cards may go, and whether each place would then be "legal" or "open"."""
    fits = ((meld.id, turns.fit(turn, ids, meld.id)) for meld in turn.table)
    return {
        "melds": [{"id": meld_id, "fit": fit} for meld_id, fit in fits if fit],
        "new": turns.fit(turn, ids, NEW),
    }

"""Advice on a turn. It sees the table and the player's own cards, and nothing else."""

from osteria.engine.fields import Json
from osteria.engine.machiavelli.editor.turn import Turn, follow
from osteria.engine.machiavelli.melds import Table, is_meld, names
from osteria.engine.machiavelli.solver.search import Solver
from osteria.engine.machiavelli.view import Moved, moves_between, show_turn


def _moves(turn: Turn, left: Table) -> list[Moved]:
    """The way to that table. Cards from the hand for one meld go down together."""
    moves: list[Moved] = []
    for move in moves_between(turn.table, left, turn.seat, turn.wrap):
        last = moves[-1] if moves else None
        if last and last["from"] is move["from"] is None and last["to"] == move["to"]:
            moves[-1] = {**move, "cards": last["cards"] + move["cards"]}
        else:
            moves.append(move)
    return moves


def advise(turn: Turn) -> Json:
    """The best way on from the table as it stands, however muddled.

    Open melds and owed cards are simply loose cards that must find a place. A card laid earlier in
    the turn is still the player's own, and goes back to the hand if more can be laid without it.
    """
    legal = [meld.cards for meld in turn.table if is_meld(meld.cards)]
    start = [meld.cards for meld in turn.start_table]
    plan = Solver(start, names(turn.start_hand), turn.wrap, standing=legal).tidiest()
    best = follow(turn, plan)
    owed, kept = turn.owed, best.hand
    return {
        "count": best.laid,
        "more": best.laid - turn.laid,
        "goes_out": best.goes_out,
        "cards": [copy.id for copy in turn.hand if copy not in kept and copy not in owed],
        "moves": _moves(turn, best.table),
        "plan": plan,
    }


def judge(turn: Turn, left: Table) -> Json:
    """A turn that was played, leaving this table, beside the most that it could have laid."""
    laid, best = turn.then(left).laid, advise(turn)
    missed = None if laid == best["count"] else "out" if best["goes_out"] else "more"
    return {
        "view": show_turn(turn),
        "laid": laid,
        "played": _moves(turn, left),
        "missed": missed,
        "best": best if missed else None,
    }

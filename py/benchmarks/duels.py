"""Machiavelli levels against each other and two plain strategies, each deal from both seats."""

from collections.abc import Iterator
from random import Random
from statistics import mean, median
from typing import NamedTuple

from benchmarks import ladder
from osteria.engine.machiavelli import rules
from osteria.engine.machiavelli.bots import levels
from osteria.engine.machiavelli.layout import lay_out
from osteria.engine.machiavelli.solver.search import Melds, Solver
from osteria.engine.machiavelli.view import Position, position

PAIRS = [("medium", "easy"), ("hard", "medium"), ("expert", "hard"), ("expert", "hoarder")]


class Played(NamedTuple):
    seat: int
    seen: Position
    after: rules.State


def choose(seen: Position, player: str, rng: Random) -> Melds:
    """The hoarder draws until it can go out or the stock is empty."""
    if player != "hoarder":
        return levels.choose(seen, player, rng)
    solver = Solver(seen.table, seen.hand)
    return solver.tidiest() if len(solver.laid) == len(seen.hand) or not seen.stock else seen.table


def turns(players: tuple[str, str], deck: tuple[str, ...], rng: Random) -> Iterator[Played]:
    state = rules.deal(deck, 0)
    while (seat := rules.to_move(state)) is not None:
        seen = position(state, seat)
        wanted = choose(seen, players[seat], rng)
        same = list(map(tuple, wanted)) == list(seen.table)
        table = state.table if same else lay_out(state.table, state.hands[seat], wanted, seat)
        state = rules.play(state, rules.write_action(state.table, table))
        yield Played(seat, seen, state)


def duel(ours: str, theirs: str, deals: int, rng: Random) -> str:
    scores, laid, peaks = [], [], []
    for _ in range(deals):
        deck = tuple(rng.sample(rules.DECK, len(rules.DECK)))
        for seat, players in enumerate([(ours, theirs), (theirs, ours)]):
            game = list(turns(players, deck, rng))
            result = rules.result(game[-1].after)
            assert result
            scores.append(100 * (seat in result["winners"]) // len(result["winners"]))
            own = [turn for turn in game if turn.seat == seat]
            laid += [len(turn.after.hands[seat]) < len(turn.seen.hand) for turn in own]
            peaks += [max(len(turn.seen.hand) for turn in own)] if own else []
    score, margin = ladder.score([mean(scores[i : i + 2]) for i in range(0, len(scores), 2)])
    return (
        f"{ours} scores {score:.1f}% ± {margin:.1f} against {theirs}; "
        f"lays in {mean(laid):.0%} of turns, median largest hand {median(peaks):g}"
    )


if __name__ == "__main__":
    ladder.climb(__doc__, duel, PAIRS, deals=200)

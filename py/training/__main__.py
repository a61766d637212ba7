"""Train the Briscola networks by self-play. Run the same command again to resume."""

import argparse
import pickle
import sys
import time
from pathlib import Path

import numpy as np

from training.export import SHIPPED, export
from training.group import duel as group_duel
from training.group import selfplay as group
from training.model import Weights
from training.two import duel as two_duel
from training.two import selfplay as two

REPORTS = 20
DUEL_DEALS = 4000
# By number of players: games played at once, and tricks at each of those tables.
TABLES = {2: 384, 3: 512, 4: 512}
STEPS = {2: 60_000, 3: 20_000, 4: 28_000}

Run = two.SelfPlay | group.SelfPlay


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=_positive, default=1)
    parser.add_argument(
        "--players", type=int, nargs="+", choices=STEPS, default=STEPS, help="which networks"
    )
    parser.add_argument("--steps", type=_positive, help="tricks at each table")
    parser.add_argument("--tables", type=_positive, help="games played at once")
    parser.add_argument(
        "--runs", type=Path, default=Path(__file__).parent / "runs", help="where checkpoints go"
    )
    parser.add_argument("--out", type=Path, default=SHIPPED, help="the folder to write weights in")
    return parser.parse_args(argv)


def _save(run: Run, path: Path) -> None:
    partial = path.with_suffix(".partial")
    partial.write_bytes(pickle.dumps(run))
    partial.replace(path)


def _progress(run: Run, previous: Weights) -> str:
    deals = min(DUEL_DEALS, run.steps)
    if isinstance(run, two.SelfPlay):
        score, margin = two_duel.duel(run.player.weights, previous, deals)
        return f"{score:.1%} ± {100 * margin:.1f} against the checkpoint before"
    score, margin = group_duel.duel(run.player.weights, run.players, deals)
    return f"{score:.1%} ± {100 * margin:.1f} against rules of thumb"


def train(players: int, args: argparse.Namespace) -> None:
    tables, steps = args.tables or TABLES[players], args.steps or STEPS[players]
    folder = args.runs / f"{players}-players-seed{args.seed}-{tables}x{steps}"
    folder.mkdir(parents=True, exist_ok=True)
    if saved := sorted(folder.glob("*.pickle")):
        run: Run = pickle.loads(saved[-1].read_bytes())
        print(f"resuming from {saved[-1]}", flush=True)
    elif players == 2:
        run = two.SelfPlay(args.seed, tables, steps)
    else:
        run = group.SelfPlay(players, args.seed, tables, steps)
    started = time.process_time()
    while run.step < run.steps:
        previous = {name: matrix.copy() for name, matrix in run.player.weights.items()}
        for _ in range(min(-(-run.steps // REPORTS), run.steps - run.step)):
            run.advance()
        _save(run, folder / f"{run.step:09}.pickle")
        print(
            f"{players} players, step {run.step:,} of {run.steps:,}: {run.finished:,} games, "
            f"{(time.process_time() - started) / 60:.1f} core-minutes; {_progress(run, previous)}",
            flush=True,
        )
    print(f"wrote {export(run.player.weights, players, args.out)}")


def main(argv: list[str] | None = None) -> None:
    # Freeing one large block makes glibc keep the smaller ones that each step would map afresh.
    np.empty(30 << 20, np.uint8)
    try:
        args = _arguments(argv)
        for players in args.players:
            train(players, args)
    except KeyboardInterrupt:
        sys.exit("stopped: the same command resumes from the last checkpoint")
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

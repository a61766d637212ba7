"""Train the Briscola network by self-play. Run the same command again to resume."""

import argparse
import pickle
import sys
import time
from pathlib import Path

import numpy as np

from training.duel import duel
from training.export import SHIPPED, export
from training.selfplay import SelfPlay

REPORTS = 20
DUEL_DEALS = 4000


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=_positive, default=1)
    parser.add_argument("--steps", type=_positive, default=60_000, help="tricks at each table")
    parser.add_argument("--tables", type=_positive, default=384, help="games played at once")
    parser.add_argument(
        "--runs", type=Path, default=Path(__file__).parent / "runs", help="where checkpoints go"
    )
    parser.add_argument("--out", type=Path, default=SHIPPED, help="the module of weights to write")
    return parser.parse_args(argv)


def _save(run: SelfPlay, path: Path) -> None:
    partial = path.with_suffix(".partial")
    partial.write_bytes(pickle.dumps(run))
    partial.replace(path)


def train(args: argparse.Namespace) -> None:
    folder = args.runs / f"seed{args.seed}-{args.tables}x{args.steps}"
    folder.mkdir(parents=True, exist_ok=True)
    if saved := sorted(folder.glob("*.pickle")):
        run: SelfPlay = pickle.loads(saved[-1].read_bytes())
        print(f"resuming from {saved[-1]}", flush=True)
    else:
        run = SelfPlay(args.seed, args.tables, args.steps)
    started = time.process_time()
    while run.step < run.steps:
        previous = {name: matrix.copy() for name, matrix in run.player.weights.items()}
        for _ in range(min(-(-run.steps // REPORTS), run.steps - run.step)):
            run.advance()
        _save(run, folder / f"{run.step:09}.pickle")
        score, margin = duel(run.player.weights, previous, min(DUEL_DEALS, run.steps))
        print(
            f"step {run.step:,} of {run.steps:,}: {run.finished:,} games, "
            f"{(time.process_time() - started) / 60:.1f} core-minutes; "
            f"{score:.1%} ± {100 * margin:.1f} against the checkpoint before",
            flush=True,
        )
    export(run.player.weights, args.out)
    print(f"wrote {args.out}")


def main(argv: list[str] | None = None) -> None:
    # Freeing one large block makes glibc keep the smaller ones that each step would map afresh.
    np.empty(30 << 20, np.uint8)
    try:
        train(_arguments(argv))
    except KeyboardInterrupt:
        sys.exit("stopped: the same command resumes from the last checkpoint")
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

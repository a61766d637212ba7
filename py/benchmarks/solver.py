"""Times the Machiavelli solver by table size, in CPython and under Pyodide in Node."""

import argparse
import json
import subprocess
from pathlib import Path
from random import Random

from benchmarks import solver_load
from osteria.site.compiling import WEB, find_tool

# Cards on the table and in the hand. The last four have all 104 between them.
SIZES = [(0, 13), (20, 13), (40, 13), (60, 13), (80, 13), (20, 40), (40, 30)]
SIZES += [(0, 104), (52, 104), (80, 104), (95, 104)]
MOST_BYTES = 50 * 2**20

UNDER_PYODIDE = """
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/py", process.argv[1]);
python.pyimport("sys").path.append("/py");
console.log(python.pyimport("benchmarks.solver_load").measure(await text(process.stdin)));
"""


def under_pyodide(groups: str) -> str:
    source = str(Path(__file__).resolve().parents[1])
    command = [find_tool("node"), "--input-type=module", "--eval", UNDER_PYODIDE, source]
    return subprocess.check_output(command, input=groups, cwd=WEB, text=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=40, help="of each size")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.positions < 1:
        parser.error("--positions must be at least 1")
    if not (WEB / "node_modules" / "pyodide").is_dir():
        parser.error("Pyodide is not installed: run `npm ci` in web/")
    rng = Random(args.seed)
    groups = [solver_load.spreads(*size, args.positions, rng) for size in SIZES]

    peaks: list[int] = []
    for runtime, measure in ("CPython", solver_load.measure), ("Pyodide", under_pyodide):
        print(f"{runtime}\ntable  hand  median ms  x baseline  slowest ms  its peak MB", flush=True)
        results = json.loads(measure(json.dumps(groups)))
        for (table, hand), (times, baseline, peak) in zip(SIZES, results, strict=True):
            median = times[len(times) // 2]
            peaks.append(peak)
            print(
                f"{table:5} {min(hand, 104 - table):5} {1000 * median:10.2f}"
                f" {median / baseline:11.2f} {1000 * times[-1]:11.1f} {peak / 2**20:12.2f}"
            )
    return max(peaks) > MOST_BYTES


if __name__ == "__main__":
    raise SystemExit(main())

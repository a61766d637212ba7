"""Times Machiavelli's turns, hints and puzzles in Chromium, through the page's own worker."""

import argparse
import json
from collections import defaultdict
from datetime import date, timedelta
from random import Random
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.driving import PLAYABLE, chromium_options, serving
from benchmarks.measuring import verdict
from osteria.engine.game import LEVELS

# The most milliseconds at p99.
MARKS = {"easy": 300, "medium": 300, "hard": 300, "expert": 1000, "hint": 300, "puzzle": 2000}

# Keeps hold of the worker, and speaks Comlink's messages to it.
EAVESDROP = """
window.Worker = class extends Worker {
  constructor(...args) { super(...args); window.engineWorker = this; }
};
window.timedCall = (value) => new Promise((resolve) => {
  const id = crypto.randomUUID(), start = performance.now(), done = new AbortController();
  engineWorker.addEventListener("message", ({ data }) => {
    if (data.id !== id) return;
    done.abort();
    resolve([data.value, performance.now() - start]);
  }, { signal: done.signal });
  const argumentList = [{ type: "RAW", value }];
  engineWorker.postMessage({ id, type: "APPLY", path: ["call"], argumentList });
});
"""


class Stopwatch:
    def __init__(self, page: Page, rng: Random) -> None:
        self.page, self.rng = page, rng
        self.times: dict[str, list[float]] = defaultdict(list)

    def ask(self, label: str, op: str, **fields: object) -> Any:
        request = {"op": op, "game": "machiavelli", "entropy": self.rng.randbytes(16).hex()}
        answer, ms = self.page.evaluate("(r) => timedCall(r)", json.dumps(request | fields))
        self.times[label].append(ms)
        return json.loads(answer)["ok"]

    def play(self, players: tuple[str, str]) -> None:
        """A hoarder passes until the stock is empty, which makes the biggest hands."""
        reply = self.ask("other", "start", level="easy")
        while not reply["result"]:
            seat, sitting = reply["view"]["turn"], reply["sitting"]
            own, player = sitting | {"seat": seat}, players[seat]
            if seat == 0:
                self.ask("hint", "machiavelli.hint", sitting=own)
            if player == "hoarder" and reply["view"]["stock"]:
                reply = self.ask("pass", "machiavelli.pass", sitting=own)
            else:
                level = "hard" if player == "hoarder" else player
                facing = sitting | {"seat": 1 - seat, "level": level}
                reply = self.ask(level, "computer", sitting=facing)

    def make_puzzle(self, day: date) -> None:
        reply, spent = {"puzzle": None, "attempt": 0}, 0.0
        while not reply["puzzle"]:
            reply = self.ask("other", "machiavelli.puzzle-make", date=str(day), **reply)
            spent += self.times["other"][-1]
        self.times["puzzle"].append(spent)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="of each level with each opponent")
    parser.add_argument("--puzzles", type=int, default=200)
    args = parser.parse_args()
    if min(args.games, args.puzzles) < 1:
        parser.error("--games and --puzzles must be at least 1")
    with serving() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options(playwright)).new_page()
        page.add_init_script(EAVESDROP)
        page.goto(url)
        page.wait_for_function(PLAYABLE, timeout=120_000)
        watch = Stopwatch(page, Random(1))
        for level in LEVELS * args.games:
            for other in ("hard", "hoarder", level):
                watch.play((other, level))
        for days in range(args.puzzles):
            watch.make_puzzle(date(2027, 1, 1) + timedelta(days))

    baseline = sorted(watch.times["pass"])[len(watch.times["pass"]) // 2]
    met = []
    for label, mark in MARKS.items():
        times = sorted(watch.times[label])
        median, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
        figure = (
            f"{label}: median {median:.0f} ms ({median / baseline:.1f}x a plain pass), "
            f"p99 {p99:.0f} ms, slowest {times[-1]:.0f} ms, of {len(times)}"
        )
        met.append(verdict(figure, f"p99 within {mark} ms", p99 <= mark))
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())

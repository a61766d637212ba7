"""What a Briscola move, hint and review cost in Chromium, through the site's own worker."""

import argparse
from collections import defaultdict
from random import Random
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.driving import PLAYABLE, chromium_options, serving
from osteria.engine.fields import Json
from osteria.engine.game import LEVELS

MOVE_LIMIT_MS, REVIEW_LIMIT_MS = 150, 3000

# The page keeps its worker to itself, so catch it as it is made, and speak Comlink to it.
CATCH_WORKER = """
window.Worker = class extends Worker {
  constructor(...args) { super(...args); window.engineWorker = this; }
};
"""
ASK = """(request) => new Promise((resolve) => {
  const id = crypto.randomUUID(), started = performance.now();
  engineWorker.addEventListener("message", function heard({ data }) {
    if (data.id !== id) return;
    engineWorker.removeEventListener("message", heard);
    resolve([JSON.parse(data.value).ok, performance.now() - started]);
  });
  const argumentList = [{ type: "RAW", value: JSON.stringify(request) }];
  engineWorker.postMessage({ id, type: "APPLY", path: ["call"], argumentList });
})"""


class Stopwatch:
    def __init__(self, page: Page) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)
        self._page, self._rng = page, Random(1)

    def ask(self, label: str, op: str, **fields: object) -> Json:
        request = {"op": op, "game": "briscola", "entropy": self._rng.randbytes(16).hex(), **fields}
        answer, elapsed = self._page.evaluate(ASK, request)
        self.times[label].append(elapsed)
        return dict(answer)

    def play(self, level: str, players: int) -> Json:
        """A deal in which the player takes a hint and ignores it. Gives the record."""
        seats = [{}, *[{"level": level}] * (players - 1)]
        reply = self.ask("deal", "start", options={"players": players}, seats=seats)
        while (seen := reply["snapshots"][-1])["result"] is None:
            mine = {"table": reply["table"], "seat": 0}
            if playable := seen["view"]["playable"]:
                self.ask("hint", "briscola.hint", view=seen["view"])
                reply = self.ask("tap", "act", **mine, action=self._rng.choice(playable))
            else:
                reply = self.ask(level, "computer", **mine)
        record: Json = seen["record"]
        return record

    def review(self, record: Json) -> None:
        deal = {"record": record, "seat": 0}
        steps = [self.ask("step", "briscola.review-move", **deal, index=0)]
        for index in range(1, steps[0]["count"]):
            steps.append(self.ask("step", "briscola.review-move", **deal, index=index))
        self.ask("step", "briscola.review-summary", **deal, moves=[step["move"] for step in steps])
        self.times["review"].append(sum(self.times.pop("step")))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=25, help="at each level")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    args = parser.parse_args()
    with serving() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options(playwright)).new_page()
        page.add_init_script(CATCH_WORKER)
        page.goto(url)
        page.wait_for_function(PLAYABLE, timeout=120_000)
        watch = Stopwatch(page)
        for _ in range(args.deals):
            for level in LEVELS:
                watch.review(watch.play(level, args.players))
    tap = median(watch.times["tap"])
    p99 = {label: sorted(times)[int(0.99 * len(times))] for label, times in watch.times.items()}
    print("ms       median    p99  worst  p99 / the median tap, which needs no thought")
    for label in ("tap", *LEVELS, "hint", "review"):
        times = watch.times[label]
        figures = (median(times), p99[label], max(times), p99[label] / tap)
        print(f"{label:8}" + "".join(f"{figure:7.1f}" for figure in figures))
    return int(max(map(p99.__getitem__, LEVELS)) > MOVE_LIMIT_MS or p99["review"] > REVIEW_LIMIT_MS)


if __name__ == "__main__":
    raise SystemExit(main())

"""Times calls to the site's own worker in Chromium."""

import contextlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.driving import PLAYABLE, chromium_options, serving

# The page keeps its worker to itself, so catch it as it is made, and speak Comlink to it.
CATCH_WORKER = """
window.Worker = class extends Worker {
  constructor(...args) { super(...args); window.engineWorker = this; }
};
"""
ASK = """(value) => new Promise((resolve) => {
  const id = crypto.randomUUID(), started = performance.now();
  engineWorker.addEventListener("message", function heard({ data }) {
    if (data.id !== id) return;
    engineWorker.removeEventListener("message", heard);
    resolve([data.value, performance.now() - started]);
  });
  const argumentList = [{ type: "RAW", value }];
  engineWorker.postMessage({ id, type: "APPLY", path: ["call"], argumentList });
})"""


class Stopwatch:
    """Keeps the milliseconds of each call under a label. `call` gives an answer and its time."""

    def __init__(self, game: str, call: Callable[[str], tuple[str, float]]) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)
        self.rng = Random(1)
        self._game, self._call = game, call

    def ask(self, label: str, op: str, **fields: object) -> Any:
        request = {"op": op, "game": self._game, "entropy": self.rng.randbytes(16).hex()}
        answer, elapsed = self._call(json.dumps(request | fields))
        self.times[label].append(elapsed)
        return json.loads(answer)["ok"]


@contextlib.contextmanager
def in_chromium(game: str) -> Iterator[Stopwatch]:
    with serving() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options(playwright)).new_page()
        page.add_init_script(CATCH_WORKER)
        page.goto(url)
        page.wait_for_function(PLAYABLE, timeout=120_000)
        yield Stopwatch(game, lambda request: page.evaluate(ASK, request))

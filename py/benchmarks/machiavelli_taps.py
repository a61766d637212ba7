"""Times taps on a Machiavelli table of 90 cards, with the page's CPU slowed four times."""

import argparse
import json
from collections import defaultdict
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from benchmarks.arranged import FULL_TABLE, SMALL, saved_game
from benchmarks.driving import PHONE, chromium_options, serving, wait_for_snapshot
from benchmarks.measuring import verdict

SLOWDOWN = 4
MARK_MS = 100

# From the click to just after the first frame that shows what the tap did, or is waiting to do.
STOPWATCH = """([answer, outcome]) => {
  const drawn = (selector, start) => new Promise((resolve) => {
    const look = () => requestAnimationFrame(() => {
      if (!document.querySelector(selector)) return look();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      port2.postMessage(0);
    });
    look();
  });
  window.timed = new Promise((resolve) => addEventListener("click", ({ timeStamp }) =>
    resolve(Promise.all([drawn(answer, timeStamp), drawn(outcome, timeStamp)])),
    { capture: true, once: true }));
}"""


def tap(page: Page, target: str, answer: str, outcome: str) -> list[float]:
    page.evaluate(STOPWATCH, [answer, outcome])
    page.locator(target).first.tap(position={"x": 12, "y": 24})
    times: list[float] = page.evaluate("timed")
    # Long enough for the cards to land, and for the next tap not to be a double tap.
    page.wait_for_timeout(500)
    return times


def measure(
    page: Page, url: str, cards: tuple[list[str], str], rounds: int
) -> dict[str, list[float]]:
    saved = json.dumps(saved_game(*cards))
    page.add_init_script(f"localStorage['osteria:/:sitting:machiavelli'] = {json.dumps(saved)}")
    page.goto(url + "#/machiavelli")
    page.wait_for_selector("[data-phase=your-turn]")
    wait_for_snapshot(page)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = defaultdict(list)
    for _ in range(rounds):
        for name, *selectors in (
            ("take", ".board-meld .card", ".leaving, .card.owed", ".card.owed"),
            ("select", ".card.owed", ".selected", ".board-meld.lit"),
            (
                "lay",
                ".board-meld.lit .card",
                ".board:not(:has(.selected))",
                ".board:not(:has(.owed))",
            ),
        ):
            answered, finished = tap(page, *selectors)
            times["answered"].append(answered)
            times[name].append(finished)
        page.keyboard.press("u")
        page.wait_for_timeout(500)
    page.context.close()
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=34)
    rounds = parser.parse_args().rounds
    with serving() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options(playwright))
        small, full = (
            measure(
                browser.new_context(viewport=PHONE, has_touch=True).new_page(), url, cards, rounds
            )
            for cards in (SMALL, FULL_TABLE)
        )
    for name, what in (
        ("answered", "any tap is drawn"),
        ("select", "the melds that take a selection light up"),
        ("take", "a taken card sets off for the hand"),
        ("lay", "a laid card sets off for its meld"),
    ):
        ms = median(full[name])
        print(f"{what}: median {ms:.0f} ms, {ms / median(small[name]):.1f}x a table of 15 cards")
    p99 = quantiles(full["answered"], n=100, method="inclusive")[-1]
    return not verdict(f"a tap is drawn in {p99:.0f} ms at p99", f"{MARK_MS} ms", p99 <= MARK_MS)


if __name__ == "__main__":
    raise SystemExit(main())

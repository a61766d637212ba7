"""Times each tap to the frame that answers it, in Chromium with the CPU slowed 4x.

    python -m benchmarks.taps [--taps N]

Chromium slows the page's thread but not the worker's, so whatever the engine took meanwhile is
counted four times. Exits 1 if a mark is missed.
"""

import argparse
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from benchmarks.driving import PHONE, PLAYABLE, chromium_options, serving
from benchmarks.measuring import HAND, my_turn, shorten_pauses, verdict

SLOWDOWN = 4
LIMIT_MS = 100
BETWEEN_TAPS_MS = 500  # Any sooner, the page would take it for a double tap.

# A tap is answered when a card has left or joined the hand, or been picked, and that is drawn.
STOPWATCH = f"""
const hand = () => [...document.querySelectorAll({HAND!r})]
  .map((card) => card.dataset.card + card.getAttribute("aria-pressed")).join();
globalThis.nextAnswer = () => new Promise((resolve, reject) => {{
  setTimeout(() => reject(new Error("The tap was not answered")), 20000);
  addEventListener("pointerup", ({{timeStamp}}) => {{
    const before = hand();
    const observer = new MutationObserver(() => {{
      if (hand() === before) return;
      observer.disconnect();
      const changed = performance.now();
      requestAnimationFrame(() => scheduler.postTask(() => {{
        const at = (time) => performance.timeOrigin + time;
        resolve({{took: performance.now() - timeStamp, from: at(timeStamp), to: at(changed)}});
      }}, {{priority: "user-blocking"}}));
    }});
    observer.observe(document, {{childList: true, subtree: true, attributes: true}});
  }}, {{capture: true, once: true}});
}});"""
# In the worker: when it was busy, from each message to its answer.
LOG_WORK = """() => {
  globalThis.busy = [];
  let since;
  addEventListener("message", () => (since = performance.now()), {capture: true});
  const post = postMessage;
  globalThis.postMessage = (...message) => {
    busy.push([since, performance.now()].map((time) => performance.timeOrigin + time));
    post(...message);
  };
}"""


def time_taps(page: Page, game: str, count: int) -> list[float]:
    page.wait_for_function(PLAYABLE)
    page.workers[-1].evaluate(LOG_WORK)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    card = page.locator(HAND).last
    # In Machiavelli: pick a card, put it back, and pass.
    turn = [card] if game == "briscola" else [card, card, page.get_by_role("button", name="Pass")]
    answers: list[dict[str, float]] = []
    while len(answers) < count:
        my_turn(page)
        for target in turn:
            page.wait_for_timeout(BETWEEN_TAPS_MS)
            page.evaluate("() => { globalThis.answer = nextAnswer(); }")
            target.click()
            answers.append(page.evaluate("answer"))
    busy = page.workers[-1].evaluate("busy")

    def engine_ms(answer: dict[str, float]) -> float:
        return float(sum(max(0, min(b, answer["to"]) - max(a, answer["from"])) for a, b in busy))

    return [answer["took"] + (SLOWDOWN - 1) * engine_ms(answer) for answer in answers]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=200, help="in each game")
    count = parser.parse_args().taps
    met = True
    with serving() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options(playwright))
        for game in ("briscola", "machiavelli"):
            with browser.new_context(viewport=PHONE, locale="en-GB") as context:
                page = context.new_page()
                page.add_init_script(STOPWATCH)
                shorten_pauses(page, 0.1)
                page.goto(f"{site}#/{game}")
                times = time_taps(page, game, count)
            p99 = quantiles(times, n=100, method="inclusive")[-1]
            figure = f"{game}, {len(times)} taps: median {median(times):.0f} ms, p99 {p99:.0f} ms"
            met &= verdict(figure, f"p99 under {LIMIT_MS} ms", p99 < LIMIT_MS)
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())

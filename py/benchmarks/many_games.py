"""Plays 200 games in one page, and compares memory then with that after 20.

    python -m benchmarks.many_games

The pauses meant for people are skipped. Exits 1 if memory grows by over a tenth.
"""

from playwright.sync_api import sync_playwright

from benchmarks.driving import PHONE, chromium_options, serving
from benchmarks.measuring import HAND, my_turn, page_memory, shorten_pauses, verdict

EARLY, LATE = 20, 200
ROUND = ["briscola"] * 8 + ["machiavelli"] * 2  # About as long spent on each.
# So that the guard against double taps lets these through.
FAST_CLOCK = "const now = performance.now.bind(performance); performance.now = () => 100 * now();"
# Plays the first card, or passes, until the game is over.
PLAY_OUT = f"""async (game) => {{
  const phase = () => document.querySelector("main").dataset.phase;
  const pass = () => [...document.querySelectorAll("button")]
    .find((b) => b.textContent.trim() === "Pass");
  while (phase() !== "over") {{
    if (phase() === "your-turn") {{
      (game === "briscola" ? document.querySelector({HAND!r}) : pass()).click();
    }}
    await new Promise((resolve) => setTimeout(resolve, 0));
  }}
}}"""


def main() -> int:
    memory = {}
    with serving() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options(playwright))
        page = browser.new_page(viewport=PHONE, locale="en-GB", reduced_motion="reduce")
        page.set_default_timeout(120_000)
        shorten_pauses(page, 0)
        page.add_init_script(FAST_CLOCK)
        for played in range(1, LATE + 1):
            game = ROUND[(played - 1) % len(ROUND)]
            if not page.url.endswith(game):
                page.goto(f"{site}#/{game}")
                page.get_by_role("button", name="Play", exact=True).wait_for()
            my_turn(page)
            page.evaluate(PLAY_OUT, game)
            if played % EARLY == 0:
                memory[played] = page_memory(page) / 1e6
                print(f"After {played} games: {memory[played]:.1f} MB", flush=True)
    growth = memory[LATE] / memory[EARLY] - 1
    return 0 if verdict(f"Growth: {growth:+.1%}", "within 10%", growth <= 0.1) else 1


if __name__ == "__main__":
    raise SystemExit(main())

"""Plays a deal of each game in Firefox ESR and WebKitGTK. Not part of the test command:

    PYTHONPATH=py python -m tests.other_browsers.play [firefox] [webkit] [--screenshots DIR]

Each game is reloaded midway; Machiavelli's reload comes after the server has gone.
"""

import argparse
import asyncio
import contextlib
from pathlib import Path

from benchmarks.driving import PLAYABLE, serving
from tests.other_browsers.drivers import Firefox, WebKit

BROWSERS = {"firefox": Firefox, "webkit": WebKit}
PHASE = "document.querySelector('main')?.dataset.phase"
CARDS = "[...document.querySelectorAll('[data-zone=hand] [data-card]')]"
HAND = f"{CARDS}.map((card) => card.dataset.card).sort().join()"
COLLECT_ERRORS = """(() => {
  globalThis.errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => errors.push(`${event.message ?? event.reason ?? type}`));
  }
})()"""
SNAPSHOTS = """new Promise((resolve) => {
  const opening = indexedDB.open("osteria engine /");
  opening.onupgradeneeded = () => opening.transaction.abort();
  opening.onerror = () => resolve(0);
  opening.onsuccess = () => {
    const count = opening.result.transaction("snapshots").objectStore("snapshots").count();
    count.onsuccess = () => resolve(count.result);
  };
})"""


def button(name):
    return f"[...document.querySelectorAll('button')].find((b) => b.innerText.trim() === '{name}')"


async def until(browser, condition, seconds=180):
    for _ in range(seconds * 10):
        if value := await browser.evaluate(condition):
            return value
        await asyncio.sleep(0.1)
    raise TimeoutError(f"never true: {condition}")


async def tap(browser, element):
    middle = f"""((element) => {{
      if (!element || element.disabled) return null;
      element.scrollIntoView({{block: "nearest"}});
      if (element.getAnimations().some((a) => a.playState === "running")) return null;
      const box = element.getBoundingClientRect();
      return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    }})({element})"""
    await browser.click(*await until(browser, middle))


async def launch(browser, url):
    """Milliseconds to `playable`."""
    await browser.goto("about:blank")
    await browser.goto(url)
    await browser.evaluate(COLLECT_ERRORS)
    return round(await until(browser, f"({PLAYABLE})()"))


async def play(browser, target, most):
    """Taps `target` on each turn, until the game is over or it has done so `most` times."""
    for moves in range(most + 1):
        phase = await until(browser, f"['your-turn', 'over'].find((phase) => phase === {PHASE})")
        if phase == "over" or moves == most:
            break
        before = await browser.evaluate(HAND)
        await tap(browser, target)
        await until(browser, f"{HAND} !== '{before}' || {PHASE} !== 'your-turn'")
    assert await browser.evaluate("errors") == []
    return moves


async def check(name, screenshots):
    with contextlib.ExitStack() as server:
        site = server.enter_context(serving())
        async with BROWSERS[name].open() as browser:

            async def keep_picture(title):
                if screenshots:
                    screenshots.mkdir(parents=True, exist_ok=True)
                    (screenshots / f"{name}-{title}.png").write_bytes(await browser.screenshot())

            print(f"{name} {browser.version}: first launch in {await launch(browser, site)} ms")
            await keep_picture("home")
            await until(browser, "Boolean(navigator.serviceWorker.controller)")
            await until(browser, SNAPSHOTS)
            for game, target in [("briscola", f"{CARDS}[0]"), ("machiavelli", button("Pass"))]:
                await launch(browser, f"{site}#/{game}")
                await tap(browser, button("Play"))
                moves = await play(browser, target, 3)
                hand = await browser.evaluate(HAND)
                await keep_picture(game)
                if game == "machiavelli":
                    server.close()
                took = await launch(browser, f"{site}#/{game}")
                await until(browser, f"{HAND} === '{hand}'")
                moves += await play(browser, target, 100)
                assert await browser.evaluate(PHASE) == "over"
                await keep_picture(f"{game}-over")
                print(f"  {game}: over after {moves} moves; resumed in {took} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browsers", nargs="*", default=list(BROWSERS))
    parser.add_argument("--screenshots", type=Path)
    args = parser.parse_args()
    for name in args.browsers:
        asyncio.run(check(name, args.screenshots))

"""What the browser benchmarks share."""

from typing import Any

import psutil
from playwright.sync_api import BrowserContext, Page

HAND = "[data-zone=hand] [data-card]"


def shorten_pauses(page: Page | BrowserContext, factor: float) -> None:
    """Scales the pauses that let a person follow the game, in pages loaded from now on."""
    page.add_init_script(f"""const later = setTimeout;
      globalThis.setTimeout = (run, ms) => later(run, ms < 2000 ? ms * {factor} : ms);""")


def my_turn(page: Page) -> None:
    """Waits until a tap will be accepted, dealing first if no game is under way."""
    playing = page.locator("main[data-phase=your-turn]")
    deal = page.locator(".result .primary").or_(page.get_by_role("button", name="Play", exact=True))
    playing.or_(deal).first.wait_for()
    if not playing.count():
        deal.click()
        playing.wait_for()


def _processes(page: Page) -> list[dict[str, Any]]:
    assert page.context.browser
    devtools = page.context.browser.new_browser_cdp_session()
    processes: list[dict[str, Any]] = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    return processes


def wait_until_idle(page: Page) -> None:
    """Until the browser has finished starting, or writing to its profile."""
    before = 0.0
    for _ in range(40):
        page.wait_for_timeout(400)
        used = sum(process["cpuTime"] for process in _processes(page))
        if abs(used - before) < 0.04:
            return
        before = used


def page_memory(page: Page) -> int:
    """Bytes private to the process that runs the page and its worker, after collecting garbage."""
    devtools = page.context.new_cdp_session(page)
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
        wait_until_idle(page)
    renderers = [process["id"] for process in _processes(page) if process["type"] == "renderer"]
    return max(int(psutil.Process(pid).memory_full_info().uss) for pid in renderers)


def verdict(figure: str, mark: str, met: bool) -> bool:
    print(f"{figure} ({'meets' if met else 'MISSES'}: {mark})", flush=True)
    return met

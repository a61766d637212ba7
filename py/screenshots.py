"""Takes the README's pictures from the real site: `python -m screenshots`, in this folder."""

import json
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, sync_playwright

from benchmarks.arranged import as_saved
from benchmarks.driving import PLAYABLE, chromium_options, serving
from osteria.engine.api import GAMES
from osteria.engine.fields import Json
from osteria.engine.records import new_record
from osteria.engine.sitting import Sitting

FOLDER = Path(__file__).parents[1] / "docs/screenshots"


def played(name: str, seed: int, moves: int) -> Json:
    """A game between two computers, stopped on seat 0's turn or at its end."""
    game, rng = GAMES[name], Random(seed)
    record = new_record(game, rng)
    state = game.deal(record.deck, record.first)
    while (seat := game.to_move(state)) is not None and (len(record.actions) < moves or seat):
        record = record.then(game.choose(state, "medium", rng))
        state = game.act(state, record.actions[-1])
    return as_saved(Sitting(record, 0, "expert"))


def take(
    browser: Browser, site: str, name: str, route: str, ready: str, saved: Json | None
) -> None:
    stored: Json = {"draft:told-offline": {"v": 1}}
    if saved:
        stored[f"sitting:{saved['sitting']['record']['game']}"] = saved
    texts = {f"osteria:/:{key}": json.dumps(value) for key, value in stored.items()}
    with browser.new_context(
        viewport={"width": 390, "height": 780},
        device_scale_factor=1.5,
        locale="en-GB",
        reduced_motion="reduce",
    ) as context:
        context.add_init_script(f"Object.assign(localStorage, {json.dumps(texts)})")
        page = context.new_page()
        page.goto(site + route)
        page.wait_for_function(PLAYABLE)
        page.wait_for_selector(ready)
        page.screenshot(path=FOLDER / f"{name}.jpg", quality=85)


def main() -> None:
    finished = played("briscola", 5, 40)
    review = f"#/briscola/review/{finished['sitting']['record']['id']}"
    playing = "[data-phase=your-turn]"
    pictures = [
        ("home", "#/", ".home", None),
        ("briscola", "#/briscola", playing, played("briscola", 141, 11)),
        ("machiavelli", "#/machiavelli", playing, played("machiavelli", 3, 16)),
        ("review", review, "[aria-busy=false]", finished),
    ]
    with serving() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options(playwright))
        for picture in pictures:
            take(browser, site, *picture)


if __name__ == "__main__":
    main()

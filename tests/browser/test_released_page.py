"""The first release's page in one tab and today's in another, on the same storage."""

import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.player import button, finish_deal, hand, phase, play_a_trick, stored, visit
from tests.browser.static_host import static_host
from tests.browser.test_storage import figures
from tests.store.device import FIXTURES

LATER_KINDS = ("result:briscola", "record:briscola", "counts:briscola")


@pytest.fixture
def both(tmp_path, released):
    """One folder with both sites, whose assets have different names. The old page is old.html."""
    site = tmp_path / "site"
    released.build(site)
    (site / "index.html").rename(site / "old.html")
    subprocess.run([sys.executable, "-m", "osteria", "build", tmp_path / "new"], check=True)
    shutil.copytree(tmp_path / "new", site, dirs_exist_ok=True)
    with static_host(site) as host:
        yield host.url


def go(page, route):
    page.evaluate("hash => { location.hash = hash; }", route)


def open_settings(page):
    go(page, "#/")
    button(page, "Settings").click()


def close_dialog(page):
    page.locator("dialog").last.get_by_role("button", name="Close", exact=True).click()
    expect(page.locator("dialog")).to_have_count(0)


def test_the_released_page_and_this_one_share_their_storage(new_page, both):
    old = new_page(service_workers="block")
    kept = json.loads((FIXTURES / "storage-v1.json").read_text())
    later = json.loads((FIXTURES / "storage-v2.json").read_text())
    later = {key: text for key, text in later.items() if key.startswith(LATER_KINDS)}
    visit(old, both, "old.html#/briscola", kept | later)
    expect(old.locator(".count")).to_have_text("24")
    phase(old, "your-turn")
    cards = play_a_trick(old)
    unfinished = stored(old)["sitting:briscola"]

    # The game goes on in the new page, and counts once though both pages finish it.
    new = old.context.new_page()
    new.goto(both + "#/briscola")
    phase(new, "your-turn")
    assert sorted(hand(new)) == sorted(cards)
    # The old page lets go of it. A frozen tab would have missed that, and saved it again.
    phase(old, "waiting")
    finish_deal(new)
    visit(old, both, "old.html#/briscola", {"sitting:briscola": unfinished})
    finish_deal(old)
    for page in (old, new):
        assert (figures(page)["Played"], figures(page, "machiavelli")["Played"]) == (14, 1)

    # A deal begun in the old page, while the new one has a table of its own, goes on beside that.
    go(old, "#/briscola")
    button(old, "Play").click()
    cards = play_a_trick(old)
    go(old, "#/")
    go(new, "#/")
    new.locator("a[href^='#/briscola/table/']").click()
    phase(new, "your-turn")
    assert sorted(hand(new)) == sorted(cards)

    # Each page's settings reach the other, and outlast a change made there.
    open_settings(new)
    new.get_by_label("Slow").check()
    new.get_by_label("Large", exact=True).check()
    button(new, "Cards: Neapolitan").click()
    new.get_by_label("Sicilian").check()
    new.go_back()
    open_settings(old)
    expect(old.get_by_label("Slow")).to_be_checked()
    old.get_by_label("Fast").check()
    expect(new.get_by_label("Fast")).to_be_checked()
    expect(new.get_by_label("Large", exact=True)).to_be_checked()
    expect(button(new, "Cards: Sicilian")).to_be_visible()
    old.get_by_role("radio", name="French").check()
    expect(button(new, "Cards: French")).to_be_visible()
    for page in (old, new):
        close_dialog(page)

    # The Machiavelli hand was left in the middle of a turn.
    for page in (old, new):
        go(page, "#/machiavelli")
        phase(page, "your-turn")
        assert len(hand(page)) == 14
    assert stored(new, "aside") == {}
    assert later.items() <= stored(new).items()

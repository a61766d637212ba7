import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    HAND,
    PREFIX,
    at_briscola,
    briscola_after,
    button,
    finish_deal,
    from_menu,
    hand,
    phase,
    play_cards,
    saved_record,
    stored,
    visit,
)
from tests.store.device import FIXTURES, history

FILL = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def figures(page, game="briscola"):
    page.evaluate("hash => { location.hash = hash; }", f"#/{game}/history")
    expect(page.get_by_role("heading", name=game)).to_be_visible()
    expect(page.locator(".figures")).to_be_visible()
    names, values = (page.locator(f".figures {tag}").all_inner_texts() for tag in ("dt", "dd"))
    return {
        name: int(value.split()[0].replace(",", ""))
        for name, value in zip(names, values, strict=True)
    }


def export(page):
    page.evaluate("location.hash = '#/'")
    button(page, "Settings").click()
    with page.expect_download() as download:
        button(page, "Export").click()
    expect(page.get_by_role("dialog")).to_contain_text(download.value.suggested_filename)
    button(page, "Close").click()
    expect(page.locator("dialog")).to_have_count(0)
    return download.value.path().read_text()


def import_file(page, content):
    """What the page says of it."""
    page.evaluate("location.hash = '#/'")
    button(page, "Settings").click()
    data = content.encode() if isinstance(content, str) else content
    page.get_by_label("Import").set_input_files({"name": "x.json", "mimeType": "", "buffer": data})
    report = page.get_by_role("dialog").get_by_role("status")
    expect(report.locator("b").first).to_be_visible()
    said = report.inner_text()
    button(page, "Close").click()
    expect(page.locator("dialog")).to_have_count(0)
    return said


def games_in(page):
    return {key: text for key, text in stored(page).items() if not key.startswith("draft")}


def test_old_games_leave_the_list_and_stay_in_the_totals(page, site):
    visit(page, site, "", history(180) | {"device": {"v": 1, "id": "phone"}})
    before = figures(page)
    assert before == {
        "Played": 180,
        "Won": 120,
        "Drawn": 0,
        "Total score": 11400,
        "Wins in a row": 0,
        "Best streak": 2,
    }
    at_briscola(page, site, 38)
    finish_deal(page)
    assert len(stored(page, "entry")) == 150
    assert figures(page)["Played"] == 181
    page.get_by_label("Easy").check()
    assert figures(page) == before


def test_two_tabs_follow_one_game_and_count_it_once(page, site):
    at_briscola(page, site, 34)
    other = page.context.new_page()
    other.goto(site + "#/briscola")
    phase(other, "your-turn")
    play_cards(page, 1)
    expect(other.locator(HAND)).to_have_count(2)
    play_cards(other, 1)
    expect(page.locator(HAND)).to_have_count(1)
    watching = page.context.new_page()
    watching.goto(site + "#/briscola/history")
    expect(watching.get_by_text("No games yet")).to_be_visible()
    finish_deal(page)
    phase(other, "over")
    expect(watching.locator(".past-game")).to_have_count(1)
    assert [figures(tab)["Played"] for tab in (page, other)] == [1, 1]


def test_a_stale_tab_cannot_overwrite_the_game(page, site):
    at_briscola(page, site, 0)
    button(page, "Hint").click()
    expect(page.locator(".advised")).to_be_visible()
    # A write from the tab itself raises no event, as when a frozen tab has missed one.
    later = briscola_after(10, entropy="other")
    page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [PREFIX + "table:briscola", json.dumps(later)]
    )
    page.locator(HAND).first.click()
    expect(page.get_by_text("moved on in another tab")).to_be_visible()
    expect(page.locator(".count")).to_have_text("24")
    phase(page, "your-turn")
    assert saved_record(page) == later["table"]["record"]


@pytest.mark.parametrize("replay_size", [2000, 0], ids=["records go first", "then the list"])
def test_full_storage_makes_room_and_keeps_the_totals(page, site, replay_size):
    visit(page, site, "", history(60, replay_size=replay_size))
    at_briscola(page, site, 38)
    page.evaluate(FILL)
    finish_deal(page)
    expect(page.get_by_text("can no longer be reviewed")).to_be_visible()
    assert (len(stored(page, "entry")) == 61) == bool(replay_size)
    page.reload()
    assert figures(page)["Played"] == 61


def test_with_no_room_at_all_play_goes_on_with_a_notice(page, site):
    at_briscola(page, site, 38)
    page.evaluate(FILL)
    finish_deal(page)
    expect(page.get_by_text("no space left to save")).to_be_visible()
    assert figures(page)["Played"] == 1


def test_with_storage_blocked_play_goes_on_with_a_notice(page, site):
    page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
          get() { throw new DOMException("", "SecurityError"); },
        })"""
    )
    page.goto(site + "#/briscola")
    expect(page.get_by_text("does not let Osteria save")).to_be_visible()
    button(page, "Play").click()
    play_cards(page, 1)
    expect(page.locator(".count")).to_have_text("32")


def impossible_deal():
    saved = briscola_after(2)
    saved["table"]["record"]["actions"].reverse()
    return json.dumps(saved)


@pytest.mark.parametrize(
    ("key", "text", "notice"),
    [
        ("table:briscola", lambda: '{"v": 1, "tab', "was damaged"),
        ("table:briscola", impossible_deal, "was damaged"),
        ("table:briscola", lambda: '{"v": 2, "future": true}', "newer version"),
        ("settings", lambda: '{"v": 1, "deck": 7}', "was damaged"),
    ],
    ids=["cut", "impossible", "newer", "settings"],
)
def test_unreadable_data_is_set_aside_and_reported(page, site, key, text, notice):
    visit(page, site, "#/briscola", {key: text()})
    expect(page.get_by_text(notice)).to_be_visible()
    button(page, "Play").click()
    phase(page, "your-turn")
    assert list(stored(page, "aside").values()) == [text()]


def test_a_damaged_copy_of_the_table_costs_nothing(page, site):
    saved = briscola_after(4)
    cards = saved["shown"]["view"]["places"]
    visit(page, site, "#/briscola", {"table:briscola": saved | {"shown": {"view": {"hand": 7}}}})
    phase(page, "your-turn")
    assert hand(page) == cards


def test_importing_merges_and_twice_changes_nothing(new_page, site):
    phone, tablet = new_page(), new_page()
    visit(phone, site, "", history(200, "phone") | {"table:briscola": briscola_after(6)})
    visit(tablet, site, "", history(30, "tablet"))
    file = export(phone)
    assert "have been added" in import_file(tablet, file)
    once = games_in(tablet)
    assert "here already" in import_file(tablet, file)
    assert games_in(tablet) == once
    assert saved_record(tablet) == saved_record(phone)

    import_file(phone, export(tablet))
    assert figures(phone) == figures(tablet)
    assert figures(phone)["Played"] == 230
    tablet.goto(site + "#/briscola")
    phase(tablet, "your-turn")


def test_an_import_asks_reports_and_refreshes_the_screen_behind_it(page, site):
    file = FIXTURES / "export-v2.json"
    closed = briscola_after(4) | {"closed": True}
    visit(
        page, site, "#/briscola", {"table:briscola": closed, "settings": {"v": 1, "deck": "french"}}
    )
    phase(page, "waiting")
    before = games_in(page)
    from_menu(page, "Settings")
    report = page.get_by_role("dialog").get_by_role("status")
    page.get_by_label("Import").set_input_files(file)
    button(page, "Cancel").click()
    expect(report).to_have_text("Nothing has been changed.")
    assert games_in(page) == before

    page.get_by_label("Import").set_input_files(file)
    page.get_by_role("group", name="Briscola", exact=True).get_by_label("The file").check()
    button(page, "Continue").click()
    expect(report.get_by_role("listitem")).to_contain_text(
        [
            "7 finished games",
            "Briscola in progress: 11 moves made",
            "Machiavelli in progress: 0 moves made, match at 0–",
            "11 solved puzzles",
            "“Text size”",
            "you kept this device’s",
        ]
    )
    expect(page.locator("html")).to_have_css("font-size", "22.4px")
    phase(page, "your-turn")
    assert saved_record(page)["options"] == {"players": 4}


BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const [broken, range] = [[], new Range()];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const parts = [...range.getClientRects()];
      if (parts.length > 1 || parts[0]?.right > innerWidth) broken.push(word[0]);
    }
  }
  return broken;
}"""


def test_history_keeps_tables_apart_and_words_whole_in_the_largest_text(new_page, site):
    page = new_page(viewport={"width": 320, "height": 640})
    kept = json.loads((FIXTURES / "storage-v2.json").read_text())
    largest = {"v": 1, "textSize": "largest"}
    visit(page, site, "#/briscola/history", kept | {"settings": largest})
    expect(page.locator("html")).to_have_css("font-size", "32px")
    for table, text in [
        ("2 players", "out of time"),
        ("3 players", "On average it is 33.3%"),
        ("4 players", "<i>Pia</i>"),
        ("4 players · no signs", "you and your partner. On average it is 50%"),
    ]:
        page.get_by_label(table, exact=True).check()
        expect(page.locator("main")).to_contain_text(text)
        assert page.evaluate(BROKEN_WORDS) == []
    visit(page, site, "#/briscola/history", {"settings": largest | {"language": "it"}})
    for table in ("In 2", "In 3", "In 4", "In 4 · senza segni"):
        page.get_by_label(table, exact=True).check()
        assert page.evaluate(BROKEN_WORDS) == []


def test_a_file_saved_again_opens_the_same_and_a_bad_one_changes_nothing(page, site):
    visit(page, site)
    file = (FIXTURES / "export-v1.json").read_text()
    parsed = json.loads(file)
    entry = next(key for key in parsed["data"] if key.startswith("entry"))
    before = games_in(page)
    for content, cause in [
        ("", "empty"),
        ("name,score", "not exported by Osteria"),
        ("[1]", "not exported by Osteria"),
        (file[:-200], "cut short"),
        (json.dumps(parsed | {"osteria": 3}), "newer version"),
        (
            json.dumps(parsed | {"data": parsed["data"] | {entry: {"v": 1}}}),
            f"damaged at “{entry}”",
        ),
        (b" " * (20 * 1024 * 1024 + 1), "over 20 MB"),
    ]:
        assert cause in import_file(page, content)
        assert games_in(page) == before

    indented = json.dumps(parsed, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert "have been added" in import_file(page, indented.encode("utf-16"))
    for encoding in ("utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"):
        assert "here already" in import_file(page, indented.encode(encoding))


@pytest.mark.parametrize("fixture", ["storage-v1.json", "export-v1.json"])
def test_what_format_1_stored_opens_whole(page, site, fixture):
    text = (FIXTURES / fixture).read_text()
    visit(page, site, "", json.loads(text) if fixture.startswith("storage") else {})
    if fixture.startswith("export"):
        import_file(page, text)
    assert (figures(page)["Played"], figures(page, "machiavelli")["Played"]) == (13, 1)
    page.get_by_role("button", name="Check deck").click()
    expect(page.locator(".verdict")).to_contain_text("The deck did not change")

    page.goto(site + "#/machiavelli")
    phase(page, "your-turn")
    assert len(hand(page)) == 14
    page.goto(site + "#/briscola")
    expect(page.locator(".count")).to_have_text("24")
    phase(page, "your-turn")
    from_menu(page, "History")
    page.get_by_label("Online").check()
    expect(page.locator(".past-game bdi")).to_have_text("<b>Più</b>")
    assert stored(page, "aside") == {}


def test_a_match_that_the_first_release_left_between_hands_is_on_the_start_screen(page, site):
    data = json.loads((FIXTURES / "export-v1.json").read_text())["data"]
    saved = data["sitting:machiavelli"] | {"over": True}
    saved["sitting"]["record"]["forfeit"] = 0
    visit(page, site, "#/machiavelli", {"sitting:machiavelli": saved})
    expect(page.locator(".match-so-far")).to_contain_text(re.compile(r"You 0, Computer \d{3}"))

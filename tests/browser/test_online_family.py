"""Any table: its lobby, its host, how it lasts, and how a seat follows its person."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.online import (
    expect_accessible,
    expect_large_text_to_fit,
    expect_phase,
    expect_text,
    go_home,
    history_of,
    insecure,
    invitation_link,
    notice,
    play,
    press,
    resign,
    seat_two,
    server,
    without_engine,
)
from tests.browser.player import HAND, button, from_menu, hand, stored

WIDE = "W" * 20

person = pytest.fixture(without_engine, name="person")


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with server(tmp_path_factory.mktemp("data"), "--fill-seconds=1") as running:
        yield running.url


def choose_players(page, count):
    page.locator(f"input[name=players][value='{count}']").check()


def seats(page):
    return page.locator(".online-seats li")


def test_the_host_arranges_partners_removes_a_guest_and_starts(person, url):
    host = person(url + "#/briscola", "Anna")
    choose_players(host, 4)
    host.evaluate("() => { navigator.share = async (data) => { window.sent = data; }; }")
    press(host, "Invite a friend")
    link = invitation_link(host)
    assert host.url == link
    press(host, "Send")
    assert host.locator("[data-code]").inner_text() in host.evaluate("sent.text")

    guest, stray = person(link, "Bruno"), person(link, WIDE)
    expect_text(guest, "Briscola · 4 players")
    assert button(guest, "Start").count() == 0
    from_menu(guest, "Continue on another device")
    expect(guest.locator("dialog")).to_contain_text("Your seat’s code")
    press(guest, "Close")
    press(guest, "Choose a portrait")
    guest.locator("input[name=portrait][value=p3]").check()
    expect_accessible(guest)
    press(guest, "Done")
    expect(seats(host).nth(1).locator("svg")).to_be_visible()

    press(host, f"Change seat 3: {WIDE}")
    expect_large_text_to_fit(host)
    press(host, f"Remove {WIDE} from the table")
    expect_text(stray, "freed your seat")
    press(host, "Change seat 2: Bruno")
    press(host, "Make my partner")
    expect(seats(host).nth(2)).to_contain_text(re.compile("Bruno.*partner", re.I))
    press(host, "Change seat 2: Free seat")
    press(host, "Easy")
    expect(seats(guest).nth(1)).to_contain_text("Easy")
    expect_accessible(host)
    press(host, "Change the game")
    expect_large_text_to_fit(host)
    press(host, "Close")
    press(host, "Start")

    press(guest, "React")
    assert button(guest, "Trump it!").count() == 0
    guest.get_by_label("Mute").check()
    press(guest, "Close")
    play(3, host, guest)
    press(host, "React")
    expect_large_text_to_fit(host)
    press(host, "Trump it!")
    expect(guest.get_by_text("Anna: “Trump it!”")).to_be_visible()


def test_a_table_lasts_through_absence_a_change_of_game_and_the_hosts_leaving(person, url):
    host, guest = seat_two(person, url, names=("Anna", "Bruno"))
    from_menu(host, "Name the table")
    host.get_by_label("The table’s name").fill("<i>Sunday</i>")
    press(host, "Done")
    play(1, host)
    expect_phase(guest, "your-turn")
    go_home(guest)
    table = guest.get_by_role("link", name="<i>Sunday</i>")
    expect(table).to_contain_text("Your turn")
    expect_accessible(guest)

    press(host, "Let the computer play")
    expect_text(host, "computer playing")
    play(1, host)
    table.click()
    expect(host.locator("main")).not_to_contain_text("computer playing")
    play(2, host, guest)
    resign(host)
    expect(guest.locator(".online-score > span")).to_have_text(["You: 1", "Anna: 0"])

    press(host, "Game and players")
    press(host, "Change the game")
    host.get_by_role("radio", name="Machiavelli").check()
    choose_players(host, 3)
    press(host, "Use these rules")
    expect_text(guest, "Machiavelli · 3 players")
    expect(host.locator("dialog")).to_have_count(0)
    press(host, "Leave the table")
    press(host, "Leave the table")
    press(guest, "Start")
    expect(guest.locator(HAND)).to_have_count(13)
    go_home(guest)
    expect(table).to_contain_text("Machiavelli · Won 1 of 1")
    assert [history_of(page) for page in (host, guest)] == [["forfeit"], ["forfeit"]]
    assert stored(host, "seat:") == {}


def test_a_seat_moves_by_its_code_or_by_consent_but_never_by_the_link(person, url):
    host, in_chat_app = seat_two(person, url, names=("Anna", "Bruno"))
    cards = sorted(hand(in_chat_app))
    in_browser = person(in_chat_app.url, "Bruno again")
    expect_text(in_browser, "Every seat is taken")
    assert hand(in_browser) == []
    press(host, "Answer")
    expect(host.locator("dialog")).to_contain_text("no seat can be given")
    in_chat_app.goto("about:blank")
    press(host, "In place of Bruno")
    expect(in_browser.locator(HAND)).to_have_count(3)
    assert sorted(hand(in_browser)) == cards
    in_chat_app.goto(insecure(url))
    expect(notice(in_chat_app)).to_contain_text("your seat has gone to someone else")

    from_menu(in_browser, "Continue on another device")
    code = in_browser.locator("[data-code]").inner_text()
    expect_accessible(in_browser)
    installed = person(url + "#/code")
    installed.get_by_label("The code").fill(code)
    press(installed, "Join the table")
    expect_text(in_browser, "Your seat is now on another device")
    assert button(in_browser, "Play here instead").count() == 0
    expect(installed.locator(HAND)).to_have_count(3)
    assert sorted(hand(installed)) == cards
    play(2, host, installed)
    assert stored(in_browser, "news:") == stored(in_browser, "seat:") == {}
    expect_text(host, "Bruno again")
    assert "Bruno again" in stored(installed)["settings"]
    in_browser.goto(insecure(url) + "#/code/" + code.replace(" ", ""))
    expect_text(in_browser, "wrong, used or expired")


def test_strangers_fill_the_table_and_one_who_resigns_has_lost_whatever_follows(person, url):
    pages = [person(url + "#/briscola"), person(url + "#/briscola")]
    for page in pages:
        choose_players(page, 4)
        press(page, "Play online")
        expect_text(page, "Seats taken")
    expect_text(pages[0], "2 of 4")
    press(pages[0], "Fill the table with computers")
    for page in pages:
        expect(page.locator(HAND)).to_have_count(3)
    resign(pages[0])
    expect_text(pages[0], "The computer is finishing for you")
    from_menu(pages[0], "Leave the table")
    resign(pages[1])
    expect(pages[1].locator("#result-title")).to_have_text("You lose")
    expect(notice(pages[0])).to_contain_text("you lost. You resigned")
    for page in pages:
        (result,) = map(json.loads, stored(page, "result:").values())
        assert all(result["seat"] not in result["sides"][side] for side in result["winners"])

"""The first release's page at today's relay, and today's page at the first release's relay."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.relay_process import RelayProcess
from tests.browser.online import (
    expect_text,
    history_of,
    invitation_link,
    play,
    press,
    resign,
    server,
    without_engine,
)
from tests.browser.player import HAND
from tests.browser.static_host import static_host

person = pytest.fixture(without_engine, name="person")


def test_a_released_page_is_matched_with_a_new_one_and_told_to_update_for_more(
    person, released, tmp_path
):
    with server(tmp_path / "data") as relay, static_host(tmp_path) as host:
        released.build(tmp_path / "old", f"--relay=ws://127.0.0.1:{relay.port}/relay")
        old = person(host.url + "old/#/online")
        expect_text(old, "online just now")
        new = person(relay.url + "#/briscola", "Anna")
        press(new, "Play online")
        expect_text(old, "Anna")
        play(4, old, new)
        resign(old)
        expect_text(new, "resigned")
        press(old, "Rematch")
        press(new, "Rematch")
        play(2, old, new)
        resign(new)
        expect_text(old, "Anna resigned")
        press(new, "Leave the table")
        assert history_of(new) == ["forfeit", "forfeit"]

        new.locator("input[name=players][value='4']").check()
        press(new, "Invite a friend")
        old.goto(old.url.split("#")[0] + "#" + invitation_link(new).split("#")[1])
        expect_text(old, "Update Osteria to play online")
        expect(old.locator(HAND)).to_have_count(0)


def test_a_released_relay_is_said_to_need_updating(person, released, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.chdir(released.source / "py")
        relay = RelayProcess(f"--data={tmp_path / 'data'}")
        relay.start()
    try:
        address = f"--relay=ws://127.0.0.1:{relay.port}/relay"
        subprocess.run(
            [sys.executable, "-m", "osteria", "build", tmp_path / "new", address], check=True
        )
        with static_host(tmp_path) as host:
            expect_text(person(host.url + "new/#/invite"), "The game server needs updating")
    finally:
        relay.kill()

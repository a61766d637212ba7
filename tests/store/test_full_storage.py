"""Nothing is given up in vain, or in silence."""

import pytest

from benchmarks.arranged import as_saved, played
from tests.store.device import file_of, history

SAVED = as_saved(played("briscola", 1, 4))


@pytest.mark.parametrize(
    ("padding", "code"), [(5_300_000, "file-padded"), (400_000, "import-no-room")]
)
def test_an_import_that_cannot_fit_changes_nothing(device, padding, code):
    phone = device(history(150, replay_size=500))
    phone.leave_room(100_000)
    before = phone.stored
    padded = SAVED | {"table": SAVED["table"] | {"extra": "x" * padding}}
    # The file's other games would fit, and would push the oldest here into the totals.
    file = file_of(history(30, "tablet") | {"table:briscola": padded})
    assert phone.take(file) == {"refused": code}
    assert (phone.stored, phone.troubles) == (before, [])


def test_an_import_leaves_out_its_own_oldest_records_before_any_here(device):
    phone = device(history(5, replay_size=2000))
    phone.leave_room(10_000)
    report = phone.take(file_of(history(10, "tablet", replay_size=2000)))
    assert (report["results"]["added"], report["records"]) == (10, {"added": 3, "noRoom": 7})
    names = sorted(key.split(":")[-1] for key in phone.keys("replay"))
    assert names == [*(f"phone{n}" for n in range(5)), "tablet7", "tablet8", "tablet9"]


def test_a_move_takes_no_more_records_than_it_needs_and_says_so(device):
    phone = device(history(20, replay_size=5000))
    phone.leave_room(0)
    phone.run("saveTable", "briscola", SAVED)
    assert (len(phone.keys("replay")), phone.troubles) == (19, ["made-room"])
    assert phone.keys("table") == ["table:briscola"]


def test_no_room_is_made_for_a_value_that_cannot_fit(lone_device):
    phone = lone_device(history(60, replay_size=100))
    phone.leave_room(0)
    before = phone.stored
    phone.run("write", "draft:big", {"text": "x" * 100_000})
    assert (phone.stored, phone.troubles) == (before, ["full"])


def test_damage_found_while_making_room_is_kept_and_stops_nothing(lone_device):
    stored = {"entry:briscola:phone:cut": '{"v": 1, "id'}
    phone = lone_device(stored)
    phone.room = 60
    phone.run("saveTable", "briscola", SAVED)
    assert (phone.stored, set(phone.troubles)) == (stored, {"damaged", "full"})


def test_what_an_older_build_found_too_new_comes_back(device):
    later = as_saved(played("briscola", 2, 6))
    phone = device(
        {
            "aside:1-a.newer.yesterday:table:briscola": later,
            "aside:2-a.newer.yesterday:settings": {"v": 1, "speed": "slow", "sound": False},
            # Chosen and dealt meanwhile.
            "settings": {"v": 1, "speed": "fast"},
            "table:briscola": SAVED,
        }
    )
    phone.run("endQuarantine")
    tables = [saved["table"] for _, saved in phone.run("tablesOf", "briscola")]
    assert tables == [SAVED["table"], later["table"]]
    chosen = phone.run("settings")
    assert (chosen["speed"], chosen["sound"], phone.keys("aside")) == ("fast", False, [])


def test_what_is_damaged_or_still_too_new_stays_in_quarantine(device):
    phone = device({"table:briscola": SAVED, "table:machiavelli": SAVED, "puzzles": {"v": 2}})
    phone.run("quarantineTable", "briscola", "damaged")
    phone.run("quarantineTable", "machiavelli", "newer")
    phone.run("read", "puzzles")
    phone.stored["aside:1-a.newer.yesterday:puzzles"] = '{"v": 2}'
    before = phone.stored
    phone.run("endQuarantine")
    assert (phone.stored, len(phone.keys("aside"))) == (before, 4)

"""Moving from one phone to another, or using two."""

import json

import pytest

from benchmarks.arranged import as_saved, played
from osteria.engine.match import Match
from tests.store.device import FIXTURES, file_of, history

WHOLE = 1000


def with_score(table, *scores):
    return table._replace(match=Match(scores)._replace(number=3))


def test_a_match_arrives_between_two_of_its_hands(device):
    old, new = device(), device()
    old.save(with_score(played("machiavelli", 1, 2), 0, 251).resign(0), closed=True)
    assert new.take(old.export())["tables"] == {"machiavelli": "take"}
    assert new.table("machiavelli") == old.table("machiavelli")
    assert new.run("savedTable", "machiavelli")["shown"]["match"]["scores"][1] > 251


def test_a_released_page_s_finished_hand_brings_its_match(device):
    file = json.loads((FIXTURES / "export-v1.json").read_text())
    saved = file["data"]["sitting:machiavelli"]
    [record] = [v["record"] for k, v in file["data"].items() if k.startswith("replay:machiavelli")]
    saved["sitting"] |= {"record": record, "draft": None}
    saved["over"] = True
    new = device()
    new.take(json.dumps(file).encode())
    assert new.run("savedTable", "machiavelli")["shown"]["match"]["scores"] == [0, 190]


def test_a_chosen_level_and_an_untouched_deal_keep_nothing_out(device):
    old, new = device(), device()
    old.run("changeSettings", {"deck": "siciliane", "levels": {"machiavelli": "hard"}})
    old.save(played("briscola", 1, 6))
    new.run("changeSettings", {"levels": {"briscola": "easy"}})
    new.save(played("briscola", 2, 0))
    report = new.take(old.export())
    assert (report["asked"], report["settings"]["taken"]) == ([], ["deck", "levels"])
    assert new.table("briscola") == old.table("briscola")
    assert new.run("settings")["levels"] == {"briscola": "easy", "machiavelli": "hard"}
    assert new.run("settings")["deck"] == "siciliane"


@pytest.mark.parametrize("from_file", [False, True])
@pytest.mark.parametrize("stake", ["a deal begun", "a match"])
def test_where_both_have_something_the_player_chooses(device, from_file, stake):
    phones = device(), device()
    for seed, (phone, speed) in enumerate(zip(phones, ("slow", "fast"), strict=True)):
        table = played("machiavelli", seed, 2)
        phone.save(table.resign(0) if stake == "a match" else table)
        phone.run("changeSettings", {"speed": speed})
    here, there = phones
    expected = phones[from_file].table("machiavelli"), phones[from_file].run("settings")
    report = here.take(there.export(), ["machiavelli"] * from_file, settings=from_file)
    assert report["asked"] == ["machiavelli", "speed"]
    assert (here.table("machiavelli"), here.run("settings")) == expected
    assert report["settings"]["kept"] == ([] if from_file else ["speed"])


def test_the_same_game_is_kept_as_far_as_it_got(device):
    behind, ahead = device(), device()
    behind.save(played("briscola", 1, 4))
    ahead.save(played("briscola", 1, 10))
    assert ahead.take(behind.export())["tables"] == {"briscola": "here"}
    assert behind.take(ahead.export())["asked"] == []
    assert (
        behind.table("briscola") == ahead.table("briscola") == played("briscola", 1, 10).to_json()
    )


@pytest.mark.parametrize("players", [2, 4])
def test_a_deal_finished_on_both_phones_counts_once(device, players):
    a, b = device(), device()
    begun = played("briscola", 1, 8, players=players)
    a.save(begun)
    early = a.export()
    b.take(early)
    a.save(begun.resign(0))
    b.save(played("briscola", 1, WHOLE, players=players))
    report = b.take(a.export())
    assert (report["results"]["added"], report["results"]["onBoth"]) == (0, 1)
    a.take(b.export())
    assert (a.played(), b.played()) == (1, 1)
    assert b.take(early)["tables"] == {"briscola": "finished"}


def test_puzzles_add_up_and_none_is_added_twice(device):
    def solve(phone, count):
        puzzles = phone.run("read", "puzzles") or {"solved": 0}
        phone.run("write", "puzzles", puzzles | {"solved": puzzles["solved"] + count})

    a, b, c = device(), device(), device()
    solve(a, 7)
    solve(b, 3)
    assert [b.take(a.export())["puzzles"] for _ in range(2)] == [7, 0]
    solve(a, 1)
    c.take(b.export())
    for to, source in [(a, c), (b, a), (c, a)]:
        to.take(source.export())
    assert [phone.run("read", "puzzles")["solved"] for phone in (a, b, c)] == [11] * 3


def test_a_released_page_s_puzzles_belong_to_the_device_that_played_its_games(device):
    phone = device({"puzzles": {"v": 1, "solved": 3}})
    file = file_of(history(1) | {"puzzles": {"v": 1, "solved": 7}})
    assert [phone.take(file)["puzzles"] for _ in range(2)] == [7, 0]


@pytest.mark.parametrize(
    ("change", "verdict"),
    [({"deck": "XX"}, "damaged"), ({"actions": ["AH", "AH"]}, "damaged"), ({"v": 99}, "newer")],
)
def test_a_game_that_the_engine_refuses_is_left_out(device, change, verdict):
    saved = as_saved(played("briscola", 1, 4))
    saved["table"]["record"] |= change
    phone = device()
    report = phone.take(file_of(history(2) | {"table:briscola": saved}))
    assert (report["tables"], report["results"]["added"]) == ({"briscola": verdict}, 2)
    assert phone.keys("table") == []


def test_an_export_is_version_1_while_the_first_release_can_read_all_of_it(device):
    phone = device(json.loads((FIXTURES / "storage-v1.json").read_text()))
    phone.finish(played("briscola", 1, WHOLE))
    assert json.loads(phone.export())["osteria"] == 1
    phone.finish(played("briscola", 2, WHOLE, players=3))
    assert json.loads(phone.export())["osteria"] == 2

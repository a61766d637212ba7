"""Finished games of every kind of table, and the settings beside a released tab."""

import json

import pytest

from benchmarks.arranged import played
from osteria.engine.table import Seat
from tests.store.device import FIXTURES, history

WHOLE = 1000


def seated(table, *names):
    return table._replace(seats=tuple(Seat(None, name) for name in names))


def by_kind(phone, game="briscola"):
    return {
        (count["kind"]["against"], *count["kind"]["options"].items()): count
        for count in phone.run("statistics", game)
    }


def test_kinds_of_table_are_kept_apart_and_only_the_default_is_in_the_released_keys(device):
    phone = device()
    phone.finish(played("briscola", 1, WHOLE, "easy", target=2))
    phone.finish(seated(played("briscola", 2, WHOLE), "", "Nino"), online=True)
    phone.finish(seated(played("briscola", 3, WHOLE), "Anna", "Nino"))
    phone.finish(played("briscola", 4, WHOLE, "easy", players=3))
    phone.finish(played("briscola", 5, WHOLE, "easy", players=4))
    phone.finish(played("briscola", 6, WHOLE, "easy", players=4, signs=False))
    assert set(by_kind(phone)) == {
        ("easy",),
        ("online",),
        ("people",),
        ("easy", ("players", 3)),
        ("easy", ("players", 4)),
        ("easy", ("players", 4), ("signs", False)),
    }
    entries = [json.loads(phone.stored[key]) for key in phone.keys("entry")]
    assert [(e["level"], e.get("opponent")) for e in entries] == [
        ("easy", None),
        ("online", "Nino"),
    ]
    released = json.loads((FIXTURES / "export-v1.json").read_text())["data"]
    assert set(entries[1]) == set(next(iter(released.values())))


@pytest.mark.parametrize(("players", "seat", "side"), [(3, 2, 2), (4, 3, 1)])
def test_a_seat_counts_its_side_s_score_and_luck(device, players, seat, side):
    phone, table = device(), played("briscola", 1, WHOLE, players=players)
    phone.finish(table, seat, online=True)
    [count] = phone.run("statistics", "briscola")
    result, tally = table.result, count["tally"]
    mine = result["points_dealt"][side]
    assert (tally["score"], tally["points"]) == (result["scores"][side], [mine, 120 - mine])
    assert tally["won"] == (result["winners"] == [side])
    assert count["kind"]["sides"] == len(result["sides"])


def test_wins_go_by_name_and_outlast_the_list(device):
    phone, table = device(), played("briscola", 1, 2)
    for n in range(171):
        names = ("Anna", "") if n % 2 else ("", " anna ")
        ended = seated(table, *names).resign(names.index(""))
        phone.finish(ended._replace(record=ended.record._replace(id=f"g{n}")))
    people = {
        each["name"]: (each["won"], each["played"]) for each in by_kind(phone)["people",]["people"]
    }
    assert people == {"anna": (171, 171), 0: (0, 86), 1: (0, 85)}
    assert (len(phone.keys("result")), len(phone.keys("record"))) == (151, 151)


def test_a_game_counts_once_whichever_device_key_finished_it(device):
    phone, table = device(), played("briscola", 1, WHOLE)
    phone.finish(table)
    del phone.stored["device"]
    phone.finish(table)
    assert len(phone.keys("entry")) == 1
    # The first release's import lists such a game twice.
    [first], [second] = history(1, "a").values(), history(1, "b").values()
    twice = device({"entry:briscola:a:a0": first, "entry:briscola:b:a0": second | {"id": "a0"}})
    assert twice.played() == 1


def test_running_out_of_time_and_leaving_the_computer_to_finish(device):
    phone = device()
    phone.finish(played("briscola", 1, 2).resign(0), online=True, timedOut=True)
    table = played("briscola", 2, WHOLE, players=3)
    phone.finish(table, table.result["winners"][0], online=True, gaveUp=True)
    assert [game["reason"] for game in phone.run("entries")] == ["timeout", "forfeit"]
    assert [count["tally"]["won"] for count in phone.run("statistics", "briscola")] == [0, 0]


def test_a_record_comes_back_with_its_opponents_level(device):
    phone, table = device(), played("briscola", 1, WHOLE, "easy", players=4)
    seen = {"fingerprint": "f", "held": ["AH"], "face_up": []}
    phone.finish(table, seen=seen)
    kept = {"record": table.record.to_json(), "seat": 0, "level": "easy", "seen": seen}
    assert phone.run("finishedRecord", "briscola", table.record.id) == kept
    assert phone.run("finishedRecord", "briscola", "other") is None


def test_a_later_deck_is_neapolitan_to_a_released_tab_whose_own_choice_counts(device):
    phone = device()
    phone.run("changeSettings", {"deck": "trevisane"})
    assert phone.run("settings")["deck"] == "trevisane"
    assert phone.run("read", "settings")["deck"] == "napoletane"
    for deck in ("french", "napoletane"):
        phone.run("write", "settings", phone.run("read", "settings") | {"deck": deck})
        assert phone.run("settings")["deck"] == deck


def test_a_value_from_a_later_version_reads_as_the_default_and_is_kept(device):
    phone = device({"settings": {"v": 1, "textSize": "huge", "speed": "slow"}})
    phone.run("changeSettings", {"sound": False})
    assert (phone.run("settings")["textSize"], phone.troubles) == ("normal", [])
    assert phone.run("read", "settings")["textSize"] == "huge"


def test_a_device_with_every_later_kind_opens_whole(device):
    phone = device(json.loads((FIXTURES / "storage-v2.json").read_text()))
    exported = json.loads((FIXTURES / "export-v2.json").read_text())
    assert json.loads(phone.export()) == exported
    assert (phone.played(), phone.played("machiavelli"), phone.troubles) == (6, 1, [])

"""Whatever a file holds, importing it gives a result, or a coded error and no change."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.engine.test_fuzzed_requests import junk, spoil
from tests.store.device import FIXTURES, file_of

EXPORTS = [(FIXTURES / f"export-v{version}.json").read_bytes() for version in (1, 2)]
EXPORT = EXPORTS[0]
DATA = json.loads(EXPORTS[1])["data"] | json.loads(EXPORT)["data"]
# A device that has a part of the files already.
IN_USE = dict(list(DATA.items())[::3])
TEXTS = "".join(path.read_text() for path in (FIXTURES.parents[1] / "web/i18n").glob("*.json"))

seeded = settings(derandomize=True, max_examples=250, deadline=None, database=None)


def contents(phone):
    """What it would export, whichever device is taken to have solved the puzzles."""
    data = json.loads(phone.export())["data"]
    data.get("puzzles", {}).pop("by", None)
    return {key: value for key, value in data.items() if key != "settings"}, phone.run("settings")


def check(device, file):
    for stored in ({}, IN_USE):
        phone = device(stored)
        before = phone.stored
        first = phone.take(file)
        assert phone.troubles == []
        if "refused" in first:
            assert f'"error.{first["refused"]}"' in TEXTS
            assert phone.stored == before
            continue
        once = phone.stored
        phone.take(file)
        assert phone.stored == once
        if not stored:
            elsewhere = device()
            elsewhere.take(phone.export())
            assert contents(elsewhere) == contents(phone)


def test_a_version_1_file_arrives_whole(device):
    phone, data = device(), json.loads(EXPORT)["data"]
    phone.take(EXPORT)
    for key, value in data.items():
        kind, _, slot = key.partition(":")
        if kind == "sitting":
            assert phone.table(slot) == value["sitting"]
        else:
            assert json.loads(phone.stored[key]) == value
    assert phone.run("savedTable", "machiavelli")["oldNotes"]["draft"]["steps"]


def test_a_version_2_file_arrives_whole(device):
    phone = device()
    phone.take(EXPORTS[1])
    assert json.loads(phone.export()) == json.loads(EXPORTS[1])


@seeded
@given(st.binary() | junk.map(lambda value: json.dumps(value).encode()) | junk.map(file_of))
@example(b"[" * 100_000)
@example(EXPORT.replace(b'"first"', b'"deep":' + b"[" * 50_000 + b"]" * 50_000 + b',"first"'))
@example(file_of({"puzzles": {"v": 1, "days": ["2027-01-02", "2027-01-01", "2027-01-02"]}}))
def test_any_file(device, file):
    check(device, file)


@seeded
@given(st.integers(0, len(EXPORT)), st.integers(0, 3) | st.integers(0), st.binary(max_size=3))
def test_an_export_with_some_bytes_changed(device, start, length, others):
    check(device, EXPORT[:start] + others + EXPORT[start + length :])


@seeded
@given(st.data())
def test_an_export_with_a_value_spoilt(device, data):
    file = json.loads(data.draw(st.sampled_from(EXPORTS)))
    spoil(data.draw(st.sampled_from([file, file["data"], *file["data"].values()])), data)
    check(device, json.dumps(file).encode())


@pytest.mark.parametrize("key", DATA)
def test_a_value_under_another_name_is_refused(device, key):
    kind = key.split(":")[0]
    for name in {kind, f"{kind}:", f"{key}:x", f"{key} ", "device", "__proto__"} - {key}:
        assert (name, device().take(file_of({name: DATA[key]}))) == (
            name,
            {"refused": "file-damaged"},
        )


def test_a_file_of_too_many_devices_is_refused(device):
    totals = {f"totals:briscola:d{n}": {"v": 1, "through": 1, "levels": {}} for n in range(201)}
    assert device().take(file_of(totals)) == {"refused": "file-too-many"}

"""Whatever a file holds, importing it gives a result, or a coded error and no change."""

import base64
import contextlib
import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from osteria.site.compiling import find_tool, install_node_packages
from tests.engine.test_fuzzed_requests import junk, spoil

HERE = Path(__file__).parent
EXPORT = (HERE.parent / "fixtures/export-v1.json").read_bytes()
ERRORS = json.loads((HERE.parents[1] / "web/i18n/errors.json").read_bytes())
DATA = json.loads(EXPORT)["data"]
# A device that has a part of the file already.
IN_USE = {key: json.dumps(value) for key, value in list(DATA.items())[::3]}

seeded = settings(derandomize=True, max_examples=250, deadline=None, database=None)


@contextlib.contextmanager
def running_device():
    install_node_packages()
    command = [find_tool("node"), HERE / "device.mjs"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:

        def importing(stored, *files, room=None):
            files = [base64.b64encode(file).decode() for file in files]
            visit = {"stored": stored, "files": files, "room": room}
            print(json.dumps(visit), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield importing


@pytest.fixture(scope="module")
def importing():
    with running_device() as device:
        yield device


def file_of(data):
    return json.dumps({"osteria": 1, "data": data}).encode()


def check(importing, file):
    for stored in ({}, IN_USE):
        first, second = importing(stored, file, file)
        assert (first.get("crashed"), first["troubles"]) == (None, [])
        if "refused" in first:
            assert f"error.{first['refused']}" in ERRORS
            assert first["stored"] == stored
            continue
        assert second["changed"] is False
        [elsewhere] = importing({}, first["exported"].encode())
        assert json.loads(elsewhere["exported"]) == json.loads(first["exported"])


def test_a_sound_file_arrives_whole(importing):
    [outcome] = importing({}, EXPORT)
    assert json.loads(outcome["exported"])["data"] == DATA


@seeded
@given(st.binary() | junk.map(lambda value: json.dumps(value).encode()) | junk.map(file_of))
@example(b"[" * 100_000)
@example(EXPORT.replace(b'"first"', b'"deep":' + b"[" * 50_000 + b"]" * 50_000 + b',"first"'))
@example(file_of({"puzzles": {"v": 1, "days": ["2027-01-02", "2027-01-01", "2027-01-02"]}}))
def test_any_file(importing, file):
    check(importing, file)


@seeded
@given(st.integers(0, len(EXPORT)), st.integers(0, 3) | st.integers(0), st.binary(max_size=3))
def test_an_export_with_some_bytes_changed(importing, start, length, others):
    check(importing, EXPORT[:start] + others + EXPORT[start + length :])


@seeded
@given(st.data())
def test_an_export_with_a_value_spoilt(importing, data):
    file = json.loads(EXPORT)
    spoil(data.draw(st.sampled_from([file, file["data"], *file["data"].values()])), data)
    check(importing, json.dumps(file).encode())


@pytest.mark.parametrize("key", DATA)
def test_a_value_under_another_name_is_refused(importing, key):
    kind = key.split(":")[0]
    for name in {kind, f"{kind}:", f"{key}:x", f"{key} ", "device", "__proto__"} - {key}:
        [outcome] = importing({}, file_of({name: DATA[key]}))
        assert (name, outcome.get("refused")) == (name, "file-damaged")


def test_damage_found_while_making_room_is_kept_and_stops_nothing():
    # A device of its own, as what finds no room stays in its memory.
    stored = {"entry:briscola:phone:cut": '{"v": 1, "id'}
    with running_device() as importing:
        [outcome] = importing(stored, EXPORT, room=60)
    assert (outcome.get("crashed"), outcome["stored"]) == (None, stored)
    assert set(outcome["troubles"]) == {"damaged", "full"}

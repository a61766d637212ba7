"""The engine as shipped: bytecode, on a library cut down to what it imports."""

import subprocess
from pathlib import Path

import pytest

from osteria.site.compiling import compiled_files, find_tool

HERE = Path(__file__).parent


@pytest.fixture
def under_pyodide(tmp_path):
    """Runs a script, which may import the given files, and returns what it prints."""
    site = compiled_files()
    for part in ("stdlib", "engine"):
        [path] = (path for path in site if path.startswith(f"assets/{part}-") and ".zip" in path)
        (tmp_path / part).write_bytes(site[path])

    def run(script, *modules):
        command = [find_tool("node"), HERE / "under_pyodide.mjs"]
        command += [tmp_path / "stdlib", tmp_path / "engine", *modules]
        done = subprocess.run(command, input=script, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run


def test_random_games_keep_every_invariant(under_pyodide):
    script = "import random_games, sys; random_games.check_games(1, 3); print(sys.platform)"
    assert under_pyodide(script, HERE.parent / "engine" / "random_games.py") == "emscripten"


def test_every_module_imports_and_every_level_moves(under_pyodide):
    script = """
import importlib, json, zipfile
from osteria.engine import api, game

for path in zipfile.ZipFile("/engine.zip").namelist():
    if path.endswith(".pyc"):
        importlib.import_module(path[:-4].removesuffix("/__init__").replace("/", "."))

def ask(op, **fields):
    return json.loads(api.call(json.dumps({"op": op, "entropy": "5e" * 128, **fields})))["ok"]

for name, entry in api.GAMES.items():
    for level in game.LEVELS:
        for players in entry.rules.choices["players"][:3]:
            seats = [{"level": level}] * (players - 1) + [{}]
            dealt = ask("start", game=name, seats=seats, options={"players": players})["table"]
            print(ask("computer", game=name, table=dealt, seat=players - 1)["table"] != dealt)
"""
    assert set(under_pyodide(script).split()) == {"True"}

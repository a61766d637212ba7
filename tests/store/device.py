"""A phone's storage, run through the page's own scripts and the real engine."""

import base64
import contextlib
import json
import subprocess
from pathlib import Path

from benchmarks.arranged import as_saved
from osteria.engine.api import call
from osteria.engine.snapshot import snapshot
from osteria.site.compiling import find_tool, install_node_packages

FIXTURES = Path(__file__).parents[1] / "fixtures"
PREFIX = "osteria:/:"


@contextlib.contextmanager
def running_node():
    install_node_packages()
    command = [find_tool("node"), Path(__file__).with_suffix(".mjs")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:
        yield node


class Device:
    def __init__(self, node, stored=None):
        """`stored` has objects, or raw text."""
        self.node, self.stored, self.room, self.troubles = node, {}, None, []
        for key, value in (stored or {}).items():
            self.stored[key] = value if isinstance(value, str) else json.dumps(value)

    def run(self, step, *args):
        """Calls a function of web/store. A refusal gives {"refused": CODE}."""
        line = json.dumps({"stored": self.stored, "room": self.room, "step": step, "args": args})
        while True:
            print(line, file=self.node.stdin, flush=True)
            reply = json.loads(self.node.stdout.readline())
            if "engine" not in reply:
                break
            line = call(reply["engine"])
        assert "crashed" not in reply, reply["crashed"]
        self.stored = reply["stored"]
        self.troubles += reply["troubles"]
        return reply.get("value")

    def leave_room(self, characters):
        used = sum(len(PREFIX + key + text) for key, text in self.stored.items())
        self.room = used + characters

    def export(self):
        return self.run("exportText").encode()

    def take(self, file, slots=(), settings=False):
        """Imports, preferring the file for those slots, and for the settings if told to."""
        choices = {"slots": slots, "settings": settings}
        return self.run("importFile", base64.b64encode(file).decode(), choices)

    def save(self, table, **fields):
        """As the page does after a move."""
        if table.result:
            self.finish(table)
        self.run("saveTable", table.rules.game, as_saved(table) | fields)

    def finish(self, table, seat=0, **how):
        self.run("recordGame", {"snapshot": snapshot(table, seat), **how})

    def table(self, slot):
        return self.run("savedTable", slot)["table"]

    def played(self, game="briscola"):
        return sum(count["tally"]["played"] for count in self.run("statistics", game))

    def keys(self, kind):
        return [key for key in self.stored if key.split(":")[0] == kind]


def file_of(data, version=1):
    return json.dumps({"osteria": version, "data": data}).encode()


def history(count, device="phone", replay_size=0):
    """As the first release stores them: games against easy, of which every third is lost."""
    games = {}
    for n in range(count):
        lost = n % 3 == 2
        name = f"briscola:{device}:{device}{n}"
        games[f"entry:{name}"] = {
            "v": 1,
            "id": f"{device}{n}",
            "game": "briscola",
            "device": device,
            "at": 1_700_000_000_000 + n,
            "level": "easy",
            "seat": 0,
            "winner": int(lost),
            "scores": [50, 70] if lost else [70, 50],
            "reason": "played",
            "hinted": False,
        }
        if replay_size:
            record = {"id": f"{device}{n}", "game": "briscola", "deck": "x" * replay_size}
            games[f"replay:{name}"] = {"v": 1, "record": record}
    return games

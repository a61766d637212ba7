import os
import shutil
import subprocess
import tempfile

import pytest

from osteria.relay.sqlite_store import SqliteStore
from tests.relay.pretend import World


class RedisServer:
    """On a Unix socket of its own, writing every change to disk so that it can be restarted."""

    def __init__(self, folder):
        self.url = f"unix://{folder}/redis.sock"
        self._options = ["--port", "0", "--unixsocket", f"{folder}/redis.sock", "--dir", folder]

    def start(self):
        command = ["redis-server", *self._options, "--appendonly", "yes", "--save", ""]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert any("ready to accept" in line.lower() for line in self._process.stdout)

    def kill(self):
        self._process.kill()
        self._process.communicate()


@pytest.fixture
def redis_server():
    if not shutil.which("redis-server"):
        missing = "redis-server is not installed (apt install redis-server)"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    # Not tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder:
        server = RedisServer(folder)
        server.start()
        yield server
        server.kill()


@pytest.fixture(params=["sqlite", "redis"])
def new_store(request, tmp_path):
    """Each call opens the same data again."""
    if request.param == "sqlite":
        return lambda: SqliteStore(tmp_path / "rooms.sqlite3")
    url = request.getfixturevalue("redis_server").url
    from osteria.relay.redis_store import RedisStore

    return lambda: RedisStore(url)


@pytest.fixture
async def world(new_store):
    world = World(new_store)
    await world.start()
    yield world
    await world.stop()

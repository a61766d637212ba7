"""Real server processes that can be killed and started again, for benchmarks and tests alike."""

import re
import subprocess
import sys
import tempfile
from abc import ABC, abstractmethod
from typing import IO, Self

RELAY = ("osteria", "relay")


class Server(ABC):
    process: subprocess.Popen[str]

    @abstractmethod
    def start(self) -> None:
        """Returns once the server is ready."""

    def _launch(self, command: list[str], ready: str, log: IO[str] | None = None) -> re.Match[str]:
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        for line in self.process.stdout or ():
            if found := re.search(ready, line):
                return found
        self.kill()
        raise RuntimeError(f"{' '.join(command)} did not start")

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.kill()


class RelayProcess(Server):
    """Runs `python -m COMMAND` on a free loopback port, and keeps to that port on a restart."""

    def __init__(
        self, *options: str, command: tuple[str, ...] = RELAY, log: IO[str] | None = None
    ) -> None:
        self._command = [sys.executable, "-m", *command, *options]
        self._log = log
        self.port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def start(self) -> None:
        command = [*self._command, f"--port={self.port}"]
        self.port = int(self._launch(command, r"http://127.0.0.1:(\d+)", self._log)[1])


class RedisServer(Server):
    """On a Unix socket of its own, writing every change to disk."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self._socket = f"{self._folder.name}/redis.sock"
        self.url = f"unix://{self._socket}"

    def start(self, *options: str) -> None:
        places = ["--port", "0", "--unixsocket", self._socket, "--dir", self._folder.name]
        saving = ["--appendonly", "yes", "--save", ""]
        self._launch(["redis-server", *places, *saving, *options], "[Rr]eady to accept")

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        self._folder.cleanup()

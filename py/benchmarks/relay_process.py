"""A real server process that can be killed and started again, for benchmarks and tests alike."""

import re
import subprocess
import sys
from typing import IO, Self

RELAY = ("osteria", "relay")


class RelayProcess:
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
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self._log, text=True
        )
        assert self.process.stdout
        if not (port := re.search(r"http://127.0.0.1:(\d+)", self.process.stdout.readline())):
            self.kill()
            raise RuntimeError("the server did not start: see its output")
        self.port = int(port[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.kill()

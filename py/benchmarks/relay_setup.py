"""What the rows of the relay's benchmark share."""

import asyncio
import contextlib
import tempfile
from collections.abc import AsyncIterator, Iterator
from typing import Protocol, TypeVar

import psutil

from benchmarks.relay_process import RelayProcess, Server

# Every player comes from one address, and plays faster than any person.
UNLIMITED = (
    "connections-per-address",
    "rooms-per-address",
    "messages-per-second",
    "messages-per-address",
)


class Players(Protocol):
    async def connect(self) -> None: ...

    async def close(self) -> None: ...


Group = TypeVar("Group", bound=Players)


@contextlib.contextmanager
def fresh_relay(*options: str) -> Iterator[RelayProcess]:
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryFile("w") as log:
        limits = [f"--{limit}=1000000" for limit in UNLIMITED]
        with RelayProcess(f"--data={data}", *limits, *options, log=log) as relay:
            yield relay


@contextlib.asynccontextmanager
async def seated(groups: list[Group]) -> AsyncIterator[list[Group]]:
    for first in range(0, len(groups), 100):
        await asyncio.gather(*(group.connect() for group in groups[first : first + 100]))
    yield groups
    await asyncio.gather(*(group.close() for group in groups))


def cpu_seconds(server: Server) -> float:
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])

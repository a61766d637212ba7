"""The relay's rows with computer seats, and with searchers."""

import asyncio
import contextlib
import secrets
import statistics
import time
from collections.abc import AsyncIterator
from random import Random

import psutil
from aiohttp import ClientSession, ClientWebSocketResponse

from benchmarks.relay_families import Family, Tally
from benchmarks.relay_process import RelayProcess
from benchmarks.relay_setup import cpu_seconds, fresh_relay, seated

MIX = {"briscola": 500, "machiavelli": 100}


@contextlib.asynccontextmanager
async def playing(
    http: ClientSession, relay: RelayProcess, mix: dict[str, int]
) -> AsyncIterator[tuple[list[Family], dict[str, Tally]]]:
    rng, tallies = Random(1), {game: Tally() for game in mix}
    families = [
        Family(http, f"{relay.url}relay", game, tallies[game], rng)
        for game, count in mix.items()
        for _ in range(count)
    ]
    async with seated(families), asyncio.TaskGroup() as group:
        tasks = []
        for family in families:
            tasks.append(group.create_task(family.play()))
            await asyncio.sleep(0.005)
        await asyncio.sleep(1)
        yield families, tallies
        for task in tasks:
            task.cancel()


def _spread(seconds: list[float]) -> str:
    cuts = [1e3 * cut for cut in statistics.quantiles(seconds, n=100, method="inclusive")]
    return f"{len(seconds)} moves, median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"


async def families(http: ClientSession, mix: dict[str, int] = MIX, seconds: int = 120) -> bool:
    with fresh_relay() as relay:
        async with playing(http, relay, mix) as (_, tallies):
            before = cpu_seconds(relay)
            await asyncio.sleep(seconds)
            share = (cpu_seconds(relay) - before) / seconds
    people = [delay for tally in tallies.values() for delay in tally.people]
    print(f"families: people's {_spread(people)}; the relay used {share:.0%} of a core")
    for game, tally in tallies.items():
        print(f"  {mix[game]} of {game}: people's {_spread(tally.people)};", end=" ")
        print(f"the computer's {_spread(tally.computer)}")
    return statistics.quantiles(people, n=100)[98] < 0.1


async def family_kills(http: ClientSession, mix: dict[str, int] = MIX, times: int = 20) -> bool:
    rng = Random(1)
    with fresh_relay() as relay:
        async with playing(http, relay, mix) as (tables, tallies):
            for kill in range(1, times + 1):
                await asyncio.sleep(rng.uniform(2, 4))
                relay.kill()
                await asyncio.to_thread(relay.start)
                while any(min(table.rejoins) < kill for table in tables):
                    await asyncio.sleep(0.1)
    moves = sum(len(tally.people) + len(tally.computer) for tally in tallies.values())
    lost = sum(tally.lost for tally in tallies.values())
    print(f"family_kills: {times} under {len(tables)} tables; {moves} moves, {lost} lost")
    return lost == 0


class Searcher:
    socket: ClientWebSocketResponse

    def __init__(self, http: ClientSession, url: str) -> None:
        self._http, self._url = http, url

    async def connect(self) -> None:
        self.socket = await self._http.ws_connect(self._url)
        await self.socket.send_json({"type": "hello", "protocol": 2, "token": secrets.token_hex()})
        await self.socket.receive_json()
        # Reading answers the relay's pings while the others connect.
        self._matched = asyncio.create_task(self._wait_for_cards())

    async def search(self) -> None:
        await self.socket.send_json({"type": "search", "game": "briscola"})
        await self._matched

    async def _wait_for_cards(self) -> None:
        while (message := await self.socket.receive_json()).get("stage") != "playing":
            if message["type"] == "error":
                raise RuntimeError(f"the relay refused: {message}")

    async def close(self) -> None:
        await self.socket.close()


async def _cost_of_searching(http: ClientSession, count: int) -> tuple[float, float]:
    """Processor time and bytes written, for each of that many who search at once."""
    with fresh_relay() as relay:
        process = psutil.Process(relay.process.pid)
        async with seated([Searcher(http, f"{relay.url}relay") for _ in range(count)]) as crowd:
            start, cpu, written = time.monotonic(), cpu_seconds(relay), process.io_counters()
            await asyncio.gather(*(searcher.search() for searcher in crowd))
            cpu, took = cpu_seconds(relay) - cpu, time.monotonic() - start
            size = process.io_counters().write_chars - written.write_chars
    print(
        f"searchers: {count} all matched in {took:.1f} s, for {cpu:.2f} s of processor time and"
        f" {size / 1e6:.1f} MB written"
    )
    return cpu / count, size / count


async def searchers(http: ClientSession, counts: tuple[int, ...] = (100, 1000, 5000)) -> bool:
    """Linear: each of many costs at most twice what each of the fewest does."""
    fewest, *more = [await _cost_of_searching(http, count) for count in counts]
    return all(cost <= 2 * base for costs in more for cost, base in zip(costs, fewest, strict=True))

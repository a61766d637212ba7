"""The relay under load: real deals over real WebSockets on loopback.

python -m benchmarks.relay [latency] [throughput] [memory] [kills] [redis]
                           [families] [family_kills] [searchers]
"""

import argparse
import asyncio
import gc
import resource
import statistics
import sys
import time
from collections.abc import Sequence
from random import Random

import psutil
from aiohttp import ClientError, ClientSession, TCPConnector

from benchmarks.relay_crowds import families, family_kills, searchers
from benchmarks.relay_players import Pair, Table
from benchmarks.relay_process import RedisServer, RelayProcess, Server
from benchmarks.relay_setup import cpu_seconds, fresh_relay, seated

LONGEST_ROW_SECONDS = 600


def tables(
    http: ClientSession, relay: RelayProcess, count: int, other: RelayProcess | None = None
) -> list[Table]:
    return [
        Table(http, (f"{relay.url}relay", f"{(other or relay).url}relay")) for _ in range(count)
    ]


async def at_a_pace(row: str, pairs: list[Table], moves: int, **servers: Server) -> float:
    """Each table moves every 2 s. Gives the p99 from a move to the opponent's update."""
    delays: list[float] = []

    async def play(table: Table, first: float) -> None:
        for number in range(moves):
            await asyncio.sleep(first + 2 * number - time.monotonic())
            delays.append(await table.move())

    rng = Random(1)
    async with seated(pairs):
        start, before = time.monotonic(), {name: cpu_seconds(s) for name, s in servers.items()}
        await asyncio.gather(*(play(table, start + rng.uniform(0, 2)) for table in pairs))
        seconds = time.monotonic() - start
        used = {name: cpu_seconds(server) - before[name] for name, server in servers.items()}
    cuts = statistics.quantiles(delays, n=100)
    shares = ", ".join(f"{name} {cpu / seconds:.0%}" for name, cpu in used.items())
    print(
        f"{row}: {len(pairs)} tables, {len(delays)} of {len(pairs) * moves} moves delivered in"
        f" {seconds:.0f} s; median {cuts[49] * 1e3:.1f} ms, p99 {cuts[98] * 1e3:.1f} ms,"
        f" worst {max(delays) * 1e3:.0f} ms; of a core: {shares}"
    )
    if longest := max(table.rematch_wait for table in pairs):
        print(f"  the longest wait for a rematch's cards: {longest * 1e3:.0f} ms")
    return cuts[98]


async def latency(http: ClientSession) -> bool:
    with fresh_relay() as relay:
        return await at_a_pace("latency", tables(http, relay, 2000), 45, relay=relay) < 0.1


async def redis(http: ClientSession) -> bool:
    """The dearest case: the two players of every table are on different relays."""
    with (
        RedisServer() as store,
        fresh_relay(f"--redis={store.url}") as one,
        fresh_relay(f"--redis={store.url}") as other,
    ):
        pairs = tables(http, one, 1000, other)
        return await at_a_pace("redis", pairs, 20, one=one, other=other, Redis=store) < 0.1


async def flat_out(server: RelayProcess, pairs: Sequence[Pair]) -> tuple[float, float]:
    """Moves a second, and moves a second of the server's processor time."""

    async def play(pair: Pair) -> None:
        while time.monotonic() < start + 4:
            await pair.move()

    start, cpu, before = time.monotonic(), cpu_seconds(server), sum(p.moves for p in pairs)
    await asyncio.gather(*map(play, pairs))
    moves = sum(pair.moves for pair in pairs) - before
    return moves / (time.monotonic() - start), moves / (cpu_seconds(server) - cpu)


async def throughput(http: ClientSession, count: int = 200, rounds: int = 5) -> bool:
    with fresh_relay() as relay, RelayProcess(command=("benchmarks.relay_bare",)) as bare:
        async with (
            seated(tables(http, relay, count)) as playing,
            seated([Pair(http, (f"{bare.url}{number}",) * 2) for number in range(count)]) as pairs,
        ):
            runs = [
                (*await flat_out(relay, playing), *await flat_out(bare, pairs))
                for _ in range(rounds)
            ]
    ours, ours_cpu, base, base_cpu = map(statistics.median, zip(*runs, strict=True))
    print(
        f"throughput: {ours:.0f} moves/s against {base:.0f} bare, {ours / base:.0%}; by the"
        f" server's processor time {ours_cpu:.0f} against {base_cpu:.0f}, {ours_cpu / base_cpu:.0%}"
        f" ({count} tables, medians of {rounds} alternating rounds)"
    )
    return bool(ours / base >= 0.25)


async def kilobytes_a_table(http: ClientSession, count: int, rounds: int) -> list[float]:
    """Growth since start-up, one card before the end of the deal, with new tables each round."""

    async def play(table: Table) -> None:
        for _ in range(39):
            await table.move()

    sizes = []
    with fresh_relay() as relay:
        process = psutil.Process(relay.process.pid)
        empty = process.memory_info().rss
        for _ in range(rounds):
            async with seated(tables(http, relay, count)) as playing:
                await asyncio.gather(*map(play, playing))
                sizes.append((process.memory_info().rss - empty) / count / 1000)
    return sizes


async def memory(http: ClientSession) -> bool:
    (few,), many = await kilobytes_a_table(http, 200, 1), await kilobytes_a_table(http, 2000, 5)
    rounds = ", ".join(f"{size:.1f}" for size in many)
    print(f"memory: {few:.1f} KB a table at 200 tables; at 2000, round by round, {rounds}")
    return max(many) < 100 and many[0] <= 1.05 * few and many[-1] <= 1.05 * many[1]


async def kills(http: ClientSession, count: int = 200, times: int = 20) -> bool:
    async def play(table: Table) -> None:
        while not done:
            try:
                await table.move()
            except (ClientError, ConnectionError):
                await table.reconnect()

    async def everyone_moves() -> None:
        before = [table.moves for table in playing]
        while any(table.moves < moves + 2 for table, moves in zip(playing, before, strict=True)):
            await asyncio.sleep(0.01)

    rng, done = Random(1), False
    with fresh_relay() as relay:
        async with seated(tables(http, relay, count)) as playing, asyncio.TaskGroup() as group:
            for table in playing:
                group.create_task(play(table))
            for _ in range(times):
                await asyncio.sleep(rng.uniform(0, 0.3))
                relay.kill()
                await asyncio.to_thread(relay.start)
                await everyone_moves()
            done = True
    moves, lost = sum(table.moves for table in playing), sum(table.lost for table in playing)
    print(f"kills: {times} under {count} tables flat out; {moves} moves acknowledged, {lost} lost")
    return lost == 0


ROWS = {
    row.__name__: row
    for row in (latency, throughput, memory, kills, redis, families, family_kills, searchers)
}


async def run(names: list[str]) -> list[str]:
    missed = []
    for name in names:
        connector = TCPConnector(limit=0)
        async with asyncio.timeout(LONGEST_ROW_SECONDS), ClientSession(connector=connector) as http:
            if not await ROWS[name](http):
                missed.append(name)
        gc.collect()
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help="default: all")
    names = parser.parse_args().rows or list(ROWS)
    if unknown := set(names) - set(ROWS):
        parser.error(f"no such row: {', '.join(unknown)}")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 6000), hard))
    # The players' own pauses for garbage would be charged to the relay.
    gc.disable()
    if missed := asyncio.run(run(names)):
        sys.exit(f"short of the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()

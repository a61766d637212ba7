"""Pairs of players for the load benchmark, on real WebSockets."""

import asyncio
import secrets
import time

import orjson
from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType

from osteria.engine.fields import Json


class Pair:
    """Two sockets that take turns."""

    def __init__(self, http: ClientSession, urls: tuple[str, str]) -> None:
        self.http, self.urls = http, urls
        self.sockets: list[ClientWebSocketResponse] = []
        self.moves = 0

    async def connect(self) -> None:
        for url in self.urls:
            self.sockets.append(await self.http.ws_connect(url))

    async def text(self, seat: int) -> str:
        message = await self.sockets[seat].receive()
        if message.type is not WSMsgType.TEXT:
            raise ConnectionError("the server closed the socket")
        return str(message.data)

    async def move(self) -> float:
        """Makes one move, and gives the seconds until the opponent had it."""
        seat, start = self.moves % 2, time.perf_counter()
        await self.sockets[seat].send_str('{"type": "play", "deal": 1, "moves": 10, "card": "AS"}')
        await self.text(1 - seat)
        self.moves += 1
        return time.perf_counter() - start

    async def close(self) -> None:
        sockets, self.sockets = self.sockets, []
        for socket in sockets:
            await socket.close()


class Table(Pair):
    """Plays real deals, one rematch after another, and notices any move that goes missing."""

    def __init__(self, http: ClientSession, urls: tuple[str, str]) -> None:
        super().__init__(http, urls)
        self.tokens = secrets.token_hex(16), secrets.token_hex(16)
        self.room = ""
        self.states: list[Json] = [{}, {}]
        # The deal and the cards played, as last told to either player.
        self.acknowledged: tuple[int, list[str]] = (1, [])
        self.lost = 0
        # Seconds from asking for the last rematch to its cards.
        self.rematch_wait = 0.0

    async def _say(self, seat: int, kind: str, **fields: object) -> None:
        await self.sockets[seat].send_frame(orjson.dumps({"type": kind, **fields}), WSMsgType.TEXT)

    async def _next(self, seat: int, kind: str) -> Json:
        while (message := orjson.loads(await self.text(seat)))["type"] != kind:
            if message["type"] == "error":
                raise RuntimeError(f"the relay refused: {message}")
        return dict(message)

    async def _reach(self, seat: int, deal: int, moves: int) -> None:
        while True:
            self.states[seat] = state = await self._next(seat, "state")
            if (state["match"]["number"], state["view"]["moves"]) == (deal, moves):
                self.acknowledged = deal, state["view"]["played"]
                return

    async def connect(self) -> None:
        await super().connect()
        for seat, token in enumerate(self.tokens):
            await self._say(seat, "hello", protocol=1, token=token)
        if not self.room:
            await self._say(0, "invite")
            self.room = (await self._next(0, "waiting"))["room"]
            await self._say(1, "join", room=self.room)
            self.states = [await self._next(seat, "state") for seat in (0, 1)]
            return
        for seat in (0, 1):
            await self._say(seat, "join", room=self.room)
            self.states[seat] = await self._next(seat, "state")
        (deal, played), found = self.acknowledged, self.states[1]
        kept = found["view"]["played"][: len(played)] == played
        self.lost += (found["match"]["number"], kept) < (deal, True)
        if self.states[0]["match"]["number"] != found["match"]["number"]:
            await self._reach(0, found["match"]["number"], 0)

    async def move(self) -> float:
        deal = self.states[0]["match"]["number"]
        if self.states[0]["result"]:
            asked = time.perf_counter()
            for seat in (0, 1):
                if not self.states[1]["players"][seat]["rematch"]:
                    await self._say(seat, "rematch", deal=deal)
            deal += 1
            for seat in (0, 1):
                await self._reach(seat, deal, 0)
            self.rematch_wait = time.perf_counter() - asked
        seat = self.states[0]["view"]["turn"]
        view, start = self.states[seat]["view"], time.perf_counter()
        await self._say(seat, "play", deal=deal, moves=view["moves"], card=view["hand"][0])
        await self._reach(1 - seat, deal, view["moves"] + 1)
        delay = time.perf_counter() - start
        await self._reach(seat, deal, view["moves"] + 1)
        self.moves += 1
        return delay

    async def reconnect(self) -> None:
        while True:
            try:
                await self.close()
                return await self.connect()
            except (ClientError, ConnectionError):
                await asyncio.sleep(0.1)

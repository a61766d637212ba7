"""The relay's baseline: a bare aiohttp server that forwards messages between pairs."""

import argparse

from aiohttp import web

from osteria import hosting

pairs: dict[str, list[web.WebSocketResponse]] = {}


async def forward(request: web.Request) -> web.WebSocketResponse:
    ws = web.WebSocketResponse(compress=False)
    pair = pairs.setdefault(request.match_info["pair"], [])
    partner = 1 - len(pair)
    pair.append(ws)
    await ws.prepare(request)
    async for message in ws:
        await pair[partner].send_str(message.data)
    return ws


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0)
    app = web.Application()
    app.router.add_get("/{pair}", forward)
    with hosting.listen("127.0.0.1", parser.parse_args().port) as listener:
        hosting.run(app, listener, lambda: print(hosting.local_url(listener), flush=True))


if __name__ == "__main__":
    main()

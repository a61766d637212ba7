"""Just enough WebDriver for Debian's Firefox ESR and WebKitGTK, which Playwright cannot drive."""

import asyncio
import base64
import contextlib
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile

import aiohttp


def program(name, package):
    if path := shutil.which(name):
        return path
    raise SystemExit(f"{name} was not found: apt install {package}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def running(command, home):
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], home)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    env = os.environ | homes | {"LANG": "C.UTF-8", "LANGUAGE": "en"}
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGKILL)


async def once_listening(connect):
    async with asyncio.timeout(90):
        while True:
            with contextlib.suppress(aiohttp.ClientConnectorError):
                return await connect()
            await asyncio.sleep(0.2)


def mouse_press(*points):
    """Down at the first point, and up at the last."""
    first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
    steps = [first, {"type": "pointerDown", "button": 0}]
    steps += [*(move | {"duration": 200} for move in rest), {"type": "pointerUp", "button": 0}]
    return {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]}


class Firefox:
    """Over WebDriver BiDi, which Firefox speaks with no separate driver."""

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls):
        port, self = free_port(), cls()
        command = [program("firefox-esr", "firefox-esr"), "--headless", "--no-remote"]
        command += [f"--remote-debugging-port={port}"]
        with tempfile.TemporaryDirectory() as home, running([*command, "--profile", home], home):
            async with aiohttp.ClientSession() as http:
                url = f"ws://127.0.0.1:{port}/session"
                self.socket = await once_listening(lambda: http.ws_connect(url, max_msg_size=0))
                self.ids = itertools.count()
                session = await self.send("session.new", capabilities={})
                self.version = session["capabilities"]["browserVersion"]
                self.tab = (await self.send("browsingContext.create", type="tab"))["context"]
                size = {"width": 390, "height": 844}
                await self.send("browsingContext.setViewport", context=self.tab, viewport=size)
                yield self

    async def send(self, method, **params):
        await self.socket.send_json({"id": next(self.ids), "method": method, "params": params})
        reply = await self.socket.receive_json()
        if reply["type"] == "error":
            raise RuntimeError(reply["message"])
        return reply["result"]

    async def goto(self, url):
        await self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    async def evaluate(self, expression):
        reply = await self.send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self.tab},
            awaitPromise=True,
        )
        if reply["type"] == "exception":
            raise RuntimeError(reply["exceptionDetails"]["text"])
        return json.loads(reply["result"]["value"])

    async def press(self, *points):
        await self.send("input.performActions", context=self.tab, **mouse_press(*points))

    async def screenshot(self):
        reply = await self.send("browsingContext.captureScreenshot", context=self.tab)
        return base64.b64decode(reply["data"])


class WebKit:
    """Over classic WebDriver, on a virtual screen."""

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls):
        port, self = free_port(), cls()
        command = [program("xvfb-run", "xvfb xauth"), "--auto-servernum"]
        command += [program("WebKitWebDriver", "webkit2gtk-driver"), f"--port={port}"]
        with tempfile.TemporaryDirectory() as home, running(command, home):
            async with aiohttp.ClientSession() as self.http:
                self.url = f"http://127.0.0.1:{port}/session"
                session = await once_listening(lambda: self.send("", {"capabilities": {}}))
                self.version = session["capabilities"]["browserVersion"]
                self.url += f"/{session['sessionId']}"
                await self.send("/window/rect", {"width": 450, "height": 880})
                yield self

    async def send(self, path, body=None):
        method = "GET" if body is None else "POST"
        async with self.http.request(method, self.url + path, json=body) as response:
            value = (await response.json())["value"]
        if not response.ok:
            raise RuntimeError(value)
        return value

    async def goto(self, url):
        await self.send("/url", {"url": url})

    async def evaluate(self, expression):
        return await self.send("/execute/sync", {"script": f"return ({expression})", "args": []})

    async def press(self, *points):
        await self.send("/actions", mouse_press(*points))

    async def screenshot(self):
        return base64.b64decode(await self.send("/screenshot"))

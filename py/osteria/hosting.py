"""Runs an aiohttp app on a port until told to stop: what `serve` and `relay` share."""

import asyncio
import contextlib
import errno
import ipaddress
import logging
import os
import signal
import socket
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

BACKLOG = 1024  # After a restart, every player reconnects at once.
SHUTDOWN_SECONDS = 3


def listen(host: str, port: int) -> socket.socket:
    """Takes the port first, so that a busy one is reported before any slow work."""
    try:
        found = socket.getaddrinfo(host.strip("[] ") or "0.0.0.0", port, type=socket.SOCK_STREAM)
        # IPv4 first: `localhost` has both kinds of address.
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise OSError(f"cannot listen on {host!r}: no such host") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"port {port} is already in use: choose another with --port") from None
        reason = os.strerror(error.errno) if error.errno else error
        raise OSError(f"cannot listen on {host}, port {port}: {reason}") from None


def local_url(listener: socket.socket) -> str:
    """The address to open on this machine."""
    host, port = listener.getsockname()[:2]
    return _url("127.0.0.1" if ipaddress.ip_address(host).is_unspecified else host, port)


def lan_url(listener: socket.socket) -> str | None:
    """The address to open on another device, if one can reach the server."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = _own_address()
    return None if ipaddress.ip_address(host).is_loopback else _url(host, port)


def _own_address() -> str:
    # Connecting a UDP socket sends nothing: it only has the system pick the outgoing interface.
    # The address is one reserved for documentation.
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    # A network with no way out, such as a hotspot with no signal.
    with contextlib.suppress(OSError):
        for address in socket.gethostbyname_ex(socket.gethostname())[2]:
            if not address.startswith("127."):
                return address
    return "127.0.0.1"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: web.Application, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serves until Ctrl-C or SIGTERM, then runs the app's clean-up."""
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s", datefmt="%F %T"
    )
    logging.getLogger("aiohttp.server").addFilter(_without_client)
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(app, listener, on_ready))


def _without_client(record: logging.LogRecord) -> bool:
    """aiohttp names the client's address when a request fails, and quotes a malformed one."""
    if record.exc_info and isinstance(record.exc_info[1], HttpProcessingError):
        return False
    if str(record.msg).startswith("Error handling request"):
        record.msg, record.args = "Error handling a request", ()
    return True


async def _serve(app: web.Application, listener: socket.socket, ready: Callable[[], None]) -> None:
    stop = asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # On Windows, where Ctrl-C cancels the task.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=BACKLOG).start()
        ready()
        await stop.wait()
    finally:
        await runner.cleanup()

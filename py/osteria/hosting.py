"""Runs an aiohttp app on a port until told to stop: what `serve` and `relay` share."""

import asyncio
import contextlib
import errno
import ipaddress
import logging
import os
import re
import signal
import socket
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

from osteria.relay.gate import GATE
from osteria.relay.limits import SILENT_SECONDS

BACKLOG = 1024  # After a restart, every player reconnects at once.
SHUTDOWN_SECONDS = 3
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|vir|vm|vbox|u?tun|tap|wg|tailscale|zt)|virtual|vpn", re.I
)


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


def lan_urls(listener: socket.socket) -> list[str]:
    """The addresses to try on another device, the likeliest first."""
    host, port = listener.getsockname()[:2]
    hosts = _own_addresses() if ipaddress.ip_address(host).is_unspecified else [host]
    return [_url(host, port) for host in hosts if not ipaddress.ip_address(host).is_loopback]


def _own_addresses() -> list[str]:
    import ifaddr  # Only here: a loopback server has no use for it.

    ranked = [
        # Home routers mostly give out 192.168; a VPN's or a container's address is of no use there.
        (bool(VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ipaddress.ip_address(ip.ip).is_link_local
    ]
    return [address for *_, address in sorted(ranked)]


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
    runner = web.AppRunner(
        app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS, keepalive_timeout=SILENT_SECONDS
    )
    await runner.setup()
    try:
        assert runner.server
        accept = app[GATE].guard(runner.server) if GATE in app else runner.server
        loop = asyncio.get_running_loop()
        # asyncio accepts `backlog` connections before any is counted, so it is given a small one.
        with contextlib.closing(await loop.create_server(accept, sock=listener, backlog=32)):
            listener.listen(BACKLOG)
            ready()
            await stop.wait()
    finally:
        await runner.cleanup()

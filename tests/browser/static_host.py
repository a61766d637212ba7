"""A plain static host, and releases of the site to put on it."""

import contextlib
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from osteria.site.compiling import WEB, compiled_files
from tests.site.checkout import copy_checkout

# Hands a test the page's own clients, and says which release is running.
PROBE = """
import * as probedEngine from "./engine/client.js";
import * as probedOffline from "./offline/client.js";
globalThis.probe = { ...probedEngine, ...probedOffline, notify, release: %d };
"""


class Release:
    """A copy of the checkout whose page and engine both carry a number."""

    def __init__(self, folder, number):
        compiled_files()  # So that the npm packages and the slow steps are there to share.
        self.source = copy_checkout(folder)
        (self.source / "web" / "node_modules").symlink_to(WEB / "node_modules")
        with (self.source / "web" / "main.js").open("a") as main:
            main.write(PROBE % number)
        with (self.source / "py" / "osteria" / "engine" / "api.py").open("a") as api:
            api.write(f'\n_OPS["release"] = lambda request: {number}\n')
            api.write('_OPS["abort"] = lambda request: __import__("os").abort()\n')
            api.write('_OPS["raise"] = lambda request: 1 / 0\n')

    def build(self, folder):
        command = [sys.executable, "-m", "osteria", "build", folder]
        subprocess.run(command, cwd=self.source / "py", check=True)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.requests.append(self.path)
        if host.refuses(self.path):
            self.send_error(503)
        elif self.path.endswith("/index.html"):  # As hosts with "pretty" addresses do.
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix("index.html"))
            self.end_headers()
        else:
            with contextlib.suppress(ConnectionError):
                super().do_GET()

    def end_headers(self):
        # With no help from the browser's cache, every request shows in `requests`.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *args):
        pass


@contextlib.contextmanager
def static_host(folder):
    """Serves a folder, knowing nothing of WebAssembly. Set `refuses` to make some paths fail."""
    with ThreadingHTTPServer(("127.0.0.1", 0), lambda *a: Handler(*a, directory=folder)) as host:
        host.folder, host.url = folder, f"http://127.0.0.1:{host.server_port}/"
        host.requests, host.refuses = [], lambda path: False
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()

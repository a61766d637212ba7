"""The launch benchmark's baseline: a bare page that only starts stock Pyodide in a worker."""

import contextlib
import gzip
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from osteria.site.compiling import WEB
from osteria.site.serving import FOR_EVER, TYPES

PAGE = b"""<!doctype html><title>Stock Pyodide</title><script>
new Worker("worker.js", {type: "module"}).onmessage = () => performance.mark("playable");
</script>"""
WORKER = b'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(1);'
FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]


@contextlib.contextmanager
def serving_stock() -> Iterator[tuple[str, int]]:
    """Serves it compressed and cacheable, as Osteria is. Gives its URL and its gzipped size."""
    files = {name: (WEB / "node_modules" / "pyodide" / name).read_bytes() for name in FILES}
    files |= {"index.html": PAGE, "worker.js": WORKER}
    gzipped = {f"/{name}": gzip.compress(content) for name, content in files.items()}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path not in gzipped:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header(
                "Content-Type", TYPES.get(PurePosixPath(self.path).suffix, TYPES[".js"])
            )
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(gzipped[self.path])))
            self.send_header("Cache-Control", FOR_EVER)
            self.end_headers()
            self.wfile.write(gzipped[self.path])

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            url = f"http://127.0.0.1:{server.server_port}/index.html"
            yield url, sum(map(len, gzipped.values()))
        finally:
            server.shutdown()

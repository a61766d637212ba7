"""Compiles the site from a checkout: the one step that needs Node. A wheel carries the result.

Standard library only, as the wheel's build hook and py/run.py use it before anything is installed.
"""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from osteria.site import SiteError

COMPILED = Path(__file__).resolve().parent / "compiled"
PACKAGE = COMPILED.parents[1]
ROOT = PACKAGE.parents[1]
WEB = ROOT / "web"
CACHE = WEB / "node_modules" / ".cache" / "osteria"
STAMP = ".sources"
MICROPIP = "0.11.1"  # The version that the pinned Pyodide lists.
OLDEST_NODE = 20


def compiled_files() -> dict[str, bytes]:
    """The compiled site by path. In a checkout it is first brought up to date."""
    if not (WEB / "compile" / "main.js").exists():
        if not COMPILED.is_dir():
            raise SiteError("this installation lacks the compiled site: install Osteria again")
        return _read_compiled()
    with _one_at_a_time():
        sources = _digest([*_engine_files(), *_web_files(), Path(__file__).resolve()])
        if not _stamped(COMPILED, sources):
            _compile(sources)
        return _read_compiled()


def install_node_packages() -> None:
    """Installs what web/package-lock.json lists, unless that is done."""
    _require_node()
    lock = _digest([WEB / "package-lock.json"])
    if not _stamped(WEB / "node_modules", lock):
        # npm empties node_modules, but what is cached there is slow to make and still good.
        with tempfile.TemporaryDirectory() as kept:
            if CACHE.is_dir():
                shutil.copytree(CACHE, kept, dirs_exist_ok=True)
            _run(
                "installing the npm packages",
                [find_tool("npm"), "ci", "--include=dev", "--ignore-scripts"],
            )
            shutil.copytree(kept, CACHE, dirs_exist_ok=True)
        (WEB / "node_modules" / STAMP).write_text(lock)


def find_tool(name: str) -> str:
    """The path of `node` or `npm`."""
    if path := shutil.which(name):
        return path
    raise SiteError(
        f"{name} was not found, and compiling the site needs it: "
        f"install Node.js {OLDEST_NODE} or later, with npm, from https://nodejs.org"
    )


def _require_node() -> None:
    version = _run("starting Node.js", [find_tool("node"), "--version"]).strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise SiteError(
            f"Node.js {version} is too old: install {OLDEST_NODE} or later from https://nodejs.org"
        )


def _compile(sources: str) -> None:
    _require_node()
    print("Compiling the site (up to a minute the first time)...", file=sys.stderr, flush=True)
    install_node_packages()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        paths = [site, _engine_wheel(Path(scratch)), _micropip_wheel()]
        _run("compiling the site", [find_tool("node"), "compile/main.js", *map(str, paths)])
        shutil.rmtree(COMPILED, ignore_errors=True)
        shutil.copytree(site, COMPILED)
    (COMPILED / STAMP).write_text(sources)


def _engine_wheel(folder: Path) -> Path:
    """A wheel of the engine alone: the `osteria` wheel would pull in the servers' dependencies."""
    info = "osteria_engine-0.dist-info"
    files = {f.relative_to(PACKAGE.parent).as_posix(): f.read_bytes() for f in _engine_files()}
    files[f"{info}/METADATA"] = b"Metadata-Version: 2.1\nName: osteria-engine\nVersion: 0\n"
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files[f"{info}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{info}/RECORD"]).encode()
    wheel = folder / "osteria_engine-0-py3-none-any.whl"
    with ZipFile(wheel, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return wheel


def _micropip_wheel() -> Path:
    """Pyodide's npm package lacks micropip, and the host's Python may be too old to install it."""
    wheel = CACHE / f"micropip-{MICROPIP}-py3-none-any.whl"
    if not wheel.exists():
        pip = [sys.executable, "-m", "pip", "download", f"micropip=={MICROPIP}", f"--dest={CACHE}"]
        _run(
            "fetching micropip", [*pip, "--no-deps", "--only-binary=:all:", "--python-version=3.14"]
        )
    return wheel


def _run(task: str, command: list[str]) -> str:
    done = subprocess.run(command, cwd=WEB, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        # Node quotes the line that threw, and Pyodide is one line of a megabyte.
        lines = (done.stdout + done.stderr).splitlines()
        print(*(line[:300] for line in lines), sep="\n", file=sys.stderr)
        raise SiteError(f"{task} failed, for the reason above")
    return done.stdout


def _files_under(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in ("node_modules", "__pycache__")]
        found += (Path(parent, name) for name in names if not name.startswith("."))
    return sorted(found)


def _engine_files() -> list[Path]:
    return [PACKAGE / "__init__.py", *_files_under(PACKAGE / "engine")]


def _web_files() -> list[Path]:
    return [
        *_files_under(WEB),
        ROOT / "manifest.json",
        ROOT / "service-worker.js",
        ROOT / "LICENSE",
    ]


def _read_compiled() -> dict[str, bytes]:
    return {f.relative_to(COMPILED).as_posix(): f.read_bytes() for f in _files_under(COMPILED)}


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.relative_to(ROOT).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()


def _stamped(folder: Path, digest: str) -> bool:
    return (folder / STAMP).exists() and (folder / STAMP).read_text() == digest


@contextlib.contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Keeps two commands started together, as by parallel tests, from compiling over each other."""
    with open(__file__) as this_file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(this_file, fcntl.LOCK_EX)
        yield

"""Osteria from a checkout, with nothing installed but Python and Node.

python3 py/run.py [OPTIONS]        install, build and open the game; options as `osteria serve`
python3 py/run.py test [ARGUMENTS] linters, types and all tests; arguments go to pytest alone
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 11)


def run(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def install(extras: str) -> None:
    """Makes .venv and installs the project there, unless pyproject.toml is as it was."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f".installed{extras}"
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv...", flush=True)
    if not run(sys.executable, "-m", "venv", str(VENV)):
        sys.exit("osteria: could not make .venv; on Debian or Ubuntu, install python3-venv")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not run(*pip, "--editable", f".{extras}"):
        sys.exit("osteria: installing the Python packages failed, for the reason above")
    stamp.write_text(wanted)


def play(arguments: list[str]) -> int:
    install("")
    command = [PYTHON, "-m", "osteria", "serve", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal reaches the server itself.
    return subprocess.call(command)


def test(arguments: list[str], npm: str) -> int:
    install("[dev]")
    if arguments:
        return 0 if run(PYTHON, "-m", "pytest", *arguments) else 1
    checks = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "biome": [npm, "--prefix=web", "--silent", "run", "lint"],
        "tsc": [npm, "--prefix=web", "--silent", "run", "types"],
        "pytest": [PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal"],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if not run(*command):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("osteria: install Python 3.11 or later, from https://www.python.org")
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    from osteria.site import SiteError
    from osteria.site.compiling import find_tool, install_node_packages

    try:
        install_node_packages()
        return (
            test(arguments[1:], find_tool("npm")) if arguments[:1] == ["test"] else play(arguments)
        )
    except SiteError as error:
        sys.exit(f"osteria: {error}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

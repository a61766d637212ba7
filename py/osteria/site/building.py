"""Writes the site into a folder that may also hold other people's files."""

import hashlib
import json
from pathlib import Path

from osteria.site import SiteError
from osteria.site.configuring import WORKER

# What earlier builds wrote, with the SHA-256 of each: only those may be replaced or removed.
LEDGER = ".osteria-files.json"
LEDGER_VERSION = 1

Ledger = dict[str, list[str]]


def write_site(site: dict[str, bytes], folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _write(site, folder)
    except (FileExistsError, NotADirectoryError) as error:
        raise SiteError(f"cannot write to {folder}: {error.filename} is not a folder") from None
    except OSError as error:
        raise SiteError(f"cannot write to {folder}: {error.strerror}") from None


def _write(site: dict[str, bytes], folder: Path) -> None:
    old = _read_ledger(folder)
    new = {path: [hashlib.sha256(content).hexdigest()] for path, content in site.items()}
    either = {path: sorted({*old.get(path, []), *new.get(path, [])}) for path in old | new}
    for path in site:
        if (folder / path).exists() and not _holds(folder / path, either[path]):
            raise SiteError(
                f"{folder / path} was not written by osteria build, or was changed since: "
                "move it away, or choose another folder"
            )
    # Both builds are on the ledger meanwhile, so that an interrupted one can be run again.
    _write_ledger(folder, either)
    # On a live host, a file arrives before the page or the worker that names it.
    for path in sorted(site, key=lambda path: (path.startswith(WORKER), ".html" in path)):
        if not _holds(folder / path, new[path]):
            _replace(folder / path, site[path])
    for path in old.keys() - new.keys():
        file = folder / path
        if file.resolve().is_relative_to(folder.resolve()) and _holds(file, old[path]):
            file.unlink()
            if not any(file.parent.iterdir()):
                file.parent.rmdir()
    _write_ledger(folder, new)


def _holds(file: Path, digests: list[str]) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() in digests


def _replace(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.osteria-draft")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _read_ledger(folder: Path) -> Ledger:
    try:
        ledger = json.loads((folder / LEDGER).read_bytes())
        if ledger["version"] == LEDGER_VERSION:
            return {path: list(map(str, digests)) for path, digests in ledger["files"].items()}
    except FileNotFoundError:
        return {}
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise SiteError(f"{folder / LEDGER} is damaged or from a newer Osteria: choose another folder")


def _write_ledger(folder: Path, files: Ledger) -> None:
    ledger = {"version": LEDGER_VERSION, "files": files}
    _replace(folder / LEDGER, json.dumps(ledger, indent=1, sort_keys=True).encode())

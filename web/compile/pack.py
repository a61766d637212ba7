"""Runs under Pyodide: turns the engine and the standard library into zips of bytecode."""

import ast
import json
import marshal
import site
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
IMPORTS = "imports.json"

# The library imports these inside functions that a game never calls: prompts, self-tests,
# networking. Each is still packed if the engine or a packed module imports it outright.
NOT_ON_DEMAND = """
    _ast_unparse _pydatetime _pydecimal _pyio _pyrepl argparse compression ctypes difflib doctest
    email getopt gettext gzip http importlib.metadata logging multiprocessing optparse pdb pickle
    platform plistlib pprint py_compile pydoc rlcompleter ssl statistics subprocess sysconfig
    tarfile tomllib tracemalloc unittest urllib webbrowser xml
"""
# Found by name at run time, where no import statement shows them.
BY_NAME = ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8", "utf_8_sig", "utf_16")

Import = tuple[str, bool]  # A module's name, and whether only a function imports it.


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def find_imports(node: ast.AST, package: str, on_demand: bool = False) -> Iterator[Import]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, on_demand) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{module}.{alias.name}", on_demand) for alias in node.names)
    # A fallback under `except`, or a module's own command line, is as optional as a function.
    on_demand |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ExceptHandler)
    on_demand |= isinstance(node, ast.If) and "__main__" in ast.dump(node.test)
    for block in ("body", "orelse", "handlers", "finalbody", "cases"):
        for child in getattr(node, block, ()):
            yield from find_imports(child, package, on_demand)


def compile_module(path: str, source: bytes, optimize: int) -> tuple[bytes, list[Import]]:
    """A module's .pyc, with no date or source to check, and what it imports."""
    tree = ast.parse(source, path)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    package = path.rpartition("/")[0].replace("/", ".")
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code), list(find_imports(tree, package))


def write_zip(target: str, files: dict[str, bytes], method: int = ZIP_DEFLATED) -> None:
    """The same files give the same bytes, so that an update need not fetch them again."""
    with ZipFile(target, "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path], method)


def compile_stdlib(target: str) -> None:
    files, imports = {}, {}
    with ZipFile(STDLIB) as stock:
        for path in stock.namelist():
            if path.endswith(".py"):
                # Docstrings go, except Pyodide's own, which it reads as it starts.
                optimize = 0 if "pyodide" in path else 2
                files[path + "c"], found = compile_module(path, stock.read(path), optimize)
                imports[module_name(path)] = found
    write_zip(target, files | {IMPORTS: json.dumps(imports).encode()}, ZIP_STORED)


def reachable(roots: Iterable[str], imports: dict[str, list[Import]]) -> set[str]:
    unwanted = tuple(f"{name}." for name in NOT_ON_DEMAND.split())
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name and name not in found:
            found.add(name)
            waiting.append(name.rpartition(".")[0])
            waiting += (
                other
                for other, on_demand in imports.get(name, ())
                if not on_demand or not f"{other}.".startswith(unwanted)
            )
    return found


def pack(boot_modules: str, engine_zip: str, stdlib_zip: str) -> None:
    """Packs the installed engine, and the library modules that it or Pyodide's start can reach."""
    installed = Path(site.getsitepackages()[0])
    engine, wanted = {}, {"traceback", *(f"encodings.{codec}" for codec in BY_NAME)}
    for file in sorted((installed / "osteria").rglob("*")):
        path = file.relative_to(installed).as_posix()
        if file.suffix == ".py":
            engine[path + "c"], found = compile_module(path, file.read_bytes(), optimize=0)
            wanted.update(name for name, _ in found)
        elif file.is_file() and file.suffix != ".pyc":
            engine[path] = file.read_bytes()
    write_zip(engine_zip, engine)

    with ZipFile(STDLIB) as whole:
        imports = json.loads(whole.read(IMPORTS))
        kept = reachable(wanted, imports) | set(boot_modules.split())
        paths = [path for path in whole.namelist() if module_name(path) in kept]
        write_zip(stdlib_zip, {path: whole.read(path) for path in paths})

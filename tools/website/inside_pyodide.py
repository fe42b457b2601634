"""The part of the build that runs on Pyodide, under Node.

It tries every table, and keeps its first screen. Then it compiles what the tables import, since
only this Python can write bytecode for itself.
"""

import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from modulefinder import ModuleFinder
from pathlib import Path

WORK = Path("/work")
STDLIB = Path("/stdlib")
# These need libraries that a browser lacks.
LEFT_OUT = (
    "solitaire.plots",
    "solitaire.classroom.worksheet",
    "solitaire.command",
)
# The standard library names these in its self-tests and command lines.
NEVER_RUN = (
    "_pyrepl", "argparse", "bdb", "doctest", "email", "ftplib", "getopt", "http", "multiprocessing",
    "optparse", "pdb", "pydoc", "tarfile", "test", "tracemalloc", "unittest", "urllib.request",
    "webbrowser", "xml",
)  # fmt: skip


def first_screens(source: str, rooms: list[list[int]]) -> dict[str, object]:
    from solitaire.hosts.site import Host

    def screens(room: list[int]) -> list[dict[str, object]]:
        news: list[str] = []
        host = Host("", lambda text, _: news.append(text), lambda _: None)
        host.open(0, source, json.dumps({"room": room}), None, "")
        return [json.loads(text)["screen"] for text in news]

    wide, narrow = map(screens, rooms)
    return {"source": source, "wide": wide, "narrow": narrow}


def try_tables() -> dict[str, object]:
    tables = {}
    for name, cell in json.loads((WORK / "cells.json").read_text()).items():
        try:
            tables[name] = first_screens(cell["source"], cell["rooms"])
        except Exception as error:
            error.add_note(f"This came from the cell {name}:\n{cell['source']}")
            raise
    return tables


def module_name(path: Path, top: Path) -> str:
    return ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__")


def bytecode(path: Path, name: str) -> bytes:
    # Level 2 drops docstrings. Pyodide reads its own, and the kit keeps its checks.
    level = 0 if name.startswith(("solitaire", "pyodide", "_pyodide")) else 2
    code = compile(path.read_bytes(), name, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write_zip(name: str, top: Path, paths: list[Path], compiled: set[Path]) -> None:
    with zipfile.ZipFile(WORK / name, "w") as archive:
        for path in sorted(paths):
            inside = path.relative_to(top).as_posix()
            content = bytecode(path, inside) if path in compiled else path.read_bytes()
            # A bare ZipInfo has no date, so the same sources give the same file.
            entry = zipfile.ZipInfo(inside + "c" * (path in compiled))
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 9)


def pack_kit() -> set[str]:
    """Returns the names of its modules."""
    top = WORK / "kit"
    paths = [path for path in top.rglob("*.*") if path.suffix not in (".js", ".css")]
    paths = [path for path in paths if not module_name(path, top).startswith(LEFT_OUT)]
    modules = {path for path in paths if path.suffix == ".py"}
    write_zip("kit.zip", top, paths, modules)
    return {module_name(path, top) for path in modules}


def pack_stdlib(loaded: set[str], kit: set[str]) -> None:
    """What was loaded goes in as bytecode. What may yet be imported goes in as source.

    A reader's cell may import anything, so cells get the whole of it, as a file of their own.
    """
    zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))).extractall(STDLIB)
    unwanted = [name for name in (*NEVER_RUN, *LEFT_OUT) if name not in loaded]
    finder = ModuleFinder([str(STDLIB), str(WORK / "kit")], excludes=unwanted)
    paths = {module_name(path, STDLIB): path for path in STDLIB.rglob("*.py")}
    for name in kit | loaded.intersection(paths):
        finder.import_hook(name)
    needed = {*finder.modules, *(name for name in paths if name.startswith("encodings"))}
    compiled = {paths[name] for name in loaded if name in paths}
    write_zip("stdlib.zip", STDLIB, [paths[name] for name in needed if name in paths], compiled)
    write_zip("whole-stdlib.zip", STDLIB, list(paths.values()), compiled)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(WORK / "kit"))
    sys.modules |= dict.fromkeys(LEFT_OUT)
    import_module("solitaire.hosts.site")
    (WORK / "tables.json").write_text(json.dumps(try_tables()))
    import_module("solitaire.hosts.cells")
    loaded = {name for name, module in sys.modules.items() if module}
    pack_stdlib(loaded, pack_kit())


main()

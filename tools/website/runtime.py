"""What the browser runs: the scripts, Pyodide and the compiled kit. This step needs Node."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import ROOT, kernel
from .lessons import Lesson
from .output import add_asset, digest

_WEB = ROOT / "web"
_MADE = (
    *("page.js", "page.css", "worker.js", "stdlib.zip", "kit.zip", "kernel.wasm", "icon.svg"),
    *("cells.js", "cells.css", "sandbox-frame.js", "cell-worker.js", "whole-stdlib.zip"),
)
# The pixels that the cards get on a laptop and on a phone: on a page of their own, and in a step.
# The page scales a first screen until Python knows its real size.
_ROOMS = (((1050, 600), (390, 520)), ((700, 400), (352, 300)))


@dataclass
class Runtime:
    assets: dict[str, str]  # Each file's address, from the top of the site.
    tables: dict[str, dict[str, Any]]  # By "notebook cell": each live table's code and screens.


def build(lessons: list[Lesson], site: Path, scratch: Path) -> Runtime:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        raise FileNotFoundError("Building the site needs Node.js 20 or newer, with npm.")
    if subprocess.run([npm, "ls"], cwd=_WEB, capture_output=True).returncode:
        _run(npm, "ci", "--silent")

    unwanted = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "solitaire", scratch / "kit/solitaire", ignore=unwanted)
    wanted = {
        f"{lesson.file} {at}": {
            "source": source,
            "rooms": _ROOMS[bool(lesson.path)],
        }
        for lesson in lessons
        for at, source in lesson.tables().items()
    }
    (scratch / "cells.json").write_text(json.dumps(wanted), encoding="utf-8")
    (scratch / "kernel.wasm").write_bytes(kernel.library())
    _run(node, "site/build.mjs", scratch, Path(__file__).with_name("inside_pyodide.py"))

    assets = {name: add_asset(site, name, (scratch / name).read_bytes()) for name in _MADE}
    # Pyodide looks for this file by its name, so here the folder changes with the content.
    wasm = _WEB / "node_modules/pyodide/pyodide.asm.wasm"
    folder = site / "assets" / f"pyodide-{digest(wasm.read_bytes())}"
    folder.mkdir()
    assets[wasm.name] = Path(shutil.copy(wasm, folder)).relative_to(site).as_posix()
    return Runtime(assets, json.loads((scratch / "tables.json").read_text(encoding="utf-8")))


def _run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=_WEB).returncode:
        raise ChildProcessError(f"{Path(command[0]).name} failed, and the site was not built.")

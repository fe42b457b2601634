"""Which edition of a lesson a notebook is a copy of.

When a lesson is built, a hash of its cells is stamped into its metadata. Running or editing a
copy does not change that stamp. The lessons of release 0.1.0 have none.
"""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any


def stamp(notebook: dict[str, Any]) -> None:
    notebook["metadata"].setdefault("solitaire", {})["edition"] = cells_digest(notebook)


def is_outdated(copy: Path, lesson: Path) -> bool:
    try:
        return _edition(lesson) != _edition(copy)
    except (OSError, ValueError, LookupError, TypeError):
        return False  # It is not a notebook, so it is not an old lesson.


def _edition(path: Path) -> str:
    notebook = json.loads(path.read_bytes())
    if "solitaire" in notebook["metadata"]:
        return str(notebook["metadata"]["solitaire"]["edition"])
    return cells_digest(notebook)


def cells_digest(notebook: dict[str, Any]) -> str:
    """The extension in web/lab works this out too, in the same way."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return sha256("\0".join(sources).encode()).hexdigest()

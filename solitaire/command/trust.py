"""Tell Jupyter that the kit's own lessons can be trusted, so that their Start button asks nothing.

Jupyter signs a notebook's content and not its name, so a changed copy is not trusted.
"""

import json
from hashlib import sha256
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from ..notation.files import write_file
from .editions import cells_digest
from .places import LAB_FILES, LESSONS

# The lessons' checksums. In a checkout the learner edits notebooks in the kit's own folder, so
# a file's location is no reason to trust it. The JupyterLab extension reads this file too.
CHECKSUMS = LAB_FILES / "labextensions/solitaire/static/lessons.json"


def sign_lessons() -> None:
    """Sign each lesson that is exactly as it was built."""
    built = {sums["file"] for sums in json.loads(CHECKSUMS.read_bytes()).values()}
    with NotebookNotary() as notary:
        for path in filter(Path.is_file, LESSONS.glob("*.ipynb")):
            if _checksum(content := path.read_bytes()) in built:
                notary.sign(nbformat.reads(content.decode(), as_version=4))


def record_checksums(lesson: Path) -> None:
    content = lesson.read_bytes()
    sums = {"cells": cells_digest(json.loads(content)), "file": _checksum(content)}
    built = json.loads(CHECKSUMS.read_bytes()) | {lesson.name: sums}
    write_file(CHECKSUMS, json.dumps(built, indent=1, sort_keys=True) + "\n")


def _checksum(content: bytes) -> str:
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()  # Git on Windows adds the \r.

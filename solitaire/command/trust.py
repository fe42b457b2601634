"""Which notebooks' Start button asks nothing: the kit's lessons, and those that the user trusted.

Trust follows a notebook's content and not its name, so a copy changed elsewhere is not trusted.
"""

import json
from hashlib import sha256
from pathlib import Path

import nbformat
from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from nbformat.sign import NotebookNotary
from tornado.web import authenticated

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


class TrustedCells(APIHandler):
    """Keeps a digest of the cells of each notebook that was saved while the user trusted it.

    The extension in web/lab sends and asks for them. They lie among Jupyter's own signatures,
    outside the notebook, so nothing in a stranger's file can claim to be trusted.
    """

    ADDRESS = "solitaire/trusted/([0-9a-f]{64})"
    _KIND = "solitaire-cells"  # Keeps them apart from Jupyter's signatures.
    auth_resource = "contents"

    @authenticated
    @authorized
    def get(self, digest: str) -> None:
        store = self.contents_manager.notary.store
        self.finish(json.dumps(store.check_signature(digest, self._KIND)))

    @authenticated
    @authorized
    def put(self, digest: str) -> None:
        self.contents_manager.notary.store.store_signature(digest, self._KIND)
        self.finish(json.dumps(True))


def record_checksums(lesson: Path) -> None:
    content = lesson.read_bytes()
    sums = {"cells": cells_digest(json.loads(content)), "file": _checksum(content)}
    built = json.loads(CHECKSUMS.read_bytes()) | {lesson.name: sums}
    write_file(CHECKSUMS, json.dumps(built, indent=1, sort_keys=True) + "\n")


def _checksum(content: bytes) -> str:
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()  # Git on Windows adds the \r.

"""A variant's file as text, by way of the public calls, which take only a path."""

from pathlib import Path
from tempfile import TemporaryDirectory

import solitaire as sol


def saved(rules):
    with TemporaryDirectory() as folder:
        path = Path(folder, "variant.toml")
        rules.save(path)
        return path.read_text(encoding="utf-8")


def load_variant(content, allow=None):
    with TemporaryDirectory() as folder:
        path = Path(folder, "variant.toml")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return sol.load_rules(path, allow)

"""The page `python/`, which has no notebook: its cells are the reader's own."""

import tomllib
from pathlib import Path

from nbformat.v4 import new_markdown_cell, new_notebook

from .lessons import Lesson

_WORDS = """# Your own Python

Write code in the cell, and press **Run** or **Shift + Enter**. The kit is there as `sol`."""


def scratch_page() -> Lesson:
    return Lesson("python.ipynb", new_notebook(cells=[new_markdown_cell(_WORDS)]))


def read_examples() -> dict[str, str]:
    """Code to start from, by its title."""
    text = Path(__file__).with_name("examples.toml").read_text(encoding="utf-8")
    return {title: code.strip() for title, code in tomllib.loads(text).items()}

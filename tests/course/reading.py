"""The notebooks, as the tests read them."""

import ast
import re

import nbformat

from solitaire.launch import LESSONS

NOTEBOOKS = {path.stem: nbformat.read(path, 4) for path in sorted(LESSONS.glob("*.ipynb"))}
CARDS, PYTHON = (
    [name for name, lesson in NOTEBOOKS.items() if lesson.metadata.solitaire.get("path") == path]
    for path in ("cards", "python")
)


def cells(name, kind):
    return [cell for cell in NOTEBOOKS[name].cells if cell.cell_type == kind]


def prose(name):
    return "\n\n".join(cell.source for cell in cells(name, "markdown"))


def python_blocks(markdown):
    return re.findall(r"(?s)```python\n(.*?)```", markdown)


def run(source, names):
    """Run a cell, and give its last value as a notebook would."""
    body = ast.parse(source).body
    last = body.pop().value if isinstance(body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(ast.Module(body, []), "<cell>", "exec"), names)
    return eval(compile(ast.fix_missing_locations(ast.Expression(last)), "<cell>", "eval"), names)

"""The notebooks as the site sees them, and the code that makes each of their tables."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode

from solitaire.hosts.cell_needs import needed_by
from solitaire.lessons.checking import exercise_id

from . import ROOT

NOTEBOOK_ONLY = "notebook-only"


class Step(NamedTuple):
    id: str
    title: str
    words: range  # The cells that open it, up to its first code...
    work: range  # ...and the rest.
    task: str  # The id of its task, if it has one.


@dataclass
class Lesson:
    file: str
    notebook: NotebookNode

    @property
    def number(self) -> str:
        """Such as "03". The pages after the lessons have none."""
        return re.match(r"\d*", self.file)[0]

    @property
    def folder(self) -> str:
        """Its address, from the top of the site."""
        return "" if self.number == "00" else f"{self.file.removesuffix('.ipynb')}/"

    @property
    def title(self) -> str:
        words = "\n".join(c.source for c in self.notebook.cells if c.cell_type == "markdown")
        return re.search(r"^# (?:\d+\W* )?(.+)", words, re.MULTILINE)[1]

    @property
    def path(self) -> str:
        """A key of `contents.PATHS`. The pages after the lessons are on no path."""
        return self.notebook.metadata.get("solitaire", {}).get("path", "")

    @property
    def shows_code(self) -> bool:
        return self.path == "python"

    def steps(self) -> list[Step]:
        """Each runs from a cell that has a "step" in its metadata, up to the next such cell."""
        cells, steps = self.notebook.cells, []
        starts = [at for at, cell in enumerate(cells) if "step" in cell.metadata]
        for start, end in pairwise([*starts, len(cells)]):
            code = next((at for at in range(start, end) if cells[at].cell_type == "code"), end)
            title = cells[start].source.splitlines()[0].lstrip("# ")
            names = (task_in(cell.source) for cell in cells[code:end])
            task = next(filter(None, names), "")
            steps.append(
                Step(cells[start].metadata.step, title, range(start, code), range(code, end), task)
            )
        return steps

    def cell_names(self) -> dict[int, str]:
        """A name for each code cell, by its index. A reader's edits are kept under it."""
        names, step, count = {}, "", 0
        for at, cell in enumerate(self.notebook.cells):
            if "step" in cell.metadata:
                step, count = cell.metadata.step, 0
            if cell.cell_type == "code":
                count += 1
                names[at] = f"{step}-{count}"
        return names

    def tables(self) -> dict[int, str]:
        """For each cell that shows an activity, by its index: code that makes it from nothing."""
        cells = self.notebook.cells
        return {
            at: _with_what_it_needs(cell.source, cells[:at])
            for at, cell in enumerate(cells)
            if NOTEBOOK_ONLY not in cell.metadata.get("tags", ())
            and any(map(is_activity, cell.get("outputs", ())))
        }


def read_lessons() -> list[Lesson]:
    paths = sorted((ROOT / "notebooks").glob("*.ipynb"))
    return [Lesson(path.name, nbformat.read(path, as_version=4)) for path in paths]


def task_in(source: str) -> str:
    """The id of the task or the exercise that a cell sets, if it sets one."""
    if found := re.search(r'lessons\.(task|check)\("(.+?)"', source):
        return found[2] if found[1] == "task" else exercise_id(found[2])
    return ""


def is_activity(output: NotebookNode) -> bool:
    return "solitaire" in output.get("metadata", {})


def _with_what_it_needs(source: str, cells: list[NotebookNode]) -> str:
    earlier = [cell.source for cell in cells if cell.cell_type == "code"]
    return "\n".join([*(earlier[at] for at in needed_by(source, earlier)), source])

"""The table of contents: the lessons, their steps and their tasks."""

import json
import re
from functools import cache
from pathlib import Path
from string import digits
from typing import NamedTuple

from ..wording.words import choose

CONTENTS = Path(__file__).with_name("contents.json")
PATHS = {"cards": "For card players", "python": "With Python"}


class Lesson(NamedTuple):
    file: str
    title: str
    about: str
    path: str  # A key of PATHS. The pages that follow the lessons, such as Practice, have none.
    tasks: dict[str, str]  # For each id, the words by which a teacher knows the task.
    steps: dict[str, list[str]]  # For each step's id, its title and the id of its task, if any.


class Step(NamedTuple):
    address: str  # As on the site: "02-move-anything#knot".
    lesson: str
    title: str
    task: str

    @property
    def href(self) -> str:
        return self.address.replace("#", ".ipynb#")


@cache
def lessons() -> list[Lesson]:
    """As tools/rebuild_notebooks.py listed them."""
    return [Lesson(**each) for each in json.loads(CONTENTS.read_bytes())]


def steps_of(lesson: Lesson) -> list[Step]:
    name, title = lesson.file.removesuffix(".ipynb"), lesson.title.lstrip(digits + " ")
    return [Step(f"{name}#{step}", title, *about) for step, about in lesson.steps.items()]


def step_at(address: str) -> Step:
    """It may be written as in a link: "02-move-anything/#knot"."""
    steps = {step.address: step for lesson in lessons() for step in steps_of(lesson)}
    typed = re.sub(r"(\.ipynb|/)#", "#", address.strip()).rpartition("/")[2]
    return steps[
        choose(typed, steps, "a step of a lesson", offer='one like "02-move-anything#knot"')
    ]

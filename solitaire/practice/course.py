"""The lessons as two paths, and where a learner stands on each."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .store import store
from .tasks import solved_tasks

CONTENTS = Path(__file__).with_name("contents.json")
PATHS = {"cards": "For card players", "python": "With Python"}


class Lesson(NamedTuple):
    file: str
    title: str
    about: str
    path: str  # A key of PATHS. The pages that follow the lessons, such as Practice, have none.
    tasks: dict[str, str]  # For each id, the words by which a teacher knows the task.


@cache
def lessons() -> list[Lesson]:
    """As tools/rebuild_notebooks.py listed them."""
    return [Lesson(**each) for each in json.loads(CONTENTS.read_bytes())]


def _worked_on() -> list[Lesson]:
    """The lessons in which a task was tried, the latest first."""
    lesson_of = {task: lesson for lesson in lessons() for task in lesson.tasks}
    tried = (lesson_of.get(each.what) for each in reversed(store().attempts()))
    return list({lesson.file: lesson for lesson in tried if lesson}.values())


def _to_do(path: str) -> list[Lesson]:
    """A path's unfinished lessons, from the one that was worked on last, and round again."""
    own, solved = [lesson for lesson in lessons() if lesson.path == path], solved_tasks()
    start = next((own.index(lesson) for lesson in _worked_on() if lesson.path == path), 0)
    return [lesson for lesson in own[start:] + own[:start] if lesson.tasks.keys() - solved]


def next_lesson(but: Lesson | None = None) -> Lesson | None:
    """On the path that was worked on last, so a card player is never sent to Python."""
    path = next((lesson.path for lesson in _worked_on()), "cards")
    return next((lesson for lesson in _to_do(path) + _to_do("cards") if lesson != but), None)


def places() -> dict[str, str]:
    """For each lesson that was opened on the site, the step at which it was left."""
    kept = {lesson.file: store().setting(f"place {lesson.file}") for lesson in lessons()}
    return {file: value["step"] for file, value in kept.items() if "step" in value}


def keep_place(file: str, step: str) -> None:
    if places().get(file) != step:
        store().set(f"place {file}", {"step": step})

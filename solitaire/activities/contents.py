"""The list of lessons, with the learner's progress in each, and the record's own controls."""

from html import escape
from itertools import chain
from typing import NamedTuple

from ..practice.record import record
from ..wording.grid import StillWords
from ..wording.words import counted
from .activity import Screen, Still
from .controls import Control, link
from .record_menu import WithRecordMenu


class Lesson(NamedTuple):
    file: str
    title: str
    about: str
    tasks: list[str]


class Contents(WithRecordMenu):
    goal = "The lessons"

    def __init__(self, lessons: list[Lesson]) -> None:
        super().__init__()
        self._lessons = lessons
        self._look()

    def picture(self) -> Still:
        """Only the lessons: what a notebook stores must not depend on anyone's record."""
        items = "".join(
            f'<li><a href="{escape(each.file)}">{escape(each.title)}</a>: {escape(each.about)}</li>'
            for each in self._lessons
        )
        return StillWords("\n".join(each.title for each in self._lessons), f"<ul>{items}</ul>")

    def screen(self) -> Screen:
        rows = [
            {"href": file, "title": title, "about": about, "done": done, "total": len(tasks)}
            for (file, title, about, tasks), done in zip(self._lessons, self._done, strict=True)
        ]
        return super().screen() | {"lessons": rows}

    def _own_controls(self) -> list[Control]:
        return [link("continue", "Continue", self._next_lesson.file)]

    def _read_record(self) -> str:
        solved, lessons = record().solved(), self._lessons
        self._done = [sum(task in solved for task in lesson.tasks) for lesson in lessons]
        # Go on from the lesson that was worked on last. The list itself stands in the first.
        place = {task: at for at, lesson in enumerate(lessons) for task in lesson.tasks}
        worked = (each for each in record().attempts() if place.get(each.what))
        latest = max(reversed(list(worked)), key=lambda each: each.when, default=None)
        start = place[latest.what] if latest else 1
        order = [*range(start, len(lessons)), *range(1, start)]
        unfinished = (lessons[at] for at in order if self._done[at] < len(lessons[at].tasks))
        practice = (each for each in lessons if each.file == "practice.ipynb")
        self._next_lesson = next(chain(unfinished, practice))
        progress = f"You have done {sum(self._done)} of {counted(len(place), 'task')}."
        return f"{progress} Next: {self._next_lesson.title}."

"""`sol.lessons.contents`: the map of the course, with what is done and what is next."""

from html import escape
from string import digits

from ..practice.contents import PATHS, Lesson, lessons
from ..practice.course import next_lesson
from ..practice.tasks import solved_tasks
from ..wording.grid import StillWords
from .controls import Control, link
from .loop import Loop, Status
from .protocol import LessonRow, Parts
from .record_menu import record_menu

_AFTER = "After the lessons"


def contents() -> "CourseMap":
    """Each lesson's progress, a way to continue, and the learner's record."""
    return CourseMap()


def _heading(lesson: Lesson) -> str:
    return PATHS.get(lesson.path, _AFTER)


class CourseMap:
    def __init__(self) -> None:
        self.loop, self.hands_in_all = Loop(self), False
        self.look()

    def look(self, news: str = "") -> None:
        solved = solved_tasks()
        (practice,) = [lesson for lesson in lessons() if lesson.file == "practice.ipynb"]
        # The map is on the start page, so it never sends anyone there.
        self._next = next_lesson(but=lessons()[0]) or practice
        self._rows = [
            LessonRow(
                href=lesson.file,
                title=lesson.title.lstrip(digits + " "),  # On a path, the numbers have gaps.
                about=lesson.about,
                path=_heading(lesson),
                done=len(solved & lesson.tasks.keys()),
                total=len(lesson.tasks),
                is_next=lesson == self._next,
            )
            for lesson in lessons()
        ]
        self.loop.say(Status(news=news))

    def controls(self) -> list[Control]:
        return [link("continue", "Continue", self._next.file), record_menu(self)]

    def parts(self) -> Parts:
        return {"lessons": self._rows}

    def still(self) -> StillWords:
        """Only the lessons: what a notebook stores must not depend on anyone's record."""
        text, html = [], ""
        for heading in (*PATHS.values(), _AFTER):
            own = [each for each in lessons() if _heading(each) == heading]
            text.append(f"{heading}: {', '.join(each.title for each in own)}")
            items = "".join(
                f'<li><a href="{escape(file)}">{escape(title)}</a>: {escape(about)}</li>'
                for file, title, about, *_ in own
            )
            html += f"<p><b>{heading}</b></p><ul>{items}</ul>"
        return StillWords("\n".join(text), html)

    def catch_up(self, is_idle: bool) -> bool:
        if is_idle:
            self.look(self.loop.status.news)
        return False

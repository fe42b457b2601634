"""`sol.lessons.contents`: the map of the course, with what is done and what is next."""

from html import escape

from ..practice.course import PATHS, Lesson, lessons, to_do, worked_on
from ..practice.tasks import solved_tasks
from ..wording.grid import StillWords
from .controls import Control, link
from .loop import Loop, Status
from .protocol import LessonRow, Parts
from .record_menu import record_menu

_AFTER = "Every day"


def contents() -> "CourseMap":
    """Each lesson's progress, a way to continue, and the learner's record."""
    return CourseMap()


def _heading(lesson: Lesson) -> str:
    return PATHS.get(lesson.path, _AFTER)


class CourseMap:
    def __init__(self) -> None:
        self.loop = Loop(self)
        self.look()

    def look(self, news: str = "") -> None:
        solved, start_page = solved_tasks(), lessons()[0]
        # The map is on the start page, so it never sends anyone there.
        ahead = {path: [each for each in to_do(path) if each != start_page][:1] for path in PATHS}
        path = next((lesson.path for lesson in worked_on()), "cards")
        practice = [lesson for lesson in lessons() if lesson.file == "practice.ipynb"]
        self._next = (ahead[path] or ahead["cards"] or practice)[0]
        self._rows = [
            LessonRow(
                href=lesson.file,
                title=lesson.title,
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

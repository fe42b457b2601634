"""The list of lessons, with the learner's progress in each, and the record's own controls."""

from html import escape
from typing import Any, NamedTuple

from ..practice.record import FILE, MAX_UPLOAD_BYTES, record
from ..text.still_words import StillWords
from ..text.words import counted
from .activity import Activity, Screen, Still
from .controls import Control, button, heading, link, menu, upload


class Lesson(NamedTuple):
    file: str
    title: str
    about: str
    tasks: list[str]


class Contents(Activity):
    goal = "The lessons"

    def __init__(self, lessons: list[Lesson]) -> None:
        super().__init__()
        self._lessons, self._is_erasing = lessons, False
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

    def controls(self) -> list[Control]:
        if self._is_erasing:
            return [button("yes", "Erase it", self._erase), button("no", "Keep it", self._look)]
        return [
            link("continue", "Continue", self._next_lesson.file),
            menu(
                "record",
                "Your record",
                heading("It stays on this machine. To move it, download it and open it there."),
                button("download", "Download", self._download),
                upload("upload", "Open a record…", self._merge, MAX_UPLOAD_BYTES),
                button("erase", "Erase…", self._ask_to_erase),
            ),
        ]

    def _obey(self, message: dict[str, Any]) -> None:
        if message.get("do") == "look":  # The page is in sight again, and others may have written.
            return self._look()
        super()._obey(message)

    def _look(self, news: str = "", **once: Any) -> None:
        solved, lessons = record().solved(), self._lessons
        self._is_erasing = False
        self._done = [sum(task in solved for task in lesson.tasks) for lesson in lessons]
        # Go on from the lesson that was worked on last. The list itself stands in the first.
        place = {task: at for at, lesson in enumerate(lessons) for task in lesson.tasks}
        worked = (each for each in record().attempts() if place.get(each.what))
        latest = max(reversed(list(worked)), key=lambda each: each.when, default=None)
        start = place[latest.what] if latest else 1
        order = [*range(start, len(lessons)), *range(1, start)]
        unfinished = (at for at in order if self._done[at] < len(lessons[at].tasks))
        self._next_lesson = lessons[next(unfinished, -1)]
        progress = f"You have done {sum(self._done)} of {counted(len(place), 'task')}."
        words = news, record().trouble, progress, f"Next: {self._next_lesson.title}."
        self._say(" ".join(filter(None, words)), "bad" if record().trouble else "", **once)

    def _download(self) -> None:
        if text := record().to_text():
            return self._look(file={"how": "download", "name": FILE, "text": text})
        self._look("There is nothing to download yet.")

    def _merge(self, content: bytes) -> None:
        new, damaged = record().merge(content)
        passed_over = f" Passed over {counted(damaged, 'damaged line')}." if damaged else ""
        self._look(f"Added {counted(new, 'attempt')}.{passed_over}")

    def _ask_to_erase(self) -> None:
        self._is_erasing = True
        attempts = counted(len(record().attempts()), "attempt")
        self._say(f"Erase your record of {attempts}? That cannot be undone.", "bad")

    def _erase(self) -> None:
        self._is_erasing = False
        record().erase()
        self._look("Your record is erased.")

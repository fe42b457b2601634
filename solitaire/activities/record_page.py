"""The two screens that show the record: Progress, and the list of lessons."""

from html import escape
from itertools import chain
from typing import Protocol

from ..classroom.handing_in import handed_in
from ..core.errors import SolitaireError
from ..practice.progress import lessons
from ..practice.record import MAX_RECORD_BYTES
from ..practice.store import store
from ..practice.tasks import solved_tasks
from ..practice.your_games import kept_games
from ..wording.grid import StillWords
from ..wording.words import counted, listed
from .controls import Control, Dialog, button, heading, link, menu, text, upload
from .loop import Loop, Status
from .protocol import LessonRow, Parts


class Page(Protocol):
    loop: Loop

    def look(self, news: str = "") -> None:
        """Read the record again, and show it."""


def record_menu(page: Page) -> Control:
    loop = page.loop

    def send(lines: str, name: str, done: str) -> None:
        if not lines:
            raise SolitaireError("There is nothing to download yet.")
        loop.hand_over(lines, done, name)

    def download() -> None:
        done = "Your browser is saving record.jsonl. It holds your games and your settings too."
        send(store().to_text(), "record.jsonl", done)

    def hand_in(name: str) -> None:
        file, lines = handed_in(store().attempts(), name)
        send(lines, file, f"Your browser is saving {file}. Give that file to your teacher.")

    def take_in(content: bytes) -> None:
        before = len(kept_games())
        new = store().take_in(content)
        added = [counted(len(new.attempts), "attempt")]
        if (games := len(kept_games()) - before) > 0:
            added.append(counted(games, "game"))
        damaged = f" Passed over {counted(new.damaged, 'damaged line')}." if new.damaged else ""
        page.look(f"Added {listed(added)}.{damaged}")

    def erase() -> None:
        loop.dialog = None
        store().erase()
        page.look("Your record is erased.")

    def ask_to_erase() -> None:
        attempts = counted(len(store().attempts()), "attempt")
        controls = [
            heading(f"That is {attempts}, all your games and your settings. It cannot be undone."),
            button("yes", "Erase it", erase),
            button("close", "Keep it", lambda: None, look="primary"),
        ]
        loop.dialog = Dialog("Erase your record?", controls)

    return menu(
        "record",
        "Your record",
        heading("It stays on this machine. To move it, download it and open it there."),
        button("download", "Download", download),
        upload("upload", "Open a record…", take_in, MAX_RECORD_BYTES),
        button("erase", "Erase…", ask_to_erase),
        heading("For a class: download it with your name, and give your teacher the file."),
        text("name", "Your name", hand_in, submit="Download to hand in"),
    )


def contents() -> "Contents":
    """Each lesson's progress, a way to continue, and the learner's record."""
    return Contents()


class Contents:
    def __init__(self) -> None:
        self.loop = Loop(self)
        self.look()

    def look(self, news: str = "") -> None:
        solved, course = solved_tasks(), lessons()
        self._rows = [
            LessonRow(
                href=file,
                title=title,
                about=about,
                done=len(solved & tasks.keys()),
                total=len(tasks),
            )
            for file, title, about, tasks in course
        ]
        # Go on from the lesson that was worked on last. Skip the start page, which has this list.
        place = {task: at for at, lesson in enumerate(course) for task in lesson.tasks}
        worked = (place.get(each.what) for each in reversed(store().attempts()))
        start = next(filter(None, worked), 1)
        rows = self._rows[start:] + self._rows[1:start]
        practice = (row for row in rows if row["href"] == "practice.ipynb")
        self._next = next(chain((row for row in rows if row["done"] < row["total"]), practice))
        done = f"You have done {len(solved & place.keys())} of {counted(len(place), 'task')}."
        self.loop.say(Status(f"{done} Next: {self._next['title']}.", news=news))

    def controls(self) -> list[Control]:
        return [link("continue", "Continue", self._next["href"]), record_menu(self)]

    def parts(self) -> Parts:
        return {"heading": "The lessons", "lessons": self._rows}

    def still(self) -> StillWords:
        """Only the lessons: what a notebook stores must not depend on anyone's record."""
        items = "".join(
            f'<li><a href="{escape(each.file)}">{escape(each.title)}</a>: {escape(each.about)}</li>'
            for each in lessons()
        )
        return StillWords("\n".join(each.title for each in lessons()), f"<ul>{items}</ul>")

    def catch_up(self, is_idle: bool) -> bool:
        if is_idle:
            self.look(self.loop.status.news)
        return False

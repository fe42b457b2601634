"""The menu "Your record", which Progress and the map of the course share."""

from typing import Protocol

from ..classroom.handing_in import handed_in
from ..core.errors import SolitaireError
from ..practice.record import MAX_RECORD_BYTES
from ..practice.store import store
from ..practice.your_games import kept_games
from ..wording.words import counted, listed
from .controls import Control, Dialog, button, heading, menu, text, upload
from .loop import Loop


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

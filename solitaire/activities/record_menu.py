"""The menu "Your record", which Progress and the map of the course share."""

from typing import Protocol

from ..core.errors import SolitaireError
from ..practice.learners import learners, store
from ..practice.record import MAX_RECORD_BYTES
from ..practice.your_games import kept_games
from ..wording.words import counted, listed
from .controls import Control, Dialog, button, check, heading, menu, text, upload
from .loop import Loop
from .who import ask_who, hand_in_control, working


class Page(Protocol):
    loop: Loop
    hands_in_all: bool

    def look(self, news: str = "") -> None:
        """Read the record again, and show it."""


def record_menu(page: Page) -> Control:
    loop, name = page.loop, learners().name

    def download() -> None:
        if not (lines := store().to_text()):
            raise SolitaireError("There is nothing to download yet.")
        done = "Your browser is saving record.jsonl. It holds your games and your settings too."
        loop.hand_over(lines, done, "record.jsonl")

    def switch() -> None:
        ask_who(loop, lambda: page.look(f"{working()} is working now."))

    def rename(typed: str) -> None:
        learners().rename(typed)
        page.look(f"This record is now {working()}'s.")

    def choose_all(is_wanted: bool) -> None:
        page.hands_in_all = is_wanted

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
        learners().erase()
        page.look("Your record is erased.")

    def ask_to_erase() -> None:
        attempts = counted(len(store().attempts()), "attempt")
        controls = [
            heading(f"That is {attempts}, all your games and your settings. It cannot be undone."),
            button("yes", "Erase it", erase),
            button("close", "Keep it", lambda: None, look="primary"),
        ]
        loop.dialog = Dialog(
            f"Erase {f'the record of {name}' if name else 'your record'}?", controls
        )

    return menu(
        "record",
        "Your record",
        button("who", "Who is working…", switch, about=working()),
        *([text("rename", "Name", rename, value=name, submit="Change")] if name else []),
        heading("It stays on this machine. To move it, download it and open it there."),
        button("download", "Download", download),
        upload("upload", "Open a record…", take_in, MAX_RECORD_BYTES),
        button("erase", "Erase…", ask_to_erase),
        heading("For a class: a file with your name and the work that was set."),
        hand_in_control(loop, everything=page.hands_in_all),
        check("all", "Add all my games and practice", page.hands_in_all, choose_all),
    )

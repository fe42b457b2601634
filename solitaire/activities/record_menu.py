"""The "Your record" menu, for any screen that shows what the record holds."""

from typing import Any

from ..classroom.handing_in import handed_in
from ..practice.folder import empty_files
from ..practice.record import FILE, MAX_UPLOAD_BYTES, record
from ..wording.words import counted
from .activity import Activity, Screen
from .controls import Control, button, heading, menu, text, upload


class WithRecordMenu(Activity):
    """A subclass gives `_read_record` and `_own_controls`, and ends `__init__` with `_look()`."""

    def __init__(self) -> None:
        super().__init__()
        self._is_erasing, self._name = False, ""

    def _read_record(self) -> str:
        """Bring the screen up to date with the record. Gives the words for the status line."""
        raise NotImplementedError

    def _own_controls(self) -> list[Control]:
        """Those that stand before the menu."""
        return []

    def screen(self) -> Screen:
        return super().screen() | {"shows_record": True}  # So the page asks it to look again.

    def controls(self) -> list[Control]:
        if self._is_erasing:
            return [button("yes", "Erase it", self._erase), button("no", "Keep it", self._look)]
        return [
            *self._own_controls(),
            menu(
                "record",
                "Your record",
                heading("It stays on this machine. To move it, download it and open it there."),
                button("download", "Download", self._download),
                upload("upload", "Open a record…", self._merge, MAX_UPLOAD_BYTES),
                button("erase", "Erase…", self._ask_to_erase),
                heading("For a class: download it with your name, and give your teacher the file."),
                text("name", "Your name", self._name, self._hand_in, submit="Download to hand in"),
            ),
        ]

    def _obey(self, message: dict[str, Any]) -> None:
        if message.get("do") == "look":  # The page is in sight again, and others may have written.
            return self._look()
        super()._obey(message)

    def _look(self, news: str = "", **once: Any) -> None:
        self._is_erasing = False
        progress, trouble = self._read_record(), record().trouble
        self._say(" ".join(filter(None, (news, trouble, progress))), trouble and "bad", **once)

    def _download(self) -> None:
        self._send(FILE, record().to_text())

    def _hand_in(self, name: str) -> None:
        file, lines = handed_in(record().attempts(), name)
        self._name = name
        self._send(file, lines, f"Give your teacher the file {file}, from your downloads.")

    def _send(self, file: str, lines: str, news: str = "") -> None:
        if lines:
            return self._look(news, file={"how": "download", "name": file, "text": lines})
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
        self._is_erasing, self._name = False, ""
        record().erase()
        empty_files("daily-*.toml")  # On a shared computer, they would pass to the next player.
        self._look("Your record is erased.")

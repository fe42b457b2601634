"""The learner's record: a log of attempts, to which lines are only ever added.

docs/record.md describes the file. It stays on this machine unless the learner downloads it.
"""

import json
import os
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..core.errors import NotationError, SolitaireError
from ..text.files import as_text
from .folder import data_folder

FORMAT = 1
FILE = "record.jsonl"
MAX_UPLOAD_BYTES = 40_000_000  # About 250,000 attempts.


class Attempt(NamedTuple):
    id: str  # Random, so that two records merge without doubling.
    when: str  # Local time, with its offset from UTC.
    kind: str  # "task" or "game".
    what: str  # A task's id, or a game's name.
    deal: str  # A game's deal number, if it has one.
    result: str  # Of a task: "solved" or "missed". Of a game: "won", "lost" or "left".
    helped: bool

    def as_line(self) -> str:
        return json.dumps({"format": FORMAT, **self._asdict()}, separators=(",", ":")) + "\n"


_TYPES = tuple(Attempt.__annotations__.values())


def read_attempts(text: str) -> tuple[dict[str, Attempt], int]:
    """The attempts in a record by id, and how many of its lines are damaged."""
    attempts, damaged = {}, 0
    for line in filter(str.strip, text.split("\n")):
        try:
            fields = json.loads(line)
            is_newer = fields["format"] > FORMAT
            values = () if is_newer else tuple(map(fields.__getitem__, Attempt._fields))
        except (ValueError, TypeError, KeyError, RecursionError):
            is_newer, values = False, ()
        if is_newer:
            raise NotationError(
                "This record was written by a newer kit. Install that kit to use it; "
                "this one leaves it as it is."
            )
        if tuple(map(type, values)) == _TYPES:
            attempts[values[0]] = Attempt._make(values)
        else:
            damaged += 1
    return attempts, damaged


class Record:
    """Several kernels may share the file: each adds whole lines, and rereads it when it changes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""  # Why the file cannot be used just now, as a sentence.
        self._saved: dict[str, Attempt] = {}
        self._unsaved: dict[str, Attempt] = {}  # Kept here until the file takes them.
        self._read_at: object = None
        self._refusal = ""

    def attempts(self) -> list[Attempt]:
        self._catch_up()
        return list((self._saved | self._unsaved if self._unsaved else self._saved).values())

    def solved(self) -> dict[str, bool]:
        """The tasks that were solved. True means that every success was with help."""
        solved: dict[str, bool] = {}
        for attempt in self.attempts():
            if attempt.result == "solved":
                solved[attempt.what] = attempt.helped and solved.get(attempt.what, True)
        return solved

    def add(self, kind: str, what: str, result: str, helped: bool, deal: int | None = None) -> None:
        when = datetime.now().astimezone().isoformat(timespec="seconds")
        self._append(
            [Attempt(os.urandom(8).hex(), when, kind, what, str(deal or ""), result, helped)]
        )

    def merge(self, content: str | bytes) -> tuple[int, int]:
        """Take in another record. Returns the counts of new attempts and of damaged lines."""
        theirs, damaged = read_attempts(as_text(content, MAX_UPLOAD_BYTES))
        if not theirs:
            raise NotationError(f"That file holds no attempts. A record is named like {FILE}.")
        known = {attempt.id for attempt in self.attempts()}
        new = [attempt for attempt in theirs.values() if attempt.id not in known]
        self._append(new)
        return len(new), damaged

    def to_text(self) -> str:
        return "".join(attempt.as_line() for attempt in self.attempts())

    def erase(self) -> None:
        self._catch_up()
        if self._refusal:
            raise SolitaireError(self._refusal)
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise SolitaireError(f"Your record cannot be erased: {error.strerror}.") from None
        self._unsaved, self.trouble = {}, ""

    def _stamp(self) -> tuple[int, int] | None:
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_size, found.st_mtime_ns

    def _catch_up(self) -> None:
        if (stamp := self._stamp()) == self._read_at:
            return
        self._read_at, self._saved, self._refusal = stamp, {}, ""
        try:
            if stamp:
                self._saved, _ = read_attempts(self.path.read_text("utf-8-sig", "replace"))
        except NotationError as error:
            self._refusal = str(error)
        except OSError as error:
            self._refusal = f"Your record cannot be read: {error.strerror}."
        self.trouble = self._refusal

    def _append(self, attempts: list[Attempt]) -> None:
        self._catch_up()
        self._unsaved |= {attempt.id: attempt for attempt in attempts}
        if self._refusal or not self._unsaved:
            return
        lines = "".join(attempt.as_line() for attempt in self._unsaved.values()).encode()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a+b") as file:
                file.seek(max(0, file.tell() - 1))
                if file.read(1) not in (b"", b"\n"):
                    lines = b"\n" + lines  # A torn last line must not spoil the next.
                file.write(lines)
        except OSError as error:
            self.trouble = (
                f"Your record cannot be saved ({error.strerror}), so it lasts only until you leave."
            )
            return
        self._saved |= self._unsaved
        self._unsaved, self.trouble = {}, ""
        # Unless someone else wrote too, there is nothing to read again.
        size = self._read_at[0] if isinstance(self._read_at, tuple) else 0
        if (stamp := self._stamp()) and stamp[0] == size + len(lines):
            self._read_at = stamp


def record() -> Record:
    """The record of whoever is at this machine."""
    return _record_at(data_folder() / FILE)


_record_at = cache(Record)

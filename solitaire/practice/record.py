"""The learner's record: a log of attempts, to which lines are only ever added.

docs/record.md describes the file. It stays on this machine unless the learner downloads it.
"""

import json
import os
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from ..core.errors import NotationError, SolitaireError
from ..notation.files import as_text
from .folder import data_folder

FORMAT = 1
FILE = "record.jsonl"
MAX_UPLOAD_BYTES = 40_000_000  # About 250,000 attempts.
_ENDING_BYTES = 400  # Enough to hold a line's id.


class Attempt(NamedTuple):
    id: str  # Random, so that two records merge without doubling.
    when: str  # Local time, with its offset from UTC.
    kind: str  # "task" or "game".
    what: str  # A task's id, or a game's name.
    deal: str  # A game's deal number, if it has one.
    result: str  # Of a task: "solved" or "missed". Of a game: "won", "lost" or "left".
    helped: bool

    def as_line(self, **more: str) -> str:
        fields = {"format": FORMAT, **self._asdict(), **more}
        return json.dumps(fields, separators=(",", ":")) + "\n"

    @property
    def moment(self) -> datetime | None:
        """`when`, ready to compare across time zones. None if it is no time."""
        try:
            moment = datetime.fromisoformat(self.when)
        except ValueError:
            return None
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def in_order(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Oldest first. A record that took in another does not have its lines in that order."""
    never = datetime.max.replace(tzinfo=UTC)
    return sorted(attempts, key=lambda attempt: attempt.moment or never)


_TYPES = tuple(Attempt.__annotations__.values())
_values_of = itemgetter(*Attempt._fields)


def read_attempts(text: str) -> tuple[dict[str, Attempt], int]:
    """The attempts in a record by id, and how many of its lines are damaged."""
    attempts, damaged, decode = {}, 0, json.JSONDecoder().raw_decode
    for line in filter(None, map(str.strip, text.split("\n"))):
        try:
            fields, _ = decode(line)
            is_newer = fields["format"] > FORMAT
            values = () if is_newer else _values_of(fields)
        except (ValueError, TypeError, KeyError, RecursionError):
            is_newer, values = False, ()
        if is_newer:
            raise NotationError(
                "This record was written by a newer kit. Install that kit to use it; "
                "this one leaves it as it is."
            )
        if tuple(map(type, values)) == _TYPES:
            attempts[fields["id"]] = Attempt._make(values)
        else:
            damaged += 1
    return attempts, damaged


class Record:
    """Several kernels may share the file: each adds whole lines, and reads those that are new."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._unsaved: dict[str, Attempt] = {}  # Kept here until the file takes them.
        self._cannot_read = self._cannot_save = ""
        self._start_over()

    @property
    def trouble(self) -> str:
        """Why the file cannot be used just now, as a sentence."""
        return self._cannot_read or self._cannot_save

    def attempts(self) -> list[Attempt]:
        self._catch_up()
        return list(self._attempts.values())

    def solved(self) -> Mapping[str, bool]:
        """The tasks that were solved. True means that every success was with help."""
        self._catch_up()
        return self._solved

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
        if self._cannot_read:
            raise SolitaireError(self._cannot_read)
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise SolitaireError(f"Your record cannot be erased: {error.strerror}.") from None
        self._unsaved, self._cannot_save = {}, ""
        self._start_over()

    def _start_over(self) -> None:
        self._attempts: dict[str, Attempt] = {}
        self._solved: dict[str, bool] = {}
        self._offset, self._ending = (
            0,
            b"",
        )  # How far the file was read, and the last bytes of that.
        self._take(self._unsaved)

    def _take(self, attempts: dict[str, Attempt]) -> None:
        self._attempts |= attempts
        for each in attempts.values():
            if each.result == "solved":
                self._solved[each.what] = each.helped and self._solved.get(each.what, True)

    def _catch_up(self) -> None:
        self._cannot_read = ""
        try:
            with self.path.open("rb") as file:
                file.seek(self._offset - len(self._ending))
                if file.read(len(self._ending)) != self._ending:  # It was erased or replaced.
                    self._start_over()
                    file.seek(0)
                new = file.read()
            self._take(read_attempts(new.decode("utf-8-sig", "replace"))[0])
        except (FileNotFoundError, NotADirectoryError):
            if self._offset:
                self._start_over()
        except OSError as error:
            self._cannot_read = f"Your record cannot be read: {error.strerror}."
        except NotationError as error:
            self._cannot_read = str(error)
        else:
            whole = new.rfind(b"\n") + 1  # The rest may be a line that is still being written.
            self._offset += whole
            self._ending = (self._ending + new[:whole])[-_ENDING_BYTES:]

    def _append(self, attempts: list[Attempt]) -> None:
        self._catch_up()
        self._unsaved |= {attempt.id: attempt for attempt in attempts}
        self._take(self._unsaved)
        if self._cannot_read or not self._unsaved:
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
            self._cannot_save = (
                f"Your record cannot be saved ({error.strerror}), so it lasts only until you leave."
            )
        else:
            self._unsaved, self._cannot_save = {}, ""


def record() -> Record:
    """The record of whoever is at this machine."""
    return _record_at(data_folder() / FILE)


_record_at = cache(Record)

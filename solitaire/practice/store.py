"""The one owner of everything that is kept for a learner.

A file is written once, and is named after what it holds. To change something, the store writes a
new file and then deletes the old one. So two tabs or kernels need no lock: if both change one
game, there are two files, and neither is lost.
"""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Protocol

from ..core.errors import NotationError, SolitaireError
from ..notation.files import write_file
from .record import Attempt, Kept, Record, in_order, read_record, record_text

_MAX_ATTEMPT_FILES, _LEFT_UNJOINED = 40, 8


class Folder(Protocol):
    """Files by name. Any call may raise OSError."""

    def names(self) -> Iterable[str]: ...
    def read(self, name: str) -> str: ...
    def write(self, name: str, text: str) -> None: ...
    def delete(self, name: str) -> None: ...
    def erase(self) -> None: ...


class Store:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._files: dict[str, Record] = {}
        self._unwritten: dict[str, str] = {}  # New files that the folder has refused so far.
        self._outdated: set[str] = set()  # Old files to delete, once the new ones are written.
        self._attempts: dict[str, Attempt] = {}
        self._about: dict[tuple[str, str], list[Attempt]] = defaultdict(list)
        self._ordered: list[Attempt] | None = None
        self._latest = datetime.fromtimestamp(0, UTC)
        self._cannot_read = self._cannot_write = ""

    @property
    def trouble(self) -> str:
        """Why work cannot be kept or read just now, as a sentence."""
        return self._cannot_write or self._cannot_read

    # Attempts, which never change

    def attempts(self) -> list[Attempt]:
        """All of them, oldest first."""
        self._catch_up()
        self._ordered = self._ordered or in_order(self._attempts.values())
        return list(self._ordered)

    def about(self, subject: str, deal: str = "") -> list[Attempt]:
        """The attempts at one task, or at one deal of a game. `subject` is the id of either."""
        self._catch_up()
        return in_order(self._about.get((subject, deal), ()))

    def add(
        self, kind: str, what: str, result: str, helped: bool, deal: str = "", **more: str
    ) -> None:
        when = self._now().astimezone().isoformat()
        self._add([Attempt(os.urandom(8).hex(), when, kind, what, deal, result, helped, **more)])

    # Things that change

    def kept(self, kind: str, key: str | None = None) -> list[Kept]:
        """Everything of one kind, or the versions of one thing. The newest comes first."""
        self._catch_up()
        found = (each for file in self._files.values() for each in file.kept if each.kept == kind)
        wanted = (each for each in found if key in (None, each.key))
        return sorted(wanted, key=lambda each: each.when, reverse=True)

    def keep(
        self, kind: str, key: str, value: dict[str, str], replacing: Iterable[Kept] = ()
    ) -> Kept:
        kept = Kept(kind, key, self._now().isoformat(timespec="microseconds"), value)
        self._change([kept.as_line()], [_name_of(each.as_line()) for each in replacing])
        return kept

    def keep_version(self, kind: str, value: dict[str, str], last: Kept | None) -> Kept:
        """The version after `last`. If another tab went on from `last` too, this gets a new key."""
        if last and last in self.kept(kind, last.key):
            return self.keep(kind, last.key, value, [last])
        return self.keep(kind, os.urandom(6).hex(), value)

    def forget(self, kept: Iterable[Kept]) -> None:
        self._change([], [_name_of(each.as_line()) for each in kept])

    def setting(self, name: str) -> dict[str, str]:
        return next((each.value for each in self.kept("setting", name)), {})

    def set(self, name: str, value: dict[str, str]) -> None:
        self.keep("setting", name, value, self.kept("setting", name))

    # All of it at once

    def to_text(self) -> str:
        lines = [attempt.as_line() for attempt in self.attempts()]
        return "".join(lines + [each.as_line() for f in self._files.values() for each in f.kept])

    def take_in(self, content: str | bytes) -> Record:
        """Add what another record has, and this one lacks. Returns that part of it."""
        theirs = read_record(record_text(content))
        if not (theirs.attempts or theirs.kept):
            raise NotationError("That file holds no attempts. A record is named like record.jsonl.")
        self._catch_up()
        attempts = {key: each for key, each in theirs.attempts.items() if key not in self._attempts}
        kept = [each for each in theirs.kept if _name_of(each.as_line()) not in self._files]
        self._add(attempts.values())
        self._change([each.as_line() for each in kept], [])
        return theirs._replace(attempts=attempts, kept=kept)

    def erase(self) -> None:
        try:
            self._folder.erase()
        except OSError as error:
            raise SolitaireError(f"Your record cannot be erased: {error.strerror}.") from None
        self._unwritten, self._outdated, self._cannot_write = {}, set(), ""
        self._catch_up()

    # The files

    def _now(self) -> datetime:
        # A browser's clock is coarse, and two attempts must not lose their order.
        self._latest = max(datetime.now(UTC), self._latest + timedelta(microseconds=1))
        return self._latest

    def _add(self, attempts: Iterable[Attempt]) -> None:
        """Each new attempt makes a file, so now and then the smaller files are joined."""
        self._catch_up()
        files = {name: file.attempts for name, file in self._files.items() if file.attempts}
        joined = []
        if len(files) >= _MAX_ATTEMPT_FILES:
            joined = sorted(files, key=lambda name: len(files[name]))[:-_LEFT_UNJOINED]
        lines = [each.as_line() for name in joined for each in files[name].values()]
        if text := "".join(lines + [each.as_line() for each in attempts]):
            self._change([text], joined)

    def _change(self, texts: list[str], outdated: list[str]) -> None:
        self._outdated.update(outdated)
        for name in outdated:
            self._unwritten.pop(name, None)
        for text in texts:
            self._unwritten[name := _name_of(text)] = text
            self._outdated.discard(name)
        try:
            for name, text in list(self._unwritten.items()):
                self._folder.write(name, text)
                del self._unwritten[name]
            while self._outdated:  # Only now, so that a failure leaves the old version.
                self._folder.delete(self._outdated.pop())
            self._cannot_write = ""
        except OSError:
            self._cannot_write = (
                "Your games and your progress cannot be saved here, so they last only until you "
                "leave. To keep them, open Progress and download your record."
            )

    def _catch_up(self) -> None:
        """Read the files that are new, and forget those that are gone."""
        self._cannot_read = ""
        try:
            names = {name for name in self._folder.names() if name.endswith(".jsonl")}
        except OSError as error:
            names = set()
            self._cannot_read = f"Your record cannot be read: {error.strerror}."
        names = (names | self._unwritten.keys()) - self._outdated
        gone = [self._files.pop(name) for name in self._files.keys() - names]
        new = [self._read(name) for name in names - self._files.keys()]
        if any(file.attempts for file in gone):
            self._attempts, self._about, self._ordered = {}, defaultdict(list), None
            new = list(self._files.values())
        for file in filter(None, new):
            for key in file.attempts.keys() - self._attempts.keys():
                self._attempts[key] = each = file.attempts[key]
                self._ordered = None
                self._about[each.game or each.what, each.deal].append(each)

    def _read(self, name: str) -> Record | None:
        try:
            self._files[name] = read_record(self._unwritten.get(name) or self._folder.read(name))
        except FileNotFoundError:
            pass  # Another kernel has just replaced it.
        except OSError as error:
            self._cannot_read = f"Part of your record cannot be read: {error.strerror}."
        except NotationError as error:
            self._cannot_read = str(error)
        return self._files.get(name)


def _name_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20] + ".jsonl"


class DiskFolder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def names(self) -> Iterable[str]:
        with suppress(FileNotFoundError, NotADirectoryError):
            return os.listdir(self._path)
        return ()

    def read(self, name: str) -> str:
        return (self._path / name).read_text("utf-8", "replace")

    def write(self, name: str, text: str) -> None:
        self._path.mkdir(parents=True, exist_ok=True)
        write_file(self._path / name, text)

    def delete(self, name: str) -> None:
        (self._path / name).unlink(missing_ok=True)

    def erase(self) -> None:
        for name in self.names():
            self.delete(name)
        for path in released_files(self._path.parent):
            path.unlink()


def released_files(path: Path) -> list[Path]:
    """The files in which version 0.1.0 kept things."""
    patterns = "record.jsonl", "last-game.toml", "daily-*.toml", "my-set.toml", "players.txt"
    return [file for pattern in patterns for file in sorted(path.glob(pattern))]

"""A folder of records that students handed in. No attempt counts twice."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..core.errors import LimitError, NotationError, SolitaireError
from ..core.limits import MAX_NAME
from ..notation.files import as_text
from ..practice.record import MAX_RECORD_BYTES, Attempt, read_record
from ..wording.words import counted, listed
from .handing_in import alphabetical, tidy_name

MAX_FILES = 1_000  # Folders count too.
MAX_CLASS_BYTES = 200_000_000
_OWN_FILES = (".", "__MACOSX", "Thumbs.db", "desktop.ini")  # The system leaves these in a folder.


@dataclass
class HandedIn:
    file: str  # Its path inside the folder.
    name: str  # Empty if the record was only downloaded.
    attempts: dict[str, Attempt]


class ClassFolder:
    """`records` has one for each student, by name. `passed_over` gives each other file's reason."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.passed_over: dict[str, str] = {}
        self.remarks: list[str] = []
        files = list(self._read(Path(folder).expanduser()))
        self.records = self._named(self._without_shared(self._one_for_each_student(files)))
        self.passed_over = dict(sorted(self.passed_over.items()))

    def _read(self, folder: Path) -> Iterator[HandedIn]:
        for path in _files_in(folder):
            # A file's name may hold bytes that cannot be printed.
            file = "".join(
                c if c.isprintable() else "?" for c in path.relative_to(folder).as_posix()
            )
            try:
                yield HandedIn(file, *_record_in(path))
            except OSError as error:
                self.passed_over[file] = f"It cannot be opened: {error.strerror}."
            except SolitaireError as error:
                self.passed_over[file] = str(error)

    def _one_for_each_student(self, files: list[HandedIn]) -> list[HandedIn]:
        """Files that have a name and an attempt in common are one student's. The fullest leads."""
        records: list[HandedIn] = []
        holders: dict[str, dict[str, HandedIn]] = defaultdict(dict)  # By name, and attempt.
        for each in sorted(files, key=lambda each: (-len(each.attempts), len(each.file))):
            holder = holders[each.name.casefold()]
            first = next((holder[key] for key in each.attempts if key in holder), each)
            new = {key: attempt for key, attempt in each.attempts.items() if key not in holder}
            holder |= dict.fromkeys(new, first)
            if first is each:
                records.append(each)
            elif new:
                first.attempts |= new
                self.remarks.append(f"{each.file} overlaps {first.file}, so they count as one.")
            else:
                self.passed_over[each.file] = f"It is doubled: {first.file} has all its attempts."
        return records

    def _without_shared(self, records: list[HandedIn]) -> Iterator[HandedIn]:
        """A shared computer's record only grows, so an attempt goes to the shortest with it."""
        owners: dict[str, str] = {}
        for each in sorted(records, key=lambda each: (not each.name, len(each.attempts))):
            own = {key: attempt for key, attempt in each.attempts.items() if key not in owners}
            others = listed(dict.fromkeys(owners[key] for key in each.attempts if key in owners))
            if not own:
                named = f" It has the name {each.name}." if each.name else ""
                self.passed_over[each.file] = f"It is doubled: its attempts are in {others}.{named}"
                continue
            if shared := len(each.attempts) - len(own):
                self.remarks.append(
                    f"{each.file} shares {counted(shared, 'attempt')} with {others}, as if from "
                    f"one computer. Only the rest count for {each.name or each.file}."
                )
            owners |= dict.fromkeys(own, each.file)
            yield HandedIn(each.file, each.name, own)

    def _named(self, records: Iterator[HandedIn]) -> list[HandedIn]:
        """Each with a name that no other has."""
        by_name: dict[str, list[HandedIn]] = defaultdict(list)
        for each in sorted(records, key=lambda each: each.file):
            if not each.name:
                self.remarks.append(f"{each.file} has no name in it, so it goes by its file name.")
            each.name = each.name or each.file
            by_name[each.name.casefold()].append(each)
        for namesakes in (group for group in by_name.values() if len(group) > 1):
            self.remarks.append(
                f"{len(namesakes)} separate records have the name {namesakes[0].name}. They may "
                "be from different students, so they are kept apart."
            )
            for each in namesakes:
                each.name += f" ({each.file})"
        return [each for name in sorted(by_name, key=alphabetical) for each in by_name[name]]


def _files_in(folder: Path) -> list[Path]:
    """Those in its folders too, since a school's system often makes one for each student."""
    if not folder.is_dir():
        hint = " Unpack it first." if folder.suffix.lower() == ".zip" else ""
        raise NotationError(f'"{str(folder)[:200]}" is not a folder.{hint}')
    found = list(islice(folder.rglob("*"), MAX_FILES + 1))
    if len(found) > MAX_FILES:
        raise LimitError(
            f"A class's folder can have at most {MAX_FILES:,} files and folders in it. "
            "Put the records in a folder of their own."
        )
    files = sorted(
        path
        for path in found
        if path.is_file()
        and not any(part.startswith(_OWN_FILES) for part in path.relative_to(folder).parts)
    )
    sizes = (path.stat().st_size for path in files)
    if sum(size for size in sizes if size <= MAX_RECORD_BYTES) > MAX_CLASS_BYTES:
        raise LimitError(f"A class's files can have at most {MAX_CLASS_BYTES:,} bytes in all.")
    return files


def _record_in(path: Path) -> tuple[str, dict[str, Attempt]]:
    if path.suffix.lower() == ".zip":
        raise NotationError("It is a zip file. Unpack it first.")
    if path.stat().st_size > MAX_RECORD_BYTES:
        raise LimitError(f"A record can have at most {MAX_RECORD_BYTES:,} bytes.")
    text = as_text(path.read_bytes(), MAX_RECORD_BYTES, "a record")
    attempts, _, typed, damaged = read_record(text)
    if not attempts:
        raise NotationError("It is not a record." if text.strip() else "It is empty.")
    if damaged:
        raise NotationError(f"It has {counted(damaged, 'damaged line')}. Ask for it again.")
    if len(names := {tidy_name(name[:MAX_NAME]) for name in typed} - {""}) > 1:
        raise NotationError("It has more than one name in it. Ask for a file from each student.")
    return "".join(names), {
        # What a student's file says will be shown, so it has to be printable and short.
        key: each if _is_plain(each.what) else each._replace(what=tidy_name(each.what[:MAX_NAME]))
        for key, each in attempts.items()
    }


def _is_plain(words: str) -> bool:
    return len(words) <= MAX_NAME and words.isprintable()

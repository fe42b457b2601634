"""The files that a class handed in, from a folder, a zip or the browser."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..core.errors import LimitError, NotationError, SolitaireError
from ..practice.record import MAX_RECORD_BYTES

MAX_FILES = 1_000
MAX_CLASS_BYTES = 200_000_000  # Unpacked.
_MAX_ZIPS_DEEP = 2  # A school's system zips the class, and a student may have zipped a file.
_OWN_FILES = ("._", ".DS_Store", "Thumbs.db", "desktop.ini")  # The system leaves these behind.
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class File(NamedTuple):
    path: str  # Inside the folder or the zip.
    size: int
    read: Callable[[], bytes]  # It may raise OSError or SolitaireError.


def files_at(given: str | os.PathLike[str]) -> list[File]:
    """A folder's files, with those in its folders and zips. One zip or record will do too."""
    top = Path(given).expanduser()
    if top.is_file():
        return unpacked([File(top.name, top.stat().st_size, top.read_bytes)])
    if not top.is_dir():
        raise NotationError(f'"{str(top)[:200]}" is not a folder or a zip file.')
    # A school's system makes a folder for each student, so there may be as many of those.
    found = list(islice(top.rglob("*"), 2 * MAX_FILES + 1))
    _check(len(found) - MAX_FILES, 0)
    return unpacked(
        File(path.relative_to(top).as_posix(), path.stat().st_size, path.read_bytes)
        for path in sorted(found)
        if path.is_file()
    )


def unpacked(files: Iterable[File]) -> list[File]:
    """The files, with each zip's own in its place. Sizes are checked before anything is read."""
    found, size = [], 0
    for depth, file in _opened(list(files), 0):
        found.append(file)
        size += file.size if depth or file.size <= MAX_RECORD_BYTES else 0
        _check(len(found), size)
    return [file for file in found if file.path]


def _check(files: int, size: int) -> None:
    if files > MAX_FILES:
        raise LimitError(
            f"A class can hand in at most {MAX_FILES:,} files. "
            "Put the records in a folder of their own."
        )
    if size > MAX_CLASS_BYTES:
        raise LimitError(f"A class's files can have at most {MAX_CLASS_BYTES:,} bytes, unpacked.")


def _opened(files: list[File], depth: int) -> Iterator[tuple[int, File]]:
    for file in files:
        # A name may have Windows' slashes, and bytes that cannot be printed.
        path = "".join(c if c.isprintable() else "?" for c in file.path).replace("\\", "/")
        file, parts = file._replace(path=path), path.split("/")
        if parts[-1].startswith(_OWN_FILES) or "__MACOSX" in parts:
            continue
        if not path.lower().endswith(".zip"):
            yield depth, file
            continue
        _check(0, file.size)
        yield depth + 1, file._replace(path="")  # It takes room, though it is no record.
        try:
            inside = _members(file, depth)
        except SolitaireError as error:
            yield depth, File(path, 0, partial(_refuse, error))
        else:
            yield from _opened(inside, depth + 1)


def _members(file: File, depth: int) -> list[File]:
    if depth == _MAX_ZIPS_DEEP:
        raise NotationError("It is a zip inside zips. Unpack it first.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(file.read()))
    except _ZIP_FAULTS:
        raise NotationError("It is a damaged zip file. Ask for it again.") from None
    return [
        File(f"{file.path}/{each.filename}", each.file_size, partial(_unzip, archive, each))
        for each in archive.infolist()
        if not each.filename.endswith(("/", "\\"))
    ]


def _unzip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise NotationError("It is locked with a password. Unpack the zip first.")
    # Only these two are sure to unpack to no more than they say.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotationError("It is packed in an unusual way. Unpack the zip first.")
    try:
        with archive.open(member) as packed:
            return packed.read(member.file_size)
    except _ZIP_FAULTS:
        raise NotationError("Its part of the zip is damaged. Ask for it again.") from None


def _refuse(error: SolitaireError) -> bytes:
    raise error

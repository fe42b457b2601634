"""Reading files however they were saved, and writing them whole or not at all."""

import json
import os
import re
import secrets
import shutil
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ..core.errors import LimitError, NotationError
from ..core.limits import MAX_FILE_BYTES

_ANY_FILE = "a file that the kit can open"
_DAY = 24 * 60 * 60
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.draft")


def as_text(content: object, limit: int = MAX_FILE_BYTES, what: str = _ANY_FILE) -> str:
    """Text from a string or a file's bytes. `what` was expected: "a saved game"."""
    if not isinstance(content, str | bytes):
        raise NotationError(f"Text is needed here, not {type(content).__name__}.")
    text = content[: limit + 1]
    if isinstance(text, bytes):
        # No code page is tried: one byte is £ in Paris and Ł in Warsaw, and a file does not say.
        text = text.decode(json.detect_encoding(text), "replace")
    if "\0" in text:  # Before the size, since a photo is also too long.
        raise NotationError(f"That is not {what}: it is not a text file.")
    if len(content) > limit:
        raise LimitError(f"That is too long to be {what}: the limit is {limit:,} characters.")
    if isinstance(content, bytes) and "\ufffd" in text:
        raise NotationError(
            "That text is not saved as UTF-8, so its letters could be misread. "
            "Open it in a text editor, choose Save As, and set the encoding to UTF-8."
        )
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_file(path: str | os.PathLike[str], what: str = _ANY_FILE) -> str:
    try:
        with Path(path).expanduser().open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise NotationError(f'Cannot open "{str(path)[:200]}": {error.strerror}.') from error
    return as_text(content, what=what)


def write_file(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Write beside the file and then swap it in, so a failure leaves the old one as it was."""
    target = Path(path).expanduser().resolve()
    draft = target.with_name(f".{secrets.token_hex(6)}.draft")
    _remove_old_drafts(target.parent, today=int(time.time() // _DAY))
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # The file is new, or it is on a share that refuses chmod.
                shutil.copymode(target, draft)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise type(error)(f'Cannot save "{path}": {error.strerror}.') from error
    finally:
        with suppress(OSError):
            draft.unlink()


@lru_cache  # So a folder is listed once a day, and not at every save.
def _remove_old_drafts(folder: Path, today: int) -> None:
    """A killed save leaves its draft. One from the last day may be another process's, in use."""
    with suppress(OSError):
        for name in filter(_DRAFT.fullmatch, os.listdir(folder)):
            with suppress(OSError):
                if (folder / name).stat().st_mtime < (today - 1) * _DAY:
                    (folder / name).unlink()

"""Reading files however they were saved, and writing them whole or not at all."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from ..core.errors import LimitError, NotationError
from ..core.limits import MAX_FILE_BYTES

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def as_text(content: object, limit: int = MAX_FILE_BYTES) -> str:
    """Text from a string, or from bytes in UTF-8, UTF-16 or Windows' own encoding."""
    if not isinstance(content, str | bytes):
        raise NotationError(f"Text is needed here, not {type(content).__name__}.")
    if len(content) > limit:
        raise LimitError(f"That text is too long: the limit is {limit:,} characters.")
    text = content if isinstance(content, str) else _decoded(content)
    if "\0" in text:
        raise NotationError("That is not a text file.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(content: bytes) -> str:
    # What the kit saved is UTF-8, and a guess could garble a game's name.
    with suppress(UnicodeDecodeError):
        if b"\0" not in content:
            return content.decode()
    from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

    found = from_bytes(content, cp_isolation=_ENCODINGS).best()
    if found is None:
        raise NotationError("That is not a text file, or not in UTF-8 or UTF-16.")
    return str(found)


def read_file(path: str | os.PathLike[str]) -> str:
    try:
        with Path(path).expanduser().open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise NotationError(f'Cannot open "{str(path)[:200]}": {error.strerror}.') from error
    return as_text(content)


def write_file(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Write beside the file and then swap it in, so a failure leaves the old one as it was."""
    target = Path(path).expanduser().resolve()
    draft = target.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise type(error)(f'Cannot save "{path}": {error.strerror}.') from error
    finally:
        if draft.exists():
            draft.unlink()

"""A record with its owner's name on it.

The name is one more key on each line. Readers of format 1 pass over a key that they do not know,
so the file is still an ordinary record.
"""

import json
import re
import unicodedata
from collections.abc import Iterable

from ..core.errors import LimitError, SolitaireError
from ..core.limits import MAX_NAME
from ..practice.record import Attempt

_NAME = re.compile(r'"name"\s*+:\s*+("(?:[^"\\\n]|\\.){0,1200}+")')


def tidy_name(typed: str) -> str:
    """A name on one line, with nothing unprintable in it."""
    letters = unicodedata.normalize("NFC", typed)
    # Persian and other scripts spell with the two joiners.
    kept = (each if each.isprintable() or each in "\u200c\u200d" else " " for each in letters)
    return " ".join("".join(kept).split())


def handed_in(attempts: Iterable[Attempt], name: str) -> tuple[str, str]:
    """The name of the file to hand in, and its text."""
    if len(name) > MAX_NAME:
        raise LimitError(f"A name can have at most {MAX_NAME} characters.")
    if not (name := tidy_name(name)):
        raise SolitaireError("Type your name first, so that your teacher knows whose record it is.")
    file = "-".join(["record", *re.findall(r"\w+", name[:50])]) + ".jsonl"
    return file, "".join(attempt.as_line(name=name) for attempt in attempts)


def names_in(text: str) -> list[str]:
    """The names on a record's lines. A record that was only downloaded has none."""
    names = []
    for spelled in dict.fromkeys(_NAME.findall(text)):
        try:
            names.append(tidy_name(json.loads(spelled))[:MAX_NAME])
        except ValueError:
            continue  # Its line is damaged, and is counted as that.
    return list(dict.fromkeys(filter(None, names)))

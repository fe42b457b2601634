"""The TOML in which variants, games and sets are saved. Reading it never runs code."""

import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..core.errors import NotationError
from ..core.rules import FIELDS
from ..wording.notes import note
from ..wording.words import choose, plain, quoted
from .files import as_text
from .other_layouts import other_format
from .values import whole_number

FORMAT = 3  # The newest. A file is written in the lowest that can state it.
EXPECTED = (
    "A saved file starts like this:\n"
    "    format = 1\n"
    '    name = "Easy Russian"\n'
    "Its [layout] section comes further down."
)


class FileKind(NamedTuple):
    name: str
    newest: int  # The highest format that this kit reads.
    expected: str  # How such a file looks.


_SAVED = FileKind("a saved game or variant", FORMAT, EXPECTED)

# What a word processor or a mail program does to a pasted file.
_MANGLED = str.maketrans(dict.fromkeys("\u00a0\u202f\u2009", " ") | dict.fromkeys("“”„", '"'))
_RULE_WORDS = {plain(key) for key in FIELDS} - {"name"}
_SETTING = re.compile(r"\s*+(\[\[?[\w\s]++\]\]?\s*+(#.*)?$|[\w\s\"'-]++=)")


class Block(str):
    """Text that is written on lines of its own, such as a position. Not for a user's words."""


def write_settings(settings: Mapping[str, object]) -> str:
    """`key = value` lines. Every TOML file of the kit is written with this."""
    return "".join(f"{key} = {_value(value)}\n" for key, value in settings.items())


def _value(value: object) -> str:
    if isinstance(value, Block):
        return '"""\n' + value.replace("\\", "\\\\") + '\n"""'
    if isinstance(value, str):  # TOML escapes what JSON does, and also DEL.
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return str(value).lower()  # A number, or true or false.


def looks_like_toml(text: str) -> bool:
    return bool(re.search(r"(?im)^\W{0,20}(format\s*=|layout\s*\])", text))


def read_document(content: str | bytes, kind: FileKind = _SAVED) -> dict[str, Any]:
    """A saved file's settings, once its format version has been checked."""
    document = _parse(as_text(content, what=kind.name), kind)
    if not document:
        raise NotationError(f"That is empty: it has no settings. {kind.expected}")
    # The version comes first: a newer file may be full of settings that we do not know.
    versions = [document.pop(key) for key in list(document) if key.casefold() == "format"]
    for given in versions:
        version = whole_number(given, "format", 1, 10**9, NotationError)
        if version > kind.newest:
            raise NotationError(
                f"This file is in format {version}, and this kit reads up to format "
                f"{kind.newest}. Install a newer kit to open it."
            )
    return document


def _parse(text: str, kind: FileKind) -> dict[str, Any]:
    # tomllib takes quadratic time on a long dotted key, and no real line is this long.
    if long := re.search(r"(?m)^[^=\n]{2000}", text):
        raise NotationError(f"Line {text.count(chr(10), 0, long.start()) + 1} is too long.")
    # Each repair could also alter a name, so one is made only if the text needs it.
    for repair in (str, _without_title, _unmangled):
        text = repair(text)
        try:
            return tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            problem = error
    raise NotationError(_what_is_wrong(text, str(problem), kind))


def _what_is_wrong(text: str, problem: str, kind: FileKind) -> str:
    """Reword the parser's error so that it says how to fix the file."""
    lines = text.split("\n")
    other = "" if "[[puzzle]]" in text else other_format(text)  # "[[" also starts JSON.
    if other or not any(map(_SETTING.match, lines)):
        cause = other or f"That is not {kind.name}."
        return f"{cause} {kind.expected}"
    at = re.search(r"at line (\d+)", problem)
    number = int(at[1]) if at else len(text.rstrip().split("\n"))
    line = lines[number - 1].strip()
    if "overwrite" in problem or "twice" in problem:
        return f"Line {number}: {quoted(line)} sets what an earlier line has set. Keep only one."
    if typed := re.fullmatch(r"(\w[\w -]{0,20}?)\s*[=:]\s*([^#]{1,200}?)\s*(#.*)?", line):
        key = typed[1].replace(" ", "_")
        cause, value = _respelled(plain(key), typed[2])
        if (fixed := f"{key} = {value}") != line and '"""' not in line:
            cause = cause if value != typed[2] else "a setting is one word, an = and a value"
            return f"Line {number}: write {fixed}, because {cause}."
    return f"Line {number}: {quoted(line)} cannot be read: {problem.split(' (at ')[0]}."


def _respelled(key: str, typed: str) -> tuple[str, str]:
    """The rule of TOML that a typed value may break, and the value as TOML spells it."""
    word = typed.strip("\"'‘’,; ")
    if key in ("wrap", "takeback", "reserveshidden", "arrows"):
        is_on = plain(word) in ("true", "yes", "y", "on", "1")
        return "a switch is true or false", _value(is_on)
    if key == "passes" and not word.isdecimal():
        return 'passes is a number, or "endless"', '"endless"'
    if key in ("down", "up", "reserves"):
        numbers = ", ".join(re.findall(r"\d+", word))
        return "a list goes in square brackets, with commas", f"[{numbers}]"
    if word.isdecimal() and key != "name":
        return "a number stands alone", str(int(word))
    return "words go in straight double quotes", _value(word)


def _without_title(text: str) -> str:
    lines = text.split("\n")
    first = next((at for at, line in enumerate(lines) if _SETTING.match(line)), 0)
    for line in lines[:first]:
        if (typed := re.match(r"\s*([\w ]+):", line)) and plain(typed[1]) in _RULE_WORDS:
            note(f"{quoted(line)} was skipped as a title. A setting has an = after its name.")
    # Lines are blanked, not dropped, so that an error still names the right one.
    return "\n".join(
        "" if at < first or "```" in line[:9] else line for at, line in enumerate(lines)
    )


def _unmangled(text: str) -> str:
    """The text with plain spaces and quotes, and Python's True and False as TOML's."""
    return re.sub(
        r"(?im)= ?(true|false) ?$", lambda found: found[0].lower(), text.translate(_MANGLED)
    )


def section(
    given: object, keys: Iterable[str], what: str, hints: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """A table of settings, with its keys in their standard spelling. `hints` is for `choose`."""
    if not isinstance(given, dict):
        raise NotationError(f"The file needs a [{what}] section.")
    keys, settings = list(keys), {}
    for key, value in given.items():
        standard = choose(key, keys, f"a setting of a saved {what}", hints=hints)
        if standard in settings:
            raise NotationError(f"The file sets {standard} twice.")
        settings[standard] = value
    return settings

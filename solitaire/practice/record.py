"""The lines in which a learner's work is written. docs/record.md describes them."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from operator import itemgetter
from typing import Any, NamedTuple

from ..core.errors import LimitError, NotationError
from .format_1 import upgraded

FORMAT = 2
MAX_RECORD_BYTES = 40_000_000  # About 200,000 attempts.
_MAX_LINE = 2_000_000  # Enough for the largest saved game or set.
_MAX_DAMAGED = 1_000  # With this many more damaged lines than whole ones, a file is no record.
# Where an object starts, unless it is a value inside another. No string holds a bare quote.
_NEXT_LINE = re.compile(r'\{(?<!:\{)(?<!: \{)"\w|\{"format"')
_NEVER = datetime.max.replace(tzinfo=UTC)


class Attempt(NamedTuple):
    """One thing that happened in a task, a drill or a game."""

    id: str  # Random, so that two records merge without doubling.
    when: str  # Local time, with its offset from UTC.
    kind: str  # "task", "drill" or "game".
    what: str  # A task's id, or a game's name.
    deal: str  # A deal's number, or the id of a table that has none.
    result: str
    helped: bool
    game: str = ""  # The id of the rules. Two games may have one name.
    dealt: str = ""  # How the deal was picked: "random", "daily" or "chosen".
    where: str = ""  # Where a task was met: "practice", a set's id, or "" for anywhere else.
    answer: str = ""  # What was answered. For a win, its number of moves.
    code: str = ""  # The cell in which an exercise was answered.

    def as_line(self, **more: str) -> str:
        usual = self._field_defaults
        fields = {key: value for key, value in self._asdict().items() if value != usual.get(key)}
        return _line(fields | more)

    @property
    def moment(self) -> datetime:
        """`when`, ready to compare across time zones. If it is no time, it comes last."""
        try:
            moment = datetime.fromisoformat(self.when)
        except ValueError:
            return _NEVER
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)

    @property
    def day(self) -> date | None:
        """By the learner's own clock."""
        return None if (moment := self.moment) is _NEVER else moment.date()


class Kept(NamedTuple):
    """One version of something that changes, such as a game in progress or a setting."""

    kept: str  # Its kind.
    key: str  # The same in all its versions.
    when: str  # In UTC, so that it sorts as text.
    value: dict[str, str]

    def as_line(self) -> str:
        return _line(self._asdict())


class Record(NamedTuple):
    attempts: dict[str, Attempt]  # By id.
    kept: list[Kept]
    signed: dict[str, list[str]]  # In a hand-in each line has a name. For each, the attempts' ids.
    damaged: int  # Lines that could not be read.


def record_text(content: str | bytes) -> str:
    """A damaged byte spoils only its own line. A failed copy may leave zeros in a file."""
    if len(content) > MAX_RECORD_BYTES:
        raise LimitError(f"A record can have at most {MAX_RECORD_BYTES:,} bytes.")
    if isinstance(content, bytes):
        content = content.decode(json.detect_encoding(content), "replace")
    return content


def read_record(text: str) -> Record:
    attempts: dict[str, Attempt] = {}
    signed: dict[str, list[str]] = {}
    kept, whole, damaged = [], 0, 0
    for line in _lines_in(text):
        try:
            fields = _fields(line)
            if "kept" in fields:
                kept.append(_kept(fields))
            else:
                attempts[fields["id"]] = _attempt(fields)
        except (_Damaged, TypeError, KeyError):
            damaged += 1
            if damaged > whole + _MAX_DAMAGED:
                raise NotationError("That is not a record.") from None
            continue
        whole += 1
        if "kept" not in fields:
            signed.setdefault(str(fields.get("name", "")), []).append(fields["id"])
    return Record(attempts, kept, signed, damaged)


def _lines_in(text: str) -> Iterator[str]:
    """Files get joined, and mail turns line breaks into spaces. So one line may hold several."""
    for line in re.finditer(r"[^\s\0\ufeff\x1a][^\n\r\0]*", text):
        start, end = line.span()
        for following in _NEXT_LINE.finditer(text, start + 1, end):
            yield text[start : following.start()]
            start = following.start()
        yield text[start:end]


def in_order(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Oldest first."""
    return sorted(attempts, key=lambda attempt: attempt.moment)


class _Damaged(Exception):
    pass


_decode = json.JSONDecoder().raw_decode
_values_of = itemgetter(*Attempt._fields)
_TYPES = tuple(Attempt.__annotations__.values())


def _line(fields: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT, **fields}, separators=(",", ":")) + "\n"


def _fields(line: str) -> dict[str, Any]:
    if len(line) > _MAX_LINE or '"format"' not in line or "\ufffd" in line:
        raise _Damaged
    try:
        fields: dict[str, Any] = _decode(line)[0]
    except (ValueError, RecursionError):
        raise _Damaged from None
    if fields["format"] > FORMAT:
        raise NotationError(
            "This record was written by a newer kit. Install that kit to use it; "
            "this one leaves it as it is."
        )
    return fields


def _attempt(fields: dict[str, Any]) -> Attempt:
    values = _values_of(Attempt._field_defaults | fields)
    if tuple(map(type, values)) != _TYPES:
        raise _Damaged
    attempt = Attempt._make(values)
    if fields["format"] == 1:
        return attempt._replace(**upgraded(attempt.kind, attempt.what, attempt.deal))
    return attempt


def _kept(fields: dict[str, Any]) -> Kept:
    kept = Kept._make(fields[key] for key in Kept._fields)
    if type(kept.value) is not dict or set(map(type, (*kept[:3], *kept.value.values()))) != {str}:
        raise _Damaged
    return kept

"""The lines in which a learner's work is written. docs/record.md describes them."""

import json
import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from operator import itemgetter
from typing import Any, NamedTuple

from ..core.errors import NotationError
from .format_1 import upgraded

FORMAT = 2
MAX_RECORD_BYTES = 40_000_000  # About 200,000 attempts.
_MAX_LINE = 2_000_000  # Enough for the largest saved game or set.
_MAX_DAMAGED = 1_000  # With this many more damaged lines than whole ones, a file is no record.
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
    names: set[str]  # A record that is handed in has the student's name on each line.
    damaged: int  # Lines that could not be read.


def read_record(text: str) -> Record:
    attempts: dict[str, Attempt] = {}
    kept, names, whole, damaged = [], set(), 0, 0
    for line in re.finditer(r"\S[^\n]*", text):
        try:
            fields = _fields(line[0])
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
        if isinstance(fields.get("name"), str):
            names.add(fields["name"])
    return Record(attempts, kept, names, damaged)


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
    if len(line) > _MAX_LINE or '"format"' not in line:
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

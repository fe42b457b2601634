"""The answers to "can this be won?"."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from ..core.moves import Move


class Verdict(StrEnum):
    """Each is a string: `Verdict.WON == "won"`, and it prints as one, in a list or a dict too."""

    WON = "won"
    LOST = "lost"  # Proved.
    UNKNOWN = "unknown"  # The budget ran out.

    def __repr__(self) -> str:
        return repr(self.value)


class Finding(NamedTuple):
    """The result of one search. `positions` is how many it searched."""

    verdict: Verdict
    positions: int
    line: Callable[[], list[Move]] = list  # Works out the winning moves, if there are any.

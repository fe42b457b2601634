"""The three answers to "can this be won?"."""

from enum import StrEnum


class Verdict(StrEnum):
    """Each is a string: `Verdict.WON == "won"`, and it prints as one, in a list or a dict too."""

    WON = "won"
    LOST = "lost"  # Proved.
    UNKNOWN = "unknown"  # The budget ran out.

    __repr__ = str.__repr__

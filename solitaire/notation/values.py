"""Checks on the numbers and switches that people pass in."""

import operator
from typing import Any

from ..core.errors import RulesError, SolitaireError
from ..wording.words import is_blank, quoted


def whole_number(
    value: Any, what: str, low: int, high: int, error: type[SolitaireError] = RulesError
) -> int:
    """`value` as an int in this range. NumPy integers and "3" pass; True and 2.5 do not."""
    if isinstance(value, str) and len(value) < 30 and value.strip().isdecimal():
        value = int(value)
    is_whole = hasattr(value, "__index__") and not isinstance(value, bool)
    if not is_whole or not low <= operator.index(value) <= high:
        ending = ". Type one first" if is_blank(value) else f", not {quoted(value)}"
        raise error(f"{what} must be a whole number from {low:,} to {high:,}{ending}.")
    return operator.index(value)


def yes_or_no(value: object, what: str) -> bool:
    """`value` as a bool. The words count too, since bool("no") would be True."""
    word = str(value).strip().casefold()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise RulesError(f"{what} must be True or False, not {quoted(value)}.")
    return word in ("true", "yes", "on", "1")

"""Reading a number as a person types it: "9", "09", "nine", "1,200", "1/4" or "25%"."""

import math
import re
import unicodedata
from numbers import Real

from ..core.errors import NotationError
from ..wording.words import is_blank, quoted

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {"none": 0}
for _tens, _word in enumerate(_TENS.split(), 2):
    _WORDS[_word] = 10 * _tens
    _WORDS |= {_word + ones: 10 * _tens + _WORDS[ones] for ones in _SMALL.split()[1:10]}

_NUMBER = re.compile(
    r"(?:(?P<digits>[-+]?(?:(?:\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.\d+)?|\.\d+))"
    r"(?: ?[/⁄] ?(?P<under>[1-9]\d*)| ?(?P<percent>%))?"
    r"|(?P<words>[a-z]+?(?:[- ][a-z]+)??))"
    r"(?: (?:cards?|moves?|rows?|columns?|deals?|games?|times?))?[.!]?"
)


def read_number(typed: object) -> float:
    """A unit may follow the number, as in "9 cards"."""
    if isinstance(typed, Real) and math.isfinite(typed):
        return float(typed)
    text = unicodedata.normalize("NFKC", str(typed)[:60]).casefold().replace("−", "-")
    if is_blank(typed):
        raise NotationError("Type a number first, such as 12.")
    found = _NUMBER.fullmatch(" ".join(text.split()))
    if found and found["digits"]:
        divisor = 100 if found["percent"] else int(found["under"] or 1)
        return float(re.sub("[, ]", "", found["digits"])) / divisor
    if found and (word := re.sub("[- ]", "", found["words"])) in _WORDS:
        return _WORDS[word]
    raise NotationError(f"{quoted(typed)} cannot be read as a number. Type one like 12.")

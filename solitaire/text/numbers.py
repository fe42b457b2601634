"""Reading a number as a person types it: "9", "09", "nine", "1,200" or "twenty-one"."""

import re
import unicodedata

from ..core.errors import NotationError
from .words import quoted

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {"none": 0}
for _tens, _word in enumerate(_TENS.split(), 2):
    _WORDS[_word] = 10 * _tens
    _WORDS |= {_word + ones: 10 * _tens + _WORDS[ones] for ones in _SMALL.split()[1:10]}

_DIGITS = re.compile(r"([-+]?(?:(?:\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.\d+)?|\.\d+))\s*(\D*)")
_SCALES = {"hundred", "thousand", "million", "dozen", "half", "point", "and", "or"}


def read_number(typed: object) -> float:
    """A unit after the number, as in "9 cards", is passed over."""
    text = unicodedata.normalize("NFKC", str(typed)[:60]).casefold().replace("−", "-").strip()
    number: float | None = None
    if found := _DIGITS.fullmatch(text):
        number, rest = float(re.sub("[, ]", "", found[1])), re.findall(r"\w+", found[2])
    else:
        rest = re.findall(r"\w+", text)
        for size in (2, 1):
            if number is None and (number := _WORDS.get("".join(rest[:size]))) is not None:
                rest = rest[size:]
    if number is None or any(w in _WORDS or w in _SCALES or not w.isalpha() for w in rest):
        raise NotationError(f"{quoted(typed)} is not a number that I can read. Type one like 12.")
    return number

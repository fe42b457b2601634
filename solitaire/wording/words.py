"""Small helpers for sentences, and for understanding a word that is nearly right."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping

from ..core.errors import RulesError


def listed(things: Iterable[object], joiner: str = "and") -> str:
    """Things in a sentence: "a, b and c"."""
    *others, last = [str(thing) for thing in things] or ["nothing"]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, noun: str) -> str:
    """A count with its noun: "1 card", "1,200 cards"."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def quoted(value: object) -> str:
    """A user's value for a message, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a number that long"
    text = f'"{value}"' if isinstance(value, str) else repr(value)
    return text if len(text) <= 50 else text[:46] + " …"


def is_blank(value: object) -> bool:
    """True for what an empty box gives."""
    return isinstance(value, str) and not value.strip()


def is_not(value: object, what: str) -> str:
    """The start of an error: '"8X" is not a card.' For an empty box, it asks for one."""
    return f"Type {what} first." if is_blank(value) else f"{quoted(value)} is not {what}."


def plain(word: str) -> str:
    """A word without its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", word).casefold()).replace(
        "colour", "color"
    )


def choose(
    given: object,
    choices: Iterable[str],
    what: str,
    aliases: Mapping[str, str] | None = None,
    hints: Mapping[str, str] | None = None,
    offer: str = "",
) -> str:
    """The choice that `given` spells, whatever its case, spacing and punctuation.

    An alias counts as its choice. A word in `hints` is refused, with that sentence.
    An error ends by listing the choices, or with `offer`.
    """
    choices = list(choices)
    if type(given) is str and given in choices:
        return given
    known = {plain(choice): choice for choice in choices}
    known |= {plain(alias): to for alias, to in (aliases or {}).items() if to in choices}
    word = plain(given[:200]) if isinstance(given, str) else ""
    if word in known:
        return known[word]
    guesses = {plain(other): f" {hint}" for other, hint in (hints or {}).items()}
    guesses |= {spelling: f' Did you mean "{choice}"?' for spelling, choice in known.items()}
    near = difflib.get_close_matches(word, guesses, n=1, cutoff=0.7)
    near += [each for each in guesses if len(word) > 2 and (word in each or each in word)]
    guess = guesses[near[0]] if near else ""
    options = offer or listed(map(quoted, choices), "or")
    raise RulesError(f"{is_not(given, what)}{guess} Choose from {options}.")

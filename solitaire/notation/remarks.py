"""Telling a title or a note from a mistyped line of a table, which must never be skipped."""

import difflib
import re

from ..core.cards import SUITS
from .move_text import card_or_none
from .table_lines import HEADINGS, Line, card_in, tokens

_RANKS = "ACE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN|JACK|QUEEN|KING|10|[2-9ATJQK]"
_GLUED_CARDS = re.compile(r"((10|[2-9ATJQK])[CDHS]){2,}")
# The words with which someone might spell out a column.
_COLUMN_WORD = re.compile(
    rf"{_RANKS}|[0-9]+|OF|AND|THEN?|ON|UNDER|OVER|FACE|UP|DOWN|HIDDEN|CARDS?|COL(UMN)?|PILE"
)
_SUITS = [suit.upper() for suit in SUITS]


def is_only_cards(line: Line) -> bool:
    """A line with cards and no words is a column, even if it is badly typed."""
    words = [word for word in _real_words(line.rest) if not _GLUED_CARDS.fullmatch(word)]
    return not words and any(map(card_in, tokens(line.rest)))


def is_remark(line: Line, follows_remark: bool) -> bool:
    """True only if the line cannot be a mistyped column or heading."""
    if re.match(r"\d+[-./]\d+[-./]\d+", line.text):  # A date.
        return True
    if re.fullmatch(r"[-=*_]+", line.text):  # An underline, or else a space.
        return follows_remark
    if near_heading(line) or re.match(r":|[A-Z].*:", line.label):
        return False
    words = re.findall(r"\w+", line.text)
    cards = [word for word in words if card_or_none(word) or _GLUED_CARDS.fullmatch(word)]
    suits = [word for word in words if _is_suit(word)]
    others = [
        word
        for word in _real_words(line.text)
        if word not in cards + suits and not _COLUMN_WORD.fullmatch(word)
    ]
    if set(cards) == {"AS"}:  # Also a word.
        return len(_real_words(line.text)) > 1 and bool(others)
    if cards:
        return len(others) > 1 and not card_or_none(words[0]) and not _is_named_pile(line)
    if suits and any(re.fullmatch(_RANKS, word) for word in words):  # "3 spades"
        return bool(others) and not re.search(r"\b(COL|COLUMN|PILE)\b.*:", line.text)
    return bool(_real_words(line.text))


def may_be_a_space(line: Line) -> bool:
    return bool(
        re.fullmatch(r"(\W*+\b(BLANK|GAP|NOTHING|EMPTY|SPACE|HERE|COLUMN)\b)+\W*", line.text)
    )


def near_heading(line: Line) -> str:
    """The heading that this line seems meant to start with, if any."""
    start = re.match(r"([A-Z]{3,})(?:\s*:|\s+(?:(\d+$)|YES|[CDHS]\s?-|(10|\w)[CDHS]\b))", line.text)
    if not start:
        return ""
    near = "".join(difflib.get_close_matches(start[1], HEADINGS, n=1, cutoff=0.76))
    # A word and a number, as in "Stack 1", is the usual form of a title too.
    return "" if start[2] and near not in (start[1], "PASSES") else near


def _is_named_pile(line: Line) -> bool:
    _, colon, rest = line.text.partition(":")
    return bool(colon) and all(map(card_or_none, re.findall(r"\w+", rest)))


def _is_suit(word: str) -> bool:
    return len(word) > 3 and bool(difflib.get_close_matches(word, _SUITS, n=1, cutoff=0.8))


def _real_words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]{3,}", text)

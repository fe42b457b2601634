"""One line of a typed table: a heading, a pile, or a remark.

    line    = [bullet] (heading ":" anything | [label] pile) ["#" comment]
    label   = ":" | ["Column" | "Col" | "Pile" | "Stack"] number [":" | "." | ")"]
    pile    = "none" | "empty" | "-" | (card | "<" card... ">")...

Round and square brackets do as well as < >, and "?" is a card that has not been seen.
A title or a note is skipped, but a mistyped pile must never be taken for one.
"""

import difflib
import re
from typing import NamedTuple

from ..core.cards import SUITS, UNKNOWN, Card
from ..core.errors import NotationError
from ..wording.words import quoted
from .move_text import card_or_none, tidy

# Each heading as it may be typed, with the one that it stands for.
HEADINGS = {
    **dict.fromkeys(("FOUNDATIONS", "FOUNDATION", "FOUNDS", "HOME"), "FOUNDATIONS"),
    **dict.fromkeys(("STOCK", "TALON"), "STOCK"),
    **{heading: heading for heading in ("WASTE", "PASSES", "PARTIAL")},
}

# The headings that only some games have. In another game, such a line may be a note.
PILE_HEADINGS = {
    **dict.fromkeys(("FREECELLS", "FREE CELLS", "FREECELL", "CELLS", "CELL", "FC"), "FREECELLS"),
    **dict.fromkeys(("RESERVE", "RESERVES"), "RESERVE"),
    "FINISHED": "FINISHED",
    **dict.fromkeys(("REDEALS", "REDEAL", "RE-DEALS", "REDEALS USED"), "REDEALS"),
}

_MARGIN = ' \t,;"'
_BULLET = re.compile(r"[-*+>•◦▪·‣](\s+|$)")
_SECTION = re.compile(r"(TABLEAU|COLUMNS)\s*(:\s*|$)|```\w*$")
_HEADING = re.compile(rf"({'|'.join(HEADINGS)})\s*:(.*)")
_PILE_HEADING = re.compile(rf"({'|'.join(PILE_HEADINGS)})(?:\s*[0-9]{{1,2}})?\s*:(.*)")
_LABEL = re.compile(
    r":|(?:(?:COLUMN|COL\.?|PILE|STACK|TABLEAU)\s*)?([0-9]{1,3})(?:\s*[:.)]|(?=[\s,;])|$)"
)
# "Stack 1" alone on a line is a title, unless a column 2 follows. "Column 1:" is always a space.
_FIRST_LABEL = re.compile(r"(?!COLUMN\s*1\s*:)[A-Z.]+\s*1\s*[:.)]?")
_TOKEN = re.compile(r'[<>()\[\]]|[^<>()\[\]\s,;"]+')
_CLOSER = {"<": ">", "(": ")", "[": "]"}
_NOTHING = re.compile(r"[\s<(\[]*+(NONE|EMPTY|SPACE|-*)[\s>)\].]*+")

_RANKS = "ACE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN|JACK|QUEEN|KING|10|[2-9ATJQK]"
_GLUED_CARDS = re.compile(r"((10|[2-9ATJQK])[CDHS]){2,}")
# The words with which someone might spell out a column.
_COLUMN_WORD = re.compile(
    rf"{_RANKS}|[0-9]+|OF|AND|THEN?|ON|UNDER|OVER|FACE|UP|DOWN|HIDDEN|CARDS?|COL(UMN)?|PILE"
)
_SUITS = [suit.upper() for suit in SUITS]


class Line(NamedTuple):
    number: int
    indent: int
    text: str  # Tidied, and without its bullet and comment.
    heading: str  # A value of HEADINGS, or "".
    label: str  # "COL 1:", ":" or "".
    column: int | None  # The number in the label.
    rest: str  # What follows the heading or the label.


class Typed(NamedTuple):
    card: Card
    hidden: bool


def lines_of(text: str) -> list[Line]:
    """The lines of a text, without the blank ones."""
    lines = [_line(number, tidy(typed)) for number, typed in enumerate(text.split("\n"), 1)]
    lines = [line for line in lines if line.text or line.label]
    numbers = [line.column for line in lines if line.column]
    if numbers[:2] == [1, 2]:
        return lines
    return [line for line in lines if not (line.label and _FIRST_LABEL.fullmatch(line.text))]


def _line(number: int, typed: str) -> Line:
    indent = len(typed) - len(typed.lstrip(_MARGIN))
    text = _without_comment(typed).strip().strip(_MARGIN)
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    if section := _SECTION.match(text):
        text, bullet = text[section.end() :], None
    if heading := _HEADING.fullmatch(text):
        return Line(number, indent, text, HEADINGS[heading[1]], "", None, heading[2].strip(_MARGIN))
    if label := _LABEL.match(text):
        column = int(label[1]) if label[1] else None
        return Line(number, indent, text, "", label[0], column, text[label.end() :])
    return Line(number, indent, text, "", bullet[0] if bullet else "", None, text)


def _without_comment(typed: str) -> str:
    before, _, comment = typed.partition("#")
    words = re.findall(r"\w+", comment)
    # "# # 4H" is someone's way to write face-down cards, and must not pass for a comment.
    return typed if "#" in comment and words and all(map(card_or_none, words)) else before


def pile_heading(line: Line) -> tuple[str, str]:
    """The value of PILE_HEADINGS that starts a line, and the rest. Else two empty texts."""
    found = _PILE_HEADING.fullmatch(line.text)
    return (PILE_HEADINGS[found[1]], found[2].strip(_MARGIN)) if found else ("", "")


def tokens(text: str) -> list[str]:
    """The words and brackets of a text."""
    return _TOKEN.findall(text)


def card_in(token: str) -> Card | None:
    return UNKNOWN if token == "?" else card_or_none(token)


def says_nothing(text: str) -> bool:
    """True for "none", "-" and so on. Not for "[]", which may stand for a face-down card."""
    found = _NOTHING.fullmatch(text)
    return bool(found and (found[1] or not text.strip()))


def read_pile(text: str) -> list[Typed]:
    """The cards of a pile, each with whether it was typed as face down."""
    if says_nothing(text):
        return []
    pile: list[Typed] = []
    closer, opened_at = "", 0
    for token in tokens(text):
        if card := card_in(token):
            pile.append(Typed(card, hidden=bool(closer) or card == UNKNOWN))
        elif token in _CLOSER and not closer:
            closer, opened_at = _CLOSER[token], len(pile)
        elif token == closer and len(pile) > opened_at:
            closer = ""
        elif token in "<>()[]":
            raise NotationError("brackets go around face-down cards, like <QS> or <??>.")
        else:
            remark = " Start a remark with #." if token.isalpha() and len(token) > 2 else ""
            raise NotationError(
                f"{quoted(token)} is not a card. Write cards like 8C, 10H or <QS>.{remark}"
            )
    if closer:
        raise NotationError(f'a "{closer}" is missing after the face-down cards.')
    return pile


def is_only_cards(line: Line) -> bool:
    """A line with cards and no words is a column, even if it is badly typed."""
    words = [word for word in _real_words(line.rest) if not _GLUED_CARDS.fullmatch(word)]
    return not words and any(map(card_in, tokens(line.rest)))


def is_remark(line: Line, follows_remark: bool) -> bool:
    """True only if the line cannot be a mistyped column or heading."""
    if re.match(r"\d+[-./]\d+[-./]\d+", line.text):  # A date.
        return True
    if re.fullmatch(
        r"[-=*_]+", line.text
    ):  # Under a title, an underline. Elsewhere it may mean a space.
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
    if set(cards) == {"AS"}:  # This may be the word "as", and not the Ace of spades.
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

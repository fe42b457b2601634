"""The grammar of one line of a typed table.

    line    = [bullet] (heading ":" anything | [label] pile) ["#" comment]
    label   = ":" | ["Column" | "Col" | "Pile" | "Stack"] number [":" | "." | ")"]
    pile    = "none" | "empty" | "-" | (card | "<" card... ">")...

Round and square brackets do as well as < >, and "?" is a card that has not been seen.
"""

import re
from typing import NamedTuple

from ..core.cards import UNKNOWN, Card
from ..core.errors import NotationError
from ..wording.words import quoted
from .move_text import card_or_none, tidy

# Each heading as it may be typed, with the one that it stands for.
HEADINGS = {
    **dict.fromkeys(("FOUNDATIONS", "FOUNDATION", "FOUNDS", "HOME"), "FOUNDATIONS"),
    **dict.fromkeys(("STOCK", "TALON"), "STOCK"),
    **{heading: heading for heading in ("WASTE", "PASSES", "PARTIAL")},
}

# The headings of piles that only some games have. In another game, such a line may be a note.
PILE_HEADINGS = {
    **dict.fromkeys(("FREECELLS", "FREE CELLS", "FREECELL", "CELLS", "CELL", "FC"), "FREECELLS"),
    **dict.fromkeys(("RESERVE", "RESERVES"), "RESERVE"),
    "FINISHED": "FINISHED",
}

_MARGIN = ' \t,;"'
_BULLET = re.compile(r"[-*+>•◦▪·‣](\s+|$)")
_SECTION = re.compile(r"(TABLEAU|COLUMNS)\s*(:\s*|$)|```\w*$")
_HEADING = re.compile(rf"({'|'.join(HEADINGS)})\s*:(.*)")
_PILE_HEADING = re.compile(rf"({'|'.join(PILE_HEADINGS)})(?:\s*[0-9]{{1,2}})?\s*:(.*)")
_LABEL = re.compile(
    r":|(?:(?:COLUMN|COL\.?|PILE|STACK|TABLEAU)\s*)?([0-9]{1,3})(?:\s*[:.)]|(?=[\s,;])|$)"
)
# Alone on a line, these may be a title. "Column 1:" and "1:" are always a space.
_FIRST_LABEL = re.compile(r"(?!COLUMN\s*1\s*:)[A-Z.]+\s*1\s*[:.)]?")
_TOKEN = re.compile(r'[<>()\[\]]|[^<>()\[\]\s,;"]+')
_CLOSER = {"<": ">", "(": ")", "[": "]"}
_NOTHING = re.compile(r"[\s<(\[]*+(NONE|EMPTY|SPACE|-*)[\s>)\].]*+")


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
    """Is this a way to say that a pile has no cards? Bare brackets could be a face-down card."""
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

"""Recognizing text that is laid out some other way, so that an error can say so."""

import re
from contextlib import suppress
from itertools import pairwise

from ..core.errors import NotationError
from ..core.rules import RulesData
from .table_lines import Line, Typed, card_in, read_pile, says_nothing, tokens

EXPECTED = (
    "Write a line for each column, with face-down cards in < >, such as:\n"
    "    <JD> AS QH\n"
    "    <2D> <7C> 10H\n"
    "The most buried card comes first."
)
ROWS_OR_COLUMNS = (
    "Is that typed in rows, as the table looks? It can be read both ways. If each line is a "
    'column, number them: "1: ", "2: " and so on. If each is a row, type it again by columns.'
)


def other_format(text: str) -> str:
    """What the text is instead, if it is empty or in a format that other programs use."""
    if not text.strip():
        return "That is empty."
    if re.match(r'\s*+(\{|\[\s*+[\[{"\d])', text) and re.search(r'"|\]\s*+[,\]]|\d,', text):
        return "That looks like JSON from another program, which the kit does not read."
    if re.search(r"\d{40}", text):
        return "That looks like another program's string of digits, which the kit does not read."
    return ""


def not_a_table(text: str, lines: list[Line]) -> str:
    """Say what kind of text this is, if it is not a table. "" means a table with a mistake."""
    if found := other_format(text):
        return found
    if re.search(r"(?im)^\s*+\[layout\]", text):
        return "That is a saved game or variant, for sol.load_game or sol.load_rules."
    columns = [line for line in lines if _starts_with_a_card(line)]
    if columns and any(line.column == 0 for line in lines):
        return "That looks like another program's piles, numbered from 0. Columns start at 1."
    if not columns and not any(line.heading or line.label == ":" for line in lines):
        return "That does not look like a table: no line of it is a column of cards."
    return ""


def could_be_rows(lines: list[Line], rules: RulesData, partial: bool) -> bool:
    """True if the lines can also be read as the rows of a table, from the top down."""
    if any(line.column or line.label == ":" or says_nothing(line.text) for line in lines):
        return False  # A column's number, or a space, settles it.
    rows = _rows(lines)
    sizes = [len(row) for row in rows]
    hidden = [sum(typed.hidden for typed in row) for row in rows]
    # Going down a table, rows get no longer and no more hidden, and the last is all face up.
    if len(rows) < 2 or not (_never_grows(sizes) and _never_grows(hidden)) or hidden[-1]:
        return False
    if partial:  # Nearly any few cards pass that test, so these must be as wide as the game.
        return len(rows) > 3 and sizes[0] == rules.layout.columns
    return sizes[0] <= rules.layout.columns


def fits_better_as_rows(lines: list[Line], rules: RulesData) -> bool:
    """True if more cards fit one in the line above than fit the one to their left."""
    rows = [[typed.card for typed in row] for row in _rows(lines)]
    if [len(row) for row in rows] == [down + up for down, up in rules.shape]:
        return False  # In a new deal, cards fit only by chance.
    along = sum(card in rules.takes.get(onto, ()) for row in rows for onto, card in pairwise(row))
    down = sum(
        any(card in rules.takes.get(onto, ()) for onto in above)
        for above, row in pairwise(rows)
        for card in row
    )
    return down > along


def _rows(lines: list[Line]) -> list[list[Typed]]:
    rows = []
    for line in filter(_starts_with_a_card, lines):
        with suppress(NotationError):  # A note may start with a card too.
            rows.append(read_pile(line.rest))
    return rows


def _never_grows(counts: list[int]) -> bool:
    return counts == sorted(counts, reverse=True)


def _starts_with_a_card(line: Line) -> bool:
    words = [token for token in tokens(line.rest) if token not in "<>()[]"]
    is_prose = words[:1] == ["AS"] and len(words) > 1 and not card_in(words[1])
    return not line.heading and bool(words and card_in(words[0])) and not is_prose

"""Recognizing text that is laid out some other way, so that an error can say so."""

import re
from itertools import pairwise

from ..core.cards import Card
from ..core.rules import RulesData
from .table_lines import Line, card_in, tokens

EXPECTED = (
    "Write a line for each column, with face-down cards in < >, such as:\n"
    "    <JD> AS QH\n"
    "    <2D> <7C> 10H\n"
    "The most buried card comes first."
)
IN_ROWS = "That seems to be typed in rows, as the table looks, and not a column at a time."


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


def could_be_rows(lines: list[Line], rules: RulesData) -> bool:
    """The first row of a table has a card for each column, and no row is longer than the last."""
    sizes = [len(row) for _, row in _rows(lines)]
    return len(sizes) > 3 and sizes[0] == rules.layout.columns and sizes == sorted(sizes)[::-1]


def must_be_rows(lines: list[Line], rules: RulesData) -> bool:
    """True if it is indented like stairs, or is possible only as the rows of an opening deal."""
    if not could_be_rows(lines, rules):
        return False
    indents, rows = zip(*_rows(lines), strict=True)
    if len(set(indents)) > 2 and list(indents) == sorted(indents):
        return True
    heights = [down + up for down, up in zip(rules.layout.down, rules.layout.up, strict=True)]
    opening = [sum(height > row for height in heights) for row in range(max(heights))]
    only_runs = rules.groups != "any" and max(rules.layout.up) == 1 and rules.stock == "waste"
    fits = all(card in rules.takes.get(onto, ()) for row in rows for onto, card in pairwise(row))
    is_marked = any("<" in line.rest for line in lines if not line.heading)
    return only_runs and [len(row) for row in rows] == opening and not fits and not is_marked


def _rows(lines: list[Line]) -> list[tuple[int, list[Card]]]:
    """The indent and the cards of each line, leaving out those that are labeled as columns."""
    return [
        (line.indent, [card for token in tokens(line.rest) if (card := card_in(token))])
        for line in lines
        if not line.label and _starts_with_a_card(line)
    ]


def _starts_with_a_card(line: Line) -> bool:
    words = [token for token in tokens(line.rest) if token not in "<>()[]"]
    is_prose = words[:1] == ["AS"] and len(words) > 1 and not card_in(words[1])
    return not line.heading and bool(words and card_in(words[0])) and not is_prose

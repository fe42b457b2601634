"""A line of moves in words, and what it gains."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import Move
from ..core.playing import after
from ..game.table import Table
from ..players.links import tables_along
from ..wording.words import listed

_SPELLED_OUT = 4  # Moves.


def in_words(table: Table, line: Sequence[Move]) -> list[str]:
    return list(map(Table.describe, tables_along(table, line), line))


def column_of(table: Table, card: Card) -> int:
    """From 1, or 0 if it is face up in none."""
    return next((at for at, column in enumerate(table.columns, 1) if card in column.up), 0)


class Gain(NamedTuple):
    words: str  # To follow a card's need: "to turn up a card in column 5". It may be empty.
    columns: tuple[int, ...] = ()  # Where cards turn up.


def gain_of(table: Table, line: Sequence[Move]) -> Gain:
    end = reduce(after, (move for move in line if not move.is_redeal), table)
    pairs = enumerate(zip(table.columns, end.columns, strict=True), 1)
    columns = [number for number, (was, now) in pairs if was.down != now.down]
    if end.is_won:
        return Gain("for the win")
    if not columns:
        return Gain("")
    what = "a card in column" if len(columns) == 1 else "cards in columns"
    return Gain(f"to turn up {what} {listed(columns)}", tuple(columns))


def merit_of(table: Table, line: Sequence[Move]) -> str:
    """What a line achieves, as a sentence that begins with its first move."""
    first, *then = in_words(table, line)
    gain = gain_of(table, line).words
    if not gain:
        return f"{first[0].upper()}{first[1:]} is better."
    deed = "wins" if gain.startswith("for") else gain.replace("to turn", "turns")
    if len(then) >= _SPELLED_OUT:
        return f"{first}, then {then[0]}, starts a line of {len(line)} moves that {deed}."
    return f"{first}, then {listed(then)}, {deed}." if then else f"{first} {deed}."

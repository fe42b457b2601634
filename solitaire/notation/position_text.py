"""Positions as text, and back. docs/formats.md describes the format."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import reduce

from ..core.cards import RANK_LETTERS, SUIT_LETTERS, UNKNOWN, Card
from ..core.errors import LimitError, NotationError
from ..core.limits import MAX_COLUMNS, MAX_POSITION_TEXT
from ..core.piles import EMPTY, Pile
from ..core.playing import settled, with_foundation
from ..core.rules import RulesData
from ..core.state import S, State
from ..wording.narration import not_in_deck
from ..wording.notes import note
from ..wording.words import counted, listed, quoted
from .files import as_text
from .move_text import card_or_none
from .other_layouts import (
    EXPECTED,
    ROWS_OR_COLUMNS,
    could_be_rows,
    fits_better_as_rows,
    not_a_table,
)
from .table_lines import (
    Line,
    Typed,
    is_only_cards,
    is_remark,
    lines_of,
    may_be_a_space,
    near_heading,
    pile_heading,
    read_pile,
    says_nothing,
    tokens,
)
from .values import whole_number


def write_table(table: State) -> str:
    lines = ["Partial: yes"] if table.partial else []
    if any(table.home):
        lines.append("Foundations: " + " ".join(_foundations(table)))
    lines += ["Finished: " + _written(Pile((), run[::-1])) for run in table.runs]
    if any(table.cells):
        lines.append("Freecells: " + " ".join(card.code if card else "-" for card in table.cells))
    if table.in_reserve:
        lines += [f"Reserve: {_written(pile) or '-'}" for pile in table.reserves]
    for heading, cards in (("Talon", table.stock), ("Waste", table.waste)):
        if cards:
            lines.append(f"{heading}: " + " ".join(card.code for card in cards))
    if table.passes:
        lines.append(f"Passes: {table.passes}")
    if table.redeals:
        lines.append(f"Redeals: {table.redeals}")
    return "\n".join(lines + [_written(column) or ":" for column in table.columns])


def _foundations(table: State) -> Iterator[str]:
    """Each by its suit and its last card's rank: "H-5"."""
    for suit, (first, *_) in table.rules.home_order.items():
        for place in table.rules.foundations_for(first):
            last = table.pile(place).uncovered
            yield f"{SUIT_LETTERS[suit]}-{RANK_LETTERS[last.rank if last else 0]}"


def _written(pile: Pile) -> str:
    return " ".join([f"<{card.code}>" for card in pile.down] + [card.code for card in pile.up])


def read_table(kind: type[S], text: str | bytes, rules: RulesData, unknown_allowed: bool) -> S:
    text = as_text(text, MAX_POSITION_TEXT, "a position")
    lines, reader = lines_of(text), _Reader(rules, unknown_allowed)
    try:
        reader.read(lines)
    except NotationError as error:
        if instead := not_a_table(text, lines):
            raise NotationError(f"{instead} {EXPECTED}") from None
        if could_be_rows(lines, rules, reader.partial):
            raise NotationError(f"{error} Is it typed in rows? {EXPECTED}") from None
        raise
    table = reader.table(kind)
    if could_be_rows(lines, rules, table.partial):
        if not _is_our_own(lines, table):
            raise NotationError(f"{ROWS_OR_COLUMNS} {EXPECTED}")
        # What the kit wrote must always open, so here we can only remark on it.
        if fits_better_as_rows(lines, rules):
            note(f"Each line was read as a column. {ROWS_OR_COLUMNS}")
    return settled(table)


def _is_our_own(lines: list[Line], table: State) -> bool:
    """True if the table is spelled as `write_table` spells it, with its lines indented alike."""
    own = write_table(table).upper().split("\n")
    typed = [line for line in lines if line.text in own]
    return [line.text for line in typed] == own and len({line.indent for line in typed[1:]}) == 1


def refuse_stray_stock(table: State) -> None:
    """If a typed table has a stock and its game has none, the wrong game was probably chosen."""
    if table.stock and not table.rules.has_stock and not table.partial:
        raise NotationError(
            f"That has a stock, and {table.rules.name} has none. Choose its game first."
        )


@dataclass
class _Reader:
    """Collects a position line by line, and remembers where each card was given.

    A line that is not a heading or a column is set aside. If the other lines hold every card, it
    was a title or a note. Otherwise it is an error, unless it is clearly a remark.
    """

    rules: RulesData
    unknown_allowed: bool
    columns: list[Pile] = field(default_factory=list)
    home: list[tuple[Card, ...]] = field(default_factory=list)  # Each, from its first card.
    suits_given: Counter[str] = field(default_factory=Counter)
    cells: list[Card | None] = field(default_factory=list)
    reserves: list[Pile] = field(default_factory=list)
    stock: tuple[Card, ...] = ()
    waste: tuple[Card, ...] = ()
    passes: int = 0
    redeals: int | None = None
    partial: bool = False
    line: int = 0
    unknowns: int = 0
    headings: set[str] = field(default_factory=set)
    given_on: dict[Card, list[int]] = field(default_factory=dict)
    remarks: list[int] = field(default_factory=list)  # The numbers of their lines.
    doubts: list[str] = field(default_factory=list)  # What is wrong with each line set aside.
    gap: str = ""  # The error to give if a remark lies between columns, where it may mean a space.

    def read(self, lines: list[Line]) -> None:
        for line in lines:
            self.line = line.number
            try:
                self._read_line(line)
            except NotationError as error:
                # If a mistyped column was set aside, later labels seem wrong. Blame that column.
                is_label = line.column is not None and line.column > len(self.columns) + 1
                message = (
                    self.doubts[0]
                    if self.doubts and is_label
                    else self._with_line_number(line, error)
                )
                raise NotationError(message) from None
        fault = self._wrong_columns() or self._wrong_cards()
        if self.doubts and (fault or self.partial):
            raise NotationError(self.doubts[0])
        if fault:
            skipped = f" Line {self.remarks[0]} was read as a remark." if self.remarks else ""
            raise NotationError(fault + skipped)

    def table(self, kind: type[S]) -> S:
        rules = self.rules
        cells = self.cells + [None] * (rules.cells - len(self.cells))
        reserves = self.reserves + [EMPTY] * (len(rules.reserves) - len(self.reserves))
        table = kind(
            rules, tuple(self.columns), (0, 0, 0, 0) * rules.decks, self.stock, self.waste,
            self.passes, self.partial, tuple(cells), tuple(reserves), (), self.redeals or 0,
        )  # fmt: skip
        return reduce(with_foundation, filter(None, self.home), table)

    def _with_line_number(self, line: Line, error: object) -> str:
        column = len(self.columns) + 1
        needs_number = column != line.number and not (line.heading or line.column)
        hint = f" That line is column {column}." if needs_number and is_only_cards(line) else ""
        return f"Line {line.number}: {error}{hint}"

    def _read_line(self, line: Line) -> None:
        if line.heading:
            return self._read_heading(line)
        heading, rest = pile_heading(line)
        if heading:
            return self._read_other_pile(line, heading, rest)
        try:
            pile = self._pile_on(line)
        except NotationError as error:
            if is_only_cards(line):
                raise
            return self._set_aside(line, error)
        self._add_column(pile)

    def _pile_on(self, line: Line) -> list[Typed]:
        if not line.label and not line.text.strip("-"):
            raise NotationError('write ":" for a space.')
        pile, column = read_pile(line.rest), len(self.columns) + 1
        if line.column not in (None, column):
            raise NotationError(
                f"it is numbered {line.column}, but column {column} comes next. "
                'Give every column in order, with ":" for a space.'
            )
        return pile

    def _set_aside(self, line: Line, error: NotationError) -> None:
        if self.rules.redeals and get_close_matches(line.text[:7], ["REDEALS"], 1, 0.75):
            raise NotationError('did you mean a line like "Redeals: 1", the number used?')
        if near := near_heading(line):
            error = NotationError(f'did you mean to start this line with "{near.capitalize()}:"?')
            if near == "PASSES":  # This line has no cards, so no count would show it was skipped.
                raise error
        is_safe = is_remark(line, follows_remark=bool(self.remarks and not self.columns))
        if not is_safe or (self.columns and may_be_a_space(line)):
            self.doubts.append(self._with_line_number(line, error))
            return
        self.remarks.append(line.number)
        if self.columns:
            self.gap = self.gap or self._with_line_number(line, error)

    def _add_column(self, pile: list[Typed]) -> None:
        if len(self.columns) == MAX_COLUMNS:
            raise LimitError(f"A position can have at most {MAX_COLUMNS} columns.")
        if self.gap:
            self.doubts.append(self.gap)
        self.columns.append(self._checked_pile(pile))

    def _checked_pile(self, pile: list[Typed]) -> Pile:
        down: list[Card] = []
        up: list[Card] = []
        for card, hidden in pile:
            if hidden and up:
                raise NotationError(f"the face-down <{card.code}> lies on the face-up {up[-1]}.")
            (down if hidden else up).append(self._count(card))
        if down and not up:
            raise NotationError(
                f"<{down[-1].code}> is uncovered, so it must be face up: name it, with no brackets."
            )
        return Pile(tuple(down), tuple(up))

    def _read_other_pile(self, line: Line, heading: str, rest: str) -> None:
        rules = self.rules
        has_it, what, read = {
            "FREECELLS": (rules.cells, "cells", self._read_cells),
            "RESERVE": (rules.reserves, "reserve", self._read_reserve),
            "FINISHED": (rules.foundations == "runs", "runs that go home", self._read_run),
            "REDEALS": (rules.redeals, "redeals", self._read_redeals),
        }[heading]
        if has_it:
            return read(rest)
        error = f"{rules.name} has no {what}, so no {heading.capitalize()} line."
        self._set_aside(line, NotationError(error))

    def _read_cells(self, text: str) -> None:
        for word in tokens(text):
            pile = read_pile(word)
            if pile and pile[0].hidden:
                raise NotationError('a cell is face up, so name its card, or write "-".')
            self.cells.append(self._count(pile[0].card) if pile else None)
        if any(self.cells[self.rules.cells :]):
            raise NotationError(f"{self.rules.name} has only {counted(self.rules.cells, 'cell')}.")
        del self.cells[self.rules.cells :]

    def _read_reserve(self, text: str) -> None:
        if len(self.reserves) == len(self.rules.reserves):
            piles = counted(len(self.reserves), "reserve")
            raise NotationError(f"{self.rules.name} has only {piles}. Each has one line.")
        self.reserves.append(self._checked_pile(read_pile(text)))

    def _read_run(self, text: str) -> None:
        cards = tuple(card for card, _ in read_pile(text))
        if [card.rank for card in cards] != list(range(len(cards), 0, -1)):
            raise NotationError("a finished run is written from its highest card down to its Ace.")
        self.home.append(tuple(map(self._count, cards))[::-1])

    def _read_redeals(self, text: str) -> None:
        if self.redeals is not None:
            raise NotationError("there is already a Redeals line.")
        used = 0 if says_nothing(text) else text
        most = self.rules.redeals
        self.redeals = whole_number(used, "Redeals, the number used,", 0, most, NotationError)

    def _read_heading(self, line: Line) -> None:
        heading, rest = line.heading, line.rest
        if heading in self.headings:
            raise NotationError(f"there is already a {heading.capitalize()} line.")
        self.headings.add(heading)
        if heading == "PARTIAL":
            if rest not in ("YES", "NO", "TRUE", "FALSE"):
                raise NotationError('Partial must be "yes" or "no".')
            self.partial = rest in ("YES", "TRUE")
        elif rest == "0" or says_nothing(rest):
            return
        elif heading == "FOUNDATIONS":
            for pile in tokens(re.sub(r"\s?[-=:]\s?", "-", " ".join(rest.split()))):
                self._read_foundation(pile)
        elif heading == "STOCK":
            self._read_stock(rest)
        elif self.rules.stock != "waste":
            name = heading.capitalize()
            raise NotationError(f"{self.rules.name} has no waste, so no {name} line.")
        elif heading == "WASTE":
            self._read_waste(rest)
        else:
            self._read_passes(rest)

    def _read_stock(self, text: str) -> None:
        if size := re.fullmatch(r"([0-9]{1,3})(\s+CARDS?)?", text):
            text = "?? " * int(size[1])
        # The whole stock is face down, so we drop brackets, and other solvers' ==> and <==.
        text = re.sub(r"^=+>|<=+$|[<>]", " ", text)
        self.stock = tuple(self._count(card) for card, _ in read_pile(text))

    def _read_waste(self, text: str) -> None:
        pile = read_pile(text)
        if any(hidden for _, hidden in pile):
            raise NotationError("the waste is face up, so name its cards, with no brackets.")
        self.waste = tuple(self._count(card) for card, _ in pile)

    def _read_passes(self, word: str) -> None:
        if not re.fullmatch(r"[0-9]{1,6}", word):
            raise NotationError(f"Passes must be a whole number, not {quoted(word)}.")
        allowed = self.rules.passes
        if allowed and int(word) >= allowed:
            raise NotationError(
                f"{self.rules.name} lets the waste be turned over {counted(allowed - 1, 'time')}."
            )
        self.passes = int(word) if allowed else min(int(word), 1)

    def _read_foundation(self, word: str) -> None:
        code = re.sub(r"^([CDHS])-(\w+)$", r"\2\1", word)  # H-5 is the card 5H.
        empty = code.startswith("0")
        card = card_or_none("A" + code[1:] if empty else code)
        if card is None or card == UNKNOWN:
            raise NotationError(f"{quoted(word)} is not a foundation. Write them like C-0 H-5 S-K.")
        if self.rules.foundations == "none" and not empty:
            raise NotationError(f"{self.rules.name} has no foundations.")
        self.suits_given[card.suit] += 1
        if self.suits_given[card.suit] > (copies := self.rules.copies):
            often = "twice" if copies == 1 else f"more than {copies} times"
            raise NotationError(f"the foundation of {card.suit} is given {often}.")
        if not empty:
            last = self._count(card)
            under = [self._count(each) for each in self.rules.home_before(card)[::-1]]
            self.home.append((*under[::-1], last))

    def _count(self, card: Card) -> Card:
        """Record a card of this line. Refuse it if the deck has no copy of it left."""
        if card == UNKNOWN:
            if not self.unknown_allowed:
                raise NotationError("a position names every card. For ??, use sol.View.from_text.")
            self.unknowns += 1
        elif card not in self.rules.takes:
            raise NotationError(f"{card} is {not_in_deck(self.rules, card)}.")
        elif len(lines := self.given_on.setdefault(card, [])) < self.rules.copies:
            lines.append(self.line)
        elif len(lines) == 1:
            raise NotationError(f"{card} is given twice; it is on line {lines[0]} too.")
        else:
            raise NotationError(
                f"{card} is given more than {len(lines)} times; it is on lines {listed(lines)} too."
            )
        return card

    def _wrong_columns(self) -> str:
        if not self.columns:
            return f"There are no columns in that text. {EXPECTED}"
        if len(self.columns) == self.rules.layout.columns or self.partial:
            return ""
        return (
            f"{self.rules.name} has {self.rules.layout.columns} columns, but the text has "
            f'{len(self.columns)}. Write ":" for a space, or add the line "Partial: yes" '
            "to show only a few cards."
        )

    def _wrong_cards(self) -> str:
        missing = [
            card
            for card in self.rules.faces
            for _ in range(self.rules.copies - len(self.given_on.get(card, ())))
        ]
        short = len(missing) - self.unknowns
        if short == 0 or (self.partial and short > 0):
            return ""
        if self.unknowns:
            fault = (
                f"The text has {self.unknowns} unknown cards (??), but {len(missing)} cards are "
                f"not named: {listed(missing)}. Is a face-up card left out, "
                "or a face-down one miscounted?"
            )
        else:
            fault = (
                f"The deck is short of {counted(short, 'card')}: {listed(missing)}. "
                'To leave cards out on purpose, add the line "Partial: yes".'
            )
        if "STOCK" in self.headings or short < 0 or not self.rules.leftover:
            return fault
        left = min(short, self.rules.leftover)
        example = left if self.unknown_allowed else " ".join(card.code for card in missing[:left])
        return (
            f"{self.rules.name} has a stock, and the text has no Stock line. "
            f'If it holds {counted(left, "card")}, add a line like "Stock: {example}". '
            'If it is used up, add "Stock: none".'
        )

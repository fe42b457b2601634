"""Positions as text, and back. docs/formats.md describes the format."""

import difflib
import re
from dataclasses import dataclass, field
from typing import TypeVar

from ..core.cards import RANK_LETTERS, SUIT_LETTERS, SUITS, UNKNOWN, Card, deck
from ..core.errors import LimitError, NotationError
from ..core.limits import MAX_COLUMNS, MAX_POSITION_TEXT
from ..core.piles import Pile
from ..core.playing import settled
from ..core.rules import RulesData
from ..core.state import State
from .files import as_text
from .move_text import card_or_none, tidy
from .words import counted, listed, quoted

T = TypeVar("T", bound=State)

_HEADING = re.compile(r"(FOUNDATIONS?|FOUNDS|HOME|TALON|STOCK|WASTE|PASSES|PARTIAL)\s*:(.*)")
_SAME_HEADING = {"FOUNDATION": "HOME", "FOUNDATIONS": "HOME", "FOUNDS": "HOME", "TALON": "STOCK"}
_COLUMN_IN_WORDS = re.compile(
    r"^(:|COLUMN\s*1\s*:)|^\W*(EMPTY|SPACE|NONE)\W*$|OF (CLUBS|DIAMONDS|HEARTS|SPADES)"
    r"|\b((10|[2-9ATJQK])[CDHS]){2,}\b"
)


def write_table(table: State) -> str:
    lines = ["Partial: yes"] if table.partial else []
    if table.cards_home:
        piles = zip(SUIT_LETTERS.values(), table.home, strict=True)
        lines.append("Foundations: " + " ".join(f"{s}-{RANK_LETTERS[r]}" for s, r in piles))
    for heading, cards in (("Talon", table.stock), ("Waste", table.waste)):
        if cards:
            lines.append(f"{heading}: " + " ".join(card.code for card in cards))
    if table.passes:
        lines.append(f"Passes: {table.passes}")
    for down, up in table.columns:
        words = [f"<{card.code}>" for card in down] + [card.code for card in up]
        lines.append(" ".join(words) or ":")
    return "\n".join(lines)


def read_table(kind: type[T], text: str | bytes, rules: RulesData, unknown_allowed: bool) -> T:
    reader = _Reader(rules, unknown_allowed)
    for number, line in enumerate(as_text(text, MAX_POSITION_TEXT).split("\n"), 1):
        try:
            reader.read_line(number, tidy(line).strip(" \t,;"))
        except NotationError as error:
            raise NotationError(f"Line {number}: {error}") from None
    reader.check_whole()
    columns, home = tuple(reader.columns), tuple(reader.home.get(suit, 0) for suit in SUITS)
    return settled(
        kind(rules, columns, home, reader.stock, reader.waste, reader.passes, reader.partial)
    )


def refuse_stray_stock(table: State) -> None:
    """For typed tables, where a stock in a game without one means that the wrong game was named."""
    if table.stock and not table.rules.leftover and not table.partial:
        raise NotationError(
            f"That has a stock, and {table.rules.name} has none. Choose its game first."
        )


def _words(line: str) -> list[str]:
    line = re.sub(r"<\s*([^\s<>]+)\s*>", r" <\1> ", line)
    return re.findall(r"[^\s,;]+", line)


def _refuse_near_heading(line: str) -> None:
    start = re.match(r"([A-Z]{3,})(\s*:|\s+(\d+$|YES|[CDHS]\s?-|(10|\w)[CDHS]\b))", line)
    headings = ("FOUNDATIONS", "HOME", "TALON", "STOCK", "WASTE", "PASSES", "PARTIAL")
    if start and (near := difflib.get_close_matches(start[1], headings, n=1, cutoff=0.76)):
        raise NotationError(f'did you mean to start this line with "{near[0].capitalize()}:"?')


@dataclass
class _Reader:
    """Collects a position line by line, and remembers where each card was given."""

    rules: RulesData
    unknown_allowed: bool
    columns: list[Pile] = field(default_factory=list)
    home: dict[str, int] = field(default_factory=dict)
    stock: tuple[Card, ...] = ()
    waste: tuple[Card, ...] = ()
    passes: int = 0
    partial: bool = False
    line: int = 0
    title_line: int = 0
    unknowns: int = 0
    headings: set[str] = field(default_factory=set)
    given_on: dict[Card, int] = field(default_factory=dict)

    def read_line(self, number: int, line: str) -> None:
        self.line = number
        if not line.strip() or re.fullmatch(r"```\w*", line):
            return
        if heading := _HEADING.fullmatch(line):
            self._read_heading(heading[1], heading[2].strip())
        elif not self.columns and not self.headings and self._is_title(line):
            self.title_line = self.title_line or number
        else:
            _refuse_near_heading(line)
            try:
                self._read_column(line)
            except NotationError as error:
                column = len(self.columns) + 1
                hint = f" That line is column {column}." * (column != number)
                raise NotationError(f"{error}{hint}") from None

    def _is_title(self, line: str) -> bool:
        """A title is skipped, so nothing that may be a mistyped column or heading can be one."""
        _refuse_near_heading(line)
        if _COLUMN_IN_WORDS.search(line):
            return False
        real_words = re.findall(r"[^\W\d]{3,}", line)
        cards = set(filter(card_or_none, re.findall(r"[\w?]+", line)))
        if cards:
            return len(real_words) > 1 and cards == {"AS"}  # The word "as".
        is_underline = self.title_line and re.fullmatch(r"[-=*_]+", line)
        return bool(real_words or is_underline or re.match(r"#|\d+[-./]\d+[-./]\d+", line))

    def _read_heading(self, word: str, rest: str) -> None:
        heading = _SAME_HEADING.get(word, word)
        if heading in self.headings:
            raise NotationError(f"there is already a {word.capitalize()} line.")
        self.headings.add(heading)
        if heading == "HOME":
            for pile in _words(re.sub(r"\s?[-=:]\s?", "-", " ".join(rest.split()))):
                self._read_foundation(pile)
        elif heading == "STOCK":
            if self.unknown_allowed and re.fullmatch("[0-9]{1,2}", rest):
                rest = "?? " * int(rest)
            self.stock = tuple(self._card(word, hidden=True) for word in _words(rest))
        elif heading == "PARTIAL":
            if rest not in ("YES", "NO", "TRUE", "FALSE"):
                raise NotationError('Partial must be "yes" or "no".')
            self.partial = rest in ("YES", "TRUE")
        elif rest not in ("", "0") and self.rules.stock != "waste":
            raise NotationError(f"{self.rules.name} has no waste, so no {word.capitalize()} line.")
        elif heading == "WASTE":
            self.waste = tuple(self._card(word, hidden=False) for word in _words(rest))
        else:
            self._read_passes(rest)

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
        if card.suit in self.home:
            raise NotationError(f"the foundation of {card.suit} is given twice.")
        self.home[card.suit] = 0 if empty else card.rank
        for rank in range(self.home[card.suit], 0, -1):
            self._note(Card(rank, card.suit))

    def _read_column(self, line: str) -> None:
        if len(self.columns) == MAX_COLUMNS:
            raise LimitError(f"A position can have at most {MAX_COLUMNS} columns.")
        label = rf"^((COLUMN\s*)?{len(self.columns) + 1}\s*[:.)]|:)"
        down: list[Card] = []
        up: list[Card] = []
        for word in _words(re.sub(label, "", line)):
            hidden = (word.startswith("<") and word.endswith(">")) or word == UNKNOWN.code
            card = self._card(word, hidden)
            if hidden and up:
                raise NotationError(f"the face-down <{card.code}> lies on the face-up {up[-1]}.")
            (down if hidden else up).append(card)
        if down and not up:
            raise NotationError(
                f"<{down[-1].code}> is uncovered, so it must be face up: name it without the < >."
            )
        self.columns.append(Pile(tuple(down), tuple(up)))

    def _card(self, word: str, hidden: bool) -> Card:
        card = card_or_none(word.removeprefix("<").removesuffix(">") if hidden else word)
        if card is None:
            raise NotationError(f"{quoted(word)} is not a card. Write cards like 8C, 10H or <QS>.")
        if card != UNKNOWN:
            self._note(card)
        elif not self.unknown_allowed:
            raise NotationError("a position names every card. For ??, use sol.View.from_text.")
        elif not hidden:
            raise NotationError("the waste is face up, so its cards must be named.")
        else:
            self.unknowns += 1
        return card

    def _note(self, card: Card) -> None:
        if card.rank > self.rules.ranks:
            raise NotationError(f"{card} is not in a deck of {self.rules.ranks} ranks.")
        if card in self.given_on:
            raise NotationError(f"{card} is given twice; it is on line {self.given_on[card]} too.")
        self.given_on[card] = self.line

    def check_whole(self) -> None:
        """The checks that need every line."""
        if not self.columns:
            raise NotationError("There are no columns in that text. Write one line a column.")
        title = f" Line {self.title_line} was read as a title." if self.title_line else ""
        if len(self.columns) != self.rules.layout.columns and not self.partial:
            raise NotationError(
                f"{self.rules.name} has {self.rules.layout.columns} columns, but the text has "
                f'{len(self.columns)}. Write ":" for a space, or add the line "Partial: yes" '
                f"to show only a few cards.{title}"
            )
        missing = [card for card in deck(self.rules.ranks) if card not in self.given_on]
        if len(missing) == self.unknowns or (self.partial and len(missing) > self.unknowns):
            return
        if self.unknowns:
            raise NotationError(
                f"The text has {self.unknowns} unknown cards (??), but {len(missing)} cards are "
                f"not named: {listed(missing)}. Is a face-up card left out, "
                "or a face-down one miscounted?"
            )
        raise NotationError(
            f"The deck is short of {counted(len(missing), 'card')}: {listed(missing)}. "
            f'To leave cards out on purpose, add the line "Partial: yes".{title}'
        )

"""The cards on the table: what a Position and a player's View have in common."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from . import legality
from .cards import SUITS, Card
from .errors import IllegalMoveError, RulesError
from .games import as_rules
from .moves import HOME, Move
from .rules import Rules
from .typed import Onto, TypedMove, read_card, read_move


class Column(NamedTuple):
    """A pile on the table, most buried card first. A space has no cards."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]

    @property
    def uncovered(self) -> Card | None:
        return self.up[-1] if self.up else None


@dataclass(frozen=True, repr=False)
class Table:
    """Where every card lies. A table never changes: a move makes a new one."""

    rules: Rules
    columns: tuple[Column, ...]
    home: tuple[int, ...] = (0, 0, 0, 0)  # The rank each suit has reached, in the order of SUITS.
    stock: tuple[Card, ...] = ()  # The next card first.
    waste: tuple[Card, ...] = ()  # The playable card last.
    passes: int = 0  # Times the waste was turned over; stops at 1 when passes are endless.
    partial: bool = False  # A lesson left cards out.

    def __hash__(self) -> int:
        # Searches hash tables all the time, and never mix rules.
        return hash((self.columns, self.home, len(self.stock), self.waste))

    @property
    def is_won(self) -> bool:
        return not (self.stock or self.waste or any(column.up for column in self.columns))

    @property
    def cards_home(self) -> int:
        return sum(self.home)

    @property
    def face_down(self) -> int:
        """How many cards lie face down in the columns."""
        return sum(len(column.down) for column in self.columns)

    def is_home(self, card: Card | str) -> bool:
        card = card if isinstance(card, Card) else read_card(card)
        return card.rank <= self.home[SUITS.index(card.suit)]

    def find(self, card: Card) -> tuple[int, int] | None:
        """A face-up card's index in `columns` and in that column's `up`, or None."""
        for index, column in enumerate(self.columns):
            if card in column.up:
                return index, column.up.index(card)
        return None

    def group(self, card: Card) -> tuple[Card, ...]:
        """A card together with every face-up card that covers it."""
        place = self.find(card)
        return self.columns[place[0]].up[place[1] :] if place else (card,)

    def legal_moves(self) -> list[Move]:
        return legality.legal_moves(self)

    def why_not(self, move: TypedMove | str) -> str | None:
        """Why the rules refuse a move, as a sentence; None if it is legal."""
        try:
            self.checked(move)
        except IllegalMoveError as error:
            return str(error)
        return None

    def checked(self, move: TypedMove | str) -> Move:
        """The legal Move that `move` means here. Raises IllegalMoveError if there is none."""
        move = read_move(move)
        if isinstance(move, Onto):
            move = legality.move_onto(self, *move)
        if reason := legality.refusal(self, move):
            raise IllegalMoveError(reason)
        return move

    def describe(self, move: Move | str) -> str:
        """A legal move in words: "8♣ on 9♣"."""
        move = move if isinstance(move, Move) else self.checked(move)
        if move.card is None:
            return "deal" if self.stock else "turn the waste over"
        if move.to == HOME:
            return f"{move.card} home"
        onto = self.columns[move.to - 1].uncovered
        return f"{move.card} on {onto}" if onto else f"{move.card} to column {move.to}"

    def under(self, rules: Rules | str) -> Self:
        """The same cards under other rules. If those have no waste, it rejoins the stock."""
        from .playing import settled

        rules = as_rules(rules)
        if rules.ranks != self.rules.ranks:
            raise RulesError(
                f"This table has a deck of {self.rules.ranks} ranks, "
                f"and {rules.name} plays with {rules.ranks}."
            )
        if rules.layout.columns != len(self.columns) and not self.partial:
            raise RulesError(
                f"This table has {len(self.columns)} columns, "
                f"and {rules.name} plays on {rules.layout.columns}."
            )
        if rules.stock == "waste":
            passes = min(self.passes, rules.passes - 1 if rules.passes else 1)
            return settled(replace(self, rules=rules, passes=passes))
        stock = self.waste + self.stock
        return settled(replace(self, rules=rules, stock=stock, waste=(), passes=0))

    def to_text(self) -> str:
        from .notation import write_table

        return write_table(self)

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_mimebundle_(self, **_: object) -> object:
        from ..drawing.figures import Panel, picture_of

        return picture_of([Panel(self)])._repr_mimebundle_()

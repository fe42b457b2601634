"""What a Position and a player's View have in common."""

from dataclasses import dataclass, replace
from typing import Self

from ..core.cards import SUITS, UNKNOWN, Card
from ..core.errors import IllegalMoveError, RulesError
from ..core.judge import Refusal, judge_move, legal_steps, move_onto
from ..core.moves import Move, move_of
from ..core.playing import settled
from ..core.state import State
from ..text.move_text import Onto, TypedMove, read_card, read_move
from ..text.narration import describe
from ..text.position_text import write_table
from ..text.refusals import explain
from .catalog import as_rules
from .display import plot
from .rules import Rules


@dataclass(frozen=True, repr=False, eq=False)
class Table(State):
    """Cards on a table, with methods that take what people type and answer in words."""

    rules: Rules

    def is_home(self, card: Card | str) -> bool:
        if card == UNKNOWN:
            return False
        card = card if isinstance(card, Card) and card.suit in SUITS else read_card(card)
        return card.rank <= self.home[SUITS.index(card.suit)]

    def find(self, card: Card | str) -> tuple[int, int] | None:
        """A face-up card's index in `columns` and in that column's `up`, or None."""
        card = read_card(card) if isinstance(card, str) else card
        for index, column in enumerate(self.columns):
            if card in column.up:
                return index, column.up.index(card)
        return None

    def legal_moves(self) -> list[Move]:
        return [move_of(self, step) for step in legal_steps(self)]

    def why_not(self, move: TypedMove | str) -> str | None:
        """Why the rules refuse a move, as a sentence; None if it is legal."""
        try:
            self.checked(move)
        except IllegalMoveError as error:
            return str(error)
        return None

    def checked(self, move: TypedMove | str) -> Move:
        """The legal Move that `move` means here. Raises IllegalMoveError if there is none."""
        typed = read_move(move)
        meant = move_onto(self, *typed) if isinstance(typed, Onto) else typed
        if isinstance(meant, Refusal):
            raise IllegalMoveError(explain(self, meant))
        if refusal := judge_move(self, meant):
            raise IllegalMoveError(explain(self, refusal))
        return meant

    def describe(self, move: Move | str) -> str:
        """A legal move in words: "8♣ on 9♣"."""
        typed = read_move(move)
        if isinstance(move, str) or isinstance(typed, Onto):
            typed = self.checked(typed)
        return describe(self, typed)

    def under(self, rules: Rules | str) -> Self:
        """The same cards under other rules. If those have no waste, it rejoins the stock."""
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
        return write_table(self)

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_mimebundle_(self, **_: object) -> object:
        return plot("figures.draw", self)._repr_mimebundle_()

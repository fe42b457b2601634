"""What a Position and a player's View have in common."""

from dataclasses import dataclass
from typing import Any, Self

from ..core.cards import SUITS, UNKNOWN, Card
from ..core.errors import IllegalMoveError, SolitaireError
from ..core.judge import Refusal
from ..core.moves import Move, legal_moves, meaning, move_of, move_onto
from ..core.piles import Kind, Place
from ..core.state import State
from ..core.steps import Step
from ..notation.move_text import Onto, TypedMove, read_card, read_move
from ..notation.position_text import write_table
from ..scene.drawing import Panel, Tables
from ..scene.geometry import scene_of
from ..scene.picture import Picture
from ..wording.narration import describe
from ..wording.refusals import explain
from .carrying import carried_over
from .catalog import as_rules
from .rules import Rules


@dataclass(frozen=True, repr=False, eq=False)
class Table(State):
    """Cards on a table, with methods that take what people type and answer in words."""

    rules: Rules

    def is_home(self, card: Card | str) -> bool:
        """Is this card home? With twins: is every copy of it?"""
        if card == UNKNOWN:
            return False
        card = card if isinstance(card, Card) and card.suit in SUITS else read_card(card)
        if self.runs:
            return self.at_home[card] == self.rules.copies
        lowest = self.rules.foundations_for(card)[-1:]
        return bool(lowest) and card in self.pile(lowest[0]).up

    def find(self, card: Card | str) -> tuple[int, int] | None:
        """A face-up card's index in `columns` and in that column's `up`, or None."""
        card = read_card(card) if isinstance(card, str) else card
        found = [group for group in self.groups_of(card) if group.place.kind is Kind.COLUMN]
        if len(found) > 1:
            raise SolitaireError(
                f"{card} is face up in {len(found)} places. For the one that a move takes, "
                "ask source(move) or carried(move)."
            )
        for (_, number), cards in found:
            return number - 1, len(self.columns[number - 1].up) - cards
        return None

    def source(self, move: Move | str) -> Place | None:
        """The pile that a legal move takes from, with its `kind` and `number`. None for a deal."""
        step = self._step(move)
        return step.source if step.cards else None

    def carried(self, move: Move | str) -> tuple[Card, ...]:
        """The cards that a legal move takes: its own card first. A deal has none."""
        step = self._step(move)
        return self.cards_of(step.group) if step.cards else ()

    def legal_moves(self) -> list[Move]:
        return legal_moves(self)

    def why_not(self, move: TypedMove | str) -> str | None:
        """Why the rules refuse a move, as a sentence; None if it is legal."""
        try:
            self.checked(move)
        except IllegalMoveError as error:
            return str(error)
        return None

    def checked(self, move: TypedMove | str) -> Move:
        """The legal Move that `move` means here. Raises IllegalMoveError if there is none."""
        return move_of(self, self._step(move))

    def _step(self, move: TypedMove | str) -> Step:
        typed = read_move(move)
        named = move_onto(self, *typed) if isinstance(typed, Onto) else typed
        meant = named if isinstance(named, Refusal) else meaning(self, named)
        if isinstance(meant, Refusal):
            raise IllegalMoveError(explain(self, meant))
        return meant

    def describe(self, move: Move | str) -> str:
        """A legal move in words: "8♣ on 9♣"."""
        typed = read_move(move)
        if isinstance(move, str) or isinstance(typed, Onto):
            typed = self.checked(typed)
        return describe(self, typed)

    def under(self, rules: Rules | str) -> Self:
        """The same cards under other rules. If those have no waste, it rejoins the stock."""
        return carried_over(self, as_rules(rules))

    def to_text(self) -> str:
        return write_table(self)

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_mimebundle_(self, **options: Any) -> object:
        picture = Picture(Tables([Panel(scene_of(self))]), self.to_text())
        return picture._repr_mimebundle_(**options)

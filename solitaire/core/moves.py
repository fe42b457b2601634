"""Two ways to say a move. People name a card (a Move); the engine names places (a Step)."""

from typing import NamedTuple

from .cards import Card
from .piles import COLUMNS, FOUNDATION_OF, WASTE, Kind, Place
from .state import State

HOME = 0


class Move(NamedTuple):
    """`card`, with its group, goes `to` a column (numbered from 1) or HOME. A deal has no card."""

    card: Card | None
    to: int

    @property
    def is_deal(self) -> bool:
        return self.card is None

    @property
    def goes_home(self) -> bool:
        return self.card is not None and self.to == HOME

    def __repr__(self) -> str:
        if self.card is None:
            return "deal"
        card = self.card.code if isinstance(self.card, Card) else self.card
        return f"{card}>{'F' if self.to == HOME else self.to}"


class Step(NamedTuple):
    """The last `cards` cards of the pile at `source` go on the pile at `target`."""

    source: Place
    cards: int
    target: Place


DEAL = Move(None, HOME)
DEAL_STEP = Step(WASTE, 0, WASTE)  # Dealing is a case of its own: it carries no card of a pile.


def move_of(state: State, step: Step) -> Move:
    if step == DEAL_STEP:
        return DEAL
    to = step.target.number if step.target.kind is Kind.COLUMN else HOME
    return Move(state.pile(step.source).up[-step.cards], to)


def step_of(state: State, move: Move) -> Step:
    """The step that a move means. Its card must be face up, and its column on the table."""
    if move.card is None:
        return DEAL_STEP
    found = state.locate(move.card)
    assert found, f"{move.card} is not face up."
    return Step(*found, COLUMNS[move.to - 1] if move.to else FOUNDATION_OF[move.card.suit])

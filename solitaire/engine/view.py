"""What a person at the table knows, and nothing else."""

from collections.abc import Sequence
from dataclasses import replace

from .cards import UNKNOWN, Card, deck
from .errors import IllegalMoveError, NotationError
from .games import as_rules
from .moves import Move
from .notation import read_table
from .playing import after, settled
from .rules import Rules
from .table import Column, Table
from .typed import TypedMove, read_cards
from .words import counted


class View(Table):
    """A table with UNKNOWN in place of each card that has not been seen."""

    @classmethod
    def from_text(cls, text: str | bytes, rules: Rules | str) -> "View":
        """Read a real table: `<??>` is a face-down card, and `??` a card in the stock."""
        return view_of(read_table(cls, text, as_rules(rules), unknown_allowed=True))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that must be somewhere among the unknown ones, in deck order."""
        seen = {*self.stock, *self.waste, *(card for column in self.columns for card in column.up)}
        return tuple(c for c in deck(self.rules.ranks) if c not in seen and not self.is_home(c))

    @property
    def waiting(self) -> int:
        """How many cards have turned up and are still to be named."""
        return self.waste.count(UNKNOWN) + sum(column.up.count(UNKNOWN) for column in self.columns)

    def legal_moves(self) -> list[Move]:
        return [] if self.waiting else super().legal_moves()

    def checked(self, move: TypedMove | str) -> Move:
        if self.waiting:
            raise IllegalMoveError("First say which card turned up.")
        return super().checked(move)

    def play(self, move: Move | str, turned_up: str | Sequence[Card] = ()) -> "View":
        """The view after a move. Name any cards that it turns up here, or with `turn_up`."""
        return after(self, self.checked(move)).turn_up(turned_up)

    def turn_up(self, cards: Card | str | Sequence[Card]) -> "View":
        """Name the cards that turned up: from the left, or in the order drawn."""
        view, named = self, read_cards(cards)
        for done, card in enumerate(named):
            if not view.waiting:
                raise NotationError(
                    f"{counted(done, 'card')} turned up, so {card} is one card too many."
                )
            if card not in view.unseen:
                raise NotationError(f"{card} cannot have turned up: it is not a hidden card.")
            view = view._with_next(card)
            # A whole dealt row is named before a finished suit may uncover another card.
            if not view.waiting:
                view = settled(view)
        return view

    def _with_next(self, card: Card) -> "View":
        for index, (down, up) in enumerate(self.columns):
            if UNKNOWN in up:
                columns = list(self.columns)
                columns[index] = Column(down, _name_first(up, card))
                return replace(self, columns=tuple(columns))
        return replace(self, waste=_name_first(self.waste, card))


def _name_first(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    at = cards.index(UNKNOWN)
    return (*cards[:at], card, *cards[at + 1 :])


def view_of(table: Table) -> View:
    """Hide the face-down cards, and the stock unless it has been through the waste."""
    columns = tuple([Column((UNKNOWN,) * len(down), up) for down, up in table.columns])
    stock = table.stock if table.passes else (UNKNOWN,) * len(table.stock)
    return View(table.rules, columns, table.home, stock, table.waste, table.passes, table.partial)

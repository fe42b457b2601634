"""Moves that the board may make for the player."""

from collections.abc import Collection

from .cards import Card
from .moves import HOME, Move
from .table import Table


def safe_home_move(table: Table, spared: Collection[Card] = ()) -> Move | None:
    """A move home that cannot cost the game, if there is one. `spared` cards are left alone."""
    for move in table.legal_moves():
        if move.card and move.to == HOME and move.card not in spared and _is_safe(table, move.card):
            return move
    return None


def _is_safe(table: Table, card: Card) -> bool:
    rules = table.rules
    if card in table.waste and rules.draw > 1:
        return False  # Taking it changes which cards the next pass shows.
    if table.stock and rules.stock == "rows" and rules.groups == "any":
        return False  # It may be needed to carry away the cards that are dealt on it.
    if not rules.take_back:
        return all(table.is_home(other) for other in rules.takes[card])
    # A card that is home can come back to hold another, so follow the chain to its end.
    # Lower cards of this suit count too: this one would cover them on the foundation.
    holders = [Card(rank, card.suit) for rank in range(1, card.rank + 1)]
    for holder in holders:
        holders += [other for other in rules.takes[holder] if other not in holders]
    return all(other == card or table.is_home(other) for other in holders)


def obvious_move(table: Table, card: Card) -> Move | None:
    """Where a double-click sends a card: home, else onto a card, else into a space."""

    def preference(move: Move) -> int:
        return 0 if move.to == HOME else 1 if table.columns[move.to - 1].up else 2

    moves = [move for move in table.legal_moves() if move.card == card]
    return min(moves, key=preference, default=None)

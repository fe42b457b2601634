"""What a player is handed on each turn: a view, and the moves that lead somewhere new."""

from collections.abc import Iterable
from random import Random

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.position import Position
from ..game.table import Table
from ..game.view import View, view_of


class Offer(View):
    """A view whose `legal_moves` leaves out those that return to an earlier position.

    A view made from this one by `play` is off the game's path, and lists every legal move.
    """

    moves: tuple[Move, ...] | None = None
    seed = 0

    def legal_moves(self) -> list[Move]:
        return super().legal_moves() if self.moves is None else list(self.moves)


def offer(table: Table, moves: Iterable[Move], seed: int = 0) -> Offer:
    seen = view_of(table)
    made = Offer(
        seen.rules, seen.columns, seen.home, seen.stock, seen.waste, seen.passes, seen.partial
    )
    made.moves, made.seed = tuple(moves), seed
    return made


def as_view(table: object) -> View:
    """A view as it is, or what can be seen of a position."""
    if isinstance(table, Position):
        return table.view()
    if not isinstance(table, View):
        raise SolitaireError(
            f"A position or a view of one is needed here, not {type(table).__name__}."
        )
    return table


def choices(view: View) -> list[Move]:
    """The moves to choose among. A player must have at least one."""
    moves = view.legal_moves()
    if not moves:
        raise SolitaireError(
            "First say which card turned up." if view.waiting else "There is no move to choose."
        )
    return moves


def dice(view: View) -> Random:
    """Random numbers that depend only on the seed and on what is seen: they give nothing away.

    The same view always gives the same numbers, so call this once a turn.
    """
    return Random(f"{view.seed if isinstance(view, Offer) else 0}\n{view.to_text()}")

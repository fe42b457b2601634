"""What a player is handed on each turn: a view, and the moves that lead somewhere new."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from random import Random
from typing import Self

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..core.piles import Pile, Place
from ..game.position import Position
from ..game.table import Table
from ..game.view import View, view_of


@dataclass(frozen=True, repr=False, eq=False)
class PlayerView(View):
    """A view whose `legal_moves` leaves out those that return to an earlier position.

    If you call `play` on it, the new view is not part of the game, and lists every legal move.
    It keeps the seed.
    """

    seed: int = 0
    moves: tuple[Move, ...] | None = field(default=None, init=False)

    def legal_moves(self) -> list[Move]:
        return super().legal_moves() if self.moves is None else list(self.moves)

    def with_piles(self, changed: Mapping[Place, Pile]) -> Self:
        return replace(super().with_piles(changed), seed=self.seed)

    def __eq__(self, other: object) -> bool:
        """It equals the plain view of the same table."""
        return isinstance(other, View) and _fields_of_view(self) == _fields_of_view(other)

    __hash__ = View.__hash__


_fields_of_view = attrgetter(*[each.name for each in fields(View)])


def player_view(table: Table, moves: Iterable[Move], seed: int = 0) -> PlayerView:
    made = PlayerView(*_fields_of_view(view_of(table)))
    vars(made).update(seed=seed, moves=tuple(moves))  # A frozen dataclass refuses `made.seed =`.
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
    return Random(f"{view.seed if isinstance(view, PlayerView) else 0}\n{view.to_text()}")

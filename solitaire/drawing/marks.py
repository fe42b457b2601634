"""The layers that a lesson can put over a table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..engine.cards import Card
from ..engine.errors import SolitaireError
from ..engine.legality import move_onto
from ..engine.moves import Move
from ..engine.table import Table
from ..engine.typed import TypedMove, read_card, read_cards, read_move, read_moves

Cards = Card | str | Iterable[Card | str]
Moves = Move | str | Iterable[Move | str]


@dataclass(frozen=True)
class Marks:
    highlight: tuple[Card, ...] = ()
    lift: Card | None = None  # Drawn raised, with its group.
    targets: tuple[Move, ...] = ()  # Where each of these moves lands lights up.
    arrows: Mapping[Move, str] = field(default_factory=dict)  # "plain", "faint" or "bad"
    labels: Mapping[Card | int, str] = field(default_factory=dict)  # By card or column number.
    ghosts: bool = False  # Face-down cards show through.
    counts: bool = False  # Each column says how many cards it has, face down + face up.


def arrows_for(moves: Iterable[Move], style: str = "plain") -> dict[Move, str]:
    return dict.fromkeys(moves, style)


def read_marks(
    table: Table,
    highlight: Cards = (),
    lift: Card | str | None = None,
    targets: Card | str | None = None,
    arrows: Moves = (),
    labels: Mapping[Card | str | int, str] | None = None,
    ghosts: bool = False,
    counts: bool = False,
) -> Marks:
    """Marks from the loose forms that `draw` accepts. Illegal arrows are drawn as refused."""
    mover = read_card(targets) if targets else None
    return Marks(
        highlight=tuple(read_cards(highlight)),
        lift=read_card(lift) if lift else None,
        targets=tuple(move for move in table.legal_moves() if mover and move.card == mover),
        arrows={move: "bad" if table.why_not(move) else "plain" for move in _moves(table, arrows)},
        labels={
            _column(table, key) if isinstance(key, int) else read_card(key): str(text)
            for key, text in (labels or {}).items()
        },
        ghosts=ghosts,
        counts=counts,
    )


def _moves(table: Table, given: Moves) -> list[Move]:
    typed: Iterable[TypedMove]
    if isinstance(given, str):
        typed = read_moves(given)
    else:
        typed = [given] if isinstance(given, Move) else map(read_move, given)
    moves = [move if isinstance(move, Move) else move_onto(table, *move) for move in typed]
    for move in moves:
        if move.to:
            _column(table, move.to)
    return moves


def _column(table: Table, number: int) -> int:
    if not 1 <= number <= len(table.columns):
        raise SolitaireError(
            f"There is no column {number}: they run from 1 to {len(table.columns)}."
        )
    return number

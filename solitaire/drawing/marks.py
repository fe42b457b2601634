"""The layers that a lesson can put over a table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..engine.cards import Card
from ..engine.errors import SolitaireError
from ..engine.moves import Move
from ..engine.table import Table
from ..engine.typed import Moves, TypedMove, read_card, read_cards, read_moves

Cards = Card | str | Iterable[Card | str]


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
        arrows=dict(_arrow(table, move) for move in read_moves(arrows)),
        labels={
            _column(table, key) if isinstance(key, int) else read_card(key): str(text)
            for key, text in (labels or {}).items()
        },
        ghosts=ghosts,
        counts=counts,
    )


def _arrow(table: Table, typed: TypedMove) -> tuple[Move, str]:
    if isinstance(typed, Move):
        move = typed
    elif place := table.find(typed.onto):
        move = Move(typed.card, place[0] + 1)
    else:
        move = table.checked(typed)
    if move.to:
        _column(table, move.to)
    return move, "bad" if table.why_not(typed) else "plain"


def _column(table: Table, number: int) -> int:
    if not 1 <= number <= len(table.columns):
        raise SolitaireError(
            f"There is no column {number}: they run from 1 to {len(table.columns)}."
        )
    return number

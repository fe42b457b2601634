"""The options of `sol.draw`, from the loose forms that people type."""

from collections.abc import Iterable, Mapping

from ..core.cards import Card
from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.table import Table
from ..scene.marks import Marks
from ..text.move_text import Moves, TypedMove, read_card, read_cards, read_moves

Cards = Card | str | Iterable[Card | str]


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

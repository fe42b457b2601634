"""The options of `sol.draw`, from the loose forms that people type."""

from collections.abc import Iterable, Mapping

from ..core.cards import Card
from ..core.errors import SolitaireError
from ..core.moves import LongMove, Move, copies, step_of
from ..core.piles import Kind
from ..core.steps import Group
from ..notation.move_text import Moves, TypedMove, card_words, read_card, read_copy, read_moves
from ..scene.marks import Marks
from .table import Table

Cards = Card | str | Iterable[Card | str]


MARKS = "highlight", "lift", "targets", "arrows", "labels", "ghosts", "counts"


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
    if isinstance(highlight, str):
        highlight = card_words(highlight)
    cards = (
        [highlight]
        if isinstance(highlight, Card) or not isinstance(highlight, Iterable)
        else highlight
    )
    mover = _marked(table, targets) if targets else None
    return Marks(
        highlight=tuple(_marked(table, card) for card in cards),
        lift=_marked(table, lift) if lift else None,
        targets=tuple(
            move
            for move in (table.legal_moves() if mover else ())
            if mover in (move.card, step_of(table, move).group)
        ),
        arrows=dict(_arrow(table, move) for move in read_moves(arrows)),
        labels={
            _column(table, key) if isinstance(key, int) else read_card(key): str(text)
            for key, text in (labels or {}).items()
        },
        ghosts=ghosts,
        counts=counts,
    )


def _marked(table: Table, typed: Card | str) -> Card | Group:
    """ "8C" is every copy of that card, and "8C@3" only the one in column 3."""
    card, at = read_copy(typed)
    if at and at not in copies(table, card):
        raise SolitaireError(f"{card.code}@{at} cannot be marked: no such card is face up there.")
    return copies(table, card)[at] if at else card


def _arrow(table: Table, typed: TypedMove) -> tuple[Move, str]:
    if isinstance(typed, Move):
        move = typed
    elif table.why_not(typed) and (column := _column_with(table, typed.onto)):
        move = LongMove(typed.card, column, typed.at) if typed.at else Move(typed.card, column)
    else:
        move = table.checked(typed)
    if not (move.is_deal or move.goes_home or move.goes_to_cell):
        _column(table, move.to)
    return move, "bad" if table.why_not(typed) else "plain"


def _column_with(table: Table, card: Card) -> int | None:
    groups = sorted(table.groups_of(card), key=lambda group: group.cards)
    return next((place.number for place, _ in groups if place.kind is Kind.COLUMN), None)


def _column(table: Table, number: int) -> int:
    if not 1 <= number <= len(table.columns):
        raise SolitaireError(
            f"There is no column {number}: they run from 1 to {len(table.columns)}."
        )
    return number

"""A move as "this card on that one". That stays true when the moves change their order."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce

from ..core.cards import Card
from ..core.moves import Move
from ..core.playing import after
from ..core.search import position_key
from ..core.state import S
from ..game.table import Table
from ..game.view import View

HOME, SPACE, CELL, STOCK, REDEAL = "home", "space", "cell", "stock", "redeal"
Link = tuple[Card | None, Card | str]  # A card, and the card or the place that it goes on.
_LONGEST_TRIMMED = 12  # Moves.


def link_of(table: Table, move: Move) -> Link:
    if move.card is None:
        return None, REDEAL if move.is_redeal else STOCK
    if move.to > 0:
        return move.card, table.columns[move.to - 1].uncovered or SPACE
    return move.card, HOME if move.goes_home else CELL


def tables_along(table: S, line: Sequence[Move]) -> list[S]:
    """The table before each move, and after the last."""
    tables = [table]
    for move in line:
        tables.append(after(tables[-1], move))
    return tables


def links_of(table: Table, line: Sequence[Move]) -> list[Link]:
    return list(map(link_of, tables_along(table, line), line))


def move_for(table: Table, link: Link) -> Move | None:
    """The legal move that makes this link, if there is one. A new card need not be named first."""
    return next((move for move in Table.legal_moves(table) if link_of(table, move) == link), None)


def line_for(table: Table, links: Iterable[Link]) -> list[Move] | None:
    """The moves that make these links in turn. None if one cannot be made."""
    line = []
    for link in links:
        if not (move := move_for(table, link)):
            return None
        line.append(move)
        table = after(table, move)
    return line


def trimmed(view: View, line: list[Move], offered: Collection[Move]) -> list[Move]:
    """A plan without each move that can just as well be made after the new card is seen.

    planner/postponing.py does the same for the games that have a planner of their own.
    """
    end = reduce(after, line, view)
    if not 1 < len(line) <= _LONGEST_TRIMMED or line[-1].is_deal or not end.waiting:
        return line
    links, goal, later = links_of(view, line), position_key(end), list[Link]()
    for at in range(len(line) - 2, -1, -1):
        kept = links[:at] + links[at + 1 :]
        if moves := line_for(view, [*kept, links[at], *later]):
            tables = tables_along(view, moves)
            is_plan = tables[len(kept)].waiting and not tables[len(kept) - 1].waiting
            if is_plan and moves[0] in offered and position_key(tables[-1]) == goal:
                links, later, line = kept, [links[at], *later], moves[: len(kept)]
    return line

"""Keeping advice from going round in circles."""

from collections import Counter, deque
from collections.abc import Iterable

from ..core.moves import Move, step_of
from ..core.piles import Kind
from ..core.playing import after
from ..game.table import Table
from ..game.view import View
from .playout import MAX_IDLE_MOVES, progress
from .trail import outline


def stale_moves(view: View, earlier: Iterable[Table]) -> set[Move]:
    """The moves that only repeat earlier positions. If a player avoids them, the game ends.

    A repeat is not stale if it leads toward home, or toward an untried move. Neither can cause
    an endless loop, because taking a card back from home again would be stale.
    """
    visited = _Visited([*earlier, view])
    stale = {
        move
        for move in view.legal_moves()
        if (table := after(view, move)) in visited and table.cards_home <= view.cards_home
    }
    stale.discard(mending_move(view))
    if len(stale) == len(view.legal_moves()):
        stale.discard(_way_out(view, visited))
    return stale


def mending_move(view: View) -> Move | None:
    """The next take-back of a half-returned suit, which can go home again only as a whole."""
    if view.rules.foundations == "suits":
        for move in view.legal_moves():
            if move.card and move.to > 0 and step_of(view, move).source.kind is Kind.FOUNDATION:
                onto = view.columns[move.to - 1].uncovered
                if onto == (move.card.rank + 1, move.card.suit):
                    return move
    return None


class _Visited:
    """The earlier positions. After too long with no progress, any with that progress counts."""

    def __init__(self, tables: list[Table]) -> None:
        self.seen = {outline(table): progress(table) for table in tables}
        self.visits = Counter(self.seen.values())

    def __contains__(self, table: Table) -> bool:
        return outline(table) in self.seen or self.visits[progress(table)] > MAX_IDLE_MOVES


def _way_out(view: View, visited: _Visited) -> Move | None:
    """The first move of the shortest way to something new, by breadth-first search."""
    waiting: deque[tuple[View, Move | None]] = deque([(view, None)])
    unvisited = visited.seen.keys() - {outline(view)}
    while waiting:
        table, first = waiting.popleft()
        for move in table.legal_moves():
            following = after(table, move)
            if following not in visited or following.is_won:
                return first or move
            if outline(following) in unvisited and following.cards_home >= table.cards_home:
                unvisited.remove(outline(following))
                waiting.append((following, first or move))
    return None

"""What the cards in sight can turn up after a move, with no deal and no help from a new card."""

from collections.abc import Collection
from functools import reduce
from typing import NamedTuple

from ..core.moves import Move
from ..core.playing import after
from ..game.view import View
from .planning import tuned_game

ANY_LENGTH = 1_000


class Openings(NamedTuple):
    lines: dict[int, list[Move]]  # For each column that can turn up a card, the shortest way.
    best: list[Move]  # The shortest way to turn up the most cards, from the deepest columns.
    cards: int  # How many that turns up: at most one in a column.
    depth: int  # How many face-down cards those columns have.
    is_certain: bool  # No other line does more.

    @property
    def worth(self) -> tuple[int, int]:
        return self.cards, self.depth


def openings(view: View, first: Collection[Move], longest: int = ANY_LENGTH) -> Openings:
    """Of the lines that start with one of these moves. The expert must be able to plan."""
    # The planners load numba, which is slow.
    if game := tuned_game(view):
        from .planner.running import run_openings

        lines, best, is_certain = run_openings(game, view, first, longest)
    else:
        from .planner.general.running import run_openings as run_general

        lines, best, is_certain = run_general(view, first, longest)
    if view.rules.allow:  # The search does not ask it, so a line may have been cut short.
        lines = {at: line for at, line in lines.items() if _opens(view, line, at)}
    pairs = zip(view.columns, reduce(after, best, view).columns, strict=True)
    depths = [len(was.down) for was, now in pairs if was.down != now.down]
    # The search never takes a finished suit back, though the rules may allow it.
    is_certain &= not (view.rules.take_back and view.cards_home)
    return Openings(lines, best, len(depths), sum(depths), is_certain)


def _opens(view: View, line: list[Move], column: int) -> bool:
    return reduce(after, line, view).columns[column - 1].down != view.columns[column - 1].down

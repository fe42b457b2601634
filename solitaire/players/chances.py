"""A fair player's own chance: how often the expert goes on to win, from the cards in sight."""

from ..core.moves import Move
from ..core.playing import after
from ..game.position import Position
from ..game.table import Table
from ..game.view import View
from .offers import as_view
from .planning import POSITIONS, Plan, plan, tuned_game
from .simple import up_to_spaces

FEWEST_POSITIONS = 20  # For each move, however small the effort.


def own_chance(view: View | Position) -> float | None:
    """From 0, in a dead end, to 1, with a win in sight. None where it has not been calibrated."""
    view = as_view(view)
    return _best_plan(view, POSITIONS).chance if tuned_game(view) else None


def own_chances(view: View | Position, effort: int | None = None) -> dict[Move, float] | None:
    """The same after each legal move, before any card that it turns up is seen.

    If a move shows no card, its entry is `own_chance` of the table after it. With an `effort`,
    the moves share about that many positions: quicker in plain Python, but rougher.
    """
    view = as_view(view)
    if not tuned_game(view):
        return None
    return {move: each.chance for move, each in plans_after(view, effort).items()}


def plans_after(view: View, effort: int | None = None) -> dict[Move, Plan]:
    """For each legal move, its chance, and the moves that the expert means to follow it with."""
    moves = Table.legal_moves(view)
    kinds = len({up_to_spaces(view, move) for move in moves})
    positions = POSITIONS
    if effort is not None and moves:
        positions = min(POSITIONS, max(FEWEST_POSITIONS, effort // kinds))
    plans = {}
    for move in moves:
        following = after(view, move)
        if following.waiting:
            plans[move] = Plan([], plan(view, [move]).chance)
        else:
            plans[move] = _best_plan(following, positions)
    return plans


def _best_plan(view: View, positions: int) -> Plan:
    return Plan([], 1.0) if view.is_won else plan(view, Table.legal_moves(view), positions)

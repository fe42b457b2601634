"""A fair player's own chance: how often the expert goes on to win, from the cards in sight."""

from ..core.moves import Move
from ..core.playing import after
from ..game.position import Position
from ..game.table import Table
from ..game.view import View
from ..solver.budget import COMPILED, costs
from .planning import POSITIONS, Plan, plan, tuned_game
from .player_view import as_view
from .scoring import effects_of_legal
from .simple import up_to_spaces

FEWEST_POSITIONS = 20  # For each move, however small the effort.
PLAIN_EFFORT = 1_000  # Without numba, that takes under a second.


def own_chance(view: View | Position) -> float | None:
    """From 0, in a dead end, to 1, with a win in sight. None where it has not been calibrated."""
    view = as_view(view)
    return estimate(view) if tuned_game(view) else None


def own_chances(view: View | Position, effort: int | None = None) -> dict[Move, float] | None:
    """Your own chance after each legal move, before any card that it turns up is seen.

    If a move shows no card, its entry is `own_chance` of the table after it. With an `effort`,
    the moves share about that many positions: quicker in plain Python, but rougher.
    """
    view = as_view(view)
    if not tuned_game(view):
        return None
    return {move: each.chance for move, each in plans_after(view, effort).items()}


def estimate(view: View) -> float:
    """The own chance of a tuned game. In any other one-deck game, a rough one, never shown."""
    return _best_plan(view, POSITIONS).chance


def estimate_after(view: View, move: Move) -> float:
    """One legal move's chance in `plans_after`, without the work for the others."""
    return _plan_after(view, move, POSITIONS).chance


def interactive_effort() -> int | None:
    """The `effort` that a person will wait for here: no limit, if the search is compiled."""
    return None if costs() is COMPILED else PLAIN_EFFORT


def plans_after(view: View, effort: int | None = None) -> dict[Move, Plan]:
    """For each legal move, its chance, and the moves that the expert means to follow it with."""
    moves = Table.legal_moves(view)
    if effort is None:
        return {move: _plan_after(view, move, POSITIONS) for move in moves}

    # To save effort, two kinds of move keep the present chance without a search of their own:
    # the best move, and any move that can be undone.
    now = _best_plan(view, POSITIONS)
    if not now.moves:
        return dict.fromkeys(moves, now)
    kinds = {move: up_to_spaces(view, move) for move in moves}
    known = {kinds[now.moves[0]]: now.chance}
    known |= {kinds[move]: now.chance for move in moves if _can_be_undone(view, move)}
    searches = len({*kinds.values()} - known.keys())
    positions = min(POSITIONS, max(FEWEST_POSITIONS, effort // max(1, searches)))
    plans = {now.moves[0]: Plan(now.moves[1:], now.chance)}
    for move in moves:
        if kinds[move] in known:
            plans.setdefault(move, Plan([], known[kinds[move]]))
        else:
            plans[move] = _plan_after(view, move, positions)
            known[kinds[move]] = plans[move].chance
    return {move: plans[move] for move in moves}


def _can_be_undone(view: View, move: Move) -> bool:
    """If a card moves off a card that it fits, it can go straight back. That risks nothing."""
    does = effects_of_legal(view, move)
    return does.splits_run and not does.goes_home


def _plan_after(view: View, move: Move, positions: int) -> Plan:
    following = after(view, move)
    if following.waiting or move.is_redeal:
        # The moves that could have come first can still follow, so they count toward its chance.
        return Plan([], plan(view, [move], positions, goes_on=True).chance)
    return _best_plan(following, positions)


def _best_plan(view: View, positions: int) -> Plan:
    return Plan([], 1.0) if view.is_won else plan(view, Table.legal_moves(view), positions)

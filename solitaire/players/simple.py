"""Two players that do not look ahead."""

from ..core.moves import Move
from ..game.view import View
from .player_view import as_view, choices, dice
from .scoring import effects_of_legal


def random(view: View) -> Move:
    """Any of the moves, each as likely as the next."""
    view = as_view(view)
    return dice(view).choice(choices(view))


def greedy(view: View) -> Move:
    """The move that looks best right now."""
    view = as_view(view)
    return by_appeal(view, choices(view))[0]


def appeal(view: View, move: Move) -> int:
    """How good a move looks at a glance. A deal scores 0, so useful moves come before it."""
    if move.card is None:
        return 0
    does = effects_of_legal(view, move)
    # A run that wraps has to be split at its King before it can go home.
    unwraps = move.card.rank == view.rules.ranks and view.rules.foundations != "cards"
    return (
        10
        + does.turns_up * (20 + does.face_down)
        + 15 * (does.opens_build + does.opens_home)
        + 6 * (does.empties_column - does.fills_space)
        + 4 * does.goes_home
        + 12 * (does.frees_cell + does.from_reserve)
        - 24 * does.fills_cell
        - (10 if unwraps else 30) * (does.splits_run and not does.goes_home)
        - 50 * (does.takes_back or does.shifts_column)
    )


def by_appeal(view: View, moves: list[Move]) -> list[Move]:
    """The moves, best-looking first. Of several spaces, each card is tried in only the first."""
    if len(moves) == 1:
        return moves
    distinct: dict[object, Move] = {}
    for move in moves:
        distinct.setdefault(up_to_spaces(view, move), move)
    return sorted(distinct.values(), key=lambda move: -appeal(view, move))


def up_to_spaces(view: View, move: Move) -> object:
    """A key that is equal for moves that differ only in which space they fill."""
    is_space = move.to > 0 and not view.columns[move.to - 1].up
    return (move.card, move.at) if is_space and not view.rules.allow else move

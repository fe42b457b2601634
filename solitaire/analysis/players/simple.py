"""Two players that do not look ahead."""

from ...engine.moves import Move
from ...engine.view import View
from .offers import as_view, choices, dice
from .scoring import effects_of_legal


def random(view: View) -> Move:
    """Any of the moves, each as likely as the next."""
    view = as_view(view)
    return dice(view).choice(choices(view))


def greedy(view: View) -> Move:
    """The move that looks best right now: above all, turn up a card in the deepest column."""
    view = as_view(view)
    moves = choices(view)
    return max(moves, key=lambda move: appeal(view, move)) if len(moves) > 1 else moves[0]


def appeal(view: View, move: Move) -> float:
    """How good a move looks at a glance."""
    does = effects_of_legal(view, move)
    if does.deals:
        return 0
    score = 10
    if does.turns_up:
        score = 30 + does.face_down
    elif does.goes_home:
        score = 20
    elif does.splits_run or does.takes_back:
        score = -20
    return score - 12 * does.fills_space

"""What the board and the real table advise: the expert's move, and each move's own chance."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..coach.advice import advise_in_game, checked_view
from ..core.moves import Move
from ..game.position import Position, deal
from ..game.table import Table
from ..game.view import View
from ..solver.budget import costs
from ..solver.solving import COMPILING, warm_up
from .chances import interactive_effort, own_chance, plans_after
from .circles import mending_move, stale_moves
from .offers import as_view
from .planning import plan, tuned_game
from .reasons import reason
from .simple import by_appeal

SOLVER_EFFORT = 250_000  # Positions, for a game that the expert has not learned.


class Suggestion(NamedTuple):
    move: Move
    own_chance: float | None
    reason: str


def warm_up_advice(table: View | Position, say: Callable[[str], object] = print) -> None:
    """Get advice for this game ready. If that means compiling, `say` is first given a sentence."""
    if not tuned_game(as_view(table)):
        return warm_up(say)
    from ..solver.kernel.runtime import announcing  # This loads numba, which is slow.

    with announcing(lambda: say(COMPILING)):
        own_chance(deal(table.rules, 1))


def suggestions(table: View | Position, earlier: Iterable[Table], count: int) -> list[Suggestion]:
    """The best few moves, at most one a card. There are none if no move leads anywhere new.

    If a player always takes the first, the game ends.
    """
    view = checked_view(table)
    if view.is_won:
        return []
    if not tuned_game(view):
        effort = min(SOLVER_EFFORT, costs(view.rules).interactive_in_all)
        advice = advise_in_game(view, earlier, effort)
        options = () if advice.leads_nowhere else advice.best(count)
        return [Suggestion(option.move, None, option.reason) for option in options]

    stale = stale_moves(view, earlier)
    fresh = [move for move in view.legal_moves() if move not in stale]
    if not fresh:
        return []
    first, *then = plan(view, fresh).moves or by_appeal(view, fresh)[:1]
    if (mending := mending_move(view)) and mending != first:
        first, then = mending, []
    plans = plans_after(view, interactive_effort())
    plans[first] = plans[first]._replace(moves=then)

    def rank(move: Move) -> tuple[bool, float, int]:
        return move != first, -plans[move].chance, len(plans[move].moves)

    by_card: dict[object, Move] = {}
    for move in sorted(fresh, key=rank):
        by_card.setdefault(move.card, move)
    return [
        Suggestion(move, plans[move].chance, reason(view, move, plans[move].moves))
        for move in list(by_card.values())[:count]
    ]

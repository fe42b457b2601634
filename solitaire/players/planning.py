"""The expert: it plans its way to the next card that turns up, by a score that it has learned."""

from collections.abc import Collection
from typing import NamedTuple

from ..core.moves import Move, step_of
from ..core.piles import Kind
from ..game.catalog import GAMES
from ..game.table import Table
from ..game.view import View
from .links import trimmed
from .player_view import as_view, choices
from .simple import by_appeal, up_to_spaces

TUNED = ("russian", "yukon", "dnieper")
POSITIONS = 300  # How many the expert looks at for one move.


class Plan(NamedTuple):
    """A line of moves. Only its last move shows a new card, or wins."""

    moves: list[Move]  # Empty if no such line was found.
    chance: float  # How often the expert goes on to win. It is rough, except in a tuned game.


def expert(view: View) -> Move:
    """The first move of the best plan. With several decks, or with no plan, greedy's move."""
    view = as_view(view)
    moves = choices(view)
    if len(moves) > 1 and can_plan(view) and (line := plan(view, moves).moves):
        return line[0]
    return by_appeal(view, moves)[0]


def can_plan(view: View) -> bool:
    return view.rules.decks == 1 and not (view.partial or view.waiting)


def tuned_game(view: View) -> str | None:
    """The game whose own planner and weights suit this table, if there is one."""
    for key in TUNED if can_plan(view) else ():
        if view.rules == GAMES[key]:
            # A typed table may hide more cards than any deal does.
            down = view.rules.layout.down
            is_usual = (
                max(len(column.down) for column in view.columns) <= max(down)
                and view.face_down <= sum(down)
                and len(view.stock) <= view.rules.leftover
            )
            return key if is_usual else None
    return None


def plan(
    view: View, offered: Collection[Move], positions: int = POSITIONS, goes_on: bool = False
) -> Plan:
    """The best plan that starts with an offered move, on a table where the expert `can_plan`."""
    barred = [move for move in Table.legal_moves(view) if move not in offered]
    distinct: dict[object, Move] = {}
    for move in offered:
        if not _reopens_suit(view, move):
            distinct.setdefault(up_to_spaces(view, move), move)
    # The planners load numba, which is slow.
    if game := tuned_game(view):
        from .planner.running import run

        return Plan(*run(game, view, distinct.values(), barred, positions, goes_on))
    from .planner.general.running import run as run_general

    line, chance = run_general(view, distinct.values(), barred, positions, goes_on)
    if line and line[-1].is_redeal:
        return Plan([], chance)  # Greedy's tidying before a redeal wins more than the network's.
    return Plan(line if goes_on else trimmed(view, line, offered), chance)


def _reopens_suit(view: View, move: Move) -> bool:
    """Taking back a finished suit's King gains nothing, and the network never learned it."""
    rules = view.rules
    if move.card is None or move.card.rank != rules.ranks or rules.foundations == "cards":
        return False
    return step_of(view, move).source.kind is Kind.FOUNDATION

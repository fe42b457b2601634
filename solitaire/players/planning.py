"""The expert: it plans its way to the next card that turns up, by a score that it has learned."""

from collections.abc import Collection
from typing import NamedTuple

from ..core.moves import Move
from ..game.catalog import GAMES
from ..game.table import Table
from ..game.view import View
from .player_view import as_view, choices
from .simple import by_appeal, up_to_spaces

TUNED = ("russian", "yukon", "dnieper")
POSITIONS = 300  # How many the expert looks at for one move.


class Plan(NamedTuple):
    """A line of moves. Only its last move turns up a card, deals a row or wins."""

    moves: list[Move]  # Empty if no such line was found.
    chance: float  # How often the expert goes on to win.


def expert(view: View) -> Move:
    """The first move of the best plan. Under rules that it has not learned, greedy's move."""
    view = as_view(view)
    moves = choices(view)
    if len(moves) > 1 and tuned_game(view) and (line := plan(view, moves).moves):
        return line[0]
    return by_appeal(view, moves)[0]


def tuned_game(view: View) -> str | None:
    """The game whose weights suit this table, if there is one."""
    if view.partial or view.waiting:
        return None
    for key in TUNED:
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
    """The best plan that starts with an offered move. The table must have a `tuned_game`."""
    from .planner.running import run  # This loads numba, which is slow.

    game = tuned_game(view)
    assert game
    barred = [move for move in Table.legal_moves(view) if move not in offered]
    distinct: dict[object, Move] = {}
    for move in offered:
        if not _reopens_suit(view, move):
            distinct.setdefault(up_to_spaces(view, move), move)
    return Plan(*run(game, view, distinct.values(), barred, positions, goes_on))


def _reopens_suit(view: View, move: Move) -> bool:
    """Taking back a finished suit's King gains nothing, and the network never learned it."""
    return move.card is not None and move.card.rank == 13 and view.is_home(move.card)

"""Making a page's activities: from a lesson's cells, or from a link."""

import ast
from typing import Any

from ..activities.activity import Activity
from ..activities.board import Board, play
from ..activities.workshop import Workshop
from ..core.errors import SolitaireError
from ..game.history import Game
from ..practice.last_game import last_game
from .links import read_link, write_link


def run_cells(source: str) -> Activity:
    """The activity that the last line gives. `source` is a lesson's own, and never a link's."""
    *steps, last = ast.parse(source).body
    names: dict[str, Any] = {}
    exec(compile(ast.Module(steps, []), "<lesson>", "exec"), names)
    shown = eval(ast.unparse(last), names)
    if not isinstance(shown, Activity):
        raise TypeError(f"The cell ends in a {type(shown).__name__}, which is no activity.")
    return shown


def linked_board(query: str, usual: Activity) -> tuple[Activity, str]:
    """The play page's board, and what is wrong with the link, if anything is.

    The game in progress goes on unless the link names another table.
    """
    try:
        asked, problem = read_link(query), ""
    except SolitaireError as error:
        asked, problem = None, f"This link cannot be opened. {error}"
    last, _ = last_game() or (None, False)
    if isinstance(asked, Game) and not (last and write_link(last) == write_link(asked)):
        return Board(asked), problem
    if asked and not isinstance(asked, Game):
        return play(asked), problem
    if not last:
        return usual, problem
    board = Board(Game(last.start, last.number))
    board.handle({"do": "last"})
    return board, problem


def parts_of(activity: Activity) -> list[Activity]:
    """Each part is drawn on a felt of its own."""
    return [activity, activity.board] if isinstance(activity, Workshop) else [activity]

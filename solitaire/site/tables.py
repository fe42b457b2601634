"""Making a page's activities: from a lesson's cells, or from a link."""

import ast
from typing import Any

from ..activities.activity import Activity
from ..activities.board import Board, play
from ..activities.daily import Daily
from ..activities.trainer import Trainer, train
from ..activities.workshop import Workshop
from ..core.errors import SolitaireError
from ..game.history import Game
from ..game.rules import Rules
from ..practice.last_game import last_game
from ..practice.sets import set_from_code
from .links import read_game, read_link, write_link


def run_cells(source: str) -> Activity:
    """The activity that the last line gives. `source` is a lesson's own, and never a link's."""
    *steps, last = ast.parse(source).body
    names: dict[str, Any] = {}
    exec(compile(ast.Module(steps, []), "<lesson>", "exec"), names)
    shown = eval(ast.unparse(last), names)
    if not isinstance(shown, Activity):
        raise TypeError(f"The cell ends in a {type(shown).__name__}, which is no activity.")
    return shown


def follow_link(link: str, usual: Activity) -> tuple[Activity, str]:
    """A page's activity as its address asks for it, and what is wrong with that, if anything is."""
    try:
        return _linked(link, usual), ""
    except SolitaireError as error:
        return _linked("", usual), f"This link cannot be opened. {error}"


def _linked(link: str, usual: Activity) -> Activity:
    if isinstance(usual, Trainer):
        return _linked_trainer(link, usual)
    if isinstance(usual, Daily):
        usual.choose_game(read_game(link) or usual.key)
    elif isinstance(usual, Board):
        return _linked_board(read_link(link), usual)
    return usual


def ending_of(activity: Activity) -> str | None:
    """What the page's address should end in, so that a reload comes back to the same table."""
    if isinstance(activity, Trainer):
        return f"#set={activity.puzzles.code}" if activity.puzzles else ""
    if isinstance(activity, Daily):
        return f"?game={activity.key}"
    return f"?{write_link(activity.game)}" if isinstance(activity, Board) else None


def _linked_trainer(link: str, usual: Trainer) -> Trainer:
    if link.startswith("set="):
        return train(set_from_code(link))
    return train(game) if (game := read_game(link)) else usual


def _linked_board(asked: Game | Rules | None, usual: Activity) -> Activity:
    """The game in progress goes on unless the link names another table."""
    last, _ = last_game() or (None, False)
    if isinstance(asked, Game) and not (last and write_link(last) == write_link(asked)):
        return Board(asked)
    if asked and not isinstance(asked, Game):
        return play(asked)
    if not last:
        return usual
    board = Board(Game(last.start, last.number))
    board.handle({"do": "last"})
    return board


def parts_of(activity: Activity) -> list[Activity]:
    """Each part is drawn on a felt of its own."""
    return [activity, activity.board] if isinstance(activity, Workshop) else [activity]

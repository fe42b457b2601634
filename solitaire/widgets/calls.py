"""`sol.play` and its kin: each makes an activity, and puts it in a widget.

Where there are no widgets, as on the site, they give the bare activity.
"""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from ..activities import board, drill, search_watcher, stepper
from ..activities import puzzle as puzzles
from ..activities import real_table as real_tables
from ..activities import workshop as workshops
from ..activities.activity import Activity

P = ParamSpec("P")
W = TypeVar("W")

if TYPE_CHECKING:
    from .host import Host
    from .workshop import WorkshopForm

    # A host passes on its activity's members. These classes only tell type checkers so.
    class Board(Host, board.Board): ...

    class Drill(Host, drill.Drill): ...

    class Puzzle(Host, puzzles.Puzzle): ...

    class RealTable(Host, real_tables.RealTable): ...

    class Stepper(Host, stepper.Stepper): ...
else:
    Board = Drill = Puzzle = RealTable = Stepper = WorkshopForm = Activity


def _hosted(make: Callable[P, Activity], _: type[W]) -> Callable[P, W]:
    @wraps(make)
    def call(*arguments: Any, **options: Any) -> Any:
        bare = {name: _bare(value) for name, value in options.items()}
        return _in_widget(make(*map(_bare, arguments), **bare))

    return call


def _bare(argument: object) -> Any:
    return getattr(argument, "activity", argument)


def _in_widget(activity: Any) -> object:
    try:
        from .host import Host
        from .workshop import WorkshopForm
    except ImportError:
        return activity
    return WorkshopForm(activity) if isinstance(activity, workshops.Workshop) else Host(activity)


play = _hosted(board.play, Board)
where_did_i_lose = _hosted(board.where_did_i_lose, Board)
find_every_move = _hosted(drill.find_every_move, Drill)
puzzle = _hosted(puzzles.puzzle, Puzzle)
trap = _hosted(puzzles.trap, Puzzle)
real_table = _hosted(real_tables.real_table, RealTable)
deal_by_hand = _hosted(stepper.deal_by_hand, Stepper)
replay = _hosted(stepper.replay, Stepper)
slow_move = _hosted(stepper.slow_move, Stepper)
watch_search = _hosted(search_watcher.watch_search, Stepper)
workshop = _hosted(workshops.workshop, WorkshopForm)

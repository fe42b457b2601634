"""`sol.play` and its kin: each makes an activity, and puts it in a widget.

Where there are no widgets, as on the site, they give the bare activity.
"""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, overload

from ..activities import board, dealer, drill, search_watcher, stepper, trainer
from ..activities import daily as dailies
from ..activities import progress as progresses
from ..activities import puzzle as puzzles
from ..activities import question as questions
from ..activities import real_table as real_tables
from ..activities import review as reviews
from ..activities import workshop as workshops
from ..activities.activity import Activity

P = ParamSpec("P")
W = TypeVar("W")

if TYPE_CHECKING:
    from .host import Host
    from .workshop import WorkshopForm

    # A host passes on its activity's members. These classes only tell type checkers so.
    class Board(Host, board.Board): ...

    class Dealer(Host, dealer.Dealer): ...

    class Question(Host, questions.Question): ...

    class Drill(Host, drill.Drill): ...

    class Puzzle(Host, puzzles.Puzzle): ...

    class RealTable(Host, real_tables.RealTable): ...

    class Review(Host, reviews.Review): ...

    class Stepper(Host, stepper.Stepper): ...

    class Trainer(Host, trainer.Trainer): ...

    class Daily(Host, dailies.Daily): ...
else:
    Board = Daily = Dealer = Drill = Puzzle = Question = RealTable = Review = Activity
    Stepper = Trainer = WorkshopForm = Activity


@overload
def hosted(make: Callable[P, Activity]) -> Callable[P, "Host"]: ...
@overload
def hosted(make: Callable[P, Activity], kind: type[W]) -> Callable[P, W]: ...
def hosted(make: Callable[P, Activity], kind: object = None) -> Callable[P, Any]:
    """The same call, giving a widget. `kind` is only for type checkers."""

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


play = hosted(board.play, Board)
where_did_i_lose = hosted(board.where_did_i_lose, Board)
review = hosted(reviews.review, Review)
find_every_move = hosted(drill.find_every_move, Drill)
puzzle = hosted(puzzles.puzzle, Puzzle)
trap = hosted(puzzles.trap, Puzzle)
question = hosted(questions.question, Question)
deal_it_yourself = hosted(dealer.deal_it_yourself, Dealer)
real_table = hosted(real_tables.real_table, RealTable)
deal_by_hand = hosted(stepper.deal_by_hand, Stepper)
replay = hosted(stepper.replay, Stepper)
slow_move = hosted(stepper.slow_move, Stepper)
watch_search = hosted(search_watcher.watch_search, Stepper)
train = hosted(trainer.train, Trainer)
daily = hosted(dailies.daily, Daily)
progress = hosted(progresses.progress)
workshop = hosted(workshops.workshop, WorkshopForm)

"""`sol.play` and its kin. Each makes an activity, and gives it the public names of docs/api.md."""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from ..activities import course_map
from ..activities import progress as progress_page
from ..activities.board import daily as daily_deal
from ..activities.board import menus
from ..activities.board import real_table as real_cards
from ..activities.board import workshop as switches
from ..activities.loop import Activity
from ..activities.protocol import Screen
from ..activities.stills import Still
from ..activities.stories import stepper
from ..activities.tasks import dealing, moves, trainer
from ..activities.tasks import question as questions
from ..activities.teach import page as teach_page

if TYPE_CHECKING:
    from os import PathLike

    from ..coach.decisions import Moment
    from ..core.moves import Move
    from ..game.history import Game
    from ..game.position import Position
    from ..game.rules import Rules
    from ..game.table import Table
    from ..game.view import View
    from ..practice.set_text import AnyPuzzle
    from ..practice.sets import PuzzleSet

try:
    from .notebook import Widget
except ImportError:  # The site has no widgets. It draws an activity's screens by itself.

    class Widget:  # type: ignore[no-redef]
        def __init__(self, activity: Activity, beside: object = None) -> None:
            self.activity = activity


def _its(path: str) -> Any:
    """An attribute that is really the activity's, at this dotted path."""
    return property(attrgetter(f"activity.{path}"))


class Shown(Widget):
    errors: list[Exception] = _its("loop.errors")
    handle: "Callable[[object], None]" = _its("loop.handle")
    screen: "Callable[[], Screen]" = _its("loop.screen")
    picture: "Callable[[], Still]" = _its("still")

    @property
    def status(self) -> str:
        return str(self.activity.loop.status)

    def __repr__(self) -> str:
        return self.picture().text


class Board(Shown):
    activity: menus.Board
    game: "Game" = _its("game")
    position: "Position" = _its("position")
    moves: "list[Move]" = _its("moves")
    rules: "Rules" = _its("rules")
    play: "Callable[..., None]" = _its("play")
    undo: "Callable[[], None]" = _its("undo")
    redo: "Callable[[], None]" = _its("redo")
    restart: "Callable[[], None]" = _its("restart")
    new_deal: "Callable[..., None]" = _its("new_deal")
    save: "Callable[[str | PathLike[str]], None]" = _its("save")

    @property
    def autoplay(self) -> bool:
        return self.activity.autoplay

    @autoplay.setter
    def autoplay(self, wanted: bool) -> None:
        self.activity.autoplay = wanted


class Daily(Board):
    share: str = _its("occasion.share")
    choose_game: "Callable[[Rules | str], None]" = _its("occasion.choose_game")


class Review(Board):
    chances: tuple[float, ...] = _its("occasion.reviewed.review.chances")
    mistakes: "tuple[Moment, ...]" = _its("occasion.reviewed.review.mistakes")
    bad_luck: "tuple[Moment, ...]" = _its("occasion.reviewed.review.bad_luck")


class Task(Shown):
    id: str = _its("task.id")
    data: object = _its("task.data")  # What a set or a worksheet takes from it.
    solved: bool = _its("task.solved")
    solution: "list[Move]" = _its("task.solution")
    position: "Position" = _its("task.position")
    answer: "Callable[..., Still]" = _its("task.answer")
    play: "Callable[..., None]" = _its("play")
    reset: "Callable[[], None]" = _its("reset")
    show_me: "Callable[[], None]" = _its("show_me")


class Trainer(Shown):
    current: "AnyPuzzle | None" = _its("current")
    puzzles: "PuzzleSet | None" = _its("puzzles")
    position: "Position" = _its("task.position")
    solution: "list[Move]" = _its("task.solution")
    solved: bool = _its("task.solved")
    play: "Callable[[Move | str], None]" = _its("play")
    show_me: "Callable[[], None]" = _its("show_me")
    next: "Callable[[], None]" = _its("next")


class Stepper(Shown):
    tables: "list[Table]" = _its("tables")


class RealTable(Shown):
    view: "View" = _its("view")
    play: "Callable[..., None]" = _its("play")
    turn_up: "Callable[[str], None]" = _its("turn_up")
    correct: "Callable[[str, str], None]" = _its("correct")
    undo: "Callable[[], None]" = _its("undo")


class Workshop(Shown):
    activity: switches.Workshop
    rules: "Rules" = _its("rules")

    def __init__(self, activity: switches.Workshop) -> None:
        self.board = Board(activity.board)
        super().__init__(activity, beside=self.board)

    def __repr__(self) -> str:
        return self.activity.python


class Progress(Shown):
    def __str__(self) -> str:
        self.activity.loop.finish()  # What is printed cannot fill in later.
        return repr(self)


P = ParamSpec("P")
S = TypeVar("S", bound=Shown)


def _call(make: Callable[P, Any], kind: type[S]) -> Callable[P, S]:
    def bare(argument: Any) -> Any:
        return argument.activity if isinstance(argument, Board) else argument

    @wraps(make)
    def call(*arguments: Any, **options: Any) -> S:
        return kind(make(*map(bare, arguments), **{key: bare(it) for key, it in options.items()}))

    return call


play = _call(menus.play, Board)
where_did_i_lose = _call(menus.where_did_i_lose, Board)
review = _call(menus.review, Review)
daily = _call(daily_deal.daily, Daily)
real_table = _call(real_cards.real_table, RealTable)
workshop = _call(switches.workshop, Workshop)

puzzle = _call(moves.puzzle, Task)
trap = _call(moves.trap, Task)
find_every_move = _call(moves.find_every_move, Task)
question = _call(questions.question, Task)
deal_it_yourself = _call(dealing.deal_it_yourself, Task)
train = _call(trainer.train, Trainer)

deal_by_hand = _call(stepper.deal_by_hand, Stepper)
replay = _call(stepper.replay, Stepper)
slow_move = _call(stepper.slow_move, Stepper)
watch_search = _call(stepper.watch_search, Stepper)

progress = _call(progress_page.progress, Progress)
teach = _call(teach_page.teach, Shown)
contents = _call(course_map.contents, Shown)

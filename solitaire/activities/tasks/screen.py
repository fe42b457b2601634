"""The one screen for every kind of task. A task judges answers; this shows and records that."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple, Protocol

from ...core.cards import Card
from ...core.piles import Place
from ...game.table import Table
from ...practice.tasks import Tries
from ...scene.marks import Marks
from ...scene.picture import Picture
from ...wording.grid import Grid
from ..controls import Control
from ..loop import Job, Loop, Status
from ..protocol import Event, Hand, Parts
from ..stills import Filmstrip, Still

_WATCH_MS = 1500


class Turn(NamedTuple):
    """What a task shows after something was done, and what goes into the record."""

    status: Status
    table: Table | None = None
    marks: Marks | None = None
    hand: Hand = "move"
    events: Sequence[Event] = ()
    sheet: Grid | None = None
    result: str = ""  # "solved", "missed" or "helped".
    answer: str = ""
    helps: bool = False  # The words give the answer away, or part of it.
    goes_on: bool = False  # It is one step of a show, and another follows.
    picture: Picture | None = None


class Task(Protocol):
    id: str
    label: str  # "Goal", "Guess" or none. It stands before the question.
    question: str
    is_question: bool

    @property
    def solved(self) -> bool: ...
    def start(self) -> Turn: ...
    def play(self, *answer: Any, **more: Any) -> Turn: ...
    def show(self) -> Iterator[Turn]: ...
    def controls(self, screen: "TaskScreen") -> list[Control]: ...

    def still(self) -> Still | None:
        """Its picture, if that is not simply the table as it stands."""


class TaskScreen:
    def __init__(self, task: Task, tries: Tries | None = None, loop: Loop | None = None) -> None:
        """The trainer shows one of these after another, in its own `loop`."""
        self.task, self.tries, self.loop = task, tries or Tries(task.id), loop or Loop(self)
        self.is_given_up = False
        self.outlook: Callable[[], str] = str  # More words for when it is solved.
        self._picture: Picture | None = None
        self._opening = task.start()
        if not loop:
            self.begin()

    def begin(self, news: str = "") -> None:
        status = replace(self._opening.status, news=news)
        self.apply(self._opening._replace(status=status), new_deal=True)

    def play(self, *answer: Any, **more: Any) -> None:
        """Give an answer, as the learner would."""
        self.apply(self.task.play(*answer, **more))

    def reset(self) -> None:
        self.tries.logged.clear()
        self.apply(self.task.start())

    def show_me(self) -> None:
        self.is_given_up = True
        self.watch(self.task.show())

    def watch(self, turns: Iterator[Turn]) -> None:
        def steps() -> Job:
            for turn in turns:
                self.apply(turn)
                if turn.goes_on:
                    yield _WATCH_MS

        self.loop.show(steps())

    def apply(self, turn: Turn, new_deal: bool = False) -> None:
        if turn.result:
            self.tries.log(turn.result, turn.answer, turn.helps)
        cards, self._picture = self.loop.cards, turn.picture
        cards.on_move = self.play if turn.hand == "move" else None
        cards.on_point = self._point if turn.hand == "point" else None
        cards.lay(turn.table, turn.marks, new_deal)
        status = replace(turn.status, outlook=self.outlook() if turn.result == "solved" else "")
        self.loop.say(status, turn.sheet, events=turn.events)

    def _point(self, place: Place | None, card: Card) -> None:
        self.apply(self.task.point(place, card))  # type: ignore[attr-defined]

    @property
    def heading(self) -> str:
        return ": ".join(filter(None, (self.task.label, self.task.question)))

    def controls(self) -> list[Control]:
        return self.task.controls(self)

    def parts(self) -> Parts:
        parts: Parts = {"heading": self.heading, "done": self.tries.tick()}
        if self._picture:
            parts["picture"] = asdict(self._picture.drawing), self._picture.text
        return {**parts, "layout": "question"} if self.task.is_question else parts

    def still(self) -> Still:
        return self.task.still() or Filmstrip([self.loop.frame(self.heading)])

    def catch_up(self, is_idle: bool) -> bool:
        if is_erased := self.tries.is_erased():
            self.tries = Tries(self.task.id)
            self.reset()
        return is_erased

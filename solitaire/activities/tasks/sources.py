"""Where the trainer's tasks come from: the bank, or a teacher's set."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ...game.catalog import GAMES
from ...practice import own_mistakes
from ...practice.items import Deals, LessonStep, Question, Simulation
from ...practice.learners import store
from ...practice.puzzles import BestMove, EveryMove, ReachGoal
from ...practice.schedule import Schedule, next_drill, trained_last
from ...practice.set_text import AnyPuzzle
from ...practice.sets import PuzzleSet
from ...practice.task_bank import BANKED, LEVELS, as_in_bank, themes_in
from ...practice.tasks import PRACTICE, Tries
from ..controls import Control, choice
from .assigned import GoToStep, Simulate
from .moves import Choose, FindAll, Reach
from .question import Ask

_OWN = "From your game"

AnyTask = Choose | FindAll | Reach | Ask | GoToStep | Simulate


class Round(NamedTuple):
    task: AnyTask | Deals  # Deals are played on a board.
    tries: Tries
    label: str  # It stands before the task's question.
    news: str = ""


@dataclass
class FromBank:
    game: str
    theme: str = ""
    level: int = 0  # 0 follows the learner.
    drill: bool = False
    _skipped: list[str] = field(default_factory=list)
    _last_drill: int = 0
    _levels_told: dict[str, int] = field(default_factory=dict)

    @classmethod
    def as_last_chosen(cls) -> "FromBank":
        chosen = store().setting("practice")
        if (game := chosen.get("game", "")) not in BANKED:
            return cls(trained_last(store().attempts()))
        theme = chosen["theme"] if chosen.get("theme") in themes_for(game) else ""
        level = next((each for each in LEVELS if str(each) == chosen.get("level")), 0)
        return cls(game, theme, level, chosen.get("drill") == "True")

    def remember(self) -> None:
        chosen = {key: str(getattr(self, key)) for key in ("game", "theme", "level", "drill")}
        if chosen != store().setting("practice"):
            store().set("practice", chosen)

    def next(self, last: Round | None = None) -> Round:
        if last:
            self._skipped = [each for each in self._skipped if each != last.task.id]
            self._skipped += [] if last.tries.logged else [last.task.id]
            self.remember()
        if self.drill:
            return self._next_drill()
        return self._next_own(last) or self._next_task()

    def _next_own(self, last: Round | None) -> Round | None:
        """A mistake from the learner's own games, in turns with the bank, until it is put right."""
        is_chosen = self.theme == own_mistakes.THEME
        if not is_chosen and (self.theme or self.level or (last and last.label == _OWN)):
            return None
        kept, today = own_mistakes.own_tasks(self.game), date.today()

        def is_due(task: str) -> bool:
            tries = store().about(task)
            return task not in self._skipped and not any(
                each.day == today or (each.result == "solved" and not each.helped) for each in tries
            )

        others = sorted(kept, key=lambda task: (task in self._skipped, len(store().about(task))))
        for key in [*filter(is_due, kept), *(others if is_chosen else ())]:
            if task := own_mistakes.as_task(kept[key]):
                return Round(Choose(task), Tries(task.id, PRACTICE), _OWN)
        return None

    def _next_drill(self) -> Round:
        self._last_drill, position = next_drill(self.game, store().attempts(), self._last_drill)
        # There are too many drills to know by id, so the record has the game and the deal.
        drill = {"game": self.game, "deal": str(self._last_drill)}
        tries = Tries(position.rules.name, PRACTICE, drill)
        news = "A deal counts as a move." if position.stock else ""
        return Round(FindAll(EveryMove(position)), tries, "Drill", news)

    def _next_task(self) -> Round:
        schedule, news = Schedule(self.game, store().attempts()), ""
        theme = self.theme if self.theme in themes_in(self.game) else ""
        entry = schedule.next_task(theme, self.level, self._skipped)
        if schedule.is_missed(entry.id):
            news = "You missed this one before."
        elif entry.id in schedule.first_tries:
            news = "You have seen all of these, so here is one again."
        elif not self.level:
            if schedule.level > self._levels_told.get(self.game, schedule.level):
                news = f"You are up to level {schedule.level}."
            self._levels_told[self.game] = schedule.level
        label = f"{GAMES[self.game].name}, level {entry.level}"
        return Round(Choose(entry.task), Tries(entry.id, PRACTICE), label, news)

    def choices(self, start: Callable[[Round], None]) -> list[Control]:
        def chooser(name: str, label: str, options: dict[object, str]) -> Control:
            def change(at: int) -> None:
                setattr(self, name, list(options)[at])
                self.theme = self.theme if self.theme in themes_for(self.game) else ""
                self.remember()
                start(self.next())

            at = list(options).index(now) if (now := getattr(self, name)) in options else 0
            is_off = self.drill and name in ("theme", "level")
            return choice(
                name, label, change, options=list(options.values()), value=at, disabled=is_off
            )

        return [
            chooser("game", "Game", {key: GAMES[key].name for key in BANKED}),
            chooser("drill", "Task", {False: "Find the best move", True: "Find every move"}),
            chooser("theme", "Theme", {"": "Any"} | {each: each for each in themes_for(self.game)}),
            chooser("level", "Level", {0: "Follow me"} | {each: str(each) for each in LEVELS}),
        ]


@dataclass
class FromSet:
    puzzles: PuzzleSet
    _at: int = -1

    def unsolved(self) -> list[int]:
        return unsolved_in(self.puzzles.places)

    def next(self, last: Round | None = None) -> Round:
        """The next puzzle that is not solved yet; if all are, simply the next."""
        unsolved, following = self.unsolved(), (self._at + 1) % len(self.puzzles)
        if later := [at for at in unsolved if at > self._at]:
            return self._go_to(later[0])
        if unsolved:
            return self._go_to(unsolved[0])._replace(news="This one is still to do.")
        return self._go_to(following)._replace(news="You have done the whole set.")

    def choices(self, start: Callable[[Round], None]) -> list[Control]:
        unsolved = self.unsolved()
        names = [f"{at + 1}{' ✓' * (at not in unsolved)}" for at in range(len(self.puzzles))]
        go_to = lambda at: start(self._go_to(at))  # noqa: E731
        return [choice("puzzle", "Puzzle", go_to, options=names, value=self._at)]

    def _go_to(self, at: int) -> Round:
        self._at, data = at, self.puzzles[at]
        label = f"{self.puzzles.title or 'Puzzle'}, {at + 1} of {len(self.puzzles)}"
        return Round(_task_of(data), Tries(data.id, self.puzzles.places[data.id]), label)


def _task_of(data: AnyPuzzle) -> AnyTask | Deals:
    match data:
        case BestMove():
            return Choose(as_in_bank(data))
        case ReachGoal():
            return Reach(data)
        case Question():
            return Ask(data)
        case LessonStep():
            return GoToStep(data)
    return Simulate(data) if isinstance(data, Simulation) else data


def themes_for(game: str) -> list[str]:
    return [own_mistakes.THEME] * bool(own_mistakes.own_tasks(game)) + themes_in(game)


def unsolved_in(places: dict[str, str]) -> list[int]:
    return [at for at, each in enumerate(places.items()) if not Tries(*each).tick()]

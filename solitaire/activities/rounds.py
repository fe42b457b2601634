"""Where the trainer's tasks come from: the bank, or a set. Each task is played as a round."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..game.catalog import GAMES
from ..practice.best_move import BestMove
from ..practice.record import record
from ..practice.scanning import DrillTask, next_drill
from ..practice.schedule import Schedule
from ..practice.sets import PuzzleSet
from ..practice.task_bank import BANKED, LEVELS, as_in_bank, themes_in
from .choosing import Choosing
from .controls import Control, choice
from .drill import Drill
from .puzzle import Puzzle, puzzle_of


class Round(NamedTuple):
    activity: Choosing | Drill | Puzzle
    label: str  # It stands before the activity's own goal.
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

    def next(self, last: Round | None = None) -> Round:
        if last:
            task = last.activity.task
            self._skipped = [each for each in self._skipped if each != task.id]
            self._skipped += [] if task.is_logged else [task.id]
        return self._next_drill() if self.drill else self._next_task()

    def _next_drill(self) -> Round:
        rules = GAMES[self.game]
        self._last_drill, position = next_drill(rules, record().attempts(), self._last_drill)
        drill = Drill(position)
        drill.task = DrillTask(rules, self._last_drill)
        return Round(drill, "Drill", "A deal counts as a move." if position.stock else "")

    def _next_task(self) -> Round:
        schedule, news = Schedule(self.game, record().attempts()), ""
        entry = schedule.next_task(self.theme, self.level, self._skipped)
        if schedule.is_missed(entry.id):
            news = "You missed this one before."
        elif entry.id in schedule.first_tries:
            news = "You have seen all of these, so here is one again."
        elif not self.level:
            if schedule.level > self._levels_told.get(self.game, schedule.level):
                news = f"You are up to level {schedule.level}."
            self._levels_told[self.game] = schedule.level
        return Round(Choosing(entry.task), f"{GAMES[self.game].name}, level {entry.level}", news)

    def choices(self, start: Callable[[Round], object]) -> list[Control]:
        def chooser(name: str, label: str, options: dict[object, str]) -> Control:
            def change(at: int) -> None:
                setattr(self, name, list(options)[at])
                if self.theme not in themes_in(self.game):
                    self.theme = ""
                start(self.next())

            chosen = list(options).index(getattr(self, name))
            is_off = self.drill and name in ("theme", "level")
            return choice(name, label, list(options.values()), chosen, change, disabled=is_off)

        return [
            chooser("game", "Game", {key: GAMES[key].name for key in BANKED}),
            chooser("drill", "Task", {False: "Find the best move", True: "Find every move"}),
            chooser("theme", "Theme", {"": "Any"} | {each: each for each in themes_in(self.game)}),
            chooser("level", "Level", {0: "Follow me"} | {each: str(each) for each in LEVELS}),
        ]


@dataclass
class FromSet:
    puzzles: PuzzleSet
    _at: int = -1

    def next(self, last: Round | None = None) -> Round:
        """The next puzzle that is not solved yet; if all are, simply the next."""
        solved, count, before = record().solved(), len(self.puzzles), self._at
        places = [(before + step) % count for step in range(1, count + 1)]
        unsolved = [at for at in places if self.puzzles.ids[at] not in solved]
        following = self._go_to((unsolved or places)[0])
        if unsolved and self._at <= before:
            return following._replace(news=f"This one is still to solve. {following.news}")
        return following

    @property
    def is_solved(self) -> bool:
        return record().solved().keys() >= set(self.puzzles.ids)

    def choices(self, start: Callable[[Round], object]) -> list[Control]:
        solved = record().solved()
        names = [f"{at}{' ✓' * (task in solved)}" for at, task in enumerate(self.puzzles.ids, 1)]
        return [choice("puzzle", "Puzzle", names, self._at, lambda at: start(self._go_to(at)))]

    def _go_to(self, at: int) -> Round:
        self._at, data = at, self.puzzles[at]
        label = f"{self.puzzles.title or 'Puzzle'}, {at + 1} of {len(self.puzzles)}"
        if isinstance(data, BestMove):
            return Round(Choosing(as_in_bank(data)), label, f"{data.position.rules.name} rules.")
        return Round(puzzle_of(data), label)

"""`sol.train`: one task after another, from the bank or from a teacher's set."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from os import PathLike
from typing import NamedTuple

from ...core.errors import SolitaireError
from ...core.moves import Move
from ...game.catalog import GAMES
from ...game.rules import Rules
from ...notation.values import whole_number, yes_or_no
from ...practice import own_mistakes
from ...practice.puzzles import BestMove, EveryMove
from ...practice.schedule import Schedule, next_drill, trained_last
from ...practice.set_text import AnyPuzzle
from ...practice.sets import PuzzleSet, load_set, puzzle_set, set_from_code
from ...practice.store import store
from ...practice.task_bank import BANKED, LEVELS, as_in_bank, bank_key, themes_in
from ...practice.tasks import PRACTICE, Tries
from ...wording.words import choose
from ..board.help import rules_button
from ..controls import Control, button, choice, heading, menu
from ..loop import Loop
from ..protocol import Parts
from ..settings import switches
from ..stills import Filmstrip
from .moves import Choose, FindAll, Reach
from .screen import TaskScreen
from .set_menu import set_menu

_OWN = "From your game"


def train(
    game: Rules | str | PathLike[str] | Iterable[object] | None = None,
    *,
    theme: str = "",
    level: int | None = None,
    drill: bool = False,
) -> "Trainer":
    """Tasks without end, for "russian", "yukon" or "dnieper". With no game, the one trained last.

    theme: only the tasks on this tip of the lesson "Play better".
    level: from 1 to 5. Left out, it follows your results.
    drill: find every move, in place of the best one.

    In place of a game, give a set of puzzles, its file or link, or a list of tasks.
    """
    bank, puzzles = FromBank.as_last_chosen(), None
    if isinstance(game, PathLike) or (isinstance(game, str) and re.search(r"[./]\w", game)):
        puzzles = load_set(game)
    elif isinstance(game, Rules | str):
        bank = FromBank(bank_key(game))
    elif game is not None:
        puzzles = game if isinstance(game, PuzzleSet) else puzzle_set(game)
    if theme or level is not None or yes_or_no(drill, "drill"):
        if puzzles:
            raise SolitaireError("A set is played as it stands: give no theme, level or drill.")
        key, what = bank.game, f"a theme of the {GAMES[bank.game].name} tasks"
        level = 0 if level is None else whole_number(level, "level", 1, LEVELS[-1], SolitaireError)
        bank = FromBank(key, theme and choose(theme, _themes(key), what), level, bool(drill))
    return Trainer(bank, puzzles)


class Round(NamedTuple):
    task: Choose | FindAll | Reach
    tries: Tries
    label: str  # It stands before the task's question.
    news: str = ""


class Trainer:
    def __init__(self, bank: "FromBank", puzzles: PuzzleSet | None) -> None:
        self.loop = Loop(self)
        self.bank, self._set = bank, FromSet(puzzles) if puzzles else None
        self.start((self._set or bank).next())

    @property
    def task(self) -> Choose | FindAll | Reach:
        return self._round.task

    @property
    def current(self) -> AnyPuzzle | None:
        """The task on the table, as data. A drill has none."""
        return None if isinstance(self.task, FindAll) else self.task.data

    @property
    def puzzles(self) -> PuzzleSet | None:
        """The set that is being played, if any."""
        return self._set.puzzles if self._set else None

    def play(self, move: Move | str) -> None:
        self._screen.play(move)

    def show_me(self) -> None:
        self._screen.show_me()

    def next(self) -> None:
        """Go on to another task. Skipping one does not count against you."""
        self.start((self._set or self.bank).next(self._round))

    def open_set(self, puzzles: PuzzleSet) -> None:
        """It is kept, so that it can be finished after a reload or on another day."""
        store().set("open set", {"title": puzzles.title, "code": puzzles.code})
        store().set("open set's tasks", puzzles.places)
        self._set = FromSet(puzzles)
        self.start(self._set.next())

    def controls(self) -> list[Control]:
        is_over = self.task.solved or self._screen.is_given_up
        choices = self._set.choices(self) if self._set else self.bank.choices(self)
        choices += [button("leave", "Leave this set", self._leave_set)] if self._set else []
        choices += [heading("Settings"), *switches("four colors", "large indices")]
        return [
            *self._screen.controls(),
            button(
                "next", "Next" if is_over else "Skip", self.next, look="primary" if is_over else ""
            ),
            rules_button(self.loop, self.task.position.rules),
            menu("choose", "Choose", *choices, icon="new"),
            set_menu(self.loop, self.current, self.open_set),
            *self._offers(),
        ]

    def parts(self) -> Parts:
        done = self._round.tries.tick() if self._set else ""
        return {
            "heading": f"{self._round.label}: {self.task.question}",
            "done": done,
            "layout": "game",
        }

    def still(self) -> Filmstrip:
        return Filmstrip([self.loop.frame(self.parts()["heading"])])

    def catch_up(self, is_idle: bool) -> bool:
        """After Erase, the next student must not find the last one's answer on the table."""
        if not self._round.tries.is_erased():
            return False
        self._set = self._set and FromSet(self._set.puzzles)
        self.start((self._set or self.bank).next())
        return True

    def _offers(self) -> list[Control]:
        kept = {} if self._set else store().setting("open set")
        if not kept or not _unsolved(store().setting("open set's tasks")):
            return []

        def go_on() -> None:
            self.open_set(set_from_code(kept.get("code", "")))

        return [
            button("go on", "Continue your set", go_on, look="offer", about=kept.get("title", ""))
        ]

    def _leave_set(self) -> None:
        self._set = None
        self.start(self.bank.next())

    def start(self, new: Round) -> None:
        self._round, self._screen = new, TaskScreen(new.task, new.tries, self.loop)
        self._screen.outlook = self._ending
        self.loop.dialog = None
        self._screen.begin(new.news)

    def _ending(self) -> str:
        is_done = self._set and not self._set.unsolved()
        return "You have solved the whole set. To hand it in, open Progress." if is_done else ""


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
        theme = chosen["theme"] if chosen.get("theme") in _themes(game) else ""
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

    def choices(self, trainer: Trainer) -> list[Control]:
        def chooser(name: str, label: str, options: dict[object, str]) -> Control:
            def change(at: int) -> None:
                setattr(self, name, list(options)[at])
                self.theme = self.theme if self.theme in _themes(self.game) else ""
                self.remember()
                trainer.start(self.next())

            at = list(options).index(now) if (now := getattr(self, name)) in options else 0
            is_off = self.drill and name in ("theme", "level")
            return choice(
                name, label, change, options=list(options.values()), value=at, disabled=is_off
            )

        return [
            chooser("game", "Game", {key: GAMES[key].name for key in BANKED}),
            chooser("drill", "Task", {False: "Find the best move", True: "Find every move"}),
            chooser("theme", "Theme", {"": "Any"} | {each: each for each in _themes(self.game)}),
            chooser("level", "Level", {0: "Follow me"} | {each: str(each) for each in LEVELS}),
        ]


@dataclass
class FromSet:
    puzzles: PuzzleSet
    _at: int = -1

    def unsolved(self) -> list[int]:
        return _unsolved(self.puzzles.places)

    def next(self, last: Round | None = None) -> Round:
        """The next puzzle that is not solved yet; if all are, simply the next."""
        unsolved, following = self.unsolved(), (self._at + 1) % len(self.puzzles)
        if later := [at for at in unsolved if at > self._at]:
            return self._go_to(later[0])
        if unsolved:
            return self._go_to(unsolved[0])._replace(news="This one is still to solve.")
        return self._go_to(following)._replace(news="You have solved the whole set.")

    def choices(self, trainer: Trainer) -> list[Control]:
        unsolved = self.unsolved()
        names = [f"{at + 1}{' ✓' * (at not in unsolved)}" for at in range(len(self.puzzles))]
        go_to = lambda at: trainer.start(self._go_to(at))  # noqa: E731
        return [choice("puzzle", "Puzzle", go_to, options=names, value=self._at)]

    def _go_to(self, at: int) -> Round:
        self._at, data = at, self.puzzles[at]
        label = f"{self.puzzles.title or 'Puzzle'}, {at + 1} of {len(self.puzzles)}"
        task = Choose(as_in_bank(data)) if isinstance(data, BestMove) else Reach(data)
        return Round(task, Tries(data.id, self.puzzles.places[data.id]), label)


def _themes(game: str) -> list[str]:
    return [own_mistakes.THEME] * bool(own_mistakes.own_tasks(game)) + themes_in(game)


def _unsolved(places: dict[str, str]) -> list[int]:
    return [at for at, each in enumerate(places.items()) if not Tries(*each).tick()]

"""The numbers of a class report, as tables for a spreadsheet."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import islice
from os import PathLike
from typing import Any

from ..core.errors import SolitaireError
from ..game.catalog import GAMES
from ..notation.csv_text import csv_text
from ..notation.files import write_file
from ..practice.contents import lessons
from ..practice.sets import PuzzleSet, set_from_code
from ..practice.task_bank import entry_of
from ..wording.words import choose
from .answers import latest_code, wrong_answers
from .folder import ClassFolder
from .work import OUTCOMES, Student, TaskOutcome, student_of, task_counts, win_rates

_HARDEST = 10
_COUNTS = tuple(outcome.replace(" ", "_") for outcome in OUTCOMES)
COLUMNS = {
    "students": (
        *("name", *_COUNTS, "lesson_tasks", "drills"),
        *("games", "won", "won_otherwise", "last_day", "file"),
    ),
    "tasks": ("task", "tried", *_COUNTS, "id"),
    "themes": ("theme", "tried", *_COUNTS, "share_first_try"),
    "games": ("game", "games", "won", "rate", "low", "high"),
    "work": ("name", "task", "outcome", "id"),
    "answers": ("task", "wrong_answer", "students", "names", "id"),
    "code": ("name", "exercise", "right", "code", "id"),
}


class ReportTables:
    """`passed_over` gives the reason for each file that was not counted.

    `damaged` says, for each of the others that had any, how many lines could not be read.
    """

    def __init__(self, folder: ClassFolder, puzzles: PuzzleSet, first_day: date | None) -> None:
        self.passed_over, self.damaged = folder.passed_over, folder.damaged
        self._remarks = list(folder.remarks)
        if not puzzles and folder.codes:
            with suppress(SolitaireError):  # Anyone can edit a record.
                puzzles = set_from_code(folder.codes.most_common(1)[0][0])
            if len(folder.codes) > 1:
                self._remarks.append("The files are for different sets. The commonest is shown.")
        self._puzzles, self._first_day = puzzles, first_day
        self._students = [
            student_of(each.name, each.file, each.attempts.values(), first_day, puzzles.places)
            for each in folder.records
        ]
        self._rates, self._counts = win_rates(self._students, True), task_counts(self._students)
        self._numbers = {puzzle.id: str(number) for number, puzzle in enumerate(puzzles, 1)}
        self._names = task_names(self._counts, puzzles)
        banked = {task: entry.task for task in self._counts if (entry := entry_of(task))}
        self._wrong = wrong_answers(self._students, banked | {each.id: each for each in puzzles})

    @property
    def hardest(self) -> PuzzleSet:
        """The hardest tasks of the bank and of the set, to print or to hand out again."""
        own = {puzzle.id: puzzle for puzzle in self._puzzles}
        missed = (task for task, n in self._counts.items() if n["first try"] < n.total())
        known = (entry.task if (entry := entry_of(task)) else own.get(task) for task in missed)
        return PuzzleSet(tuple(islice(filter(None, known), _HARDEST)), "The hardest tasks")

    def rows(self, table: str = "students") -> list[dict[str, Any]]:
        """A table of COLUMNS, for `pandas.DataFrame`."""
        table = choose(table, COLUMNS, "a table of the report")
        heading = self._heading(table)
        return [dict(zip(heading, row, strict=True)) for row in self._values(table)]

    def to_csv(self, path: str | PathLike[str], table: str = "students") -> None:
        """Write `rows` to a file that a spreadsheet opens."""
        write_file(path, self.csv(table))

    def csv(self, table: str = "students") -> str:
        table = choose(table, COLUMNS, "a table of the report")
        return csv_text(self._heading(table), self.rows(table))

    def _heading(self, table: str) -> tuple[str, ...]:
        numbers = self._numbers.values() if table == "students" else ()
        return (*COLUMNS[table], *(f"puzzle_{number}" for number in numbers))

    def _values(self, table: str) -> Iterator[tuple[object, ...]]:
        if table == "students":
            yield from map(self._student_row, self._students)
        elif table == "tasks":
            for task, counts in self._counts.items():
                yield self._names[task], counts.total(), *(counts[each] for each in OUTCOMES), task
        elif table == "themes":
            yield from sorted(self._theme_rows(), key=lambda row: row[-1])
        elif table == "games":
            for each in self._rates:
                shares = (round(share, 4) for share in (each.rate, *each.interval))
                yield each.game, each.total, each.won, *shares
        elif table == "answers":
            for task, words, names in self._wrong:
                yield self._names.get(task, task), words, len(names), ", ".join(names), task
        elif table == "code":
            for name, task, is_right, code in latest_code(self._students):
                yield name, self._names.get(task, task), is_right, code, task
        else:
            for student in self._students:
                for task, outcome in student.tasks.items():
                    yield student.name, self._names[task], outcome, task

    def _theme_rows(self) -> Iterator[tuple[Any, ...]]:
        """Practice gives each student different tasks, so a theme says more than one task."""
        themes: dict[str, Counter[TaskOutcome]] = defaultdict(Counter)
        for task, counts in self._counts.items():
            if entry := entry_of(task):
                themes[entry.theme] += counts
        for theme, counts in themes.items():
            share = round(counts["first try"] / counts.total(), 4)
            yield theme, counts.total(), *(counts[each] for each in OUTCOMES), share

    def _student_row(self, student: Student) -> tuple[object, ...]:
        tasks = Counter(student.tasks.values())
        games = Counter(game.outcome for game in student.games)
        solved = {task for task, outcome in student.tasks.items() if outcome != "not solved"}
        return (
            student.name,
            *(tasks[outcome] for outcome in OUTCOMES),
            len(solved & lesson_tasks().keys()),
            student.drills,
            *(games.total(), games["won"], games["won otherwise"]),
            *(student.last_day, student.file),
            *(student.set_tasks.get(task, "") for task in self._numbers),
        )


def task_names(wanted: Iterable[str], puzzles: PuzzleSet) -> dict[str, str]:
    """Words by which a teacher knows each task. A record has only its id."""
    names = lesson_tasks() | {
        puzzle.id: f"{puzzles.title or 'The set'}, puzzle {number}: {puzzle.question}"
        for number, puzzle in enumerate(puzzles, 1)
    }
    return {task: names.get(task) or _name_in_bank(task) or f"Task {task}" for task in wanted}


@cache
def lesson_tasks() -> dict[str, str]:
    return {task: name for lesson in lessons() for task, name in lesson.tasks.items()}


def _name_in_bank(task: str) -> str:
    if not (entry := entry_of(task)):
        return ""
    return f"{GAMES[entry.game].name} practice, level {entry.level}: {entry.theme} ({task[:4]})"

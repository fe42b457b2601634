"""A teacher's report on the records that a class handed in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from html import escape
from itertools import islice
from os import PathLike
from textwrap import shorten
from typing import Any

from ..core.errors import NotationError, SolitaireError
from ..game.catalog import GAMES
from ..notation.csv_text import csv_text
from ..notation.files import write_file
from ..practice.contents import lessons
from ..practice.items import Deals, Question, Simulation
from ..practice.sets import PuzzleSet, as_puzzle, one_or_many, set_from_code
from ..practice.task_bank import entry_of
from ..scene.drawing import Chart
from ..scene.picture import Picture
from ..wording.grid import Grid, StillWords
from ..wording.words import choose, counted, listed, quoted
from . import report_chart
from .answers import latest_code, tallies, who, wrong_answers
from .arrivals import files_at
from .folder import ClassFolder
from .work import OUTCOMES, Student, TaskOutcome, student_of, task_counts, win_rates

# The rows that are shown. A CSV has them all.
_HARDEST, _MOST_GAMES, _MOST_ANSWERS, _MOST_CODE = 10, 10, 20, 200
_MARKS: dict[object, str] = dict(zip(OUTCOMES, "✓+?✗", strict=True))
_COUNTS = tuple(outcome.replace(" ", "_") for outcome in OUTCOMES)
_COLUMNS = {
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
TABLES = tuple(_COLUMNS)


def class_report(
    folder: str | PathLike[str], tasks: object = None, *, since: date | str | None = None
) -> "ClassReport":
    """Who did what, which tasks were hard, and the class's win rate.

    folder: a folder or a zip with the files that the students handed in.
    tasks: the set that you gave them, or its file. Left out, it is the one that most files name.
    since: leave out what was done before this day, such as "2027-01-31".
    """
    first_day = None if since is None else _read_day(since)
    given = () if tasks is None else one_or_many(tasks)
    puzzles = given if isinstance(given, PuzzleSet) else PuzzleSet(tuple(map(as_puzzle, given)))
    if not (files := files_at(folder)):
        raise NotationError(f"{quoted(str(folder))} is empty. Put the students' records in it.")
    return ClassReport(ClassFolder(files), puzzles, first_day)


def _read_day(given: date | str) -> date:
    try:
        return date.fromisoformat(str(given).strip()[:10])
    except ValueError:
        raise NotationError(
            f'Write since as year, month and day, like "2027-01-31", not {quoted(given)}.'
        ) from None


class ClassReport:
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
        """One of the TABLES, for `pandas.DataFrame`."""
        table = choose(table, _COLUMNS, "a table of the report")
        heading = self._heading(table)
        return [dict(zip(heading, row, strict=True)) for row in self._values(table)]

    def to_csv(self, path: str | PathLike[str], table: str = "students") -> None:
        """Write `rows` to a file that a spreadsheet opens."""
        write_file(path, self.csv(table))

    def csv(self, table: str = "students") -> str:
        table = choose(table, _COLUMNS, "a table of the report")
        return csv_text(self._heading(table), self.rows(table))

    def chart(self, ax: Any = None) -> Picture:
        """How each puzzle of the set went, the students' samples, and the class's win rate."""
        panels: list[Any] = []
        first_tries = []
        for number, puzzle in enumerate(self._puzzles, 1):
            words = f"{number}. {shorten(puzzle.question, 90, placeholder='…')}"
            if isinstance(puzzle, Deals | Simulation):
                if results := list(tallies(self._students, puzzle.id).values()):
                    panels.append(report_chart.samples(words, results))
                continue
            tried = [each for s in self._students if (each := s.set_tasks.get(puzzle.id))]
            if tried and not (isinstance(puzzle, Question) and puzzle.key.guess):
                first_tries.append((words, tried.count("first try"), len(tried)))
        if first_tries:
            title = self._puzzles.title or "The set"
            panels.insert(0, report_chart.first_tries(title, first_tries))
        if self._rates:
            panels.append(report_chart.win_rates(self._rates[:_MOST_GAMES]))
        if not panels:
            raise SolitaireError("There is nothing to chart: no set was tried, and no game played.")
        return Picture(Chart(panels), ". ".join(each.title for each in panels), ax)

    def _heading(self, table: str) -> tuple[str, ...]:
        numbers = self._numbers.values() if table == "students" else ()
        return (*_COLUMNS[table], *(f"puzzle_{number}" for number in numbers))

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

    def parts(self) -> Iterator[tuple[str, list[str | Grid]]]:
        """Each heading, with its sentences and tables."""
        title = f"A class of {counted(len(self._students), 'student')}"
        title += f", since {self._first_day}" if self._first_day else ""
        yield title, ["A record is the student's own word, not proof: anyone can edit the file."]
        if self.passed_over:
            reasons = [f"{file}: {reason}" for file, reason in self.passed_over.items()]
            yield f"Passed over: {counted(len(reasons), 'file')}", [*reasons]
        if self.damaged:
            lines = [f"{file}: {counted(n, 'line')}" for file, n in self.damaged.items()]
            total = counted(sum(self.damaged.values()), "damaged line")
            yield f"Not counted: {total}", [f"{listed(lines)}. All the rest is counted."]
        if self._remarks:
            yield "To check", [*self._remarks]
        if self._students:
            if self._puzzles:
                yield self._puzzles.title or "The set", self._the_set()
            if self._wrong:
                yield "Wrong answers and moves, the commonest first", [self._wrong_answers()]
            yield "Who did what", self._who_did_what()
            yield "The hardest tasks", self._hardest_tasks()
            if themes := self.rows("themes"):
                yield (
                    "Themes of practice, the weakest first",
                    [_grid(_COLUMNS["themes"][:-1], themes)],
                )
            yield "The class's win rate", self._win_rates()
            if code := self.rows("code")[:_MOST_CODE]:
                rows = tuple(
                    (row["name"], f"{row['exercise']} {'✓' if row['right'] else '✗'}", row["code"])
                    for row in code
                )
                heading = "Name", "Exercise", "Code"
                yield "The students' latest code", [Grid(heading, rows, has_code=True)]

    def _wrong_answers(self) -> Grid:
        rows = tuple(
            (self._names.get(task, task), words, str(len(names)), who(names))
            for task, words, names in self._wrong[:_MOST_ANSWERS]
        )
        return Grid(("Task", "Answer", "Students", "Who"), rows)

    def _who_did_what(self) -> list[str | Grid]:
        return [
            _grid(_COLUMNS["students"][:-1], self.rows()),
            "The first four numbers count tasks, by how they were solved. "
            f"Lesson tasks are those solved, out of {len(lesson_tasks())}. "
            '"Won otherwise" is with help, or at a second try.',
        ]

    def _the_set(self) -> list[str | Grid]:
        results = {
            each.id: tallies(self._students, each.id)
            for each in self._puzzles
            if isinstance(each, Deals | Simulation)
        }

        def mark(student: Student, task: str) -> str:
            if result := results.get(task, {}).get(student.name):
                return "{}/{}".format(*result)
            return _MARKS.get(student.set_tasks.get(task), "·")

        rows = tuple(
            (each.name, *(mark(each, task) for task in self._numbers)) for each in self._students
        )
        legend = ", ".join(f"{mark} {outcome}" for outcome, mark in _MARKS.items())
        return [Grid(("Puzzle", *self._numbers.values()), rows), f"{legend}, · not tried."]

    def _hardest_tasks(self) -> list[str | Grid]:
        hard = [row for row in self.rows("tasks") if row["first_try"] < row["tried"]][:_HARDEST]
        if not hard:
            return ["Nobody missed a task."]
        parts: list[str | Grid] = [_grid(_COLUMNS["tasks"][:-1], hard)]
        parts.append("The numbers count students. The hardest were missed by many who tried them.")
        if not self._puzzles and any(row["task"] == f"Task {row['id']}" for row in hard):
            parts.append("To name the puzzles of your own set, give its file as well.")
        return parts

    def _win_rates(self) -> list[str | Grid]:
        shown = self._rates[:_MOST_GAMES]
        rows = tuple(
            (each.game, f"{each.total:,}", f"{each.won:,}", f"{each.rate:.1%}", str(each.interval))
            for each in shown
        )
        parts: list[str | Grid] = [
            Grid(("Game", "Games", "Won", "Rate", "95% interval"), rows) if rows else "No games.",
            "This counts every random deal on which a student made a move. Only a win with no "
            "help, at the first try, is a win here.",
        ]
        if chosen := win_rates(self._students, False)[:_MOST_GAMES]:
            apart = tuple((each.game, f"{each.total:,}", f"{each.won:,}") for each in chosen)
            parts += [
                Grid(("Daily and chosen deals", "Games", "Won"), apart),
                "Many of these were picked because they can be won, so they stay out of the rate.",
            ]
        if more := len(self._rates) - len(shown):
            parts.append(f'The table "games" has {counted(more, "more game")}.')
        return parts + [
            f"{each.game}: a deal that another student had played came up "
            f"{counted(each.repeats, 'time')}. Such games tend to end alike, so the rate is less "
            "sure than its interval says."
            for each in shown
            if each.repeats
        ]

    def __repr__(self) -> str:
        return "\n\n".join(
            "\n".join([heading, *(_aligned(p) if isinstance(p, Grid) else p for p in parts)])
            for heading, parts in self.parts()
        )

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        html = "".join(
            f"<h4>{escape(heading)}</h4>" + "".join(map(_html, parts))
            for heading, parts in self.parts()
        )
        return StillWords(repr(self), html)._repr_mimebundle_()


def _grid(columns: tuple[str, ...], rows: list[dict[str, Any]]) -> Grid:
    heading = tuple(column.replace("_", " ").capitalize() for column in columns)
    return Grid(heading, tuple(tuple(str(row[column]) for column in columns) for row in rows))


def _html(part: str | Grid) -> str:
    if isinstance(part, Grid):
        # JupyterLab would center a table, away from its heading.
        return f'<div style="width: fit-content; max-width: 100%">{part.to_html()}</div>'
    return f"<p>{escape(part)}</p>"


def _aligned(grid: Grid) -> str:
    lines = [grid.heading, *grid.rows]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in lines
    )


def task_names(wanted: Iterable[str], puzzles: PuzzleSet) -> dict[str, str]:
    """Words by which a teacher knows each task. A record has only its id."""
    names = lesson_tasks() | {
        puzzle.id: f"{puzzles.title or 'The set'}, puzzle {number}: {puzzle.question}"
        for number, puzzle in enumerate(puzzles, 1)
    }
    return {task: names.get(task) or _name_in_bank(task) or f"Task {task}" for task in wanted}


def lesson_tasks() -> dict[str, str]:
    return {task: name for lesson in lessons() for task, name in lesson.tasks.items()}


def _name_in_bank(task: str) -> str:
    if not (entry := entry_of(task)):
        return ""
    return f"{GAMES[entry.game].name} practice, level {entry.level}: {entry.theme} ({task[:4]})"

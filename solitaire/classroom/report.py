"""A teacher's report on the records that a class handed in."""

from collections.abc import Iterator
from datetime import date
from html import escape
from os import PathLike
from textwrap import shorten
from typing import Any

from ..core.errors import NotationError, SolitaireError
from ..practice.items import Deals, Question, Simulation
from ..practice.sets import PuzzleSet, as_puzzle, one_or_many
from ..scene.drawing import Chart
from ..scene.picture import Picture
from ..wording.grid import Grid, StillWords
from ..wording.words import counted, listed, quoted
from . import report_chart
from .answers import tallies, who
from .arrivals import files_at
from .folder import ClassFolder
from .report_tables import COLUMNS, ReportTables, lesson_tasks
from .work import OUTCOMES, Student, win_rates

# The rows that are shown. A CSV has them all.
_HARDEST, _MOST_GAMES, _MOST_ANSWERS, _MOST_CODE = 10, 10, 20, 200
_MARKS: dict[object, str] = dict(zip(OUTCOMES, "✓+?✗", strict=True))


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


class ClassReport(ReportTables):
    """The tables in words and charts."""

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
                    [_grid(COLUMNS["themes"][:-1], themes)],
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
            _grid(COLUMNS["students"][:-1], self.rows()),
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
        parts: list[str | Grid] = [_grid(COLUMNS["tasks"][:-1], hard)]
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

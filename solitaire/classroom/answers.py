"""What a class answered: the wrong answers and moves, the samples, and the code."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..core.errors import SolitaireError
from ..game.position import Position
from ..notation.move_text import read_moves
from ..practice.items import Question
from ..practice.set_text import AnyPuzzle
from ..wording.words import listed
from .work import Student


class Answer(NamedTuple):
    task: str  # Its id.
    words: str
    names: list[str]  # Who gave it.


def wrong_answers(students: Iterable[Student], puzzles: dict[str, AnyPuzzle]) -> list[Answer]:
    """The commonest first. A student who gave an answer twice counts once."""
    given: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for student in students:
        for each in student.answers:
            puzzle = puzzles.get(each.what)
            if each.result == "missed" or _is_a_wrong_guess(puzzle, each.answer):
                given[each.what, each.answer][student.name] = None
    answers = [
        Answer(task, _in_words(puzzles.get(task), answer), list(names))
        for (task, answer), names in given.items()
    ]
    return sorted(answers, key=lambda each: -len(each.names))


def _is_a_wrong_guess(puzzle: AnyPuzzle | None, answer: str) -> bool:
    """A guess counts as done, whatever was guessed."""
    if not (isinstance(puzzle, Question) and puzzle.key.guess):
        return False
    return answer not in map(puzzle.key.shown, puzzle.key.right)


def _in_words(puzzle: AnyPuzzle | None, answer: str) -> str:
    """A record has moves as "8C>5". With the puzzle at hand, they can be "8♣ on 9♣"."""
    table = puzzle.position if puzzle and not isinstance(puzzle, Question) else None
    if isinstance(table, Position):
        with suppress(SolitaireError):
            moves = []
            for typed in read_moves(answer):
                moves.append(table.describe(move := table.checked(typed)))
                table = table.play(move)
            return ", then ".join(moves) or answer
    return answer


def tallies(students: Iterable[Student], task: str) -> dict[str, tuple[int, int]]:
    """Each student's first result at a simulation, or at deals to play: so many of so many."""
    found: dict[str, tuple[int, int]] = {}
    for student in students:
        for each in (a for a in student.answers if a.what == task and a.result == "solved"):
            counts = re.match(r"([0-9]{1,4}) of ([1-9][0-9]{0,3})\b", each.answer)
            if counts and int(counts[1]) <= int(counts[2]):
                found.setdefault(student.name, (int(counts[1]), int(counts[2])))
    return found


def latest_code(students: Iterable[Student]) -> Iterator[tuple[str, str, bool, str]]:
    """For each student and exercise: the name, the id, whether it was right, and the code."""
    for student in students:
        latest = {each.what: each for each in student.code}
        for task, each in latest.items():
            yield student.name, task, each.result == "solved", each.code


def who(names: list[str]) -> str:
    return listed(names[:5] + [f"{len(names) - 5} more"] * (len(names) > 5))

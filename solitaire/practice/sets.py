"""A set of puzzles, to hand out as a file or as a link."""

import base64
import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, overload
from urllib.parse import unquote

from ..core.errors import LimitError, NotationError, SolitaireError
from ..core.limits import MAX_FILE_BYTES
from ..notation.addresses import read_site
from ..notation.files import read_file, write_file
from ..notation.values import whole_number
from ..wording.words import counted
from .items import Deals, Simulation
from .puzzles import BestMove, ReachGoal, digest
from .set_text import MAX_PUZZLES, AnyPuzzle, check_count, naming_puzzle, read_set, write_set

UNIT = range(1, 4)
_ASK_AGAIN = "Copy all of it, or ask for the set as a file."


@dataclass(frozen=True, repr=False)
class PuzzleSet(Sequence[AnyPuzzle]):
    """Puzzles in order, with a title. Get one from `puzzle_set` or `load_set`."""

    puzzles: tuple[AnyPuzzle, ...]
    title: str = ""

    def __post_init__(self) -> None:
        numbers: dict[str, int] = {}
        for number, puzzle in enumerate(self.puzzles, 1):
            if (first := numbers.setdefault(puzzle.id, number)) != number:
                raise SolitaireError(
                    f"Puzzle {number}: It repeats puzzle {first}, and a record could not tell "
                    "the two apart. Leave one out, or give each a name of its own."
                )

    @cached_property
    def ids(self) -> list[str]:
        """Each puzzle's id in a record."""
        return [puzzle.id for puzzle in self.puzzles]

    @cached_property
    def places(self) -> dict[str, str]:
        """For each puzzle's id, how a record says that it was met in this set.

        Two sets may use one name for different puzzles. So an attempt counts here if it has this
        title or these cards, and mending either of the two loses no tick.
        """
        title = f" {digest(self.title)}" if self.title else ""
        return {each.id: f"set {digest(self._essence(each))}{title}" for each in self.puzzles}

    def _essence(self, puzzle: AnyPuzzle) -> str:
        if isinstance(puzzle, BestMove | ReachGoal):
            return puzzle.position.to_text()
        # Games that were played for one set are not those of the next.
        return puzzle.question + self.title * isinstance(puzzle, Deals | Simulation)

    @cached_property
    def code(self) -> str:
        """The set as letters that are safe in a link. A lesson of the unit has a name instead."""
        for number in UNIT:
            if self == unit_lesson(number):
                return f"unit-{number}"
        packed = zlib.compress(write_set(self.title, self.puzzles, is_brief=True).encode(), 9)
        return base64.urlsafe_b64encode(packed).decode().rstrip("=")

    @classmethod
    def from_text(cls, text: str | bytes) -> "PuzzleSet":
        """Read what `to_text` wrote, or what a person typed. Every puzzle is checked."""
        title, puzzles = read_set(text)
        return cls(tuple(puzzles), title)

    def to_text(self) -> str:
        return write_set(self.title, self.puzzles)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the set as a small TOML file, which `load_set` opens."""
        write_file(path, self.to_text())

    def link(self, site_address: str) -> str:
        """A link that opens the set on the kit's site. The link holds the whole set."""
        return f"{read_site(site_address)}practice/#set={self.code}"

    @overload
    def __getitem__(self, index: int) -> AnyPuzzle: ...
    @overload
    def __getitem__(self, index: slice) -> "PuzzleSet": ...
    def __getitem__(self, index: int | slice) -> "AnyPuzzle | PuzzleSet":
        if isinstance(index, slice):
            return PuzzleSet(self.puzzles[index], self.title)
        return self.puzzles[index]

    def __len__(self) -> int:
        return len(self.puzzles)

    def __repr__(self) -> str:
        lines = [f"{self.title or 'A set'}: {counted(len(self), 'puzzle')}"]
        for number, puzzle in enumerate(self, 1):
            lines.append(f"{number:3}. {heading_of(puzzle)}")
        return "\n".join(lines)


def heading_of(puzzle: AnyPuzzle) -> str:
    """Its question, after the game's name if the question leaves that out."""
    if isinstance(puzzle, Deals) or not puzzle.position:
        return puzzle.question
    return f"{puzzle.position.rules.name}: {puzzle.question}"


@cache
def unit_lesson(number: int) -> PuzzleSet:
    """One of the three lessons for a class, ready to assign."""
    number = whole_number(number, "The lesson's number", 1, UNIT[-1], SolitaireError)
    return load_set(Path(__file__).with_name("unit") / f"{number}.toml")


def puzzle_set(tasks: Iterable[object], title: str = "") -> PuzzleSet:
    """A set of tasks from the bank or another set, and of `sol.puzzle` and `sol.question`."""
    given = list(islice(one_or_many(tasks), MAX_PUZZLES + 1))
    check_count(len(given))
    puzzles = []
    for number, task in enumerate(given, 1):
        with naming_puzzle(number):
            puzzles.append(as_puzzle(task))
    # Reading it back finds now whatever would stop a student from opening it.
    return PuzzleSet.from_text(write_set(str(title or getattr(tasks, "title", "")), puzzles))


def load_set(path: str | PathLike[str]) -> PuzzleSet:
    """Open a set's file or link. Every puzzle is checked, and an error names the one at fault."""
    if isinstance(path, str) and "#set=" in path:
        return set_from_code(path)
    return PuzzleSet.from_text(read_file(path, "a set of puzzles"))


def one_or_many(tasks: Any) -> Iterable[object]:
    """Tasks, however they are given: a list or a set of them, a set's file, or just one."""
    if isinstance(tasks, str | PathLike):
        return load_set(tasks)
    return tasks if isinstance(tasks, Iterable) else [tasks]


def as_puzzle(task: object) -> AnyPuzzle:
    """A task as data. A puzzle's widget keeps its own in `data`."""
    data = getattr(task, "data", task)
    if not isinstance(data, AnyPuzzle):
        kind = type(data or task).__name__
        raise SolitaireError(
            f"A task of the bank, a sol.puzzle or a sol.question is needed here, not a {kind}."
        )
    return data


def set_from_code(code: str) -> PuzzleSet:
    """The set that a code holds. The whole link will do too."""
    if len(code) > MAX_FILE_BYTES:
        raise LimitError(f"A link can have at most {MAX_FILE_BYTES:,} characters.")
    # Mail breaks a long link over lines, and other sites add their own endings to it.
    joined = "".join(unquote(code).split()).split("set=", 1)[-1]
    letters = re.split(r"[^\w-]", joined, maxsplit=1, flags=re.ASCII)[0]
    if named := re.fullmatch("unit-([1-3])", letters):
        return unit_lesson(int(named[1]))
    unpacker = zlib.decompressobj()
    try:
        # Base64 comes in fours. "A" fills the last four, and zlib ignores what follows its end.
        packed = base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        text = unpacker.decompress(packed[: len(letters) * 3 // 4], MAX_FILE_BYTES + 1)
    except zlib.error:
        raise NotationError(f"This link is damaged, and holds no set. {_ASK_AGAIN}") from None
    if len(text) > MAX_FILE_BYTES:
        raise LimitError(f"A set can have at most {MAX_FILE_BYTES:,} characters.")
    if not unpacker.eof:
        raise NotationError(f"This link was cut short. {_ASK_AGAIN}")
    return PuzzleSet.from_text(text)

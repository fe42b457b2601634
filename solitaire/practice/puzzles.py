"""Tasks as data: a move to choose, a goal to reach, or every move to find."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ..core.errors import SolitaireError
from ..core.limits import MAX_NAME
from ..core.moves import Move
from ..game.goals import Goal, read_goal
from ..game.position import Position
from ..notation.move_text import Moves, read_moves
from ..notation.values import whole_number
from ..wording.words import counted, quoted
from .format_1 import named_id
from .puzzle_search import Effort, checked_solution, solution_of


def _is_printable(name: str) -> bool:
    """Persian and some emoji spell with the two joiners, and keyboards type a fixed space."""
    return all(letter.isprintable() or letter in "\u200c\u200d\xa0" for letter in name)


def task_id(name: object, *asks: object) -> str:
    """A task's id is its name. If its author gave it none, the id comes from what it `asks`."""
    if not isinstance(name, str) or len(name) > MAX_NAME or not _is_printable(name):
        raise SolitaireError(
            f"A task's name is one line of at most {MAX_NAME} characters, not {quoted(name)}."
        )
    return " ".join(name.split()) or named_id(digest(*asks))


def digest(*parts: object) -> str:
    """Twelve letters and digits that are the same for these parts on every machine."""
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:12]


@dataclass(frozen=True, repr=False)
class BestMove:
    """Any one of the `answers` solves it. A teacher's task may leave the other fields out."""

    position: Position
    answers: tuple[Move, ...]
    why: str = ""
    theme: str = ""  # A tip of the lesson "Play better".
    level: int = 0  # From 1 to 5 in the bank.
    question: str = "Find the best move"
    # For each legal move, the share of the ways to lay the hidden cards that can still be won.
    winnable: Mapping[Move, float] = field(default_factory=dict, compare=False)
    # For wrong moves, a sentence on what each one spoils. The most tempting comes first.
    faults: Mapping[Move, str] = field(default_factory=dict, compare=False)
    # The first answer, and the moves that follow it up to the last card that they turn up.
    line: tuple[Move, ...] = field(default=(), compare=False)
    name: str = ""
    # For the answers after the first, a sentence on what each one achieves.
    merits: Mapping[Move, str] = field(default_factory=dict, compare=False)
    # Moves that only put the choice off. They are neither right nor a miss.
    idle: tuple[Move, ...] = field(default=(), compare=False)
    # The task goes on until a card turns up, in as many moves as `line` has.
    is_line: bool = field(default=False, compare=False)

    @property
    def id(self) -> str:
        """With no name, it comes from the question and the cards in sight."""
        asked = "best move" if self.question == BestMove.question else f"best move: {self.question}"
        return task_id(self.name, asked, self.position.rules.name, self.position.view().to_text())

    def __repr__(self) -> str:
        about = [self.position.rules.name, f"level {self.level}" if self.level else "", self.theme]
        return f"<Task {self.id}: {', '.join(filter(None, about))}>"


@dataclass(frozen=True, repr=False)
class ReachGoal:
    """Every way of reaching the goal solves it. `reach_goal` makes one, and checks it."""

    position: Position
    goal: Goal = field(compare=False)  # Its words are the question.
    solution: tuple[Move, ...] = field(compare=False)
    asked: str = ""  # The goal as `read_goal` takes it. It is empty if the goal is a function.
    moves: int | None = None  # The most that are allowed.
    says: str = ""  # The author's own words for the goal.
    why: str = ""
    arrows: bool = False
    name: str = ""

    @property
    def question(self) -> str:
        return self.goal.words

    @property
    def id(self) -> str:
        return task_id(
            self.name, "puzzle", self.position.rules.name, self.position.to_text(), self.question
        )

    def __repr__(self) -> str:
        return f"<Task {self.id}: {self.position.rules.name}, {self.question}>"


def reach_goal(
    start: Position,
    goal: str | Callable[[Position], object] = "win",
    *,
    moves: int | None = None,
    says: str = "",
    lesson: str = "",
    arrows: bool = False,
    name: str = "",
    solution: Moves | None = None,
    effort: Effort | None = None,
) -> ReachGoal:
    """Raises an error if it cannot be solved. A `solution` is checked, and saves the search."""
    aim = Goal("Reach the goal", goal) if callable(goal) else read_goal(goal, start)
    if moves is not None:
        moves = whole_number(moves, "moves", 1, 1000, SolitaireError)
    if solution is None:
        way = solution_of(start, aim, moves, effort)
    else:
        try:
            way = checked_solution(start, aim, moves, read_moves(solution), effort)
        except SolitaireError as error:
            raise type(error)(f"In the solution: {error}") from None
    says = str(says or "")
    question = says or aim.words + (f", in {counted(moves, 'move')}" if moves else "")
    return ReachGoal(
        start,
        aim._replace(words=question),
        tuple(way),
        asked="" if callable(goal) else str(goal),
        moves=moves,
        says=says,
        why=str(lesson or ""),
        arrows=bool(arrows),
        name=name,
    )


@dataclass(frozen=True)
class EveryMove:
    """The drill: find each legal move."""

    position: Position
    name: str = ""

    @property
    def id(self) -> str:
        return task_id(self.name, "drill", self.position.rules.name, self.position.to_text())

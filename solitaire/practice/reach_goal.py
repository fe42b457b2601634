"""A puzzle as data: a table, and a goal to reach from it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.goals import Goal, read_goal
from ..game.position import Position
from ..notation.move_text import Moves, read_moves
from ..notation.values import whole_number
from ..wording.words import counted
from .puzzle_search import Effort, checked_solution, solution_of
from .tasks import task_id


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

    @property
    def question(self) -> str:
        return self.goal.words

    @property
    def id(self) -> str:
        """The same as that of the `sol.puzzle` with these cards and this question."""
        return task_id("puzzle", self.position.rules.name, self.position.to_text(), self.question)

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
    )

"""Puzzles: a small table and a goal. Every way of reaching the goal counts."""

from collections.abc import Callable, Sequence

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..core.search import Found, shortest_way
from ..game.goals import Goal
from ..game.history import Game
from ..game.position import Position, as_position
from ..game.rules import Rules
from ..practice.best_move import BestMove
from ..practice.reach_goal import ReachGoal, reach_goal
from ..practice.tasks import Task
from ..scene.marks import Marks, arrows_for
from ..solver.hints import verdicts_after
from ..wording.narration import what_happened
from ..wording.notes import note
from .activity import Still
from .card_table import HOW_TO_MOVE, CardTable
from .controls import Control, button
from .frames import solution_frames

_SEARCH_TO_JUDGE = 1_000  # Positions searched after each move, which has to feel immediate.
_SHOW_ME_MS = 1500


def puzzle(
    position: Position | str,
    goal: str | Callable[[Position], object] = "win",
    *,
    rules: Rules | str | None = None,
    moves: int | None = None,
    arrows: bool = False,
    says: str = "",
    lesson: str = "",
) -> "Puzzle":
    """A puzzle. Raises an error if it cannot be solved.

    position: a Position, or position text (read under `rules`; Russian if none are given).
    goal: words such as "turn up a card", or a function that says whether a position solves it.
    moves: the most moves allowed.
    arrows: point out the next move.
    says: the goal as the board should word it.
    lesson: a sentence to show once it is solved.
    """
    start = as_position(position, rules)
    return puzzle_of(reach_goal(start, goal, moves=moves, says=says, lesson=lesson, arrows=arrows))


def puzzle_of(data: ReachGoal) -> "Puzzle":
    """A puzzle that is checked already, ready to play."""
    made = Puzzle(data.position, data.goal, data.solution, data.moves, data.arrows, data.why)
    made.data = data
    return made


def trap(
    position: Position, question: str = "Find a move that keeps the win", *, lesson: str = ""
) -> "Puzzle":
    """A one-move puzzle on a whole deal: any move after which it can still be won is right."""
    position = as_position(position)
    verdicts = verdicts_after(position)
    if "unknown" in verdicts.values():
        raise SolitaireError("The solver cannot judge every move here, so this makes no fair trap.")
    good = [move for move, verdict in verdicts.items() if verdict == "won"]
    if not good:
        raise SolitaireError("This trap cannot be solved: the game is lost whatever is played.")
    if len(good) == len(verdicts):
        note("Every move keeps the win here, so this trap cannot catch anyone.")
    goal = Goal(str(question), {position.play(move) for move in good}.__contains__)
    failure = "That is legal, but it loses the game."
    made = Puzzle(position, goal, good[:1], 1, lesson=lesson, failure=failure)
    made.data = BestMove(position, tuple(good), why=str(lesson or ""), question=goal.words)
    return made


class Puzzle(CardTable):
    task: Task
    data: ReachGoal | BestMove | None = None  # What a set or a worksheet takes from it.

    def __init__(
        self,
        start: Position,
        goal: Goal,
        solution: Sequence[Move],
        max_moves: int | None,
        arrows: bool = False,
        lesson: str = "",
        failure: str = "The goal is out of reach now.",
    ) -> None:
        super().__init__()
        self.solution, self.goal = list(solution), f"Goal: {goal.words}"
        self._game, self._reached, self._max_moves = Game(start), goal.reached, max_moves
        self._arrows, self._lesson, self._failure = arrows, str(lesson or ""), failure
        self.task = Task("puzzle", start.rules.name, start.to_text(), goal.words)
        self._shown = 0  # How many of the moves on the table were made by "Show me".
        self.reset()

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def solved(self) -> bool:
        return bool(self._reached(self.position))

    def play(self, move: Move | str) -> None:
        before = self.position
        move = before.checked(move)
        if self.solved:
            raise SolitaireError("This puzzle is solved. Reset it to play it again.")
        if self._game.cursor == self._max_moves:
            raise SolitaireError("No moves are left. Undo, or reset.")
        self._game.play(move)
        self._judge(what_happened(before, move, self.position))

    def undo(self) -> None:
        self._game.undo()
        self._shown = min(self._shown, self._game.cursor)
        self._judge("Move undone.")

    def reset(self) -> None:
        self._game.go_to(0)
        self._shown = 0
        self.task.begin_again()
        self._judge(f"{self.position.rules.name} rules. {HOW_TO_MOVE}")

    def show_me(self) -> None:
        if not self.solved:
            self.task.give_up()
        self._game.go_to(0)
        self._demonstrate()

    def answer(self, title: str = "") -> Still:
        """A picture of the solution, for an answer key."""
        return self._answer_key(
            title, *solution_frames(self._game.start, self.solution, self._lesson)
        )

    def controls(self) -> list[Control]:
        return [
            button("undo", "Undo", self.undo, disabled=not self._game.cursor),
            button("reset", "Reset", self.reset),
            button("show", "Show me", self.show_me),
        ]

    def _on_move(self, move: Move) -> None:
        self.play(move)

    def _demonstrate(self) -> None:
        self._shown = self._game.cursor
        if self.solved:
            return self._judge("")
        move = self.solution[self._game.cursor]

        def step() -> None:
            self._game.play(move)
            self._demonstrate()

        self._lay(self.position, Marks(arrows=arrows_for([move])))
        self._say(f"Watch: {self.position.describe(move)}.", then=step, pause_ms=_SHOW_ME_MS)

    def _judge(self, story: str) -> None:
        self._lay(self.position)
        if self.solved and self._shown:
            words = "The kit showed you this one.", self._lesson, "Press Reset to try it yourself."
            return self._say(" ".join(filter(None, words)))
        if self.solved:
            self.task.log("solved")
            return self._say(f"Solved! {self._lesson or story}", "good")
        left = self._max_moves - self._game.cursor if self._max_moves else None
        way = Found(tuple(self.solution))
        if self._game.cursor:
            way = shortest_way(self.position, self._reached, _SEARCH_TO_JUDGE, left)
        if way.moves is None and way.complete:
            self.task.log("missed")
            return self._say(f"{story} {self._failure} Undo, and try another way.", "bad")
        if self._arrows and way.moves:
            self._lay(self.position, Marks(arrows=arrows_for(way.moves[:1])))
        self._say(story)

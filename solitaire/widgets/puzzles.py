"""Puzzles: a small table and a goal. Every way of reaching the goal counts."""

from collections.abc import Callable, Sequence

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..core.search import Found, shortest_way
from ..game.goals import Goal, read_goal
from ..game.history import Game
from ..game.position import Position, as_position
from ..game.rules import Rules
from ..scene.marks import Marks, arrows_for
from ..solver.hints import verdicts_after
from ..solver.solving import solve
from ..text.narration import what_happened
from ..text.values import whole_number
from ..text.words import counted
from .kit_widget import row
from .live_table import LiveTable

_SEARCH_TO_SET = 20_000  # Positions searched when a puzzle is made,
_SEARCH_TO_JUDGE = 1_000  # and after each move, which has to feel immediate.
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
    aim = Goal("Reach the goal", goal) if callable(goal) else read_goal(goal, start)
    if moves is not None:
        moves = whole_number(moves, "moves", 1, 1000, SolitaireError)
    words = str(says or "") or aim.words + (f", in {counted(moves, 'move')}" if moves else "")
    return Puzzle(
        start, Goal(words, aim.reached), _solution(start, aim, moves), moves, arrows, lesson
    )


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
    goal = Goal(str(question), {position.play(move) for move in good}.__contains__)
    failure = "That is legal, but it loses the game."
    return Puzzle(position, goal, good[:1], 1, lesson=lesson, failure=failure)


def _solution(start: Position, goal: Goal, max_moves: int | None) -> Sequence[Move]:
    if goal.reached(start):
        raise SolitaireError(f'This is no puzzle: "{goal.words}" is done before the first move.')
    found = shortest_way(start, goal.reached, _SEARCH_TO_SET, max_moves)
    if not found.complete and not start.partial:
        found = _along_a_win(start, goal, max_moves)
    if found.moves:
        return found.moves
    if found.complete:
        limit = f" in {counted(max_moves, 'move')}" if max_moves else ""
        raise SolitaireError(
            f"This puzzle cannot be solved: under {start.rules.name}, "
            f'no way reaches "{goal.words}"{limit}.'
        )
    raise SolitaireError(
        f"No solution was found in {_SEARCH_TO_SET:,} positions, so this puzzle may have none. "
        "Try fewer cards, or a nearer goal."
    )


def _along_a_win(start: Position, goal: Goal, max_moves: int | None) -> Found:
    """A goal too far for the plain search may lie on the solver's way to a win."""
    solved, position = solve(start), start
    for count, move in enumerate(solved.moves[:max_moves], 1):
        position = position.play(move)
        if goal.reached(position):
            return Found(tuple(solved.moves[:count]))
    return Found(None, complete=solved.verdict == "lost" and goal.is_the_win)


class Puzzle(LiveTable):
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
        self.solution = list(solution)
        self._game, self._goal, self._max_moves = Game(start), goal, max_moves
        self._arrows, self._lesson, self._failure = arrows, str(lesson or ""), failure
        self._undo = self._button("Undo", self.undo)
        buttons = (
            self._undo,
            self._button("Reset", self.reset),
            self._button("Show me", self.show_me),
        )
        self.children = self._felt, row(*buttons)
        self.reset()

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def solved(self) -> bool:
        return bool(self._goal.reached(self.position))

    def play(self, move: Move | str) -> None:
        before = self.position
        move = before.checked(move)
        if self.solved:
            raise SolitaireError("This puzzle is solved. Reset it to play it again.")
        if self._game.cursor == self._max_moves:
            raise SolitaireError("No moves are left. Undo, or reset.")
        self._game.play(move)
        self._draw(what_happened(before, move, self.position))

    _on_move = play

    def undo(self) -> None:
        self._game.undo()
        self._draw("Move undone.")

    def reset(self) -> None:
        self._game.go_to(0)
        self._draw(
            f"{self.position.rules.name} rules. Drag a card, or click it and then its target."
        )

    def show_me(self) -> None:
        self._game.go_to(0)
        self._demonstrate()

    def _on_tick(self) -> None:
        self._game.play(self.solution[self._game.cursor])
        self._demonstrate()

    def _demonstrate(self) -> None:
        if self.solved:
            self._draw("")
        else:
            move = self.solution[self._game.cursor]
            self._present(f"Watch: {self.position.describe(move)}.", "", [move], _SHOW_ME_MS)

    def _draw(self, story: str) -> None:
        if self.solved:
            self._present(f"Solved! {self._lesson or story}".strip(), "good")
            return
        left = self._max_moves - self._game.cursor if self._max_moves else None
        way = Found(tuple(self.solution))
        if self._game.cursor:
            way = shortest_way(self.position, self._goal.reached, _SEARCH_TO_JUDGE, left)
        if way.moves is None and way.complete:
            self._present(f"{story} {self._failure} Undo, and try another way.", "bad")
        else:
            self._present(story, "", way.moves[:1] if self._arrows and way.moves else [])

    def _present(self, words: str, tone: str, arrows: Sequence[Move] = (), tick: int = 0) -> None:
        self._undo.disabled = not self._game.cursor
        marks, goal = Marks(arrows=arrows_for(arrows)), f"Goal: {self._goal.words}"
        self._show(
            self.position, words, tone=tone, marks=marks, goal=goal, playable=True, tick=tick
        )

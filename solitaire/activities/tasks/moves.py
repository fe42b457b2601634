"""Tasks that are answered with moves: reach a goal, choose the best move, or find every move."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...coach.decisions import ONLY_PUTS_OFF
from ...core.errors import IllegalMoveError, SolitaireError
from ...core.moves import Move
from ...core.search import Found, shortest_way
from ...game.history import Game
from ...game.position import Position, as_position
from ...game.rules import Rules
from ...practice.puzzles import BestMove, EveryMove, ReachGoal, reach_goal, task_id
from ...practice.task_bank import ARRANGEMENTS
from ...scene.marks import Marks, arrows_for
from ...solver.hints import verdicts_after
from ...wording.grid import Bar, Grid
from ...wording.narration import as_noun, what_happened
from ...wording.notes import note
from ...wording.words import counted, listed
from ..controls import Control, button
from ..events import events_of
from ..gestures import HOW_TO_MOVE
from ..loop import Status
from ..protocol import Event
from ..stills import Frame, draw_frames
from ..stories.frames import solution_frames
from .screen import TaskScreen, Turn

_SEARCH_TO_JUDGE = 1_000  # Positions searched after each move, which has to feel immediate.


def puzzle(
    position: Position | str,
    goal: str | Callable[[Position], object] = "win",
    *,
    rules: Rules | str | None = None,
    moves: int | None = None,
    arrows: bool = False,
    says: str = "",
    lesson: str = "",
    name: str = "",
) -> TaskScreen:
    """A puzzle. Raises an error if it cannot be solved.

    position: a Position, or position text (read under `rules`; Russian if none are given).
    goal: words such as "turn up a card", or a function that says whether a position solves it.
    moves: the most moves allowed.
    arrows: point out the next move.
    says: the goal as the board should word it.
    lesson: a sentence to show once it is solved.
    name: what a record knows it by. With a name, you can reword it and no tick is lost.
    """
    start = as_position(position, rules)
    data = reach_goal(start, goal, moves=moves, says=says, lesson=lesson, arrows=arrows, name=name)
    return TaskScreen(Reach(data))


def trap(
    position: Position,
    question: str = "Find a move that keeps the win",
    *,
    lesson: str = "",
    hint: str = "",
    name: str = "",
) -> TaskScreen:
    """A one-move puzzle on a whole deal: any move after which it can still be won is right.

    hint: what to say after a move that loses.
    """
    position = as_position(position)
    verdicts = verdicts_after(position)
    if "unknown" in verdicts.values():
        raise SolitaireError("The solver cannot judge every move here, so this makes no fair trap.")
    good = tuple(move for move, verdict in verdicts.items() if verdict == "won")
    if not good:
        raise SolitaireError("This trap cannot be solved: the game is lost whatever is played.")
    if len(good) == len(verdicts):
        note("Every move keeps the win here, so this trap cannot catch anyone.")
    task = Choose(BestMove(position, good, str(lesson or ""), question=str(question), name=name))
    task.id = task_id(name, "puzzle", position.rules.name, position.to_text(), question)
    task.miss = f"That is legal, but it loses the game. {hint or ''}".strip()
    return TaskScreen(task)


def find_every_move(position: Position, *, name: str = "") -> TaskScreen:
    """A drill: make each legal move in turn. The cards go back, and an arrow stays."""
    position = as_position(position)
    if not position.legal_moves():
        raise SolitaireError("This position has no legal move to find.")
    return TaskScreen(FindAll(EveryMove(position, name)))


def answer_picture(title: str, first: Frame, *others: Frame) -> Any:
    first = first._replace(caption=f"{title}: {first.caption}" if title else first.caption)
    return draw_frames([first, *others])


def _opening(position: Position) -> Status:
    return Status(f"{position.rules.name} rules.", how_to=HOW_TO_MOVE)


class Reach:
    """Every way of reaching the goal counts."""

    label, is_question = "Goal", False

    def __init__(self, data: ReachGoal) -> None:
        self.data, self.id, self.question = data, data.id, data.question
        self.solution, self._game = list(data.solution), Game(data.position)
        self._shown = 0  # How many of the moves on the table were made by "Show me".

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def solved(self) -> bool:
        return bool(self.data.goal.reached(self.position))

    def start(self) -> Turn:
        self._game.go_to(0)
        self._shown = 0
        return self._judged()._replace(status=_opening(self.position))

    def play(self, move: Move | str) -> Turn:
        before, move = self.position, self.position.checked(move)
        if self.solved:
            raise SolitaireError("This puzzle is solved. Reset it to play it again.")
        if self._game.cursor == self.data.moves:
            raise SolitaireError("No moves are left. Undo, or reset.")
        self._game.play(move)
        turn = self._judged(what_happened(before, move, self.position))
        # A puzzle with arrows is a first look at a rule.
        marks = replace(turn.marks or Marks(), slow_motion=self.data.arrows)
        return turn._replace(marks=marks, events=events_of(before, move, self.position))

    def undo(self) -> Turn:
        self._game.undo()
        self._shown = min(self._shown, self._game.cursor)
        return self._judged("Move undone.")._replace(result="")

    def show(self) -> Iterator[Turn]:
        result, events = "" if self.solved else "missed", list[Event]()
        self._game.go_to(0)
        for move in self.solution:
            before, self._shown = self.position, self._game.cursor
            status, marks = Status(f"Watch: {before.describe(move)}."), _arrows([move])
            yield Turn(
                status, before, marks, events=events, result=result, helps=True, goes_on=True
            )
            self._game.play(move)
            result, events = "", events_of(before, move, self.position)
        self._shown = self._game.cursor
        yield self._judged()._replace(events=events)

    def answer(self, title: str = "") -> Any:
        """A picture of the solution, for an answer key."""
        frames = solution_frames(self._game.start, self.solution, self.data.why)
        return answer_picture(title, *frames)

    def controls(self, screen: TaskScreen) -> list[Control]:
        return [
            button(
                "undo", "Undo", lambda: screen.apply(self.undo()), disabled=not self._game.cursor
            ),
            button("reset", "Reset", screen.reset),
            button("show", "Show me", screen.show_me),
        ]

    def still(self) -> None:
        return None

    def _judged(self, story: str = "") -> Turn:
        data, game = self.data, self._game
        turn = Turn(Status(story=story), self.position, answer=" ".join(map(str, game.moves)))
        if self.solved and self._shown:
            words = "You were shown this one.", data.why, "Press Reset to try it yourself."
            return turn._replace(status=Status(" ".join(filter(None, words))))
        if self.solved:
            status = Status(data.why, "good", news="Solved!", story="" if data.why else story)
            return turn._replace(status=status, result="solved")
        way = Found(data.solution)
        if game.cursor:
            left = data.moves - game.cursor if data.moves else None
            way = shortest_way(self.position, data.goal.reached, _SEARCH_TO_JUDGE, left)
        if way.moves is None and way.complete:
            failure = "The goal is out of reach now. Undo, and try another way."
            return turn._replace(status=Status(failure, "bad", story=story), result="missed")
        return turn._replace(marks=_arrows(way.moves[:1]) if data.arrows and way.moves else None)


class Choose:
    """One move to choose. Once it is chosen, the learner may play on to see what follows."""

    label, is_question = "Goal", False
    miss = "There is a better move."

    def __init__(self, data: BestMove) -> None:
        self.data, self.id, self.question = data, data.id, data.question
        self.position, self.solution = (
            data.position,
            list(data.line if data.is_line else data.answers[:1]),
        )

    def start(self) -> Turn:
        self.solved, self._now, self._said = False, self.position, Status()
        self._tried: list[Move] = []
        self._made: list[Move] = []  # Of a task of several moves.
        self.question = self.data.question
        return Turn(_opening(self.position), self.position)

    def play(self, move: Move | str) -> Turn:
        before, move = self._now, self._now.checked(move)
        following = before.play(move)
        events = events_of(before, move, following)
        if self.data.is_line and not self.solved and (self._made or move in self.data.answers):
            return self._go_on(move, following, events)
        if self.solved or before != self.position:
            return self._explained(following, self._said)._replace(events=events)
        if move in self.data.answers:
            self.solved = True
            status = Status(self._praise(move), "good", news="Right!")
            turn = self._explained(following, status)
            return turn._replace(events=events, result="solved", answer=str(move))
        if move in self.data.idle:
            return Turn(Status(ONLY_PUTS_OFF), before, _arrows(self._tried, "bad"))
        self._tried.append(move)
        fault = self.data.faults.get(move) or f"You chose {before.describe(move)}."
        parts = [fault] if move in self.data.faults else [fault, self.miss]
        status, marks = Status(f"{' '.join(parts)} Try again.", "bad"), _arrows(self._tried, "bad")
        # The bank's words about a wrong move give much away.
        helps = bool(self.data.winnable)
        return Turn(status, before, marks, result="missed", answer=str(move), helps=helps)

    def _go_on(self, move: Move, following: Position, events: list[Event]) -> Turn:
        """After the right first move, every way to a new card in the moves that are left counts."""
        left, hidden = len(self.data.line) - len(self._made) - 1, self.position.face_down
        way = shortest_way(
            following, lambda table: table.face_down < hidden, _SEARCH_TO_JUDGE, left
        )
        answer = " ".join(map(str, [*self._made, move]))
        if way.moves is None:
            within = f"no card can turn up in the {counted(left, 'move')} left" if left else ""
            words = f"After {as_noun(self._now, move)}, {within or 'no card has turned up'}."
            status = Status(f"{words} Try another.", "bad")
            return Turn(status, self._now, _arrows([move], "bad"), result="missed", answer=answer)
        self._made.append(move)
        if not way.moves:
            self.solved = True
            turn = self._explained(following, Status(self.data.why, "good", news="Right!"))
            return turn._replace(events=events, result="solved", answer=answer)
        self._now = following
        return Turn(Status(f"Good. {counted(left, 'move')} to go."), following, events=events)

    def _praise(self, move: Move) -> str:
        return self.data.merits.get(move, self.data.why)

    def show(self) -> Iterator[Turn]:
        data = self.data
        arrows = arrows_for(self._tried + list(data.faults)[:1], "bad")
        arrows |= arrows_for(data.answers[1:], "faint") | arrows_for(self.solution[:1])
        self._made = []
        # The bank's sentence begins with the answer.
        news = "" if data.winnable else f"The answer is {self.position.describe(self.solution[0])}."
        turn = self._explained(self.position, Status(data.why, news=news), Marks(arrows=arrows))
        yield turn._replace(result="" if self.solved else "missed", helps=True)

    def _line(self) -> Iterator[Turn]:
        position, events = self.position, list[Event]()
        for move in (*self.data.line, None):
            turn = self._explained(position, Status(self.data.why), _arrows([move] if move else []))
            yield turn._replace(events=events, goes_on=bool(move))
            if move:
                before, position = position, position.play(move)
                events = events_of(before, move, position)

    def answer(self, title: str = "") -> Any:
        """A picture of the solution, for an answer key."""
        return answer_picture(title, *solution_frames(self.position, self.solution, self.data.why))

    def controls(self, screen: TaskScreen) -> list[Control]:
        controls = [button("show", "Look again" if self.solved else "Show me", screen.show_me)]
        if len(self.data.line) > 1 and (self.solved or screen.is_given_up):
            controls.append(button("watch", "Watch", lambda: screen.watch(self._line())))
        is_moved = self._now != self.position and not self.data.winnable
        return [button("reset", "Reset", screen.reset), *controls] if is_moved else controls

    def still(self) -> None:
        return None

    def _explained(self, position: Position, status: Status, marks: Marks | None = None) -> Turn:
        """The theme and the figures would give the answer away, so they show only now."""
        self._now, self._said = position, status
        self._made = self._made if self.solved else []
        self.question = self.data.theme or self.question
        return Turn(status, position, marks, sheet=self._sheet())

    def _sheet(self) -> Grid | None:
        """How each move fares, if the task is from the bank."""
        shares, answers = self.data.winnable, self.data.answers
        moves = sorted(shares, key=lambda move: (move not in answers, -shares[move]))
        rows = tuple(
            (self.position.describe(move) + " ✓" * (move in answers), f"{shares[move]:.0%}")
            for move in moves
        )
        remark = (
            f"The solver tried {ARRANGEMENTS} ways to lay the hidden cards. It saw every card, "
            "so a person wins less often. The theme and the level are computed."
        )
        bars = tuple(Bar(shares[move]) for move in moves)
        heading = "Move", "Can still be won"
        return Grid(heading, rows, "The moves compared", remark, bars) if shares else None


class FindAll:
    label, is_question = "Goal", False

    def __init__(self, data: EveryMove) -> None:
        self.data, self.id, self.position = data, data.id, data.position
        self.solution = self.position.legal_moves()
        moves = counted(len(self.solution), "legal move")
        self.question = f"Find {self.position.rules.name}'s {moves}"

    @property
    def solved(self) -> bool:
        return len(self._found) == len(self.solution)

    def start(self) -> Turn:
        self._found: list[Move] = []
        return self._turn(Status(how_to="Try each move. An arrow marks each one that you find."))

    def play(self, move: Move | str) -> Turn:
        move = self.position.checked(move)
        words = self.position.describe(move)
        if move in self._found:
            return self._turn(Status(f"You have {words} already."))
        self._found.append(move)
        if not self.solved:
            return self._turn(
                Status(f"Yes: {words}. {len(self.solution) - len(self._found)} to go.")
            )
        turn = self._turn(Status(f"The last one was {words}.", "good", news="Solved!"))
        return turn._replace(result="solved", answer=" ".join(map(str, self._found)))

    def show(self) -> Iterator[Turn]:
        result, answer = "" if self.solved else "missed", " ".join(map(str, self._found))
        self._found = list(self.solution)
        turn = self._turn(Status(f"The moves are {self._listed()}."))
        yield turn._replace(result=result, answer=answer, helps=True)

    def answer(self, title: str = "") -> Any:
        """A picture of all the moves, for an answer key."""
        frame = Frame(self.position, f"{self._listed()}.", _arrows(self.solution))
        return answer_picture(title, frame)

    def controls(self, screen: TaskScreen) -> list[Control]:
        return [button("reset", "Reset", screen.reset), button("show", "Show me", screen.show_me)]

    def still(self) -> None:
        return None

    def _listed(self) -> str:
        return listed(map(self.position.describe, self.solution))

    def _turn(self, status: Status) -> Turn:
        return Turn(
            status, self.position, _arrows(self._found, "plain" if self.solved else "faint")
        )


def _arrows(moves: Sequence[Move], style: str = "plain") -> Marks:
    return Marks(arrows=arrows_for(moves, style))


def _words_of(position: Position, line: Sequence[Move]) -> list[str] | None:
    """Each move in words, with how many cards it turns up. None if the line cannot be played."""
    words = []
    for move in line:
        try:
            following = position.play(move)
        except IllegalMoveError:
            return None
        words.append(f"{position.describe(move)} {position.face_down - following.face_down}")
        position = following
    return words

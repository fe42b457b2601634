"""A task of judgment on the table: one move to choose."""

from functools import partial

from ..core.moves import Move
from ..game.position import Position
from ..practice.best_move import BestMove
from ..practice.task_bank import ARRANGEMENTS
from ..practice.tasks import Task
from ..scene.marks import Marks, arrows_for
from .activity import Screen
from .card_table import HOW_TO_MOVE, CardTable
from .controls import Control, button

_WATCH_MS = 1500


class Choosing(CardTable):
    task: Task

    def __init__(self, data: BestMove) -> None:
        super().__init__()
        self.data, self.task, self.goal = data, Task(id=data.id), data.question
        self.position, self.solution = data.position, list(data.answers[:1])
        self.solved, self._now = False, self.position
        self._tried: list[Move] = []
        self._lay(self.position)
        self._say(HOW_TO_MOVE)

    def play(self, move: Move | str) -> None:
        if self.solved or self._now != self.position:
            # The choice is made, and the learner may play on to see what follows.
            return self._explain(self._now.play(move), self._status, self._tone)
        move = self.position.checked(move)
        if move in self.data.answers:
            return self._accept(move)
        self.task.log("missed")
        self.task.helped = True  # The words below give much away.
        self._tried.append(move)
        fault = self.data.faults.get(move) or f"You chose {self.position.describe(move)}."
        self._lay(self.position, Marks(arrows=arrows_for(self._tried, "bad")))
        self._say(f"There is a better move. {fault} Try again.", "bad")

    def show_me(self) -> None:
        if not self.solved:
            self.task.give_up()
        arrows = arrows_for(self._tried + list(self.data.faults)[:1], "bad")
        arrows |= arrows_for(self.data.answers[1:], "faint") | arrows_for(self.solution)
        words = self.position.describe(self.solution[0])
        answer = "" if self.data.why.startswith(words) else f"The answer is {words}."
        words = f"{answer} {self.data.why}"
        self._explain(self.position, words, marks=Marks(arrows=arrows), reveal=True)

    def controls(self) -> list[Control]:
        show = button("show", "Look again" if self.solved else "Show me", self.show_me)
        can_watch = len(self.data.line) > 1 and (self.solved or self.task.is_given_up)
        watch = button("watch", "Watch", lambda: self._watch(self.position, self.data.line))
        return [show, watch] if can_watch else [show]

    def _on_move(self, move: Move) -> None:
        self.play(move)

    def _accept(self, move: Move) -> None:
        self.solved = True
        self.task.log("solved")
        following, words = self.position.play(move), "Right!"
        if move != self.solution[0] and self.data.winnable:
            key = self.position.describe(self.solution[0])
            is_open = key in map(following.describe, following.legal_moves())
            words += " That spoils nothing. Now:" if is_open else " This is as good:"
        self._explain(following, f"{words} {self.data.why}", "good", reveal=True)

    def _watch(self, position: Position, line: tuple[Move, ...]) -> None:
        step = partial(self._watch, position.play(line[0]), line[1:]) if line else None
        self._now = position
        self._lay(position, Marks(arrows=arrows_for(line[:1])))
        self._say(self.data.why, then=step, pause_ms=_WATCH_MS, sheet=self._sheet())

    def _explain(
        self,
        position: Position,
        words: str,
        tone: str = "",
        marks: Marks | None = None,
        reveal: bool = False,
    ) -> None:
        """The theme and the figures would give the answer away, so they show only now."""
        self._now, self.goal = position, self.data.theme or self.goal
        self._lay(position, marks)
        self._say(words.strip(), tone, sheet=self._sheet(), reveal=reveal)

    def _sheet(self) -> Screen | None:
        """How each move fares, if the task is from the bank."""
        data = self.data
        if not data.winnable:
            return None
        moves = sorted(
            data.winnable, key=lambda move: (move not in data.answers, -data.winnable[move])
        )
        return {
            "caption": "The moves compared",
            "heading": ["Move", "Can still be won"],
            "rows": [
                [
                    self.position.describe(move) + (" ✓" if move in data.answers else ""),
                    f"{data.winnable[move]:.0%}",
                ]
                for move in moves
            ],
            "bars": [{"at": data.winnable[move]} for move in moves],
            "note": f"The solver tried {ARRANGEMENTS} ways to lay the hidden cards. It saw every "
            "card, so a person wins less often. The theme and the level are computed.",
        }

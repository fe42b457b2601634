"""A task of judgment on the table: one move to choose."""

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..practice.best_move import BestMove
from ..practice.task_bank import ARRANGEMENTS
from ..practice.tasks import Task
from ..scene.marks import Marks, arrows_for
from .activity import Screen
from .card_table import HOW_TO_MOVE, CardTable
from .controls import Control, button


class Choosing(CardTable):
    task: Task

    def __init__(self, data: BestMove) -> None:
        super().__init__()
        self.data, self.task, self.goal = data, Task(id=data.id), data.question
        self.position, self.solution = data.position, list(data.answers[:1])
        self.solved = False
        self._tried: list[Move] = []
        self._lay(self.position)
        self._say(HOW_TO_MOVE)

    def play(self, move: Move | str) -> None:
        if self.solved:
            raise SolitaireError("This task is solved. Go on to the next.")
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
        self._lay(self.position, Marks(arrows=arrows))
        words = self.position.describe(self.solution[0])
        answer = "" if self.data.why.startswith(words) else f"The answer is {words}."
        self._say(f"{answer} {self.data.why}".strip(), sheet=self._sheet())

    def controls(self) -> list[Control]:
        return [button("show", "Look again" if self.solved else "Show me", self.show_me)]

    def _on_move(self, move: Move) -> None:
        self.play(move)

    def _accept(self, move: Move) -> None:
        self.solved = True
        self.task.log("solved")
        words = "Right!"
        if move != self.solution[0] and self.data.winnable:
            words = f"Right! That is as good as {self.position.describe(self.solution[0])}."
        self._lay(self.position.play(move))
        self._say(f"{words} {self.data.why}".strip(), "good", sheet=self._sheet())

    def _sheet(self) -> Screen | None:
        """How each move fares, if the task is from the bank."""
        data = self.data
        if not data.winnable:
            return None
        moves = sorted(
            data.winnable, key=lambda move: (move not in data.answers, -data.winnable[move])
        )
        return {
            "caption": f"Theme: {data.theme}",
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

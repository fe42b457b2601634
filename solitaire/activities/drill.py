"""The "find every move" drill."""

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.position import Position, as_position
from ..practice.tasks import Task
from ..scene.marks import Marks, arrows_for
from ..wording.words import counted, listed
from .activity import Still
from .card_table import CardTable
from .controls import Control, button
from .frames import Frame


def find_every_move(position: Position) -> "Drill":
    """A drill: make each legal move in turn. The cards go back, and an arrow stays."""
    position = as_position(position)
    if not position.legal_moves():
        raise SolitaireError("This position has no legal move to find.")
    return Drill(position)


class Drill(CardTable):
    task: Task
    how_to = "Make a move. The cards go back, and an arrow stays."

    def __init__(self, position: Position) -> None:
        super().__init__()
        self.position, self.solution = position, position.legal_moves()
        self.goal = (
            f"Goal: Find {position.rules.name}'s {counted(len(self.solution), 'legal move')}"
        )
        self.task = Task("drill", position.rules.name, position.to_text())
        self.reset()

    @property
    def solved(self) -> bool:
        return len(self._found) == len(self.solution)

    def play(self, move: Move | str) -> None:
        move = self.position.checked(move)
        words = self.position.describe(move)
        if move in self._found:
            return self._draw(f"You have {words} already.")
        self._found.append(move)
        if self.solved:
            self.task.log("solved")
            return self._draw(f"Solved! The last one was {words}.", "good")
        self._draw(f"Yes: {words}. {len(self.solution) - len(self._found)} to go.")

    def reset(self) -> None:
        self._found: list[Move] = []
        self.task.begin_again()
        self._draw(self.how_to)

    def show_me(self) -> None:
        if not self.solved:
            self.task.give_up()
        self._found = list(self.solution)
        self._draw(f"The kit shows you: {self._listed()}.")

    def answer(self, title: str = "") -> Still:
        """A picture of all the moves, for an answer key."""
        marks = Marks(arrows=arrows_for(self.solution))
        return self._answer_key(title, Frame(self.position, f"{self._listed()}.", marks))

    def _listed(self) -> str:
        return listed(map(self.position.describe, self.solution))

    def controls(self) -> list[Control]:
        return [button("reset", "Reset", self.reset), button("show", "Show me", self.show_me)]

    def _on_move(self, move: Move) -> None:
        self.play(move)

    def _draw(self, words: str, tone: str = "") -> None:
        arrows = arrows_for(self._found, "plain" if self.solved else "faint")
        self._lay(self.position, Marks(arrows=arrows))
        self._say(words, tone)

"""The "find every move" drill."""

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.position import Position, as_position
from ..scene.marks import Marks, arrows_for
from ..text.words import counted, listed
from .kit_widget import row
from .live_table import LiveTable


def find_every_move(position: Position) -> "Drill":
    """A drill: make each legal move in turn. The cards go back, and an arrow stays."""
    position = as_position(position)
    if not position.legal_moves():
        raise SolitaireError("This position has no legal move to find.")
    return Drill(position)


class Drill(LiveTable):
    def __init__(self, position: Position) -> None:
        super().__init__()
        self.position, self.solution = position, position.legal_moves()
        self._found: list[Move] = []
        buttons = self._button("Reset", self.reset), self._button("Show me", self.show_me)
        self.children = self._felt, row(*buttons)
        self.reset()

    @property
    def solved(self) -> bool:
        return len(self._found) == len(self.solution)

    def play(self, move: Move | str) -> None:
        move = self.position.checked(move)
        words = self.position.describe(move)
        if move in self._found:
            self._draw(f"You have {words} already.")
            return
        self._found.append(move)
        left = len(self.solution) - len(self._found)
        self._draw(f"Yes: {words}. {left} to go." if left else f"Solved! {words} was the last one.")

    _on_move = play

    def reset(self) -> None:
        self._found = []
        self._draw("Make a move. The cards go back, and an arrow stays.")

    def show_me(self) -> None:
        self._found = list(self.solution)
        self._draw(f"The moves are {listed(map(self.position.describe, self.solution))}.")

    def _draw(self, words: str) -> None:
        moves = counted(len(self.solution), "legal move")
        self._show(
            self.position,
            words,
            tone="good" if self.solved else "",
            marks=Marks(arrows=arrows_for(self._found, "plain" if self.solved else "faint")),
            goal=f"Goal: Find {self.position.rules.name}'s {moves}",
            playable=True,
        )

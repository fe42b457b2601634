"""A task of judgment: a table, and the moves that are right there."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..core.moves import Move
from ..game.position import Position
from .tasks import task_id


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

    @property
    def id(self) -> str:
        """It comes from the question and the cards in sight, so no bank or set changes it."""
        asked = "best move" if self.question == BestMove.question else f"best move: {self.question}"
        return task_id(asked, self.position.rules.name, self.position.view().to_text())

    def __repr__(self) -> str:
        about = [self.position.rules.name, f"level {self.level}" if self.level else "", self.theme]
        return f"<Task {self.id}: {', '.join(filter(None, about))}>"

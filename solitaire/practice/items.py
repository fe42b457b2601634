"""What a set can hold besides card puzzles: questions, lesson steps, deals and simulations."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core.cards import Card
from ..game.position import Position, deal
from ..game.rules import Rules
from ..game.table import Table
from ..solver.solving import decide
from .answer_key import AnswerKey
from .contents import Step
from .puzzles import task_id

MAX_GAMES = 50
SAMPLE = 1_000  # The deals of a simulation.


@dataclass(frozen=True, repr=False)
class Question:
    """The answer is a number, a choice or a card. `position` is None if it shows no cards."""

    key: AnswerKey
    position: Table | None = None
    marks: Mapping[str, Any] = field(default_factory=dict, compare=False)  # As for `sol.draw`.
    name: str = ""

    @property
    def question(self) -> str:
        return self.key.ask

    @property
    def why(self) -> str:
        return self.key.why

    @property
    def id(self) -> str:
        cards = [self.position.to_text()] if self.position else []
        return task_id(self.name, "question", self.key.ask, *self.key.choices, *cards)

    def __repr__(self) -> str:
        return f"<Question {self.id}: {self.question}>"


@dataclass(frozen=True)
class LessonStep:
    """It is done when the step's own task is. A step with none is only read."""

    step: Step
    position = None
    name = why = ""

    @property
    def question(self) -> str:
        return f"{self.step.lesson}: {self.step.title}"

    @property
    def id(self) -> str:
        return self.step.task or f"step {self.step.address}"


@dataclass(frozen=True)
class Deals:
    """One numbered deal for all, or so many `games` of each student's own random deals."""

    rules: Rules
    number: int | None = None
    games: int = 1
    name: str = ""
    why = ""

    @property
    def position(self) -> Position | None:
        return deal(self.rules, self.number) if self.number else None

    @property
    def question(self) -> str:
        if self.number:
            return f"Play deal {self.number} of {self.rules.name}"
        deals = "a random deal" if self.games == 1 else f"{self.games} random deals"
        return f"Play {deals} of {self.rules.name}"

    @property
    def id(self) -> str:
        return task_id(self.name, "play", self.question)


class Event(NamedTuple):
    """Something to count in new deals. `holds` answers None if it cannot tell."""

    words: str  # To follow "in which".
    holds: Callable[[Position], bool | None]


def _uncovered(position: Position) -> list[Card]:
    return [column.up[-1] for column in position.columns if column.up]


def _can_be_won(position: Position) -> bool | None:
    return {"won": True, "lost": False}.get(decide(position, 20_000)[0])


EVENTS = {
    "king": Event(
        "column 1 ends in a King",
        lambda table: any(card.rank == table.rules.ranks for card in table.columns[0].up[-1:]),
    ),
    "ace": Event(
        "an Ace is uncovered", lambda table: any(card.rank == 1 for card in _uncovered(table))
    ),
    "no move": Event("there is no first move", lambda table: not table.legal_moves()),
    "winnable": Event("a win is possible", _can_be_won),
}


@dataclass(frozen=True)
class Simulation:
    """Each student deals a sample of their own, and counts one of the EVENTS."""

    rules: Rules
    event: str
    name: str = ""
    position = None
    why = ""

    @property
    def question(self) -> str:
        words = EVENTS[self.event].words
        return f"Deal {SAMPLE:,} games of {self.rules.name}, and count those in which {words}"

    @property
    def id(self) -> str:
        return task_id(self.name, "simulate", self.rules.name, self.event)

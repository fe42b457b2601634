"""A learner's tries at one task, as the record has them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from .learners import store
from .record import Attempt

PRACTICE = "practice"
_MAX_ANSWER, _MAX_CODE = 300, 4_000


@dataclass
class Tries:
    """The tries at a task while it is on the table."""

    what: str  # The task's id. A drill has its game's name, and more in `drill`.
    where: str = ""
    drill: dict[str, str] = field(default_factory=dict)
    logged: set[tuple[str, str]] = field(default_factory=set)
    _helped: bool = False

    def log(self, result: str, answer: str = "", helps: bool = False, code: str = "") -> None:
        """`helps` is for when the kit gives the answer away, or part of it."""
        self._helped |= helps
        if (result, answer) in self.logged and not helps:
            return  # Undoing a move and making it again is not a new attempt.
        self.logged.add((result, answer))
        # Practice brings a missed task back, to be solved alone on another day.
        helped = [each for each in store().about(self.what) if each.helped]
        was_helped = any(each.day == date.today() for each in helped) or (
            self.where != PRACTICE and bool(made_in(self.where, helped))
        )
        store().add(
            "drill" if self.drill else "task",
            self.what,
            result,
            self._helped or was_helped,
            where=self.where,
            answer=answer[:_MAX_ANSWER],
            code=code[:_MAX_CODE],
            **self.drill,
        )

    def tick(self) -> str:
        """The words beside the tick, if the task has earned one."""
        helped = [
            each.helped
            for each in made_in(self.where, store().about(self.what))
            if each.result == "solved"
        ]
        return "" if not helped else "Done with help" if all(helped) else "Done"

    def is_erased(self) -> bool:
        """Whether the record has lost what was logged here."""
        subject = self.drill.get("game", self.what), self.drill.get("deal", "")
        return bool(self.logged) and not (store().about(*subject) or store().trouble)


def made_in(where: str, attempts: Iterable[Attempt]) -> list[Attempt]:
    """The attempts that count in a set: not those of Practice, nor those of another set."""
    marks = set(where.split()) - {"set"}
    return [a for a in attempts if not (where and a.where) or marks.intersection(a.where.split())]


def solved_tasks() -> set[str]:
    attempts = store().attempts()
    return {each.what for each in attempts if (each.kind, each.result) == ("task", "solved")}

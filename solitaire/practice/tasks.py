"""A puzzle or a question, as the record knows it."""

import hashlib

from .record import record


def task_id(*parts: object) -> str:
    """An id comes from what a task asks, so it is the same on every machine and in every lesson."""
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:12]


class Task:
    def __init__(self, *parts: object, id: str = "") -> None:
        self.id = id or task_id(*parts)
        self.helped = self.is_given_up = False
        self._logged: set[str] = set()  # In this attempt.
        self._was_helped = record().solved().get(self.id)

    @property
    def tick(self) -> str:
        """The words beside the tick, if it has earned one."""
        return {None: "", False: "Done", True: "Done with help"}[self._was_helped]

    @property
    def is_logged(self) -> bool:
        return bool(self._logged)

    def begin_again(self) -> None:
        self._logged.clear()

    def give_up(self) -> None:
        """The learner asks to be shown."""
        self.helped = self.is_given_up = True
        self.log("missed")

    def log(self, result: str) -> None:
        """Undoing a move and making it again is not a new attempt."""
        if result not in self._logged:
            self._logged.add(result)
            self._write(result)
        if result == "solved" and self._was_helped is not False:
            self._was_helped = self.helped

    def _write(self, result: str) -> None:
        record().add("task", self.id, result, self.helped)

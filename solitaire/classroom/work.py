"""What a class did: each student's tasks and games, and the sums over all of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from ..practice.games import PlayedGame, games_of, names_of
from ..practice.record import Attempt, in_order
from ..practice.tasks import made_in
from ..surveys.intervals import Interval, wilson

TaskOutcome = Literal["first try", "later", "with help", "not solved"]
OUTCOMES: tuple[TaskOutcome, ...] = ("first try", "later", "with help", "not solved")


class Student(NamedTuple):
    name: str
    file: str
    tasks: dict[str, TaskOutcome]  # By id.
    set_tasks: dict[str, TaskOutcome]  # The same for the teacher's set, from what was done in it.
    drills: int  # Those solved.
    games: list[PlayedGame]
    last_day: str
    answers: list[Attempt]  # The attempts at tasks that say what was answered...
    code: list[Attempt]  # ...and those that have the student's code.


class WinRate(NamedTuple):
    game: str
    won: int
    total: int
    repeats: int  # Games on a deal that another student had played too.

    @property
    def rate(self) -> float:
        return self.won / self.total

    @property
    def interval(self) -> Interval:
        return wilson(self.won, self.total)


def student_of(
    name: str, file: str, attempts: Iterable[Attempt], since: date | None, places: dict[str, str]
) -> Student:
    """Older attempts are left out, but a second try at something old is still no first try."""
    everything = in_order(attempts)
    recent = [each for each in everything if _is_since(each.day, since)]
    games = [game for game in games_of(everything) if _is_since(game.began, since)]

    def outcomes(counted: list[Attempt]) -> dict[str, TaskOutcome]:
        tried = {each.what for each in counted if _is_since(each.day, since)}
        return {task: best for task, best in _task_outcomes(counted).items() if task in tried}

    in_set = [a for a in everything if a.what in places and made_in(places[a.what], [a])]
    drills = sum(each.kind == "drill" and each.result == "solved" for each in recent)
    last_day = next((str(day) for each in reversed(recent) if (day := each.day)), "")
    answers = [each for each in recent if each.kind == "task" and each.answer]
    tasks, code = outcomes(everything), [each for each in recent if each.code]
    return Student(name, file, tasks, outcomes(in_set), drills, games, last_day, answers, code)


def _is_since(day: date | None, since: date | None) -> bool:
    return not since or bool(day and day >= since)


def _task_outcomes(ordered: list[Attempt]) -> dict[str, TaskOutcome]:
    """The best that the student did at each task."""
    outcomes: dict[str, TaskOutcome] = {}
    for each in (attempt for attempt in ordered if attempt.kind == "task"):
        now: TaskOutcome = "not solved"
        if each.result == "solved":
            now = "with help" if each.helped else "later" if each.what in outcomes else "first try"
        outcomes[each.what] = min(now, outcomes.get(each.what, now), key=OUTCOMES.index)
    return outcomes


def task_counts(students: Iterable[Student]) -> dict[str, Counter[TaskOutcome]]:
    """How the students did at each task, the hardest first.

    The order is by the low end of the interval, so 9 misses in 10 come before 1 miss in 1.
    """
    counts: dict[str, Counter[TaskOutcome]] = defaultdict(Counter)
    for student in students:
        for task, outcome in student.tasks.items():
            counts[task][outcome] += 1

    def hardness(task: str) -> tuple[float, int]:
        tried = counts[task].total()
        return wilson(tried - counts[task]["first try"], tried).low, counts[task]["not solved"]

    return {task: counts[task] for task in sorted(counts, key=hardness, reverse=True)}


def win_rates(students: Iterable[Student], is_random: bool) -> list[WinRate]:
    """All the students' random deals together, or all their others. The most played comes first."""
    games = [game for student in students for game in student.games]
    names, pools = names_of(games), defaultdict[str, list[PlayedGame]](list)
    for game in games:
        if (game.dealt == "random") == is_random:
            pools[game.game].append(game)
    rates = []
    for key, pool in sorted(pools.items(), key=lambda pool: -len(pool[1])):
        deals = [game.deal for game in pool if game.deal]
        won = sum(game.outcome == "won" for game in pool)
        rates.append(WinRate(names[key], won, len(pool), len(deals) - len(set(deals))))
    return rates

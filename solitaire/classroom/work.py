"""What a class did: each student's tasks and games, and the sums over all of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from ..practice.daily import is_daily
from ..practice.games import PlayedGame, games_of
from ..practice.record import Attempt, in_order
from ..surveys.intervals import Interval, wilson

TaskOutcome = Literal["first try", "later", "with help", "not solved"]
OUTCOMES: tuple[TaskOutcome, ...] = ("first try", "later", "with help", "not solved")


class Student(NamedTuple):
    name: str
    file: str
    tasks: dict[str, TaskOutcome]  # By id.
    drills: int  # Those solved.
    games: list[PlayedGame]
    fair_games: list[PlayedGame]  # With no help, and not a daily deal, which can always be won.
    last_day: str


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


def student_of(name: str, file: str, attempts: Iterable[Attempt], since: date | None) -> Student:
    """Older attempts are left out, but a second try at something old is still no first try."""
    everything = in_order(attempts)
    ordered = [
        each
        for each in everything
        if not since or ((moment := each.moment) and moment.date() >= since)
    ]
    recent = {(each.what, each.when) for each in ordered}
    games = [game for game in games_of(everything) if (game.name, game.when) in recent]
    tried = {each.what for each in ordered}
    tasks = {task: best for task, best in _task_outcomes(everything).items() if task in tried}
    fair = [game for game in games if not game.helped and not is_daily(game.name, game.deal)]
    drills = sum(each.kind == "drill" and each.result == "solved" for each in ordered)
    last = next(filter(None, (each.moment for each in reversed(ordered))), None)
    last_day = last.date().isoformat() if last else ""
    return Student(name, file, tasks, drills, games, fair, last_day)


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


def win_rates(students: Iterable[Student]) -> dict[str, WinRate]:
    """All the students' fair games together, for each game, the most played first."""
    pools: dict[str, list[PlayedGame]] = defaultdict(list)
    for student in students:
        for game in student.fair_games:
            pools[game.name].append(game)
    rates = {}
    for name, games in sorted(pools.items(), key=lambda pool: -len(pool[1])):
        deals = [game.deal for game in games if game.deal]
        won = sum(game.outcome == "won" for game in games)
        rates[name] = WinRate(name, won, len(games), len(deals) - len(set(deals)))
    return rates

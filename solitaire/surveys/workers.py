"""Doing one task for each deal, here or on workers, with the answers in the order of the deals."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from time import perf_counter
from typing import TypeVar

from ..core.errors import SolitaireError
from ..notation.values import whole_number

try:
    from . import pool
except ImportError:  # Without joblib, as in a browser, all the work is done here.
    pool = None  # type: ignore[assignment]

T = TypeVar("T")

MAX_JOBS = 10_000
# Starting workers takes a second or two, so they are used only for a long job.
TRIAL_SECONDS = 0.5
LONG_SECONDS = 5.0


def on_cluster() -> bool:
    return pool is not None and pool.on_cluster()


def worker_count(jobs: int | None) -> int:
    """How many workers `jobs` gets: never more than the cores that this process may really use."""
    available = pool.size() if pool else 1
    if jobs is None or jobs == -1:  # -1 is how joblib says "all".
        return available
    return min(available, whole_number(jobs, "jobs (or None for all)", 1, MAX_JOBS, SolitaireError))


def answers(
    task: Callable[[int], T], numbers: Sequence[int], workers: int, only_if_long: bool
) -> Generator[T, None, None]:
    """`task(number)` for each number in turn. Close the generator to stop the workers."""
    done = 0
    if workers > 1 and only_if_long:
        for answer in _until_long(task, numbers):
            done += 1
            yield answer
    if workers > 1 and done < len(numbers):
        with closing(pool.answers(task, numbers[done:], workers)) as from_workers:
            for answer in from_workers:
                done += 1
                yield answer
    yield from map(task, numbers[done:])  # Whatever the workers could not take.


def _until_long(task: Callable[[int], T], numbers: Sequence[int]) -> Iterator[T]:
    """Work here, until the pace shows that the rest would take long."""
    began = perf_counter()
    for done, number in enumerate(numbers, 1):
        yield task(number)
        spent = perf_counter() - began
        if spent > TRIAL_SECONDS and spent / done * (len(numbers) - done) > LONG_SECONDS:
            return

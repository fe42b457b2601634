"""Doing one task for each deal, here or on workers, with the answers in the order of the deals."""

import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from pickle import PicklingError
from time import perf_counter
from typing import Generic, NamedTuple, TypeVar

import joblib
from joblib.parallel import LokyBackend, get_active_backend

from ..core.errors import SolitaireError
from ..text.values import whole_number

T = TypeVar("T")

MAX_JOBS = 10_000
# Starting workers takes a second or two, so they are called in only for a job that stays long.
TRIAL_SECONDS = 0.5
LONG_SECONDS = 5.0
# A batch is long enough to be worth sending, and short enough that an interrupt loses little.
BATCH_SECONDS = 0.25


def on_cluster() -> bool:
    """Has `joblib.parallel_config` chosen another backend, such as Dask?"""
    return not isinstance(get_active_backend()[0], LokyBackend)


def worker_count(jobs: int | None) -> int:
    """How many workers `jobs` gets: never more than the cores that this process may really use."""
    available = max(1, joblib.effective_n_jobs(-1))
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
        try:
            for answer in _on_workers(task, numbers[done:], workers):
                done += 1
                yield answer
        except PicklingError:
            pass  # The player holds something that cannot be sent, such as a widget. Play it here.
    yield from map(task, numbers[done:])


def _until_long(task: Callable[[int], T], numbers: Sequence[int]) -> Iterator[T]:
    """Work here, until the pace shows that the rest would take long."""
    began = perf_counter()
    for done, number in enumerate(numbers, 1):
        yield task(number)
        spent = perf_counter() - began
        if spent > TRIAL_SECONDS and spent / done * (len(numbers) - done) > LONG_SECONDS:
            return


class _Batch(NamedTuple, Generic[T]):
    answers: list[T]
    seconds: float
    error: SolitaireError | None


def _on_workers(task: Callable[[int], T], numbers: Sequence[int], workers: int) -> Iterator[T]:
    deals = seconds = 0.0  # Of the latest batches. A worker's slow start is soon forgotten.

    def batches() -> Iterator[Sequence[int]]:
        # joblib asks for a batch only when a worker needs one, so its size can follow the pace.
        sent = 0
        while sent < len(numbers):
            by_pace = BATCH_SECONDS * deals / seconds if seconds else 1
            size = max(1, int(min(by_pace, deals, (len(numbers) - sent) / workers)))
            yield numbers[sent : sent + size]
            sent += size

    options = {} if on_cluster() else {"initializer": _leave_interrupts_to_parent}
    parallel = joblib.Parallel(workers, return_as="generator", batch_size=1, **options)
    finished = parallel(joblib.delayed(_work)(task, batch) for batch in batches())
    try:
        for batch in finished:
            deals, seconds = 0.8 * deals + len(batch.answers), 0.8 * seconds + batch.seconds
            yield from batch.answers
            if batch.error:
                raise batch.error
    finally:
        # This stops any workers that are still busy. Closing the generator would print a warning.
        with suppress(InterruptedError):
            finished.throw(InterruptedError())


def _work(task: Callable[[int], T], numbers: Sequence[int]) -> _Batch[T]:
    """An error is handed back, not raised, so that the earliest deal's is the one reported."""
    found, began = [], perf_counter()
    try:
        for number in numbers:
            found.append(task(number))
    except SolitaireError as error:
        return _Batch(found, perf_counter() - began, error)
    return _Batch(found, perf_counter() - began, None)


def _leave_interrupts_to_parent() -> None:
    # Jupyter's stop button signals the workers too, and each would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)

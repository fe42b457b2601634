"""Doing one task for each deal, here or on workers, with the answers in the order of the deals."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pickle import PicklingError
from time import perf_counter, sleep
from typing import TypeVar

from ..core.errors import SolitaireError
from ..notation.values import whole_number
from .stopping import WorkersDiedError

try:
    from concurrent.futures import BrokenExecutor
    from multiprocessing import resource_tracker

    import joblib
    from joblib.externals.loky.backend import resource_tracker as loky_tracker
    from joblib.parallel import LokyBackend, MultiprocessingBackend, get_active_backend
except ImportError:  # A browser has none of these, so all the work is done in this process.
    joblib = None

T = TypeVar("T")

MAX_JOBS = 10_000
# Starting workers takes a second or two, so they are used only for a long job.
TRIAL_SECONDS = 0.5
LONG_SECONDS = 5.0
_MAX_FAILURES = 2


def on_cluster() -> bool:
    """Has `joblib.parallel_config` chosen another kind of worker, such as Dask's?"""
    # The "multiprocessing" backend cannot hand over answers as they come, so loky replaces it.
    local = joblib is None or isinstance(
        get_active_backend()[0], LokyBackend | MultiprocessingBackend
    )
    return not local


def worker_count(jobs: int | None) -> int:
    """How many workers `jobs` gets: never more than the cores that this process may really use."""
    available = max(1, joblib.effective_n_jobs(-1)) if joblib else 1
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
        with closing(_from_workers(task, numbers[done:], workers)) as from_workers:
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


def _from_workers(
    task: Callable[[int], T], numbers: Sequence[int], workers: int
) -> Generator[T, None, None]:
    """`task(number)` for each number in turn. It ends early if workers cannot take the job."""
    done = failures = 0
    while done < len(numbers):
        try:
            with closing(_one_try(task, numbers[done:], workers)) as found:
                for answer in found:
                    done, failures = done + 1, 0
                    yield answer
        except PicklingError:
            return  # The player holds something that cannot be sent, such as a widget.
        except BrokenExecutor:
            failures += 1
            if failures < _MAX_FAILURES:
                continue
            if _can_start(task, workers):  # The deal kills them, and could kill this process.
                raise WorkersDiedError(numbers[done]) from None
            print("The workers could not start, so the survey goes on without.", file=sys.stderr)
            return


def _can_start(task: object, workers: int) -> bool:
    """Can workers start, and load the task without running it?"""
    try:
        return all(_one_try(lambda _: callable(task), [1], workers))
    except BrokenExecutor:
        return False


def _one_try(
    task: Callable[[int], T], numbers: Sequence[int], workers: int
) -> Generator[T, None, None]:
    options = {} if on_cluster() else {"backend": "loky", "initializer": _ignore_interrupts}
    parallel = joblib.Parallel(workers, return_as="generator", **options)
    with ExitStack() as afterward:
        with _clean_start():
            finished = parallel((_answer_or_error, (task, number), {}) for number in numbers)
            afterward.callback(_cancel, finished)
        for answer in finished:
            if isinstance(answer, SolitaireError):
                raise answer
            yield answer


def _answer_or_error(task: Callable[[int], T], number: int) -> T | SolitaireError:
    """An error is returned, not raised, so that errors are reported in the order of the deals."""
    try:
        return task(number)
    except SolitaireError as error:
        return error


def _cancel(finished: Generator[object, None, None]) -> None:
    """Stop any workers that are still busy. Closing the generator would print a warning."""
    with suppress(InterruptedError):
        finished.throw(InterruptedError())


def _ignore_interrupts() -> None:
    # Jupyter's stop button signals the workers too, and each would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _clean_start() -> Iterator[None]:
    """Shields starting workers from interrupts, and from modules in the current folder."""
    with ExitStack() as afterward:
        # Otherwise a learner's own random.py, in the current folder, would replace Python's.
        if "PYTHONSAFEPATH" not in os.environ:
            os.environ["PYTHONSAFEPATH"] = "1"
            afterward.callback(os.environ.pop, "PYTHONSAFEPATH", None)
        if os.name == "posix" and threading.current_thread() is threading.main_thread():
            afterward.enter_context(_interrupts_held())
        yield


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Delays an interrupt until the block ends. Processes that start in the block never get it."""
    held: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    # Each tracker unblocks SIGINT as it starts, so start them before blocking it.
    resource_tracker.ensure_running()
    loky_tracker.ensure_running()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
        if held:
            sleep(0.2)  # loky prints an error if it is stopped just as it is given work.
            signal.raise_signal(signal.SIGINT)

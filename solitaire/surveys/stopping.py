"""A survey that ends early: what is kept, and what the learner is told."""

import _thread
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..core.errors import SolitaireError
from .comparisons import Race, Ranking, Sweep
from .results import Survey
from .variant_report import Report

Result = Survey | Race | Sweep | Ranking | Report

# If no deal has finished for this long when Stop is pressed, the player may be caught in a loop.
STUCK_SECONDS = 1.0
# How long find_stuck_player replays. A worker takes deals in batches, and any of them may be stuck.
_SEARCH_SECONDS = 3.0

_last: Result | None = None
_cell_is_stopped = False
site_bar: Callable[[int, str], Any] | None = None  # See `site_cell`.


class WorkersDiedError(SolitaireError):
    def __init__(self, number: int) -> None:
        super().__init__(
            f"A worker keeps dying at deal {number} or soon after. It may be short of memory: try "
            "jobs=1 or a lower max_positions. Or a player of your own may be crashing Python."
        )


class Stopped(KeyboardInterrupt):
    """Ends a cell that went on to another survey after Stop."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]  # IPython shows this in place of a traceback.


def notebook_shell() -> Any:
    """IPython's shell if this is a notebook, and else None."""
    ipython = sys.modules.get("IPython")
    found = ipython and ipython.get_ipython()
    return found if hasattr(found, "kernel") else None


@contextmanager
def site_cell(bar_for: Callable[[int, str], Any]) -> Iterator[None]:
    """The site has no IPython. It runs a cell within this, and brings its own progress bar."""
    global site_bar
    site_bar = bar_for
    try:
        yield
    finally:
        site_bar = None
        _end_cell()


def last_stopped() -> Result | None:
    """What the last interrupted experiment had done; None if there has been none."""
    return _last


def keep(result: Result) -> None:
    """Save an interrupted survey's result. In a notebook, the next survey then stops the cell."""
    global _last, _cell_is_stopped
    _last = result[0] if isinstance(result, Race) and len(result) == 1 else result
    _cell_is_stopped = site_bar is not None
    if shell := notebook_shell():
        _cell_is_stopped = True
        shell.events.register("post_execute", _end_cell)


def _end_cell() -> None:
    global _cell_is_stopped
    _cell_is_stopped = False


def check_not_stopped() -> None:
    if _cell_is_stopped:
        raise Stopped(f"Stopped. sol.last_stopped() gives what was done:\n{_last!r}")


def whereabouts(interrupt: KeyboardInterrupt) -> str:
    """The deal and line at which a learner's player was stopped, as playout.py notes them."""
    return "\n".join(getattr(interrupt, "__notes__", []))


def find_stuck_player(task: Callable[[int], object], numbers: Sequence[int]) -> str:
    """A stopped worker leaves no traceback. So replay its deals here, and interrupt the replay."""
    alarm = threading.Timer(_SEARCH_SECONDS, _thread.interrupt_main)
    try:
        try:
            alarm.start()
            for number in numbers:
                task(number)
        finally:
            alarm.cancel()
    except KeyboardInterrupt as interrupt:
        return whereabouts(interrupt)
    return ""

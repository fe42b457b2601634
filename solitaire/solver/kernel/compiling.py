"""How numba compiles the search, and keeps the result on disk."""

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, TypeVar

from numba import njit
from numba.core import event
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])

# The search allocates nothing, so it can do without numba's reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    """A part of the search. Only other compiled functions may call it."""
    return register_jitable(**_OPTIONS)(function)


def entry_point(function: F) -> F:
    """A compiled function that Python calls. It is cached together with all its parts."""
    # numba notices a change only in the function's own file. It names the cache after the
    # function, though, so a name that depends on every file can never find a stale one.
    function.__qualname__ += "_" + _fingerprint()
    dispatcher: Any = njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # No folder is writable: compile in every process instead.
        dispatcher.enable_caching()
    return dispatcher


def _fingerprint() -> str:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


def announcing(announce: Callable[[], object]) -> AbstractContextManager[object]:
    """Within this, `announce` is called once if numba compiles. Loading a cache is silent."""
    return event.install_listener("numba:compile", _Announcer(announce))


class _Announcer(event.Listener):
    def __init__(self, announce: Callable[[], object]) -> None:
        self.announce = announce
        self.announced = False

    def on_start(self, _: object) -> None:
        if not self.announced:
            self.announced = True
            self.announce()

    def on_end(self, _: object) -> None:
        pass

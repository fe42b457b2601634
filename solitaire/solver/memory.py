"""How much memory is free, and what a search says if it runs out."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from math import inf
from typing import ParamSpec, TypeVar

from ..core.errors import LimitError

P = ParamSpec("P")
T = TypeVar("T")

# Strings, and not Paths: pathlib interns each part of a name, and doing that for every search
# makes Python rebuild its table of interned strings, which takes megabytes.
_OWN_GROUPS = "/proc/self/cgroup"
_GROUPS = "/sys/fs/cgroup"


def within_memory(search: Callable[P, T]) -> Callable[P, T]:
    """`free_memory` cannot foresee every limit, such as `ulimit -v`. This explains the rest."""

    @wraps(search)
    def guarded(*arguments: P.args, **options: P.kwargs) -> T:
        with suppress(MemoryError):
            return search(*arguments, **options)
        # Raised out here, so that the traceback does not keep the search's memory.
        raise LimitError("The search ran out of memory: lower max_positions.")

    return guarded


def free_memory() -> float:
    """The bytes available. In a container, as on Binder, that is far less than the machine has."""
    return max(0, min([_room_in_machine(), *_room_in_control_groups()]))


def _room_in_machine() -> float:
    try:
        import psutil
    except ImportError:
        return inf  # There is no way to ask, as in a browser.
    return psutil.virtual_memory().available


def _room_in_control_groups() -> Iterator[int]:
    """The free memory under each Linux cgroup (version 2 or 1) that holds this process."""
    try:
        lines = _read(_OWN_GROUPS).splitlines()
    except OSError:
        return
    for line in lines:
        _, controllers, name = line.split(":", 2)
        if not controllers:
            root, files = _GROUPS, ("memory.max", "memory.current", "inactive_file")
        elif "memory" in controllers.split(","):
            root = f"{_GROUPS}/memory"
            files = ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file")
        else:
            continue
        for part in name.rstrip("/").split("/"):  # A parent's limit holds for its children too.
            root = f"{root}/{part}"
            with suppress(OSError, ValueError):  # The group is not visible, or its limit is "max".
                yield _room(root, *files)


def _room(folder: str, limit: str, used: str, droppable: str) -> int:
    room = int(_read(f"{folder}/{limit}")) - int(_read(f"{folder}/{used}"))
    with suppress(OSError):
        # Cached files count as used, but the system drops them when memory is wanted.
        statistics = dict(map(str.split, _read(f"{folder}/memory.stat").splitlines()))
        room += int(statistics.get(droppable, 0))
    return room


def _read(path: str) -> str:
    with open(path) as file:
        return file.read()

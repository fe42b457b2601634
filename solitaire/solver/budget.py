"""How many positions a search may keep, and whether memory can hold them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from ..core.errors import LimitError
from ..text.values import whole_number
from ..text.words import counted

DEFAULT_BUDGET = 1_000_000
MAX_BUDGET = 100_000_000

# A node, and up to four slots of the hash table.
BYTES_A_POSITION = 112 + 4 * 8

_OWN_GROUPS = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")


def check_budget(max_positions: int, workers: int = 1) -> int:
    """The budget as an int. Raises LimitError unless `workers` such searches fit in memory."""
    max_positions = as_budget(max_positions)
    needed, free = max_positions * workers * BYTES_A_POSITION, free_memory()
    if needed > free:
        searches = "A search" if workers == 1 else f"Each of {workers:,} searches"
        most = counted(free // (workers * BYTES_A_POSITION), "position")
        raise LimitError(
            f"{searches} of {max_positions:,} positions may need "
            f"{needed // workers // 10**6:,} MB of memory, and {free // 10**6:,} MB are free. "
            f"That is room for {most}{'' if workers == 1 else ' each'}: lower max_positions."
        )
    return max_positions


def as_budget(max_positions: object) -> int:
    return whole_number(max_positions, "max_positions", 1, MAX_BUDGET, LimitError)


def free_memory() -> int:
    """The bytes to be had. In a container, as on Binder, that is far less than the machine has."""
    return max(0, min([psutil.virtual_memory().available, *_room_in_control_groups()]))


def _room_in_control_groups() -> Iterator[int]:
    """What each Linux control group that holds this process, of version 2 or 1, still allows."""
    try:
        lines = _OWN_GROUPS.read_text().splitlines()
    except OSError:
        return
    for line in lines:
        _, controllers, name = line.split(":", 2)
        if not controllers:
            root, files = _GROUPS, ("memory.max", "memory.current", "inactive_file")
        elif "memory" in controllers.split(","):
            root = _GROUPS / "memory"
            files = ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file")
        else:
            continue
        group = Path(name.lstrip("/"))
        for folder in (group, *group.parents):
            with suppress(OSError, ValueError):  # The group is out of sight, or its limit is "max".
                yield _room(root / folder, *files)


def _room(folder: Path, limit: str, used: str, droppable: str) -> int:
    room = int((folder / limit).read_text()) - int((folder / used).read_text())
    with suppress(OSError):
        # Cached files count as used, but the system drops them when memory is wanted.
        statistics = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
        room += int(statistics.get(droppable, 0))
    return room

"""How much memory is free."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf
from pathlib import Path

_OWN_GROUPS = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")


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
            with suppress(OSError, ValueError):  # The group is not visible, or its limit is "max".
                yield _room(root / folder, *files)


def _room(folder: Path, limit: str, used: str, droppable: str) -> int:
    room = int((folder / limit).read_text()) - int((folder / used).read_text())
    with suppress(OSError):
        # Cached files count as used, but the system drops them when memory is wanted.
        statistics = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
        room += int(statistics.get(droppable, 0))
    return room

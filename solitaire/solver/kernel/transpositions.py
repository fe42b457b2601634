"""The transposition table: the hashes of the positions seen, so that none is searched twice."""

from .runtime import compiled

_FREE = 0


@compiled
def remember(seen: list[int], key: int) -> bool:
    """Add a key to a table whose size is a power of two. False if it was already there."""
    last = len(seen) - 1
    slot = key & last
    while seen[slot] != _FREE:
        if seen[slot] == key:
            return False
        slot = (slot + 1) & last
    seen[slot] = key
    return True

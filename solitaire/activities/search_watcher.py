"""A search replayed: its tree grows over the position that it is looking at."""

import base64
from typing import TYPE_CHECKING

from ..core.errors import LimitError, SolitaireError
from ..game.display import plot
from ..game.position import Position
from .activity import Screen
from .frames import Frame
from .stepper import Stepper

if TYPE_CHECKING:
    from ..plots.picture import Picture
    from ..plots.search_tree import SearchTree, Trail

MAX_TRAIL = 2_000


def watch_search(trail: "Trail") -> "SearchWatcher":
    """Step through a search, given as a list of (parent, position); the start's parent is None."""
    if not isinstance(trail, list | tuple) or not trail or not all(map(_is_step, trail)):
        raise SolitaireError("A trail is a list of (parent, position) pairs, with one at least.")
    if len(trail) > MAX_TRAIL:
        raise LimitError(f"A trail can have at most {MAX_TRAIL:,} positions. Try trail[:500].")
    return SearchWatcher(trail)


def _is_step(step: object) -> bool:
    match step:
        case (Position() | None, Position()):
            return True
    return False


class SearchWatcher(Stepper):
    def __init__(self, trail: "Trail") -> None:
        self._tree: SearchTree = plot("search_tree.SearchTree", trail)
        steps = zip(trail, self._tree.points, self._tree.kinds, strict=True)
        frames = [
            Frame(position, f"Position {count:,}, at depth {depth}: {kind}.")
            for count, ((_, position), (depth, _), kind) in enumerate(steps, 1)
        ]
        super().__init__(frames, "Positions", 600, len(frames), first=1)

    def picture(self) -> "Picture":
        return self._tree.picture(self._step)

    def screen(self) -> Screen:
        tree = self.picture()
        image = {"png": base64.b64encode(tree.png()).decode(), "alt": tree.text}
        return super().screen() | {"image": image}

"""A search replayed: its tree grows over the position that it is looking at."""

import ipywidgets

from ..activities.frames import Frame
from ..core.errors import LimitError, SolitaireError
from ..game.position import Position
from ..plots.picture import Picture
from ..plots.search_tree import SearchTree, Trail
from .stepper import Stepper

MAX_TRAIL = 2_000


def watch_search(trail: Trail) -> "SearchWatcher":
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
    def __init__(self, trail: Trail) -> None:
        self._tree = SearchTree(trail)
        self._image = ipywidgets.Image(layout={"width": "100%", "margin": "0"})
        steps = zip(trail, self._tree.points, self._tree.kinds, strict=True)
        frames = [
            Frame(position, f"Position {count:,}, at depth {depth}: {kind}.")
            for count, ((_, position), (depth, _), kind) in enumerate(steps, 1)
        ]
        super().__init__(frames, "Positions", 600, len(frames), first=1)
        controls, felt = self.children
        self.children = controls, self._image, felt

    def picture(self) -> Picture:
        return self._tree.picture(self._slider.value)

    def _draw(self) -> None:
        self._image.value = self.picture().png()
        super()._draw()

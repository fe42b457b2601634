"""What a notebook stores in place of a live table, as data."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from ..game.pictures import Marked, picture_of
from ..game.table import Table
from ..game.view import view_of
from ..scene.marks import Marks
from ..scene.picture import Picture
from .protocol import Event


class Still(Protocol):
    @property
    def text(self) -> str: ...

    def _repr_mimebundle_(self) -> tuple[dict[str, Any], dict[str, Any]]: ...


class Frame(NamedTuple):
    table: Table
    caption: str
    marks: Marks | None = None
    pause: bool = False  # The play button stops here.
    events: Sequence[Event] = ()  # What led here from the frame before.


def draw_frames(frames: list[Frame], footer: str = "") -> Picture:
    # Views are drawn, so that not even the picture's text gives a hidden card away.
    tables = [
        Marked(table if marks and marks.ghosts else view_of(table), marks, caption)
        for table, caption, marks, *_ in frames
    ]
    # A lesson stores dozens of these, and has to stay small enough for GitHub to show.
    return picture_of(tables, dpi=100) if tables[1:] else picture_of(tables, footer, dpi=120)


class Filmstrip(NamedTuple):
    frames: list[Frame]

    @property
    def text(self) -> str:
        return "\n\n".join(f"{each.caption}\n{view_of(each.table)}" for each in self.frames)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return draw_frames(self.frames, "A still picture")._repr_mimebundle_(**options)

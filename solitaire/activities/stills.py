"""What a notebook stores in place of a live table, as data."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from ..game.display import Drawing
from ..game.table import Table
from ..game.view import view_of
from ..scene.marks import Marks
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


draw_frames: Drawing[[list[Frame], str]] = Drawing()


class Filmstrip(NamedTuple):
    frames: list[Frame]

    @property
    def text(self) -> str:
        return "\n\n".join(f"{each.caption}\n{view_of(each.table)}" for each in self.frames)

    def _repr_mimebundle_(self) -> Any:
        return draw_frames(self.frames, "A still picture")._repr_mimebundle_()

"""A picture that shows itself. It is only data until something asks for its figure."""

import json
from collections.abc import Callable, Collection
from dataclasses import asdict
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, Any, ClassVar

from .drawing import Drawing

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from ..plots.painting import Painting

DRAWING = "solitaire.drawing"  # Its key in an output's metadata, from which the site draws.
DPI = 200  # Shown at half size, and so sharp on a dense screen.


class Picture:
    """`text` has the same content, for terminals and tests."""

    # The package sets this to a function of plots/, which it loads only then.
    paint: ClassVar[Callable[["Picture", "Axes | None"], "Painting"]]

    def __init__(
        self, drawing: Drawing, text: str, ax: "Axes | None" = None, dpi: int = DPI
    ) -> None:
        """With `ax`, it is drawn there at once. `dpi` is of the copy that a notebook stores."""
        self.drawing, self.text, self.dpi = drawing, text, dpi
        if ax is not None:
            self._painting = self.paint(ax)

    @cached_property
    def _painting(self) -> "Painting":
        return self.paint(None)

    @property
    def figure(self) -> "Figure":
        return self._painting.figure

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture as PNG, SVG or PDF, as the file's ending says."""
        self._painting.save(path)

    def png(self) -> bytes:
        return self._painting.png()

    def _repr_mimebundle_(
        self, exclude: Collection[str] | None = None, **_: object
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        drawing = {DRAWING: json.dumps(asdict(self.drawing), separators=(",", ":"))}
        if "image/png" in (exclude or ()):
            return {"text/plain": self.text}, drawing
        data, metadata = self._painting._repr_mimebundle_()
        return data, metadata | drawing

    def __repr__(self) -> str:
        return self.text

"""A figure that shows itself in a notebook."""

import base64
import io
from dataclasses import dataclass
from os import PathLike
from os.path import expanduser
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

from ..scene.picture import DPI
from .lettering import missing_letters, no_glyph_warnings, note_missing
from .shapes import Shapes


@dataclass(frozen=True)
class Painting:
    """A matplotlib figure, with the same content as `text` for terminals and tests."""

    figure: Figure
    text: str
    dpi: int = DPI  # Of the copy that a notebook stores.

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture as PNG, SVG or PDF, as the file's ending says."""
        if isinstance(path, str | PathLike):  # matplotlib also takes an open file.
            path = expanduser(path)
        with no_glyph_warnings():
            self.figure.savefig(path, dpi=DPI, facecolor="auto")
        self._note_missing_letters()

    def png(self) -> bytes:
        self.figure.set_dpi(self.dpi)
        canvas, file = FigureCanvasAgg(self.figure), io.BytesIO()
        with no_glyph_warnings():
            canvas.draw()
        self._note_missing_letters()
        image = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
        # A palette makes the stored notebooks much smaller.
        image.quantize(256 if self.dpi == DPI else 64, Image.Quantize.FASTOCTREE).save(file, "png")
        return file.getvalue()

    def _note_missing_letters(self) -> None:
        missing = [missing_letters(shapes.words) for shapes in self.figure.findobj(Shapes)]
        for text in self.figure.findobj(Text):
            missing.append(missing_letters(text.get_text(), text.get_fontproperties()))
        note_missing("".join(missing))

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        data = {"image/png": base64.b64encode(self.png()).decode(), "text/plain": self.text}
        width = round(self.figure.get_figwidth() * DPI / 2)
        return data, {"image/png": {"width": width}}

    def __repr__(self) -> str:
        return self.text

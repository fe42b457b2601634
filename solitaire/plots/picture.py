"""A figure that shows itself in a notebook."""

import base64
import io
import warnings
from dataclasses import dataclass
from os import PathLike
from os.path import expanduser
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

_DPI = 200  # Shown at half size, and so sharp on a dense screen.


@dataclass(frozen=True)
class Picture:
    """A matplotlib figure, with the same content as `text` for terminals and tests."""

    figure: Figure
    text: str
    dpi: int = _DPI  # Of the copy that a notebook stores.

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture as PNG, SVG or PDF, as the file's ending says."""
        if isinstance(path, str | PathLike):  # matplotlib also takes an open file.
            path = expanduser(path)
        self.figure.savefig(path, dpi=_DPI, facecolor="auto")

    def png(self) -> bytes:
        self.figure.set_dpi(self.dpi)
        canvas, file = FigureCanvasAgg(self.figure), io.BytesIO()
        with warnings.catch_warnings():
            # A name in a script that the font lacks shows as boxes; a warning would not help.
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            canvas.draw()
        image = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
        # A palette makes the stored notebooks much smaller.
        image.quantize(256 if self.dpi == _DPI else 64, Image.Quantize.FASTOCTREE).save(file, "png")
        return file.getvalue()

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        data = {"image/png": base64.b64encode(self.png()).decode(), "text/plain": self.text}
        width = round(self.figure.get_figwidth() * _DPI / 2)
        return data, {"image/png": {"width": width}}

    def __repr__(self) -> str:
        return self.text

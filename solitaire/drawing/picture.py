"""A figure that shows itself in a notebook."""

import base64
import io
import warnings
from dataclasses import dataclass
from os import PathLike
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

_DPI = 200  # Shown at half size, and so sharp on a dense screen.


@dataclass(frozen=True)
class Picture:
    """A matplotlib figure, with the same content as `text` for those who cannot see it."""

    figure: Figure
    text: str

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture as PNG, SVG or PDF, as the file's ending says."""
        self.figure.savefig(path, dpi=_DPI)

    def _image(self) -> Image.Image:
        self.figure.set_dpi(_DPI)
        canvas = FigureCanvasAgg(self.figure)
        with warnings.catch_warnings():
            # A name in a script that the font lacks shows as boxes; a warning would not help.
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            canvas.draw()
        return Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        image, png = self._image(), io.BytesIO()
        # A palette makes stored notebooks about a third of the size.
        image.quantize(256, Image.Quantize.FASTOCTREE).save(png, "png")
        data = {"image/png": base64.b64encode(png.getvalue()).decode(), "text/plain": self.text}
        return data, {"image/png": {"width": image.width // 2, "alt": self.text}}

    def __repr__(self) -> str:
        return self.text

"""Colored outlines, the stuff that all card art is made of.

Units are hundredths of a card's width, and y grows down the page.
"""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib.artist import Artist, allow_rasterization
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from .lettering import font, no_glyph_warnings

_CODES = {"M": Path.MOVETO, "L": Path.LINETO, "Q": Path.CURVE3, "C": Path.CURVE4}
_LETTERS = {int(code): letter for letter, code in _CODES.items()}


class Shape(NamedTuple):
    path: Path
    fill: str = "none"
    edge: str = "none"
    width: float = 0


class Shapes(Artist):
    """Paints shapes in order, with line widths that scale with the cards."""

    def __init__(self, shapes: list[Shape], words: str = "") -> None:
        super().__init__()
        self.shapes = shapes
        self.words = words  # What any lettering among the shapes says.

    @allow_rasterization
    def draw(self, renderer: RendererBase) -> None:
        transform = Affine2D(self.get_transform().get_matrix())
        (left, _), (right, _) = transform.transform([(0, 0), (1, 0)])
        points = abs(right - left) / renderer.points_to_pixels(1.0)
        pen = renderer.new_gc()
        pen.set_joinstyle("round")
        pen.set_capstyle("round")
        pen.set_snap(False)
        for shape in self.shapes:
            pen.set_linewidth(shape.width * points)
            pen.set_foreground(shape.edge)
            fill = None if shape.fill == "none" else to_rgba(shape.fill)
            renderer.draw_path(pen, shape.path, transform, fill)
        pen.restore()


def outline(steps: str) -> Path:
    """A path from SVG's notation: Move, Line, Quadratic and Cubic curves, Z to close."""
    points, codes = [], []
    for letter, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", steps):
        values = [float(value) for value in numbers.split()] or [0, 0]
        for point in zip(values[::2], values[1::2], strict=True):
            points.append(point)
            codes.append(_CODES.get(letter, Path.CLOSEPOLY))
    return Path(points, codes)


def rounded(x: float, y: float, width: float, height: float, radius: float = 8) -> Path:
    right, low, r = x + width, y + height, radius
    return outline(
        f"M {x + r} {y} L {right - r} {y} Q {right} {y} {right} {y + r} "
        f"L {right} {low - r} Q {right} {low} {right - r} {low} "
        f"L {x + r} {low} Q {x} {low} {x} {low - r} L {x} {y + r} Q {x} {y} {x + r} {y} Z"
    )


def circle(x: float, y: float, radius: float) -> Path:
    return Path.circle((x, y), radius)


def placed(path: Path, x: float, y: float, scale: float = 1, turn: float = 0) -> Path:
    return path.transformed(Affine2D().rotate_deg(turn).scale(scale).translate(x, y))


@lru_cache(maxsize=256)
def lettering(text: str, size: float, bold: bool = True) -> Path:
    """Text as an outline that starts at x = 0, with its capitals centered on y = 0."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    if not text.strip():
        return outline("M 0 0")
    with no_glyph_warnings():
        # An unescaped $ would start a formula.
        path = TextPath((0, 0), text.replace("$", r"\$"), size=size, prop=font(bold))
    return path.transformed(Affine2D().scale(1, -1).translate(0, 0.365 * size))


def width_of(path: Path) -> float:
    return float(np.asarray(path.vertices)[:, 0].max(initial=0))


def svg_steps(path: Path) -> str:
    """A path in SVG's notation, to a tenth of a unit."""
    return "".join(
        "Z"
        if code == Path.CLOSEPOLY
        # The first rounding removes float noise, which could make two copies of a shape differ.
        else _LETTERS[int(code)] + " ".join(f"{round(round(x, 4), 1) + 0:g}" for x in points)
        for points, code in path.iter_segments(simplify=False)
    )

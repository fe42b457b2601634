"""A Scene on matplotlib Axes."""

import textwrap
from collections.abc import Iterator

from matplotlib.artist import Artist, allow_rasterization
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.transforms import Affine2D

from ..scene.geometry import HEIGHT, WIDTH, Arrow, Note, Scene, Spot
from .card_art import card_shapes
from .shapes import Shape, lettering, outline, placed, rounded, width_of

# The live board gets these too, as CSS variables.
COLORS = {
    "felt": "#1e6b47",
    "band": "#14492f",
    "chalk": "#e6f3ea",
    "highlight": "#ffc400",
    "target": "#35d6ff",
    "plain": "#ff9d1e",
    "faint": "#cfd8d3",
    "bad": "#ff5468",
    "ink": "#1c1c22",
}
_PAPER = "#ece9df"
_TITLE_SIZE, _LETTER_WIDTH, _LINE_HEIGHT, _INSET = 19, 10.4, 27, 16


class Shapes(Artist):
    """Paints shapes in order, with line widths that scale with the cards."""

    def __init__(self, shapes: list[Shape]) -> None:
        super().__init__()
        self.shapes = shapes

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


def text_width(letters: int) -> float:
    """About how wide a table must be for a title of so many letters."""
    return letters * _LETTER_WIDTH + 2 * _INSET


def wrapped(text: str, width: float) -> list[str]:
    """Text in lines that fit across a table this wide."""
    letters = round((width - 2 * _INSET) / _LETTER_WIDTH)
    return [line for part in text.splitlines() for line in textwrap.wrap(part, letters) or [""]]


def band_height(lines: int) -> float:
    return _LINE_HEIGHT * lines + 14 if lines else 0


def paint(ax: Axes, scene: Scene, width: float, title: list[str], footer: list[str]) -> None:
    """Center the scene on felt this wide, between a band of title lines and one of footer lines."""
    left = (scene.width - width) / 2
    top, low = -band_height(len(title)), scene.height + band_height(len(footer))
    # The words are on paper, as in a book, so that a picture does not pass for a live table.
    shapes = [Shape(rounded(left, top, width, low - top, 10), _PAPER)]
    shapes.append(Shape(rounded(left, 0, width, scene.height, 10), COLORS["felt"]))
    for start, lines in ((top, title), (scene.height, footer)):
        for row, line in enumerate(lines):
            words, y = lettering(line, _TITLE_SIZE, bold=False), start + 21 + row * _LINE_HEIGHT
            fit = min(1, (width - 2 * _INSET) / max(width_of(words), 1))
            shapes.append(Shape(placed(words, left + _INSET, y, fit), COLORS["ink"]))
    shapes += _table(scene)
    ax.add_artist(Shapes(shapes))
    ax.set(xlim=(left, left + width), ylim=(low, top), aspect="equal", anchor="N")
    ax.set_axis_off()


def _table(scene: Scene) -> Iterator[Shape]:
    for pile in scene.piles:
        edge, width = (COLORS["target"], 5) if pile.lit else ("#ffffff55", 2)
        yield Shape(
            rounded(pile.x + 2, pile.y + 2, WIDTH - 4, HEIGHT - 4), "#00000022", edge, width
        )
        sign = lettering(pile.sign, 56, bold=False)
        yield Shape(placed(sign, pile.x + 48 - width_of(sign) / 2, pile.y + 66), "#ffffff66")
    # Of a squared-up pile, only the last card shows.
    for spot in {(spot.x, spot.y): spot for spot in scene.spots}.values():
        yield from _card(spot)
    for arrow in scene.arrows:
        yield from _arrow(arrow)
    for note in scene.notes:
        yield from _note(note)


def _card(spot: Spot) -> Iterator[Shape]:
    edge = rounded(spot.x, spot.y, WIDTH, HEIGHT)
    if spot.look == "lifted":
        yield Shape(placed(edge, -7, 7), "#00000044")
    for shape in card_shapes(spot.face):
        yield shape._replace(path=placed(shape.path, spot.x, spot.y))
    if spot.look == "ghost":
        yield Shape(edge, "#5d84cf77", "#24468c", 2)
    elif spot.look:
        color = COLORS["target" if spot.look == "target" else "highlight"]
        # Inside the card's edge, so that the cards which cover it do not seem marked too.
        inside = rounded(spot.x + 2, spot.y + 2, WIDTH - 4, HEIGHT - 4, 7)
        yield Shape(inside, color + "38", color, 3.5)


def _arrow(arrow: Arrow) -> Iterator[Shape]:
    color, width = COLORS[arrow.style], 3 if arrow.style == "faint" else 6
    shaft = outline(arrow.shaft)
    yield Shape(shaft, "none", COLORS["ink"], width + 2.5)
    yield Shape(outline(arrow.head), color, COLORS["ink"], 1.5)
    yield Shape(shaft, "none", color, width)
    if arrow.cross:
        yield Shape(outline(arrow.cross), "none", COLORS["ink"], 9)
        yield Shape(outline(arrow.cross), "none", "#ffffff", 5)


def _note(note: Note) -> Iterator[Shape]:
    words = lettering(note.text, 17, bold=note.style != "label")
    width = width_of(words)
    left = note.x + 9 if note.style == "label" else note.x - width / 2
    if note.style != "plain":
        yield Shape(rounded(left - 9, note.y - 13, width + 18, 26), "#fff6d6", COLORS["ink"], 1)
    yield Shape(placed(words, left, note.y), COLORS["chalk" if note.style == "plain" else "ink"])

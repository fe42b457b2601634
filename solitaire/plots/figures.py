"""Draws still pictures of tables."""

import math
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..scene.drawing import Panel, Tables
from ..scene.geometry import HEIGHT, WIDTH, Arrow, Note, Scene, Spot
from .card_art import COLORS, card_shapes
from .lettering import missing_letters, note_missing
from .shapes import Shape, Shapes, lettering, outline, placed, rounded, width_of

_UNITS_PER_INCH = 132
_MAX_INCHES = 11
_GAP = 14
_ROW_WIDTH = 1700  # Two full tables.
_SENTENCE_WIDTH = 480  # Even a table of two columns is drawn wide enough for a sentence.
_PAPER = "#ece9df"
_TITLE_SIZE, _LETTER_WIDTH, _LINE_HEIGHT, _INSET = 19, 10.4, 27, 16
_PHONE_WIDTH = 620  # A wider table gets larger lettering, so that a phone can still show it.


def draw_on(ax: Axes, panel: Panel) -> Figure:
    """On the caller's axes. Nobody else will say that letters are missing, so this does."""
    draw_panel(ax, panel)
    note_missing(missing_letters("".join(shapes.words for shapes in ax.findobj(Shapes))))
    return cast(Figure, ax.get_figure(root=True))


def draw_panel(ax: Axes, panel: Panel) -> None:
    scene = panel.scene
    paint(ax, scene, scene.width, _wrapped(panel.title, scene.width), [])


def draw_tables(tables: Tables) -> Figure:
    """Panels in rows, with cards of one size. A long column makes the picture taller."""
    panels, footer = tables.panels, tables.footer
    scenes = [replace(panel.scene) for panel in panels]
    longest = max(len(line) for p in panels for line in f"{p.title}\n{footer}".split("\n"))
    width = max(min(_text_width(longest), _SENTENCE_WIDTH), *(scene.width for scene in scenes))
    titles = [_wrapped(panel.title, width) for panel in panels]
    footers = _wrapped(footer, width)

    most = max(1, int(_ROW_WIDTH // width))
    across = math.ceil(len(panels) / math.ceil(len(panels) / most))  # Rows of even length.
    rows = [slice(start, start + across) for start in range(0, len(panels), across)]
    felts = [max(scene.height for scene in scenes[row]) for row in rows]
    tops = [max(map(len, titles[row])) for row in rows]
    heights = [
        _band_height(top, width) + felt + _band_height(len(footers), width)
        for top, felt in zip(tops, felts, strict=True)
    ]
    size = across * (width + _GAP) - _GAP, sum(heights) + _GAP * (len(rows) - 1)
    per_inch = max(_UNITS_PER_INCH, size[0] / _MAX_INCHES)
    figure = Figure(figsize=(size[0] / per_inch, size[1] / per_inch), facecolor="none")
    figure.subplots_adjust(0, 0, 1, 1, _GAP / width, _GAP * len(rows) / sum(heights))
    grid = figure.add_gridspec(len(rows), across, height_ratios=heights)
    for index, (scene, lines) in enumerate(zip(scenes, titles, strict=True)):
        scene.height = felts[index // across]
        lines += [""] * (tops[index // across] - len(lines))
        paint(figure.add_subplot(grid[index]), scene, width, lines, footers)
    return figure


def _text_width(letters: int) -> float:
    """About how wide a table must be for a title of so many letters."""
    return letters * _LETTER_WIDTH + 2 * _INSET


def _wrapped(text: str, width: float) -> list[str]:
    """Text in lines that fit across a table this wide."""
    letters = round((width - 2 * _INSET) / _LETTER_WIDTH / _enlarged(width))
    return [line for part in text.splitlines() for line in textwrap.wrap(part, letters) or [""]]


def _enlarged(width: float) -> float:
    return min(max(1, width / _PHONE_WIDTH), 1.4)


def _band_height(lines: int, width: float) -> float:
    return (_LINE_HEIGHT * lines + 14) * _enlarged(width) if lines else 0


def paint(ax: Axes, scene: Scene, width: float, title: list[str], footer: list[str]) -> None:
    """Center the scene on felt this wide, between a band of title lines and one of footer lines."""
    left = (scene.width - width) / 2
    top, low = -_band_height(len(title), width), scene.height + _band_height(len(footer), width)
    # The words are on paper, as in a book, so that a picture does not pass for a live table.
    shapes = [Shape(rounded(left, top, width, low - top, 10), _PAPER)]
    shapes.append(Shape(rounded(left, 0, width, scene.height, 10), COLORS["felt"]))
    for start, lines in ((top, title), (scene.height, footer)):
        for row, line in enumerate(lines):
            words = lettering(line, _TITLE_SIZE * _enlarged(width), bold=False)
            y = start + (21 + row * _LINE_HEIGHT) * _enlarged(width)
            fit = min(1, (width - 2 * _INSET) / max(width_of(words), 1))
            shapes.append(Shape(placed(words, left + _INSET, y, fit), COLORS["ink"]))
    shapes += _table(scene)
    ax.add_artist(Shapes(shapes, "".join([*title, *footer, *(n.text for n in scene.notes)])))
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
        yield from _note(note, scene)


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
    color, width = COLORS[arrow.style], 3 if arrow.style in ("faint", "later") else 6
    shaft = outline(arrow.shaft)
    yield Shape(shaft, "none", COLORS["ink"], width + 2.5)
    yield Shape(outline(arrow.head), color, COLORS["ink"], 1.5)
    yield Shape(shaft, "none", color, width)
    if arrow.cross:
        yield Shape(outline(arrow.cross), "none", COLORS["ink"], 9)
        yield Shape(outline(arrow.cross), "none", "#ffffff", 5)


def _note(note: Note, scene: Scene) -> Iterator[Shape]:
    size = 17 * (_enlarged(scene.width) if note.style == "plain" else 1)
    words = lettering(note.text, size, bold=note.style != "label")
    # Long words shrink, and move in from the edge, so that they stay on the felt.
    start = note.x + 9 if note.style == "label" else _GAP
    fit = min(1, (scene.width - _GAP - start) / max(width_of(words), 1))
    width = fit * width_of(words)
    centered = min(max(start, note.x - width / 2), scene.width - _GAP - width)
    left = start if note.style == "label" else centered
    words = placed(words, left, note.y, fit)
    if note.style == "plain":  # A rim of felt keeps the words readable where they cross a card.
        yield Shape(words, edge=COLORS["felt"], width=5)
    else:
        yield Shape(rounded(left - 9, note.y - 13, width + 18, 26), "#fff6d6", COLORS["ink"], 1)
    yield Shape(words, COLORS["chalk" if note.style == "plain" else "ink"])

"""Still pictures of tables."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..core.cards import Card
from ..core.errors import SolitaireError
from ..game.mark_options import Cards, read_marks
from ..game.table import Table
from ..game.view import view_of
from ..notation.move_text import Moves
from ..scene.geometry import scene_of
from ..scene.marks import Marks
from ..wording.words import quoted
from .painter import band_height, paint, text_width, wrapped
from .picture import Picture

_UNITS_PER_INCH = 132
_MAX_INCHES = 11
_GAP = 14
_ROW_WIDTH = 1700  # Two full tables.
_SENTENCE_WIDTH = 480  # Even a table of two columns is drawn wide enough for a sentence.


class Panel(NamedTuple):
    """One table of a picture."""

    table: Table
    marks: Marks | None = None
    title: str = ""


def draw(
    table: object,
    ax: Axes | None = None,
    *,
    title: str = "",
    highlight: Cards = (),
    lift: Card | str | None = None,
    targets: Card | str | None = None,
    arrows: Moves = (),
    labels: Mapping[Card | str | int, str] | None = None,
    ghosts: bool = False,
    counts: bool = False,
) -> Picture | Axes:
    """Draw a table, as a Picture or onto the Axes `ax` (which is then returned).

    A game, a board or a puzzle is drawn as it now stands.

    highlight: cards to mark, such as "2S 3S".
    lift: a card to raise, with its group.
    targets: a card whose legal landing places light up.
    arrows: moves to point out. An illegal one is crossed through.
    labels: words beside cards or under columns, such as {"3S": "target", 2: "a space"}.
    ghosts: let the face-down cards show through.
    counts: write under each column how many cards it has, face down + face up.
    """
    is_in_play, table = not isinstance(table, Table), checked_table(table)
    if is_in_play and not ghosts:
        table = view_of(table)  # Or the picture's text would give a puzzle's hidden cards away.
    marks = read_marks(table, highlight, lift, targets, arrows, labels, ghosts, counts)
    if ax is None:
        return picture_of([Panel(table, marks, str(title or ""))])
    if not isinstance(ax, Axes):
        raise SolitaireError(f"ax must be one matplotlib Axes, not {quoted(ax)}.")
    draw_panel(ax, Panel(table, marks, str(title or "")))
    return ax


def draw_panel(ax: Axes, panel: Panel) -> None:
    scene = scene_of(panel.table, panel.marks)
    paint(ax, scene, scene.width, wrapped(panel.title, scene.width), [])


def side_by_side(
    tables: Mapping[str, object], *, arrows: Moves = (), counts: bool = False
) -> Picture:
    """Several tables in one picture, each under its title. The options are those of `draw`."""
    if not isinstance(tables, Mapping) or not tables:
        raise SolitaireError('Give titles and tables, like {"Before": table, "After": other}.')
    panels = [
        Panel(table, read_marks(table, arrows=arrows, counts=counts), str(title))
        for title, table in zip(tables, map(checked_table, tables.values()), strict=True)
    ]
    return picture_of(panels)


def checked_table(thing: object) -> Table:
    """A table, or the one that a game, a board or a puzzle stands at."""
    for table in (thing, getattr(thing, "position", None), getattr(thing, "view", None)):
        if isinstance(table, Table):
            return table
    what = quoted(thing) if isinstance(thing, str | int | None) else f"a {type(thing).__name__}"
    raise SolitaireError(
        f'Only a position or a view can be drawn, such as sol.deal("russian", 1), not {what}.'
    )


def picture_of(panels: Sequence[Panel], footer: str = "") -> Picture:
    """Panels in rows, with cards of one size. A long column makes the picture taller."""
    scenes = [scene_of(panel.table, panel.marks) for panel in panels]
    longest = max(len(line) for p in panels for line in f"{p.title}\n{footer}".split("\n"))
    width = max(min(text_width(longest), _SENTENCE_WIDTH), *(scene.width for scene in scenes))
    titles = [wrapped(panel.title, width) for panel in panels]
    footers = wrapped(footer, width)

    most = max(1, int(_ROW_WIDTH // width))
    across = math.ceil(len(panels) / math.ceil(len(panels) / most))  # Rows of even length.
    rows = [slice(start, start + across) for start in range(0, len(panels), across)]
    felts = [max(scene.height for scene in scenes[row]) for row in rows]
    tops = [max(map(len, titles[row])) for row in rows]
    heights = [
        band_height(top) + felt + band_height(len(footers))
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
    words = [f"{panel.title}\n{_as_text(panel)}".strip() for panel in panels]
    return Picture(figure, "\n\n".join(words))


def _as_text(panel: Panel) -> str:
    arrows = " ".join(map(str, panel.marks.arrows)) if panel.marks else ""
    return panel.table.to_text() + (f"\nArrows: {arrows}" if arrows else "")

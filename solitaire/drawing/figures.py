"""Still pictures of tables."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..engine.cards import Card
from ..engine.errors import SolitaireError
from ..engine.table import Table
from ..engine.words import quoted
from .geometry import scene_of
from .marks import Cards, Marks, Moves, read_marks
from .painter import band_height, paint, wrapped
from .picture import Picture

_UNITS_PER_INCH = 132
_MAX_INCHES = 11
_GAP = 14
_TEXT_WIDTH = 460  # Even a table of two columns is drawn wide enough for a sentence.


class Panel(NamedTuple):
    """One table of a picture."""

    table: Table
    marks: Marks | None = None
    title: str = ""


def draw(
    table: Table,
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

    highlight: cards to mark, such as "2S 3S".
    lift: a card to raise, with its group.
    targets: a card whose legal landing places light up.
    arrows: moves to point out. An illegal one is crossed through.
    labels: words beside cards or under columns, such as {"3S": "target", 2: "a space"}.
    ghosts: let the face-down cards show through.
    counts: write under each column how many cards it has, face down + face up.
    """
    marks = read_marks(
        checked_table(table), highlight, lift, targets, arrows, labels, ghosts, counts
    )
    if ax is None:
        return picture_of([Panel(table, marks, str(title))])
    if not isinstance(ax, Axes):
        raise SolitaireError(f"ax must be one matplotlib Axes, not {quoted(ax)}.")
    scene = scene_of(table, marks)
    paint(ax, scene, wrapped(str(title), scene.width), [])
    return ax


def side_by_side(tables: Mapping[str, Table], *, counts: bool = False) -> Picture:
    """Several tables in one picture, each under its title."""
    if not isinstance(tables, Mapping) or not tables:
        raise SolitaireError('Give titles and tables, like {"Before": table, "After": other}.')
    marks = Marks(counts=counts)
    return picture_of(
        [Panel(checked_table(table), marks, str(key)) for key, table in tables.items()]
    )


def checked_table(table: Table) -> Table:
    if not isinstance(table, Table):
        raise SolitaireError(f"Only a position or a view can be drawn, not {quoted(table)}.")
    return table


def picture_of(panels: Sequence[Panel], footer: str = "") -> Picture:
    """Panels in a row, with cards of one size."""
    scenes = [scene_of(panel.table, panel.marks) for panel in panels]
    for scene, panel in zip(scenes, panels, strict=True):
        scene.height = max(other.height for other in scenes)
        if panel.title or footer:
            scene.width = max(scene.width, _TEXT_WIDTH if len(panels) < 3 else 0)
    titles = [wrapped(p.title, scene.width) for p, scene in zip(panels, scenes, strict=True)]
    titles = [lines + [""] * (max(map(len, titles)) - len(lines)) for lines in titles]
    footers = wrapped(footer, min(scene.width for scene in scenes))

    width = sum(scene.width + _GAP for scene in scenes) - _GAP
    height = band_height(titles[0]) + scenes[0].height + band_height(footers)
    # Very wide tables shrink, but a long column never does: it would become unreadable.
    per_inch = max(_UNITS_PER_INCH, width / _MAX_INCHES)
    figure = Figure(figsize=(width / per_inch, height / per_inch), facecolor="none")
    left = 0.0
    for scene, lines in zip(scenes, titles, strict=True):
        paint(figure.add_axes((left / width, 0, scene.width / width, 1)), scene, lines, footers)
        left += scene.width + _GAP
    words = [f"{panel.title}\n{_as_text(panel)}".strip() for panel in panels]
    return Picture(figure, "\n\n".join(words))


def _as_text(panel: Panel) -> str:
    arrows = " ".join(map(str, panel.marks.arrows)) if panel.marks else ""
    return panel.table.to_text() + (f"\nArrows: {arrows}" if arrows else "")

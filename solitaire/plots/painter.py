"""From a picture's data to a matplotlib figure."""

from matplotlib.axes import Axes

from ..core.errors import SolitaireError
from ..scene.drawing import Chart, Tables
from ..scene.picture import Picture
from ..wording.words import quoted
from .charts import draw_chart
from .figures import draw_on, draw_tables
from .painting import Painting
from .tree import draw_tree


def paint(picture: Picture, ax: Axes | None) -> Painting:
    if not isinstance(ax, Axes | None):
        raise SolitaireError(f"ax must be one matplotlib Axes, not {quoted(ax)}.")
    match picture.drawing:
        case Chart() as chart:
            figure = draw_chart(chart, ax)
        case Tables() as tables:
            figure = draw_on(ax, tables.panels[0]) if ax else draw_tables(tables)
        case tree:
            figure = draw_tree(tree)
    return Painting(figure, picture.text, picture.dpi)

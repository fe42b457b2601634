"""What each tip adds to the wins, as rows with intervals."""

from matplotlib.ticker import FuncFormatter

from ..surveys.intervals import Interval
from .chart_parts import FAINT, GRID, INK, add_caption, add_title, add_whisker, chart_axes
from .picture import Picture


def tip_chart(title: str, rows: list[tuple[str, float, Interval]], text: str) -> Picture:
    figure, (ax,) = chart_axes(None, [0.3 * len(rows) + 1.1])
    for y, (_, gain, interval) in enumerate(rows):
        ax.barh(y, gain, 0.55, color="#56b4e9" if interval.low > 0 else "#c3cad0")
        add_whisker(ax, *interval, y)
    ax.axvline(0, color=FAINT, lw=1)
    ax.set_yticks(range(len(rows)), [words for words, _, _ in rows])
    ax.set_ylim(len(rows) - 0.5, -0.5)
    ax.tick_params(axis="y", length=0, labelcolor=INK, labelsize=10)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda gain, _: f"{round(100 * gain, 3):g}"))
    ax.grid(axis="x", color=GRID)
    add_title(ax, title)
    add_caption(ax, "More wins in 100 games, with 95% intervals. Gray: no clear gain.")
    return Picture(figure, text, dpi=140)

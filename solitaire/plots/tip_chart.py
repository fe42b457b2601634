"""What each tip adds to the wins, as rows with intervals."""

from matplotlib.ticker import FuncFormatter

from ..surveys.intervals import Interval
from .chart_parts import FAINT, GRID, add_caption, add_text, add_title, add_whisker, chart_axes
from .picture import Picture


def tip_chart(title: str, rows: list[tuple[str, float, Interval]], text: str) -> Picture:
    figure, (ax,) = chart_axes(None, [0.48 * len(rows) + 1])
    figure.set_figwidth(4.8)  # Narrow, with the words over the bars, so that a phone can show it.
    for y, (words, gain, interval) in enumerate(rows):
        ax.barh(y, gain, 0.36, color="#56b4e9" if interval.low > 0 else "#c3cad0")
        add_whisker(ax, *interval, y)
        add_text(ax, words, (0, y), (4, 15), size=10.5)
    ax.axvline(0, color=FAINT, lw=1)
    ax.set(yticks=[], ylim=(len(rows) - 0.6, -0.8))
    ax.spines["left"].set_visible(False)
    ax.xaxis.set_major_formatter(FuncFormatter(lambda gain, _: f"{round(100 * gain, 3):g}"))
    ax.grid(axis="x", color=GRID)
    add_title(ax, title)
    add_caption(ax, "More wins in 100 games, with 95% intervals.", "Gray: no clear gain.")
    return Picture(figure, text, dpi=140)

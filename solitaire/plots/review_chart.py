"""A game's review as a picture: the chance move by move, over the costliest decision."""

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..coach.review import GameReview
from ..game.history import Game
from ..scene.marks import Marks
from .chart_parts import INK, PERCENT, QUOTED, WIDTH, add_caption, add_text, add_title, chart_axes
from .figures import Panel, draw_panel
from .picture import Picture

_LUCK = "#0072b2"


def review_chart(review: GameReview, game: Game, text: str) -> Picture:
    worst = review.mistakes[:1]
    figure = Figure((WIDTH, 7.4 if worst else 3.4), facecolor="white", layout="constrained")
    axes = figure.subplots(1 + len(worst), squeeze=False, height_ratios=[1, 2.6][: 1 + len(worst)])
    _, (ax,) = chart_axes(axes[0, 0], [1])
    steps = zip(review.chances, review.chosen, review.chances[1:], strict=False)
    for count, (before, chosen, after) in enumerate(steps):
        ax.plot([count, count + 1], [before, chosen], color=INK, lw=1.5)
        ax.plot([count + 1] * 2, [chosen, after], color=_LUCK, lw=2.5)
    for moment in review.moments:
        at = (moment.number - 1, review.chances[moment.number - 1])
        if not moment.better:
            at = moment.number, review.chosen[moment.number - 1]
        color = QUOTED if moment.better else _LUCK
        ax.plot(*at, "X" if moment.better else "o", color=color, ms=9, clip_on=False)
        add_text(ax, str(moment.number), at, (0, 11), ha="center", color=color)
    top = max(0.05, *review.chances, *review.chosen)
    ax.set(xlim=(0, len(review.chosen)), ylim=(0, 1.15 * top))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.yaxis.set_major_formatter(PERCENT)
    add_title(ax, "Your own chance, move by move")
    add_caption(
        ax, "Black: your decisions, with a cross where one was costly. Blue: cards turning up."
    )
    for moment in worst:
        assert moment.better
        arrows = {moment.move: "bad", moment.better: "plain"}
        view = game.positions[moment.number - 1].view()
        draw_panel(axes[1, 0], Panel(view, Marks(arrows=arrows), moment.words))
    return Picture(figure, text, dpi=130)

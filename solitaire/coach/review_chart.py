"""A game's review as a picture: the chance move by move, over the costliest decision."""

from ..game.history import Game
from ..scene.drawing import (
    DARK_BLUE,
    ORANGE,
    Axis,
    Chart,
    Label,
    Panel,
    Plot,
    Series,
    count_ticks,
    percent_axis,
)
from ..scene.geometry import scene_of
from ..scene.marks import Marks
from .review import GameReview

_KEY = "Black: your decisions, with a cross where one was costly. Blue: cards turning up."


def review_chart(review: GameReview, game: Game) -> Chart:
    chances, chosen = review.estimates, review.chosen
    costly = [(each.number - 1, chances[each.number - 1]) for each in review.mistakes]
    unlucky = [(each.number, chosen[each.number - 1]) for each in review.bad_luck]
    decisions = [(at, chances[at], at + 1, then) for at, then in enumerate(chosen)]
    luck = [(at, then, at, chances[at]) for at, then in enumerate(chosen, 1)]
    top = 1.15 * max(0.05, *chances, *chosen)
    plot = Plot(
        f"Your {'own chance' if review.is_calibrated else 'outlook, roughly'}, move by move",
        Axis(0, len(chosen), count_ticks(0, len(chosen))),
        percent_axis(top) if review.is_calibrated else Axis(0, top, [(0, "bad"), (top, "good")]),
        [
            Series("strokes", [*decisions], size=1.5),
            Series("strokes", [*luck], DARK_BLUE, 2.5),
            Series("cross", [*costly], ORANGE, 10),
            Series("dot", [*unlucky], DARK_BLUE, 10),
        ],
        [Label(x, y, str(x + 1), ORANGE) for x, y in costly]
        + [Label(x, y, str(x), DARK_BLUE) for x, y in unlucky],
        [_KEY],
        inches=2.8,
    )
    chart = Chart([plot])
    for moment in review.mistakes[:1]:
        assert moment.better
        marks = Marks(arrows={moment.move: "bad", moment.better: "plain"})
        view = game.positions[moment.number - 1].view()
        chart.panels.append(Panel(scene_of(view, marks), moment.words))
    return chart

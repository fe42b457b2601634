"""Which function of `plots/` draws each picture that the layers below ask for."""

from dataclasses import replace

from ..activities.board.menus import draw_review
from ..activities.stills import Frame, draw_frames
from ..activities.stories.stepper import search_tree
from ..game.table import draw_table
from ..game.view import view_of
from ..plots.charts import chart, race_chart
from ..plots.figures import Panel, draw, picture_of
from ..plots.picture import Picture
from ..plots.review_chart import review_chart
from ..plots.search_tree import SearchTree
from ..plots.survey_charts import (
    batches_chart,
    difference_chart,
    ranking_chart,
    running_chart,
    sweep_chart,
)
from ..surveys.comparisons import draw_race, draw_ranking, draw_sweep
from ..surveys.results import draw_batches, draw_difference, draw_running, draw_survey


def _filmstrip(frames: list[Frame], footer: str) -> Picture:
    # Views are drawn, so that not even the picture's text gives a hidden card away.
    panels = [
        Panel(table if marks and marks.ghosts else view_of(table), marks, caption)
        for table, caption, marks, *_ in frames
    ]
    picture = picture_of(panels, footer if len(frames) == 1 else "")
    # A lesson stores dozens of these, and has to stay small enough for GitHub to show.
    return replace(picture, dpi=120 if len(frames) == 1 else 100)


draw_table.drawn_by(draw)
draw_frames.drawn_by(_filmstrip)
draw_review.drawn_by(review_chart)
search_tree.drawn_by(SearchTree)

draw_survey.drawn_by(lambda survey, ax: chart([survey], ax=ax))
draw_running.drawn_by(running_chart)
draw_batches.drawn_by(batches_chart)
draw_difference.drawn_by(difference_chart)
draw_race.drawn_by(race_chart)
draw_sweep.drawn_by(sweep_chart)
draw_ranking.drawn_by(ranking_chart)

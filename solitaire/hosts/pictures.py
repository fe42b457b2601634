"""Which function of `plots/` draws each picture that the layers below ask for."""

from ..game.table import draw_table
from ..lessons.tips import draw_tips
from ..plots.charts import chart, race_chart
from ..plots.figures import draw
from ..plots.survey_charts import (
    batches_chart,
    difference_chart,
    ranking_chart,
    running_chart,
    sweep_chart,
    tip_chart,
)
from ..surveys.comparisons import draw_race, draw_ranking, draw_sweep
from ..surveys.results import draw_batches, draw_difference, draw_running, draw_survey

draw_table.drawn_by(draw)

draw_survey.drawn_by(lambda survey, ax: chart([survey], ax=ax))
draw_running.drawn_by(running_chart)
draw_batches.drawn_by(batches_chart)
draw_difference.drawn_by(difference_chart)
draw_race.drawn_by(race_chart)
draw_sweep.drawn_by(sweep_chart)
draw_ranking.drawn_by(ranking_chart)
draw_tips.drawn_by(tip_chart)

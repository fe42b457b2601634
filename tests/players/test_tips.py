"""The tips of "Play better", as a player follows them and as the lesson quotes them."""

import re

import pytest

import solitaire as sol
from solitaire.lessons.tables import read_data, read_options
from solitaire.players.tips import TIPS, points, tip_player, without
from tests.course.reading import cells, prose

LESSON = "10-play-better"
TASKS = re.findall(r'task\("(.+?)"', "".join(cell.source for cell in cells(LESSON, "code")))
IN_ORDER = [tip for tips in TIPS.values() for tip in tips]


@pytest.mark.parametrize(("tip", "name"), list(zip(IN_ORDER, TASKS, strict=True)), ids=TASKS)
def test_each_task_begins_with_a_move_that_its_tip_prefers(tip, name):
    written = read_options(read_data("tasks.toml")[name])
    view = written["table"].view()
    if written["kind"] == "question":
        (first,) = [move for move in view.legal_moves() if move.card.code == written["answer"]]
    else:
        first = sol.lessons.task(name).solution[0]
    scores = {move: points(view, move)[tip] for move in view.legal_moves()}
    assert scores[first] == max(scores.values())
    assert len(scores) == 1 or scores[first] > min(scores.values())


def test_the_lesson_quotes_what_was_measured():
    measured = [
        f"{100 * worth.gain:.1f} more wins in 100 games"
        if worth.interval.low > 0
        else "no clear gain"
        for game, tips in TIPS.items()
        for worth in sol.lessons.worth_of_tips(game).worths
        if worth.tip in tips
    ]
    assert re.findall(r"\*\*Worth:\*\* (.*)\.", prose(LESSON)) == measured


def test_dropping_the_best_tip_loses_games():
    tips = TIPS["russian"]
    players = {"with": tip_player(tips), "without": tip_player(without(tips, "turn up"))}
    deals = sol.winnability("russian", range(1, 601), jobs=1).deals("won")
    race = sol.race("russian", players, deals, jobs=1)
    assert race["with"].won > race["without"].won

"""The tips of "Play better", as a player follows them and as the lesson quotes them."""

import json
import re

import pytest

import solitaire as sol
from solitaire.lessons.tables import read_data, read_options
from solitaire.lessons.tips import RESULTS
from solitaire.players.tips import IDEAS, TIPS, TITLES, points, tip_player, without
from tests.course.reading import cells, prose

LESSON = "10-play-better"
TASKS = re.findall(r'task\("(.+?)"', "".join(cell.source for cell in cells(LESSON, "code")))
GAINS = [
    worth
    for game, tips in TIPS.items()
    for worth in sol.lessons.worth_of_tips(game).worths
    if worth.tip in tips and worth.interval.low > 0
]
IN_ORDER = [worth.tip for worth in GAINS]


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
    ideas = sol.lessons.worth_of_tips("thinking ahead")
    for lesson, worths in ((LESSON, GAINS), ("12-think-ahead", ideas.worths)):
        measured = [f"{100 * worth.gain:.1f} more wins in 100 games" for worth in worths]
        assert re.findall(r"\*\*Worth:\*\* (.*)\.", prose(lesson)) == measured
    tips = sol.lessons.worth_of_tips("yukon")
    expert = json.loads(RESULTS.read_text())["thinking ahead"]["expert"]
    rates = [str(round(100 * won / tips.deals)) for won in (tips.won, expert, ideas.won)]
    assert re.findall(r"wins? (\d+)", prose("12-think-ahead")) == rates
    assert ideas.won - tips.won > (expert - tips.won) / 2


def test_the_myths_are_the_tips_with_no_clear_gain():
    myths = prose(LESSON).partition("## Myths")[2].lower()
    worths = [worth for game in TIPS for worth in sol.lessons.worth_of_tips(game).worths]
    for worth in worths:
        if worth.tip not in IN_ORDER:
            assert TITLES[worth.tip].lower() in myths


def test_thinking_ahead_passes_over_a_card_that_could_turn_up_at_once():
    view = read_options(read_data("tasks.toml")["ahead/who-needs-it"])["table"].view()
    hasty, thinking = (tip_player((*TIPS["yukon"], *ideas))(view) for ideas in ((), IDEAS))
    assert (hasty.card.code, thinking.card.code) == ("JC", "JS")


def test_dropping_the_best_tip_loses_games():
    tips = TIPS["russian"]
    players = {"with": tip_player(tips), "without": tip_player(without(tips, "turn up"))}
    deals = sol.winnability("russian", range(1, 601), jobs=1).deals("won")
    race = sol.race("russian", players, deals, jobs=1)
    assert race["with"].won > race["without"].won

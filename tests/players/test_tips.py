"""The tips of "Play better", as a player follows them and as the lesson quotes them."""

import re

import pytest

import solitaire as sol
from solitaire.players.tips import TIPS, points, tip_player, without
from tests.course.reading import cells, prose, run

LESSON = "10-play-better"
PICTURES = [cell.source for cell in cells(LESSON, "code") if "picture of the tip" in cell.source]
IN_ORDER = [tip for tips in TIPS.values() for tip in tips]


@pytest.mark.parametrize(
    ("tip", "picture"), list(zip(IN_ORDER, PICTURES, strict=True)), ids=IN_ORDER
)
def test_each_picture_shows_a_move_that_its_tip_prefers(tip, picture):
    class Spy:
        few_cards = staticmethod(sol.few_cards)

        def draw(view, arrows, title):
            return view, view.checked(arrows)

    view, shown = run(picture, {"sol": Spy})
    scores = {move: points(view, move)[tip] for move in view.legal_moves()}
    assert scores[shown] == max(scores.values())
    assert len(scores) == 1 or scores[shown] > min(scores.values())


def test_the_lesson_quotes_what_was_measured():
    measured = [
        str(worth)
        for game, tips in TIPS.items()
        for worth in sol.lessons.worth_of_tips(game).worths
        if worth.tip in tips
    ]
    assert re.findall(r"\*\*Worth:\*\* (.*?\))", prose(LESSON)) == measured


def test_dropping_the_best_tip_loses_games():
    tips = TIPS["russian"]
    players = {"with": tip_player(tips), "without": tip_player(without(tips, "turn up"))}
    deals = sol.winnability("russian", range(1, 601), jobs=1).deals("won")
    race = sol.race("russian", players, deals, jobs=1)
    assert race["with"].won > race["without"].won

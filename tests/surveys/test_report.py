"""`sol.report`, a race of one player against itself, and a variant's link."""

from statistics import median

import pytest

import solitaire as sol
from solitaire.game.links import read_link
from tests.strategies import not_column_2

MINE = sol.POCKET.but(cells=1, name="<b>Mine")


def test_a_report_gives_the_figures_of_the_surveys_that_it_stands_for():
    deals = range(1, 61)
    report = sol.report(MINE, deals, jobs=1)
    expert, random = sol.race(MINE, [sol.players.expert, sol.players.random], deals, jobs=1)
    assert report.winnable.won == sol.winnability(MINE, deals).won >= expert.won > random.won
    assert (report.expert.rows(), report.random.rows()) == (expert.rows(), random.rows())
    assert report.skill.gap == pytest.approx(expert.rate - random.rate)
    wins = [len(expert.game(number).moves) for number in expert.deals("won")]
    assert report.length == round(median(wins))
    assert f"{report.length} moves" in repr(report)
    assert "<b>" not in report._repr_mimebundle_()["text/html"]


@pytest.mark.parametrize(
    ("rules", "nearest", "differences"),
    [
        (sol.RUSSIAN.but(suits=2), "Russian", ["2 suits"]),
        (sol.RUSSIAN.but(build="alternate-color", redeals=1), "Yukon", ["1 redeal"]),
        (sol.RUSSIAN.but(direction="up-or-down", name="Mine"), "Alaska", []),
        (sol.CATALOG["wasp"], "Scorpion", ["any card in a space"]),
    ],
)
def test_the_nearest_game_goes_by_the_rules_and_not_by_the_name(rules, nearest, differences):
    report = sol.report(rules, [1], max_positions=100, jobs=1)
    assert (report.nearest.name, report.differences) == (nearest, differences)


def test_with_several_decks_a_report_does_not_call_greedy_the_expert():
    assert "Greedy wins" in repr(sol.report("double-russian", [1], max_positions=100))


def test_a_race_says_when_two_players_are_one():
    def copycat(view):
        return sol.players.greedy(view)

    players = [sol.players.greedy, sol.players.random, copycat]
    race = sol.race(sol.POCKET, players, range(1, 40), jobs=1)
    assert repr(race).count("one player") == 1
    assert "greedy and copycat are one player" in repr(race)
    assert "one player" not in repr(sol.race(sol.POCKET, players[:2], range(1, 40), jobs=1))


def test_a_variant_gives_a_link_that_opens_it():
    rules = sol.RUSSIAN.but(suits=2, base=5, redeals=1, name="Zoë's & mine #1")
    site, _, query = rules.link("https://example.org/kit/play/?game=yukon").partition("?")
    assert site == "https://example.org/kit/play/"
    assert (read_link(query), read_link(query).name) == (rules, rules.name)
    assert read_link(rules.link(site, 7).partition("?")[2]).start == sol.deal(rules, 7)
    with pytest.raises(sol.SolitaireError, match="no code"):
        rules.but(allow=not_column_2).link(site)
    with pytest.raises(sol.SolitaireError, match="address"):
        rules.link("my site")

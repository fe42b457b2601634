"""The workshop's switches, its Python and its board."""

import pytest

import solitaire as sol
from tests.activities.hands import (
    drop,
    press,
    tone,
)
from tests.course.reading import run


def workshop(*arguments):
    return sol.workshop(*arguments)


def test_the_workshop_follows_its_switches():
    shop = workshop()
    press(shop, "spaces", "any")
    assert repr(shop) == 'sol.RUSSIAN.but(spaces="any")'
    assert shop.board.position == sol.deal(sol.RUSSIAN.but(spaces="any"), 1)
    press(shop, "down", "3, 3, 3, 3, 3, 3, 3")
    assert shop.rules.layout.down == (3,) * 7
    press(shop, "up", "9 9 9 9 9 9 9")
    assert (tone(shop), shop.rules.layout.up) == ("bad", sol.RUSSIAN.layout.up)
    press(shop, "up", "1 1 1 1 1 1 1")
    press(shop, "foundations", "suits")
    assert (shop.rules, shop.rules.name) == (sol.GAMES["kiev"], "Kiev")


def test_a_new_name_changes_nothing_that_undo_and_redo_do():
    shop = workshop("russian", 16)
    drop(shop.board, "JH>6")  # An Ace follows it home.
    drop(shop.board, shop.board.position.legal_moves()[0])
    shop.board.undo()
    before = shop.board.game.to_text()
    press(shop, "name", "Mine")
    assert shop.board.game.to_text() == before.replace("Russian", "Mine")


@pytest.mark.parametrize("rules", [*sol.GAMES.values(), sol.POCKET], ids=lambda rules: rules.name)
def test_the_workshop_starts_from_any_parent(rules):
    shop = workshop(sol.KLONDIKE.but(draw=9, passes=7))
    assert shop.rules.draw == 9
    press(shop, "Start from", rules.name)
    assert (shop.rules, shop.rules.name) == (rules, rules.name)


def test_its_python_makes_the_same_game_under_the_same_name():
    own = workshop(sol.RUSSIAN.but(build=lambda card, onto: card.rank < onto.rank))
    flipped = workshop("kiev")
    press(flipped, "wrap", "True")
    press(flipped, "take_back", "True")
    assert flipped.rules.name == "Dnieper"
    for shop in (own, flipped):
        made = run(repr(shop), {"sol": sol})
        assert (made, made.name) == (shop.rules, shop.rules.name)


def odds_as_they_come(shop):
    while True:
        yield (now := shop.screen())["odds"]
        if not now["tick_ms"]:
            return
        shop.handle({"do": "tick", "serial": now["serial"]})


def test_the_odds_narrow_to_those_of_a_survey_beside_the_parent_s(monkeypatch):
    monkeypatch.setattr("solitaire.activities.board.odds.MOST_DEALS", 300)
    shop = sol.workshop("pocket")
    assert len(list(odds_as_they_come(shop))[-1]["rows"]) == 1
    shop.handle({"do": "cells", "value": 1})
    empty, *sheets = odds_as_they_come(shop)
    assert [share for share, _ in empty["bars"]] == [0, 0]  # Not the odds of the game before.
    widths = [high - low for low, high in (sheet["bars"][1][1] for sheet in sheets)]
    assert len(widths) > 5 and widths[-1] < widths[0] / 3
    surveys = [sol.winnability(rules, range(1, 301), jobs=1) for rules in (shop.rules, sol.POCKET)]
    assert sheets[-1]["bars"] == [(each.rate, each.interval) for each in surveys]
    assert shop.errors == []

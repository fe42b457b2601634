"""The 57 games, their tree, and the card that any game can show."""

import pytest
from hypothesis import given, settings

import solitaire as sol
from solitaire.game.catalog import known_game
from solitaire.game.examples import example_of
from solitaire.game.family import as_python
from solitaire.game.kinship import branches
from tests.strategies import any_rules


def test_a_key_or_a_name_finds_each_game_and_no_two_play_alike():
    for key, game in sol.CATALOG.items():
        assert sol.deal(key, 1).rules is sol.deal(game.name.upper(), 1).rules is game
        assert known_game(game) is game
    with pytest.raises(sol.RulesError, match='"double-yukon"'):
        sol.deal("duble yukon", 1)


def test_the_tree_has_every_game_once_and_each_branch_says_what_changes():
    _, *rest = tree = list(branches(sol.RUSSIAN))
    assert sorted(each.game.name for each in tree) == sorted(g.name for g in sol.CATALOG.values())
    assert all(each.changes for each in rest)
    small = sol.family_tree("double-russian")
    assert len(small.text.splitlines()) == 2
    assert "3 decks" in small.text
    assert small.png()


@settings(max_examples=150)
@given(any_rules)
def test_the_example_on_a_card_is_true(rules):
    table, moves, _ = example_of(rules)
    assert set(moves) <= set(table.legal_moves())
    assert table.rules.column_rule == rules.column_rule
    if any(set(cards) - {onto} for onto, cards in rules.takes.items()):
        assert table.columns[moves[0].to - 1].up


def test_a_card_has_the_sheet_and_stays_on_its_page():
    rules = sol.CATALOG["hawaiian"].but(cells=3, name=r"$\oops$ " + "long name " * 9)
    card = sol.rules_card(rules)
    assert str(rules) in card.text
    card.png()
    page = card.figure.bbox
    boxes = [text.get_window_extent() for text in card.figure.axes[0].texts]
    assert all(page.contains(*box.p0) and page.contains(*box.p1) for box in boxes)


def test_a_lambda_is_written_out_in_the_line_of_python():
    rules = sol.RUSSIAN.but(allow=lambda view, move: move.to != 5)
    made = eval(as_python(rules, sol.RUSSIAN), {"sol": sol})
    assert sol.deal(made, 1).legal_moves() == sol.deal("russian", 1).legal_moves()[1:]

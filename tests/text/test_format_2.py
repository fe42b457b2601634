"""Text and files for the rules that format 1 cannot state."""

from pathlib import Path

import pytest
from hypothesis import given

import solitaire as sol
from solitaire.wording.notes import SolitaireNote
from tests.strategies import format_1_rules
from tests.text.saving import saved

DATA = Path(__file__).parent.parent / "data"
CHANGES = {
    "decks": 2,
    "cells": 1,
    "reserves": 1,
    "face_down": 0,
    "groups": 3,
    "foundations": "none",
    "spaces": lambda card: card.rank == 5,
    "allow": lambda view, move: True,
    "layout": sol.Layout((1,), (1,), "last-round"),
}


def no_second_column(view, move):
    return move.to != 2


@given(format_1_rules)
def test_a_game_without_the_new_rules_is_still_format_1(rules):
    assert saved(rules).startswith("format = 1\n")


@pytest.mark.parametrize("field", CHANGES)
def test_each_new_rule_needs_format_2_and_shows_in_a_comparison(field):
    rules = sol.KLONDIKE.but(**{field: CHANGES[field]})
    assert saved(rules).startswith("format = 2\n")
    assert "The same" not in repr(sol.compare(sol.KLONDIKE, rules))


def test_the_samples_open_whole():
    game = sol.load_game(DATA / "format-2-game.toml")
    assert game.to_text() == (DATA / "format-2-game.toml").read_text(encoding="utf-8")
    assert (game.number, game.cursor, len(game.turns)) == (7, 3, 4)
    assert any(move.at for move in game.moves)
    rules = sol.load_rules(DATA / "format-2-variant.toml", allow=no_second_column)
    assert rules == game.start.rules.but(allow=no_second_column)
    assert (rules.decks, rules.cells, rules.reserves, rules.groups) == (2, 2, (5, 1), 4)
    assert rules.fits("7S", "7S")


def test_a_game_with_allow_asks_for_its_rules(tmp_path):
    rules, path = sol.RUSSIAN.but(allow=no_second_column), tmp_path / "game.toml"
    game = sol.Game(sol.deal(rules, 1), 1)
    game.play("8C>5")
    game.save(path)
    assert sol.load_game(path, rules=rules).position == game.position
    for open_it in (sol.load_game, sol.load_rules, lambda path: sol.load_game(path, "russian")):
        with pytest.raises(sol.NotationError, match="no_second_column"):
            open_it(path)
    with pytest.raises(sol.NotationError, match="cells"):
        sol.load_game(path, rules.but(cells=1))
    with pytest.warns(SolitaireNote, match="no_second_column"):
        sol.load_game(path, rules.but(allow=lambda view, move: True))


def test_rules_that_are_given_are_never_ignored():
    with pytest.raises(sol.NotationError, match="build"):
        sol.load_game(DATA / "format-1-game.toml", "yukon")
    with pytest.raises(sol.NotationError, match="no allow"):
        sol.load_rules(DATA / "format-1-variant.toml", no_second_column)


def test_cells_and_reserves_as_they_are_written_and_typed():
    rules = sol.KLONDIKE.but(cells=3, reserves=(2, 2))
    clean = "Partial: yes\nFreecells: 8C - 10H\nReserve: -\nReserve: <2D> 3D\n5S".replace("10", "T")
    typed = "5♠\nfree cells: 8c, -, 10h\nReserve 1: empty\nReserve 2: (2D) 3D\npartial: yes"
    assert sol.Position.from_text(typed, rules).to_text() == clean


def test_in_a_game_without_them_those_lines_are_notes_as_they_were():
    start = sol.deal("russian", 1)
    text = f"Freecells:\nFinished: on Monday\n{start}"
    assert sol.Position.from_text(text, "russian") == start


@pytest.mark.parametrize(
    ("game", "line", "cause"),
    [
        ("russian", "Freecells: 8C", "has no cells"),
        ("russian", "Reserve: 8C", "has no reserve"),
        ("russian-cell", "Freecells: 8C 9C TC", "only 2 cells"),
        ("russian-cell", "Freecells: 5S", "twice"),
        ("hawaiian", "Reserve: 8C\nReserve: 9C", "only 1 reserve"),
        ("hawaiian", "Reserve: 5S 5S", "more than 2 times"),
        ("hawaiian", "Foundations: AH AH 2H", "more than 2 times"),
        ("yukon-kings", "Foundations: AH", "no foundations"),
        ("scorpion-tail", "Finished: KH QS", "down to its Ace"),
    ],
)
def test_a_mistake_in_such_a_line(game, line, cause):
    with pytest.raises(sol.NotationError, match=cause):
        sol.Position.from_text(f"Partial: yes\n{line}\n5S", game)

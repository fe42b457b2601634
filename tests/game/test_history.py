"""Undo, redo and autoplay in a game."""

import pytest

import solitaire as sol
from solitaire import few_cards


def test_automatic_moves_are_undone_and_redone_with_the_move_that_caused_them():
    game = sol.Game(few_cards("russian", "8S", "<2H> <AH> 7S"))
    game.play("7S>1")
    game.autoplay()
    assert list(map(str, game.moves)) == ["7S>1", "AH>F", "2H>F"]
    game.undo()
    assert game.position == game.start
    game.redo()
    assert game.cursor == 3


def test_autoplay_leaves_a_card_that_was_taken_back():
    game = sol.Game(few_cards("klondike", "2S", "9D", "8C", home="AH"))
    for move in ("AH>1", "8C>2"):
        game.play(move)
        game.autoplay()
    assert game.position.cards_home == 0


def test_a_new_move_replaces_the_undone_ones_and_a_refused_one_does_not():
    game = sol.Game(sol.deal("russian", 1))
    game.play("8C>5")
    game.undo()
    with pytest.raises(sol.IllegalMoveError):
        game.play("8C>1")
    assert [str(turn.move) for turn in game.turns] == ["8C>5"]
    game.play("AH>6")
    assert [str(turn.move) for turn in game.turns] == ["AH>6"]

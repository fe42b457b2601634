import pytest
from hypothesis import given

import solitaire as sol
from tests.strategies import positions

effects = sol.players.effects
SHORT = sol.DNIEPER.but(ranks=3, layout=sol.Layout((0,) * 3, (4,) * 3))


def spaces(table):
    return sum(not column.up for column in table.columns)


@given(positions())
def test_effects_are_what_playing_the_move_shows(position):
    for move in position.legal_moves():
        does, played = effects(position.view(), move), position.play(move)
        assert does == effects(position, str(move))
        assert does.deals == move.is_deal
        if not move.is_deal:
            assert does.turns_up == (played.face_down < position.face_down)
            assert does.goes_home == (played.cards_home > position.cards_home - does.takes_back)
            assert does.empties_column == (spaces(played) > spaces(position))
            assert does.fills_space == (spaces(played) < spaces(position))
            assert does.from_waste == (len(played.waste) < len(position.waste))


@pytest.mark.parametrize(
    ("game", "columns", "move", "expected"),
    [
        ("russian", ["9C", "<2D> <3D> 8C"], "8C>1", {"turns_up", "face_down"}),
        ("russian", ["9C", "8C KD"], "8C>1", {"empties_column"}),
        ("russian", ["9C", "5H 8C", "4H QS"], "8C>1", {"opens_build", "uncovers"}),
        ("russian", ["9C", "4H 5H 8C"], "8C>1", {"uncovers"}),
        ("russian", ["9C", "AH 8C"], "8C>1", {"opens_home", "uncovers"}),
        ("russian", ["", "KC 2D"], "KC>1", {"shifts_column"}),
        ("yukon", ["9H", "9D 8C"], "8C>1", {"splits_run", "uncovers"}),
        (SHORT, ["3C", "2C AC"], "2C>1", {"goes_home", "empties_column"}),
        (SHORT, ["<AD> 3C", "3H 2C AC"], "2C>1", {"goes_home", "turns_up", "uncovers"}),
        (SHORT, ["3C 2C AC 2H", "3H"], "2H>2", {"goes_home", "empties_column", "uncovers"}),
    ],
)
def test_examples(game, columns, move, expected):
    does = effects(sol.few_cards(game, *columns).view(), move)
    assert {name for name, value in does._asdict().items() if value} == expected


def test_an_illegal_move_has_no_effects():
    with pytest.raises(sol.IllegalMoveError):
        effects(sol.deal("russian", 1).view(), "KH>F")

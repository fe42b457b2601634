"""Positions on which a tempting shortcut gives a false "lost". The engine replays each win."""

import json
from pathlib import Path

import pytest

import solitaire as sol
from solitaire.core.cards import deck
from solitaire.solver.kernel.loading import as_bytes
from solitaire.solver.kernel.rule_tables import as_set, tables_for
from solitaire.solver.kernel.running import relaxed_verdict
from solitaire.solver.solving import solve
from tests.solver.oracle import truth, wins

POSITIONS = json.loads((Path(__file__).parents[1] / "data" / "positions.json").read_text())


def small(text, ranks=3, **changes):
    """A position of Russian with a short deck, as many columns as the text has, and `changes`."""
    lines = [line.strip() for line in text.strip().splitlines()]
    columns = sum(line == ":" or ":" not in line for line in lines)
    layout = sol.Layout([0] * columns, [1] * columns)
    return sol.Position.from_text(
        "\n".join(lines), sol.RUSSIAN.but(layout=layout, ranks=ranks, **changes)
    )


def assert_won(position):
    found = solve(position)
    assert found.verdict == "won"
    assert wins(position, found.moves)
    return [str(move) for move in found.moves]


def assert_lost(position):
    assert truth(position, 20_000)[position] is False
    assert solve(position).verdict == "lost"


@pytest.mark.parametrize("case", POSITIONS, ids=lambda case: case["about"])
def test_reference_positions(case):
    for text, verdict in ((case["text"], case["verdict"]), (case["after"], case["verdict_after"])):
        position = sol.Position.from_text(text, case["game"])
        found = solve(position)
        assert found.verdict == verdict
        assert wins(position, found.moves) == (verdict == "won")


def test_an_ace_may_be_needed_to_carry_what_is_dealt_on_it():
    position = small("""
        Talon: 3S AH AS AC
        <3D> <2C> <2H> 2S AD
        <3C> 3H 2D""")
    assert_won(position)
    assert_lost(position.play("AD>F"))


def test_an_ace_may_be_needed_when_building_goes_both_ways():
    text = """
        Foundations: C-A S-A
        <2S> 2C 3C AH AD
        2D 3D
        3H 2H 3S"""
    position = small(text, direction="up-or-down")
    assert_won(position)
    assert_lost(position.play("AD>F"))


def test_an_ace_may_be_needed_in_the_waste_to_keep_the_draws_in_step():
    text = """
        Foundations: D-A
        Talon: AS 2C AC 3H
        Waste: AH
        <3C> 3D 2S
        <2H> 3S 2D"""
    position = small(text, build="alternate-color", groups="runs", stock="waste", draw=2)
    assert_won(position)
    assert_lost(position.play("AH>F"))


def test_columns_are_not_alike_before_a_row_is_dealt():
    position = small("""
        Foundations: C-3 S-A
        Talon: 3D
        :
        3S
        <AH> <2H> <AD> <2S> <3H> 2D""")
    assert assert_won(position)[0] == "3S>1"
    assert_lost(position.play("deal"))


def test_a_card_goes_home_and_straight_back_to_turn_up_its_neighbor():
    text = """
        Foundations: D-4 H-2
        <5S> <5C> <5H> <4H> <4C> <3C> <3S> <AS> <AC> <4S> 3H
        <5D> 2S 2C"""
    position = small(text, 5, build="alternate-color", spaces="none", take_back=True)
    assert assert_won(position)[:2] == ["3H>F", "3H>1"]
    assert_lost(position.under(position.rules.but(take_back=False)))


def test_a_suit_that_is_half_taken_back_must_all_come_out():
    text = """
        Foundations: C-3 D-3 H-2 S-3
        3H
        :"""
    position = small(text, foundations="suits", spaces="any", wrap=True, take_back=True)
    assert assert_won(position) == ["2H>1", "AH>1"]
    assert_lost(position.under(position.rules.but(take_back=False)))


def test_a_finished_suit_can_help_when_suits_mix():
    text = """
        Foundations: H-3
        3S 2S AD
        3C 2D AS AC 3D 2C
        :"""
    position = small(text, build="any", foundations="suits", take_back=True)
    assert_won(position)
    assert_lost(position.under(position.rules.but(take_back=False)))


def test_in_yukon_it_matters_which_twin_holds_a_card():
    text = """
        Foundations: C-A D-2
        3D 2C AH AS 3H 2S 3C 2H
        3S"""
    assert assert_won(small(text, build="alternate-color"))[0] == "2H>2"


def test_twins_are_not_alike_before_a_row_is_dealt():
    text = """
        Foundations: C-A
        Talon: 2H 2C
        3S
        <AD> AH 3C 2D
        <AS> 3H
        2S 3D"""
    position = small(text, build="alternate-color", groups="runs")
    assert assert_won(position)[:2] == ["2D>1", "deal"]
    assert_lost(position.play("deal"))


def test_in_an_easier_game_only_strict_cards_take_up_room():
    text = """
        Foundations: C-2 D-2 S-A
        4D 4S 2H 3H 2S 4H 3C
        <4C> <3S> <3D> AH"""
    position = small(text, 4, build="alternate-color", spaces="none")
    assert_won(position)
    game, data = tables_for(position.rules), as_bytes(position)
    for card in deck(4):
        all_but_one = as_set(position.rules, set(deck(4)) - {card})
        for strict in (as_set(position.rules, [card]), all_but_one):
            assert relaxed_verdict(game, data, strict, 10_000)[0] == "won"

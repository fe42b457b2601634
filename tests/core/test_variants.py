"""Cells, reserves, several decks, the other foundations, and rules of one's own."""

import pickle

import numpy as np
import pytest

import solitaire as sol
from solitaire.core.autoplay import safe_home_move
from solitaire.core.dead_ends import is_dead_end

CELLS = sol.RUSSIAN.but(cells=2)
DOUBLE = sol.CATALOG["double-russian"]
SHORT = sol.Rules(sol.Layout((0,) * 4, (3,) * 4), ranks=3, build="alternate-color")


def spelled(table):
    return " ".join(map(str, table.legal_moves()))


def test_a_move_is_still_a_card_and_a_place():
    move = sol.Move(sol.Card(8, "clubs"), 5)
    long = sol.few_cards(DOUBLE, "8C", "8C", "", "", "9C").checked("8C@2>5")
    assert move == (move.card, 5) == tuple(long)
    assert (repr(move), repr(long), move.at, long.at) == ("8C>5", "8C@2>5", "", "2")
    assert move != long
    assert len({move, long, pickle.loads(pickle.dumps(long))}) == 2


def test_cells_are_alike():
    table = sol.few_cards(CELLS, "5H 9C", "6H", cells="- 8C")
    assert spelled(table) == "5H>2 8C>1 9C>C 6H>C"
    assert [str(card) for card in table.play("9C to a cell").cells] == ["9♣", "8♣"]


def test_a_source_is_named_only_when_two_moves_would_be_spelled_alike():
    table = sol.few_cards(DOUBLE, "8C 2H 8C", "9C", "4D 3S", "4S 4D", "5D")
    assert spelled(table) == "8C@1.2>2 8C@1>2 4D@3>5 4D@4>5"
    assert len(table.carried("8C@1.2>2")) == 3
    assert len(table.carried("8c @ 1 on 9c")) == 1
    assert table.why_not("8C>2").endswith("8C@1>2 or 8C@1.2>2.")
    alone = table.under(DOUBLE.but(groups=1))
    assert spelled(alone) == "8C>2 4D>5"
    assert alone.checked("4D@4>5") == alone.checked("4D on 5D") == sol.Move(sol.Card(4, "D"), 5)
    assert sol.deal("russian", 1).checked("8C@2>5") == sol.deal("russian", 1).legal_moves()[0]


def test_a_card_that_two_columns_take_needs_a_column():
    table = sol.few_cards(DOUBLE, "8C", "9C", "9C")
    assert table.why_not("8C on 9C").endswith("8C>2 or 8C>3.")
    assert table.describe("8C>2") != table.describe("8C>3")


def test_foundations_are_alike():
    table = sol.few_cards(DOUBLE.but(take_back=True), "2H", "3H", home="AH AH")
    assert spelled(table) == "2H>F 2H>2 AH>1"
    assert table.play("2H>F").home == (0, 0, 2, 0, 0, 0, 1, 0)
    assert table.play_all("2H>F 2H>2") == table.play("2H>2")
    assert table.is_home("AH")
    assert not table.play("2H>F").is_home("2H")


def test_a_hidden_reserve_turns_up_and_a_view_counts_each_copy():
    table = sol.deal("hawaiian", 1).play_all("2C@5>1 AD@7>2 5D@4>9 3D@1>7 4S@7>9")
    view = table.view()
    assert len(view.unseen) == 53
    assert view.unseen.count(sol.Card("K", "clubs")) == 2
    waiting = view.play("3S@R>7")
    assert waiting.waiting == 1
    assert waiting.turn_up("7C").reserves[0].uncovered == sol.Card(7, "clubs")
    with pytest.raises(sol.NotationError, match="2 copies"):
        waiting.turn_up("QH")


def test_a_run_goes_home_whatever_its_suits():
    table = sol.few_cards(SHORT.but(foundations="runs", take_back=True), "<2C> 3S 2H", "AC", "")
    done = table.play("AC>1")
    assert (done.cards_home, done.is_home("2H"), done.is_home("AH")) == (3, True, False)
    assert done.columns[0].uncovered == sol.Card(2, "clubs")
    assert done.play("3S>3").cards_home == 2
    assert not table.under(SHORT.but(foundations="suits")).play("AC>1").cards_home


def test_with_no_foundations_the_columns_win():
    table = sol.few_cards(SHORT.but(foundations="none"), "3S 2H", "AC", "3D 2S AH")
    assert not table.is_won
    assert not is_dead_end(table)
    assert table.play("AC>1").is_won
    assert not sol.few_cards(table.rules, "<AD> 3S 2H AC").is_won


@pytest.mark.parametrize("most", range(7))
def test_face_down_keeps_the_cards_of_a_deal(most):
    usual, opened = sol.deal("russian", 9), sol.deal(sol.RUSSIAN.but(face_down=most), 9)
    assert [down + up for down, up in opened.columns] == [down + up for down, up in usual.columns]
    assert [len(down) for down, _ in opened.columns] == [min(n, most) for n in range(7)]
    assert usual.under(opened.rules) == opened


@pytest.mark.parametrize(
    ("rules", "columns", "others", "move", "reason"),
    [
        (sol.RUSSIAN, ["8C"], {}, "8C>C", "has none"),
        (CELLS, ["8C 2H"], {}, "8C>C", "only one uncovered card"),
        (CELLS, ["8C"], {"cells": "2H 3H"}, "8C>C", "none is free"),
        (CELLS, ["8C"], {"cells": "2H"}, "2H>C", "already in a cell"),
        ("yukonic-plague", ["9H"], {"reserves": "8C 2H"}, "8C>1", "covered in the reserve"),
        ("yukon-kings", ["AH"], {}, "AH>F", "no foundations"),
        ("scorpion-tail", ["AH"], {}, "AH>F", "whole run"),
        (sol.RUSSIAN.but(groups=2), ["8C 2H 3H", "9C"], {}, "8C>2", "at most 2 cards"),
        (sol.RUSSIAN.but(spaces=lambda c: c.color == "red"), ["KC", ""], {}, "KC>2", "a red card"),
        (sol.RUSSIAN.but(spaces=lambda c: c.rank > 11), ["JC", ""], {}, "JC>2", "King or a Queen"),
        (DOUBLE, ["8C", "9C"], {}, "8C@2>1", "it is 8C@1"),
        (DOUBLE, ["5H"], {"home": "AH 3H"}, "5H>F", "2♥ or 4♥"),
        (sol.RUSSIAN.but(allow=lambda v, m: "Not today."), ["8C", "9C"], {}, "8C>2", "Not today."),
        (sol.RUSSIAN.but(allow=lambda v, m: m.to != 2), ["8C", "9C"], {}, "8C>2", "your own rule"),
    ],
)
def test_a_refusal_names_the_rule(rules, columns, others, move, reason):
    assert reason in sol.few_cards(rules, *columns, **others).why_not(move)


def test_allow_sees_a_view_and_only_moves_that_are_legal_without_it():
    asked = []

    def only_the_first(view, move):
        asked.append((view, move))
        return np.bool_(move == view.legal_moves()[0])

    usual = sol.deal("dnieper", 1)
    table = usual.under(usual.rules.but(allow=only_the_first))
    assert table.legal_moves() == usual.legal_moves()[:1]
    assert asked == [(usual.view(), move) for move in usual.legal_moves()]


def test_a_veto_settles_which_copy_is_meant():
    rules = DOUBLE.but(allow=lambda view, move: view.source(move).number != 1)
    table = sol.few_cards(rules, "8C", "8C", "9C")
    assert spelled(table) == "8C>3"
    assert not table.play("8C>3").columns[1].up


@pytest.mark.parametrize("answer", [None, 7, "", [], 1 / 3, ZeroDivisionError])
def test_a_faulty_allow_gets_an_error_that_names_the_move(answer):
    def faulty(view, move):
        if answer is ZeroDivisionError:
            raise answer
        return answer

    table = sol.few_cards(sol.RUSSIAN.but(allow=faulty), "8C", "9C")
    for call in (table.legal_moves, lambda: table.play("8C>2")):
        with pytest.raises(sol.RulesError, match="8C>2"):
            call()


def test_a_build_function_is_asked_about_two_copies_of_a_card():
    same_rank = sol.RUSSIAN.but(build=lambda card, onto: card.rank == onto.rank)
    assert not same_rank.fits("7S", "7S")
    assert same_rank.but(decks=2).fits("7S", "7S")
    assert sol.RUSSIAN.but(build=lambda a, b: 1 / (a != b)).fits("7S", "7H")


def test_autoplay_waits_for_every_copy_and_never_guesses_about_allow():
    assert not safe_home_move(sol.few_cards(DOUBLE, "2H", home="AH"))
    assert safe_home_move(sol.few_cards(DOUBLE, "2H", home="AH AH"))
    assert not safe_home_move(sol.few_cards(sol.RUSSIAN.but(allow=lambda v, m: True), "AH"))
    # The other 2♥ may need the only foundation that is ready for it.
    yukon = sol.few_cards("double-yukon", "2H", "<AH> 2H", home="AH AC AC AS AS")
    assert not safe_home_move(yukon)


def test_under_keeps_every_card_or_says_why_it_cannot():
    table = sol.few_cards(CELLS, "5H", cells="- 8C")
    assert table.under(CELLS.but(cells=1)).cells == (sol.Card(8, "clubs"),)
    assert sol.deal("russian", 1).under(CELLS) == sol.deal(CELLS, 1)
    mixed = sol.few_cards(SHORT.but(foundations="runs"), "3S 2H AC", "AH")
    for given, rules, cause in [
        (table, "russian", "1 cell"),
        (sol.deal("yukonic-plague", 1), "yukon", "1 reserve"),
        (sol.deal("russian", 1), sol.RUSSIAN.but(decks=2), "1 deck"),
        (sol.few_cards("yukon", "5H", home="AH"), "yukon-kings", "no foundations"),
        (mixed, SHORT, "mixed suits"),
    ]:
        with pytest.raises(sol.RulesError, match=cause):
            given.under(rules)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"decks": 5}, "1 to 4"),
        ({"cells": -1}, "0 to 12"),
        ({"cells": 1, "cells_dealt": 2}, "cells=1"),
        ({"reserves": 4}, "4 more"),
        ({"reserves": [1, 0]}, "reserves"),
        ({"groups": 0}, "groups"),
        ({"groups": True}, "groups"),
        ({"face_down": "some"}, "face_down"),
        ({"allow": "no Kings"}, "function"),
        ({"spaces": lambda card: card.colour}, "card=A♣"),
        ({"spaces": lambda card: None}, "return"),
    ],
)
def test_rules_that_make_no_game(changes, cause):
    with pytest.raises(sol.RulesError, match=cause):
        sol.RUSSIAN.but(**changes)

"""Cells, reserves, several decks and vetoes, in each activity."""

import pytest
from hypothesis import given, settings

import solitaire as sol
from solitaire.activities.stories.frames import move_frames
from solitaire.activities.stories.hand_deal import HandDeal, card_by_card
from solitaire.core.dealing import lay_out
from solitaire.scene.geometry import scene_of
from tests.activities.hands import (
    chosen,
    controls,
    drop,
    press,
    screen,
    send,
    tone,
)
from tests.strategies import any_rules, positions

TWINS = sol.few_cards("double-russian", "8C 2H 8C", "9C", "4D")


def looks(table, marks):
    return [(spot.pile, spot.depth) for spot in scene_of(table, marks).spots if spot.look]


def test_the_chooser_groups_every_game_and_keeps_ones_own():
    board = sol.play(sol.RUSSIAN.but(cells=3, name="Mine"), 4)
    chooser = controls(board)["Game"]
    assert sorted(chooser["options"][:-1]) == sorted(game.name for game in sol.CATALOG.values())
    assert chooser["groups"] == sorted(chooser["groups"], key=chooser["groups"].index)
    assert "2 decks" in chooser["keywords"][chooser["options"].index("Hawaiian")]
    press(board, "Game", "Hawaiian")
    assert board.position == sol.deal("hawaiian", 4)
    press(board, "Rules")
    assert "Reserves" in dict(screen(board)["dialog"]["sheets"][0]["rows"])
    press(board, "Game", "Mine")
    assert board.rules.cells == 3


def test_the_copy_in_the_hand_is_the_one_that_moves():
    for depth, cards in ((0, 4), (2, 2)):
        board = sol.play(TWINS)
        send(board, {"do": "move", "from": ["1", depth], "to": ["2", 0]})
        assert len(board.position.columns[1].up) == cards
    board = sol.play(TWINS.under(TWINS.rules.but(groups=2)))
    send(board, {"do": "move", "from": ["1", 0], "to": ["2", 0]})
    assert not board.moves
    assert "at most 2" in board.status


def test_any_cell_will_do_and_a_reserve_takes_nothing():
    rules = sol.KLONDIKE.but(cells=3, reserves=1)
    board = sol.play(sol.few_cards(rules, "5H", "9S", cells="2C", reserves="7D"))
    assert screen(board)["table"]["targets"]["1 0"] == ["cell2", "cell3"]
    send(board, {"do": "move", "from": ["1", 0], "to": ["reserve1", 0]})
    assert tone(board) == "bad"
    send(board, {"do": "move", "from": ["1", 0], "to": ["cell", None]})
    send(board, {"do": "obvious", "from": ["reserve1", 0]})
    assert repr(board.moves) == "[5H>C, 7D>C]"


def test_a_faulty_veto_is_reported_and_the_board_goes_on():
    rules = sol.RUSSIAN.but(allow=lambda view, move: move.card.rank != 7 or 1 / 0)
    board = sol.workshop(sol.RUSSIAN.but(allow=lambda view, move: None)).board
    assert "8C>5" in board.status
    board = sol.play(sol.few_cards(rules, "<8C> 2H", "3H", "7C"))
    drop(board, "2H>2")
    assert "7C>1" in board.status
    press(board, "Undo")
    assert not board.moves


def test_a_saved_game_with_a_veto_opens_on_a_board_that_has_it():
    rules = sol.RUSSIAN.but(allow=lambda view, move: move.to != 2)
    board, other = sol.play(rules, 1), sol.play("russian", 1)
    drop(board, "8C>5")
    text = board.game.to_text()
    press(board, "Random deal")
    for each in (board, other):
        press(each, "Or paste a game or a position", text)
    assert (len(board.moves), other.moves, tone(other)) == (1, [], "bad")


def test_marks_can_tell_copies_apart():
    lifted = move_frames(TWINS, TWINS.checked("8C@1>2"))[1]
    assert looks(lifted.table, lifted.marks) == [("2", 0), ("1", 2)]
    pictures = {sol.draw(TWINS, highlight=cards).png() for cards in ("8C", "8C@1", "8C@1.2")}
    assert len(pictures) == 3
    assert "8C@1.2>2" in sol.compare(TWINS.rules, TWINS.rules.but(groups=1), TWINS).text
    assert "Not in" not in sol.compare(TWINS.rules, TWINS.rules.but(wrap=True), TWINS).text


@settings(max_examples=40)
@given(positions(max_moves=15))
def test_any_move_can_be_shown_slowly(position):
    for move in position.legal_moves()[:4]:
        frames = move_frames(position, move)
        assert frames[-1].table == position.play(move)
        assert all(scene_of(frame.table, frame.marks).spots for frame in frames)


@settings(max_examples=20)
@given(any_rules)
def test_dealing_by_hand_reaches_the_deal_and_loses_no_card(rules):
    tables = [frame.table for frame in card_by_card(HandDeal(rules, 3))]
    assert tables[-1].to_text() == lay_out(sol.Position, rules, 3).to_text()
    for table in tables:
        assert len(table.stock) + sum(len(d + u) for _, (d, u) in table.piles()) == rules.cards


@pytest.mark.parametrize(
    ("start", "goal", "moves"),
    [
        (sol.few_cards("russian-cell", "9C 2H", "3H", cells="8C"), "empty the cells", 2),
        (sol.few_cards("yukonic-plague", "9H", reserves="7D 8C"), "empty the reserve", 2),
        (sol.few_cards("double-russian", "AH 5C", "6C", home="AH"), "send AH home", 2),
        (sol.few_cards("double-russian", "9C 8C", "9C", "8C"), "put 8C on 9C", 1),
    ],
)
def test_a_puzzle(start, goal, moves):
    assert len(sol.puzzle(start, goal).solution) == moves


def test_the_real_table_corrects_one_copy():
    table = sol.real_table(sol.deal("hawaiian", 1))
    with pytest.raises(sol.SolitaireError, match="QH@1 or QH@4"):
        table.correct("QH", "KC")
    table.correct("QH@4", "KC")
    table.correct("9S", "QH@1")
    assert [str(column.up[0]) for column in table.view.columns[:4]] == ["9♠", "Q♥", "2♠", "K♣"]
    assert len(table.view.unseen) == 53


def test_the_workshop_has_a_switch_for_each_new_rule():
    shop = sol.workshop("panopticon")
    changes = {"cells": "2", "decks": "2", "reserves": "3 1", "reserves_hidden": "True"}
    for label, value in (
        changes | {"groups": "3", "face_down": "1", "foundations": "runs"}
    ).items():
        press(shop, label, value)
    wanted = sol.CATALOG["panopticon"].but(
        cells=2, decks=2, reserves=(3, 1), reserves_hidden=True, groups=3, face_down=1,
        foundations="runs",
    )  # fmt: skip
    assert shop.rules == eval(screen(shop)["python"], {"sol": sol}) == wanted
    assert chosen(shop, "cells_dealt") == "2"


def test_a_tap_on_the_stock_redeals_once_it_is_used_up_and_shows_no_hidden_card():
    board = sol.play(sol.DNIEPER.but(redeals=1), 1)
    for _ in range(5):
        answer = send(board, {"do": "deal"})
    assert list(map(str, board.moves)) == ["deal"] * 4 + ["redeal"]
    shown = {card.code for column in board.position.columns for card in column.up}
    assert {trip["card"] for trip in answer["events"][0]["trips"]} == shown | {"??"}
    board.undo()
    assert board.position.redeals == 0


def test_the_workshop_has_a_switch_for_suits_base_and_redeals():
    workshop = sol.workshop()
    for key, value in (("suits", "2"), ("base", "5"), ("redeals", "1")):
        press(workshop, key, value)
    assert workshop.rules == sol.RUSSIAN.but(suits=2, base=5, redeals=1)
    assert repr(workshop) == "sol.RUSSIAN.but(suits=2, base=5, redeals=1)"
    assert {"5♥", "5♠", "↻"} <= {pile[4] for pile in screen(workshop.board)["table"]["piles"]}


def test_a_real_table_asks_for_the_cards_that_a_redeal_turns_up():
    table = sol.real_table(sol.deal(sol.POCKET.but(redeals=1), 1))
    table.play("redeal")
    assert table.view.redeals == 1
    true = sol.deal(table.view.rules, 1).play("redeal")
    seen, real = ([card for _, up in each.columns for card in up] for each in (table.view, true))
    new = [card for its, card in zip(seen, real, strict=True) if not its.rank]
    assert new
    table.turn_up(new)
    assert table.view == true.view()

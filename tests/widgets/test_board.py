"""The board, without a browser."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire as sol
from tests.strategies import positions
from tests.widgets.helpers import control, drop, let_it_play, press, send


def test_python_reads_and_plays_the_board():
    board, other = sol.play("russian", 1), sol.play("russian", 1)
    board.play("AH>6", "9C>6")
    assert board.position == sol.deal("russian", 1).play_all(board.moves)
    assert (len(board.moves), other.moves) == (2, [])


def test_a_list_with_a_refused_move_plays_nothing():
    board = sol.play("russian", 1)
    with pytest.raises(sol.IllegalMoveError):
        board.play("AH>6 8C>1")
    assert board.moves == []


def test_a_refusal_shows_and_is_spoken():
    board = sol.play("russian", 1)
    drop(board, "8C>1")
    assert board.status == sol.deal("russian", 1).why_not("8C>1")
    assert board._felt.scene["spoken"].startswith("8 of clubs cannot go on 3 of diamonds")
    assert board.moves == []


def test_autoplay_can_be_switched_off_and_does_not_fight_undo():
    board = sol.play("russian", 16)
    drop(board, "JH>6")
    assert board.status.endswith("A♣ went home.")
    press(board, "Undo")
    assert board.moves == []
    control(board, "Send safe cards home").value = False
    drop(board, "JH>6")
    assert len(board.moves) == 1


def test_the_controls_deal():
    board = sol.play("russian", 1)
    control(board, "Deal").value = "#10,000,000,000,000,000,007"
    control(board, "Game").label = "Dnieper"
    assert board.position == sol.deal("dnieper", 10**19 + 7)
    control(board, "Deal").value = "seven"
    assert "whole number" in board.status
    assert board.game.number == 10**19 + 7
    press(board, "New random deal")
    assert board.position == sol.deal("dnieper", control(board, "Deal").value)


def test_restart_keeps_the_moves_for_redo():
    board = sol.play("russian", 1)
    board.play("AH>6")
    press(board, "Restart")
    assert board.moves == []
    press(board, "Redo")
    assert len(board.moves) == 1


def test_a_game_left_by_mistake_comes_back_with_undo():
    board = sol.play("russian", 1)
    board.play(["8C>5", "AH>6"])
    control(board, "Game").label = "Yukon"
    press(board, "New random deal")
    press(board, "Undo")
    assert (len(board.moves), control(board, "Game").label) == (2, "Russian")


def test_show_all_legal_moves():
    board = sol.play("russian", 1)
    control(board, "Show all legal moves").value = True
    assert len(board._felt.scene["arrows"]) == 3
    assert "8♣ on 9♣" in board.status


def test_no_way_forward():
    assert "no move is legal" in sol.play(sol.lessons.game("A lost game")).status
    assert "to and fro" in sol.play(sol.few_cards("russian", "<2C> 9D", "KS", "")).status


def test_the_scene_holds_no_hidden_card():
    board = sol.play("dnieper", 1)
    sent = json.dumps(board._felt.scene, ensure_ascii=False)
    hidden = board.position.view().unseen
    assert len(hidden) == 45
    assert not [card for card in hidden if f'"{card.code}"' in sent or card.name in sent]


junk = st.recursive(
    st.none() | st.integers() | st.text(max_size=4), lambda inner: st.lists(inner, max_size=2)
)
messages = junk | st.fixed_dictionaries(
    {"do": st.sampled_from(["move", "obvious", "tick", "open", "__class__"]) | junk},
    optional={"card": st.just("3D") | junk, "pile": st.just("99") | junk, "count": junk},
)


@settings(max_examples=30)
@given(st.lists(messages, max_size=20))
def test_a_malformed_message_changes_nothing(received):
    board = sol.play("russian", 1)
    board.play("AH>6")
    before = board.game.to_text()
    for message in received:
        send(board, message)
        board._save_box._handle_custom_msg(message, [])
    assert (board.game.to_text(), board.errors) == (before, [])
    board.close()


def test_a_fault_in_a_handler_shows_on_the_board(monkeypatch):
    board = sol.play("russian", 1)
    monkeypatch.setattr(sol.Game, "undo", lambda _: 1 / 0)
    board._felt._handle_custom_msg({"do": "undo"}, [])
    assert "ZeroDivisionError" in board.status
    assert len(board.errors) == 1


@settings(max_examples=30)
@given(positions(max_moves=10))
def test_any_rules_play_on_the_board(position):
    board = sol.play(position, autoplay=False)
    for move in position.legal_moves()[:3]:
        drop(board, move)
        assert board.position == position.play(move)
        send(board, {"do": "undo"})
    board.close()


def paste(board, text):
    board._save_box._handle_custom_msg({"do": "open"}, [memoryview(text.encode())])


def test_pasting_a_game_a_variant_a_position_or_nonsense(tmp_path):
    board, saved = sol.play("yukon", 1), sol.lessons.game("A long column")
    paste(board, saved.to_text())
    assert board.moves == saved.moves
    paste(board, "hello")
    assert (board.moves, board._felt.scene["tone"]) == (saved.moves, "bad")
    paste(board, sol.deal("dnieper", 9).to_text())
    assert "Choose its game first" in board.status
    paste(board, sol.deal("russian", 9).to_text())
    assert board.position == sol.deal("russian", 9)
    sol.YUKON.but(wrap=True, name="Mine").save(tmp_path / "mine.toml")
    paste(board, (tmp_path / "mine.toml").read_text())
    assert control(board, "Game").label == board.rules.name == "Mine"


@pytest.mark.parametrize(("game", "number"), [("russian", 16), ("yukon", 1), ("dnieper", 1)])
def test_following_hints_wins(game, number):
    board = sol.play(game, number)
    for _ in range(300):
        press(board, "Hint")
        if board.position.is_won:
            break
        assert "hidden cards" in board.status
        (move,) = board._marks.arrows
        drop(board, move)
    assert board.status.startswith("You won!")


def test_show_the_win_plays_to_the_end():
    board = sol.play("russian", 16)
    press(board, "Can it be won?")
    assert "yes" in board.status
    press(board, "Show the win")
    let_it_play(board)
    assert board.position.is_won


def test_an_unwinnable_deal_is_told_from_a_mistake():
    board = sol.play("russian", 1)
    press(board, "Hint")
    assert "this deal cannot be won" in board.status
    board.play("AH>6")
    press(board, "Where did I lose?")
    assert "from the start" in board.status
    press(board, "Winnable deal")
    assert sol.solve(board.position).verdict == "won"


def test_the_board_says_unknown_when_it_is():
    board = sol.play("yukon", 1)
    board._guide.max_positions = 5
    press(board, "Can it be won?")
    assert "unknown" in board.status


def test_where_did_i_lose_rewinds_to_the_mistake():
    board = sol.where_did_i_lose(sol.lessons.game("A lost game"))
    first_answer = board.status
    verdicts = {
        style: sol.solve(board.position.play(move)).verdict
        for move, style in board._marks.arrows.items()
    }
    assert verdicts == {"bad": "lost", "plain": "won"}
    assert board._felt.scene["strip"]["verdicts"] == ["won"] * 20 + ["lost"] * 7
    send(board, {"do": "rewind", "count": 3})
    assert len(board.moves) == 3
    press(board, "Where did I lose?")
    assert board.status == first_answer


def test_fair_advice_rates_every_move_until_the_next_one():
    board = sol.play("russian", 16)
    press(board, "Fair advice")
    for move in board.position.legal_moves():
        assert board.position.describe(move) in board._advice.value
    drop(board, "JH>6")
    assert not board._advice.value

"""The board, without a browser."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire as sol
from tests.activities.hands import chosen, drag, drop, press, screen, send, spot
from tests.strategies import positions

PASTE = "Or paste a game or a position"


def test_a_list_with_a_refused_move_plays_nothing():
    board = sol.play("russian", 1)
    with pytest.raises(sol.IllegalMoveError):
        board.play("AH>6 8C>1")
    assert board.moves == []


def test_a_refusal_shows():
    board = sol.play("russian", 1)
    drop(board, "8C>1")
    assert board.status == sol.deal("russian", 1).why_not("8C>1")
    assert board.moves == []


def test_a_refusal_is_about_the_card_that_was_aimed_at():
    table = sol.few_cards("russian", "7S 4H", "<QC> 2S 9H 3S", "<JC> 6S", "TH")
    board = sol.play(table)
    drop(board, "6S>7S")
    assert table.why_not("6S on 7S") in board.status
    drop(board, "6S>1")  # Beside the card that it fits, as a drag often ends.
    assert table.why_not("6S on 7S") in board.status
    drop(board, "6S>4H")
    assert table.why_not("6S on 7S") in board.status
    drop(board, "2S>3S")
    assert "3♠" in board.status
    assert table.why_not("2S>2") in board.status
    drop(board, "9H>TH")
    drop(board, "2S>TH")  # Anywhere on a column that takes the card will do.
    assert repr(board.moves) == "[9H>4, 2S>4]"


def test_a_move_aimed_at_a_table_that_has_changed_is_dropped():
    board = sol.play("russian", 1)
    late = {"do": "move", "from": spot(board, "8C"), "to": ["5", None]}
    late["serial"] = screen(board)["serial"]
    drop(board, "AH>6")
    before = screen(board)["serial"]
    board.handle(late)
    assert (len(board.moves), screen(board)["serial"]) == (1, before + 1)
    late["serial"] = screen(board)["serial"]
    drop(board, "8C>1")  # A refusal moves no card, so the next move still counts.
    board.handle(late)
    assert len(board.moves) == 2


def test_autoplay_can_be_switched_off_and_does_not_fight_undo():
    board = sol.play("russian", 16)
    drop(board, "JH>6")
    assert repr(board.moves) == "[JH>6, AC>F]"
    press(board, "Undo")
    assert board.moves == []
    press(board, "Send safe cards home", False)
    drop(board, "JH>6")
    assert (len(board.moves), board.autoplay) == (1, False)


def test_the_toolbar_is_one_row_and_deals():
    board = sol.play("russian", 1)
    row = [control["label"] for control in screen(board)["controls"]]
    assert row == ["Undo", "Redo", "New game", "Help", "Rules", "More"]
    press(board, "Deal number", "#10,000,000,000,000,000,007")
    press(board, "Game", "Dnieper")
    assert board.position == sol.deal("dnieper", 10**19 + 7)
    assert press(board, "Deal number", "seven")["is_refused"]
    assert board.game.number == 10**19 + 7
    press(board, "Random deal")
    assert board.position == sol.deal("dnieper", chosen(board, "Deal number"))


def test_restart_keeps_the_moves_for_redo():
    board = sol.play("russian", 1)
    board.play("AH>6")
    press(board, "Restart this deal")
    assert board.moves == []
    press(board, "Redo")
    assert len(board.moves) == 1


def test_a_game_left_by_mistake_comes_back_with_undo():
    board = sol.play("russian", 1)
    board.play(["8C>5", "AH>6"])
    press(board, "Game", "Dnieper")
    press(board, "Random deal")
    drop(board, "deal")
    press(board, "Undo")
    press(board, "Undo")
    assert (len(board.moves), chosen(board, "Game")) == (2, "Russian")
    assert "Undo" not in board.status  # It would now undo a move, and not change the game.


def test_play_goes_on_when_the_game_cannot_be_kept(data_folder):
    data_folder.write_text("A file where the folder should be.")
    board = sol.play("russian", 1)
    drop(board, "AH>6")
    assert screen(board)["warning"]
    drop(board, "9C>6")
    assert len(board.moves) == 2


def test_show_all_legal_moves():
    board = sol.play("russian", 1)
    press(board, "Show all legal moves", True)
    assert len(screen(board)["table"]["arrows"]) == 3


@pytest.mark.parametrize(("game", "sign"), [("russian", "K"), ("pocket", "5"), ("dnieper", "")])
def test_a_space_shows_what_it_takes(game, sign):
    piles = screen(sol.play(sol.few_cards(game, "", "3S")))["table"]["piles"]
    assert [pile[4] for pile in piles[:2]] == [sign, ""]


def test_the_screen_holds_no_hidden_card():
    board = sol.play("dnieper", 1)
    sent = json.dumps(screen(board), ensure_ascii=False)
    hidden = board.position.view().unseen
    assert len(hidden) == 45
    assert not [card for card in hidden if f'"{card.code}"' in sent or card.name in sent]


def test_a_picture_does_not_ask_to_be_dragged():
    for activity in (sol.play("russian", 1), sol.puzzle("Partial: yes\n3S\n2S", "put 2S on 3S")):
        assert "drag" in activity.status.lower()
        assert "drag" not in activity.picture().text.lower()


junk = st.recursive(
    st.none() | st.integers(-2, 99) | st.text(max_size=4), lambda inner: st.lists(inner, max_size=2)
)
names = st.sampled_from(["move", "obvious", "tick", "upload", "game", "legal", "help", "__class__"])
messages = junk | st.fixed_dictionaries(
    {"do": names | junk},
    optional={"from": st.just(["1", 0]) | junk, "to": junk, "serial": junk, "value": st.text()},
)


@settings(max_examples=40)
@given(st.lists(messages, max_size=20))
def test_a_malformed_message_changes_nothing(received):
    board = sol.play("russian", 1)
    board.play("AH>6")
    before = board.game.to_text()
    for message in received:
        board.handle(message)
    assert (board.game.to_text(), board.errors) == (before, [])


def test_a_fault_in_a_handler_shows_on_the_board(monkeypatch):
    board = sol.play("russian", 1)
    monkeypatch.setattr(sol.Game, "undo", lambda _: 1 / 0)
    board.handle({"do": "undo"})
    assert "ZeroDivisionError" in board.status
    assert len(board.errors) == 1


@settings(max_examples=30)
@given(positions(max_moves=10))
def test_any_rules_play_on_the_board(position):
    board = sol.play(position, autoplay=False)
    for move in position.legal_moves()[:3]:
        drag(board, position, move)
        assert board.position == position.play(move)
        send(board, {"do": "undo"})


def test_opening_a_game_a_variant_a_position_or_nonsense(tmp_path):
    board, saved = sol.play("yukon", 1), sol.lessons.game("A long column")
    press(board, "Open a file…", saved.to_text().encode("utf-16"))
    assert board.moves == saved.moves
    assert press(board, "Download")["file"]["text"] == saved.to_text()
    for wrong in ("hello", sol.deal("dnieper", 9).to_text()):
        assert press(board, PASTE, wrong)["is_refused"] and board.moves == saved.moves
    press(board, PASTE, sol.deal("russian", 9).to_text())
    assert board.position == sol.deal("russian", 9)
    sol.YUKON.but(wrap=True, name="Mine").save(tmp_path / "mine.toml")
    press(board, PASTE, (tmp_path / "mine.toml").read_text())
    assert chosen(board, "Game") == board.rules.name == "Mine"

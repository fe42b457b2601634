"""Advice, hints and dead ends, on the board and beside a real table."""

import json

import pytest

import solitaire as sol
from tests.activities.hands import (
    arrows,
    attempts,
    chosen,
    controls,
    drop,
    follow_advice,
    let_it_play,
    press,
    screen,
    send,
    tone,
)
from tests.dead_ends import DEAD_END, WIDE_DEAD_END


def filled_in(text):
    for card in sol.View.from_text(text, "yukon").unseen:
        text = text.replace("??", card.code, 1)
    return sol.Position.from_text(text, "yukon")


def test_a_dead_end_is_called_one_by_every_adviser():
    board = sol.play(filled_in(DEAD_END))
    assert "No way forward" in board.status
    press(board, "Fair advice")
    for activity in (board, sol.real_table(DEAD_END, "yukon")):
        let_it_play(activity)
        assert activity.status.startswith("No way forward")
        assert not arrows(activity)


def test_a_wide_dead_end_is_found_after_the_cards_are_shown():
    position = sol.Position.from_text(WIDE_DEAD_END, "yukon")
    board = sol.play(position)
    drop(board, position.legal_moves()[0])
    assert (len(board.moves), tone(board)) == (1, "")
    press(board, "Copy as text")  # This must not put an end to the search.
    let_it_play(board)
    assert "No way forward" in board.status
    assert "No way forward" in sol.play(position).status


@pytest.mark.parametrize(("game", "number"), [("russian", 16), ("yukon", 1), ("dnieper", 1)])
def test_following_hints_wins(game, number):
    board = sol.play(game, number)
    for _ in range(300):
        press(board, "Hint")
        if board.position.is_won:
            break
        assert "hidden cards" in board.status
        while "Tell me more" in controls(board):
            press(board, "Tell me more")
        drop(board, *arrows(board))
    assert board.status.startswith("You won!")


def test_a_hint_gives_the_column_then_the_card_and_then_the_move():
    board, stages = sol.play("russian", 16), []
    for label in ("Hint", "Tell me more", "Tell me more"):
        press(board, label)
        lit = {spot[0] for spot in screen(board)["table"]["spots"] if spot[6] == "highlight"}
        stages.append((lit, list(arrows(board))))
    (column, none), (card, still_none), (_, (move,)) = stages
    (pile,) = [up for _, up in board.position.columns if move.card in up]
    assert (column, card) == ({each.code for each in pile}, {move.card.code})
    assert none == still_none == [] and "Tell me more" not in controls(board)


def test_following_advice_mends_a_suit_that_was_taken_back():
    game = sol.lessons.game("A Dnieper win")
    game.undo()
    board = sol.play(game)
    space = next(n for n, column in enumerate(board.position.columns, 1) if not column.up)
    board.play(f"KS>{space}")
    for _ in range(20):
        follow_advice(board)
    assert board.position.is_won


def test_long_work_first_says_that_it_is_thinking_and_only_the_last_screen_is_the_reply():
    board, screens = sol.play("russian", 16), []
    board.line.observe(lambda change: screens.append(json.loads(change.new)), "screen")
    board.handle({"do": controls(board)["Can it be won?"]["name"], "id": "mine"})
    shown = [(each["is_busy"], each["reply"].get("to")) for each in (screens[0], screens[-1])]
    assert shown == [(True, None), (False, "mine")]


def test_show_the_win_keeps_the_players_own_line_and_takes_the_credit():
    board = sol.play(sol.lessons.game("A lost game"))
    send(board, {"do": "rewind", "value": 3})
    own = board.game.to_text()
    for _ in range(2):
        press(board, "Show the win")
        send(board, {"do": "tick"})
    let_it_play(board)
    assert board.position.is_won
    last = board.moves[-1]
    press(board, "Undo")
    drop(board, last)
    assert "You won" not in board.status + sol.play(board).status
    assert ("won",) not in attempts("result")
    press(board, "Back to your own game")
    assert board.game.to_text() == own
    press(board, "Show the win")
    press(board, "Undo")
    assert board.game.to_text() == own


def test_an_unwinnable_deal_is_told_from_a_mistake():
    board = sol.play("russian", 1)
    press(board, "Hint")
    assert "this deal cannot be won" in board.status
    press(board, "Winnable deal (peeks)")
    assert sol.solve(board.position).verdict == "won"


def test_a_board_needs_no_memory_for_a_search_and_admits_what_it_does_not_know(monkeypatch):
    monkeypatch.setattr("solitaire.solver.budget.free_memory", lambda: 1000)
    board = sol.play("yukon", 1)
    press(board, "Can it be won?")
    assert "does not know" in board.status


def test_where_did_i_lose_rewinds_to_the_mistake():
    board = sol.where_did_i_lose(sol.lessons.game("A lost game"))
    first_answer = board.status
    verdicts = {s: sol.solve(board.position.play(m)).verdict for m, s in arrows(board).items()}
    assert verdicts == {"bad": "lost", "plain": "won"}
    assert screen(board)["moves"]["verdicts"] == ["won"] * 20 + ["lost"] * 7
    send(board, {"do": "rewind", "value": 3})
    assert len(board.moves) == 3
    press(board, "Where did I lose?")
    assert board.status == first_answer


def test_where_did_i_lose_stays_put_after_a_restart():
    board = sol.where_did_i_lose(sol.lessons.game("A Russian win"))
    press(board, "Restart this deal")
    press(board, "Where did I lose?")
    assert board.moves == []


def test_advice_shows_the_best_few_until_the_next_move():
    game = sol.lessons.game("A Dnieper win")
    position = max(game.positions, key=lambda position: len(position.legal_moves()))
    assert len(position.legal_moves()) > 40
    board = sol.play(position)
    press(board, "Fair advice")
    for activity in (board, sol.real_table(position)):
        let_it_play(activity)
        moves = [row[0] for row in screen(activity)["sheets"][0]["rows"]]
        assert 2 <= len({move.split()[0] for move in moves}) == len(moves) <= 5
        assert position.describe(next(iter(arrows(activity)))) == moves[0]
    drop(board, position.legal_moves()[0])
    assert not screen(board)["sheets"]


def test_a_real_table_is_followed_by_naming_cards():
    position = sol.deal("dnieper", 1)
    table = sol.real_table(position.view().to_text(), "dnieper")
    assert controls(table)["Turned up"]["disabled"]
    drop(table, "deal")
    assert screen(table)["focus"] == controls(table)["Turned up"]["name"]
    press(table, "Turned up", "4h ac 4d 7s 3s 10d as")
    assert (table.view.waiting, tone(table)) == (7, "bad")
    press(table, "Turned up", "4h ac 4d 7s 3s 10d 4s")
    assert table.view == position.play("deal").view()
    press(table, "Undo")
    assert chosen(table, "Turned up") == "4H AC 4D 7S 3S TD 4S"


def test_a_wrongly_named_card_is_corrected_without_losing_a_move():
    position = sol.deal("russian", 1)
    table = sol.real_table(position.view().to_text().replace("QH", "QD"))
    table.play("AH>6", turned_up="QH")
    table.play("9C>6")
    for wrong in ("QH", "KD 2C"):
        assert press(table, "Cards", wrong)["is_refused"]
    press(table, "Cards", "QH 7C")
    press(table, "Cards", "QD QH")
    assert table.view == position.play_all("AH>6 9C>6").view()
    table.undo()
    table.undo()
    assert table.view == position.view()


def test_a_real_table_is_typed_in_with_no_code():
    table, own = sol.real_table(sol.deal("russian", 1)), sol.deal("dnieper", 9).view()
    assert press(table, "A line for each column", own.to_text())["is_refused"]
    press(table, "Game", "Dnieper")
    press(table, "A line for each column", own.to_text())
    assert table.view == own
    press(table, "Undo")
    assert table.view == sol.deal("russian", 1).view()

import hashlib
import json
from datetime import date, datetime, timedelta

import pytest

import solitaire as sol
from solitaire.practice.daily import DEALS
from solitaire.practice.record import record
from tests.activities.hands import controls, drop, let_it_play, press, screen

DAY = "2027-01-05"


def win(board):
    for move in sol.solve(board.position).moves:
        drop(board, move)


def daily(*arguments):
    board = sol.daily(*arguments)
    board.autoplay = False
    return board


def test_a_date_keeps_its_deal_for_good():
    assert [sol.practice.daily_deal(game, DAY) for game in ("russian", "yukon", "dnieper")] == [
        5005632,
        5000499,
        5000483,
    ]
    steps = json.loads(DEALS.read_text(encoding="utf-8"))
    released = json.dumps([steps[game] for game in sol.GAMES]).encode()
    assert hashlib.sha256(released).hexdigest()[:16] == "857ddbd1bf17d52a"


@pytest.mark.parametrize("game", sol.GAMES)
def test_each_day_has_its_own_deal_which_can_be_won(game):
    year = [sol.practice.daily_deal(game, date(2027, 1, 1) + timedelta(day)) for day in range(365)]
    assert len(set(year)) == 365
    for day in (DAY, "1999-12-31", "2035-12-31", "9999-12-31"):
        start = sol.deal(game, sol.practice.daily_deal(game, day))
        assert start.play_all(sol.solve(start).moves).is_won


def test_a_date_may_be_given_in_several_ways():
    ways = (DAY, " 2027-1-5 ", date(2027, 1, 5), datetime(2027, 1, 5, 23, 59))
    assert len({sol.practice.daily_deal(sol.RUSSIAN, way) for way in ways}) == 1
    assert sol.daily("yukon").game.number == sol.practice.daily_deal("yukon", date.today())


@pytest.mark.parametrize("day", ["05/01/2027", "2027-02-30", "", 20270105])
def test_what_is_no_date_is_refused(day):
    with pytest.raises(sol.SolitaireError, match="not a date"):
        sol.practice.daily_deal("russian", day)


def test_a_variant_has_no_daily_deal_and_the_daily_board_has_no_other():
    with pytest.raises(sol.SolitaireError, match="Wasp"):
        sol.daily(sol.RUSSIAN.but(cells=1))
    with pytest.raises(sol.SolitaireError):
        sol.daily("russian").new_deal(1)


def test_a_win_is_shared_without_a_card_and_outlasts_a_reload():
    board = daily("russian", DAY)
    win(board)
    press(board, "Copy my result")
    line = screen(board)["file"]["text"]
    assert line == board.share == sol.daily("russian", DAY).share
    assert DAY in line and f"won in {len(board.moves)} moves, with no help" in line
    assert set(line).isdisjoint("♣♦♥♠\n") and str(board.game.number) not in line
    assert [(each.result, each.helped) for each in record().attempts()] == [("won", False)]


def test_a_win_stays_the_result_whatever_is_done_afterward():
    board, other = daily("russian"), daily("russian")
    win(board)
    line = board.share
    press(board, "Review my game")
    press(board, "Restart this deal")
    drop(other, other.position.legal_moves()[0])
    assert "no help" in line and {board.share, other.share, sol.daily("russian").share} == {line}


def test_erasing_the_record_leaves_the_next_player_a_fresh_deal():
    win(daily("russian"))
    progress = sol.progress()
    press(progress, "Erase…")
    press(progress, "Erase it")
    assert sol.daily("russian").moves == [] and "won" not in sol.daily("russian").share


def test_help_is_owned_up_to_and_the_kit_s_win_is_not_the_player_s():
    board = daily("russian")
    drop(board, sol.solve(board.position).moves[0])
    press(board, "Show the win")
    let_it_play(board)
    assert board.position.is_won
    for line in (board.share, sol.daily("russian").share):
        assert "won" not in line and "with help" in line


def test_each_game_goes_on_where_it_was_left_whatever_else_is_played():
    board = daily("dnieper")
    drop(board, "deal")
    press(board, "Game", "Easthaven")
    assert (board.rules, board.moves) == (sol.EASTHAVEN, [])
    for other in (board, sol.play("dnieper", 1), sol.daily("dnieper", "2001-01-01")):
        drop(other, "deal")
        drop(other, "deal")
    assert len(sol.daily("dnieper").moves) == 1
    assert "New game" not in controls(board)


def test_yesterday_s_game_does_not_stand_in_for_today_s(data_folder):
    drop(daily("dnieper", "2001-01-01"), "deal")
    (data_folder / "daily-dnieper-other-day.toml").rename(data_folder / "daily-dnieper.toml")
    assert sol.daily("dnieper").moves == []

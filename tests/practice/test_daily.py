import hashlib
import json
from datetime import date, datetime, timedelta
from types import SimpleNamespace

import pytest

import solitaire as sol
from solitaire.practice.daily import DEALS
from tests.activities.hands import (
    attempts,
    controls,
    download,
    drop,
    erase,
    let_it_play,
    look,
    open_record,
    press,
    tiles,
    win,
)

DAY = "2027-01-05"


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
    line = press(board, "Copy my result")["file"]["text"]
    assert line == board.share == sol.daily("russian", DAY).share
    assert DAY in line and f"won in {len(board.moves)} moves, with no help" in line
    assert set(line).isdisjoint("♣♦♥♠\n") and str(board.game.number) not in line
    assert attempts("result", "helped", "dealt") == [
        ("started", False, "daily"),
        ("won", False, "daily"),
    ]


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
    erase()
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


@pytest.fixture
def next_day(monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(1)

    clock = SimpleNamespace(date=Tomorrow, datetime=datetime)
    return lambda: monkeypatch.setattr("solitaire.practice.daily.datetime", clock)


@pytest.mark.parametrize("wake", [look, lambda tab: press(tab, "Undo"), lambda tab: tab.share])
def test_a_tab_left_open_overnight_goes_on_to_the_new_day_and_harms_no_game(wake, next_day):
    old = daily("dnieper")
    drop(old, "deal")
    yesterday = old.game.to_text()
    next_day()
    new = daily("dnieper")
    assert new.moves == []
    drop(new, "deal")
    drop(new, "deal")
    wake(old)
    assert old.position == new.position == sol.daily("dnieper").position
    assert str(date.today() + timedelta(1)) in old.share
    assert sol.daily("dnieper", str(date.today())).game.to_text() == yesterday


def test_a_game_that_midnight_cut_short_can_be_finished(next_day):
    board = daily("dnieper")
    drop(board, "deal")
    position = board.position
    next_day()
    look(board)
    press(board, "Finish your last one")
    drop(board, "deal")
    assert board.position == position.play("deal")
    press(board, "Today's deal")
    assert board.moves == []


def test_a_daily_that_is_only_begun_counts_toward_the_streak():
    drop(daily("dnieper"), "deal")
    assert [tiles(sol.progress())[each] for each in ("Streak", "Games played")] == ["1 day", "1"]


def test_a_hint_in_one_tab_is_help_in_the_other():
    one, other = daily("russian"), daily("russian")
    press(one, "Hint")
    win(other)
    assert other.share.endswith("moves, with help.")


@pytest.mark.parametrize("keeps_games", [True, False])
def test_a_win_is_still_shared_after_an_import(keeps_games):
    win(board := daily("russian"))
    shared, lines = board.share, download().splitlines(keepends=True)
    erase()
    open_record("".join(each for each in lines if keeps_games or '"kept"' not in each))
    assert sol.daily("russian").share == shared

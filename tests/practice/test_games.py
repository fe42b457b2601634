"""No game is lost, and every count is true."""

import random

import pytest

import solitaire as sol
from tests.activities.hands import (
    attempts,
    controls,
    drop,
    erase,
    hand_in_everything,
    let_it_play,
    look,
    press,
    screen,
    send,
    sheets,
    win,
    your_games,
)


def begun(moves=5):
    """Russian 44, some moves into its win."""
    board = sol.play("russian", 44, autoplay=False)
    for move in sol.solve(board.position).moves[:moves]:
        drop(board, move)
    return board


def by_hand(game):
    board = sol.play(game.start.rules, game.number, autoplay=False)
    for move in game.moves:
        drop(board, move)
    return board


def kept():
    """Every game in Your games, as a board would reopen it."""
    games = []
    for at in range(len(your_games(sol.play()))):
        board = sol.play()
        send(board, {"do": your_games(board)[at]["name"]})
        games.append(board.game.to_text())
    return games


def counts():
    """Played, won without help and won otherwise: of random deals, and of the others."""
    found = {sheet["caption"]: sheet["rows"] for sheet in screen(sol.progress())["sheets"]}
    kinds = ("Random deals", "Daily and chosen deals")
    return [{name: tuple(map(int, row)) for name, *row in found.get(kind, ())} for kind in kinds]


@pytest.fixture
def deals(monkeypatch):
    """Sets the numbers that a board will pick at random. Not even the first is an easy one."""
    numbers = []
    monkeypatch.setattr("solitaire.activities.board.board.first_deal", lambda _: None)
    monkeypatch.setattr(random.SystemRandom, "randint", lambda *_: numbers.pop(0) if numbers else 1)
    return numbers.extend


def new_game(board):
    press(board, "Game", "Dnieper")
    drop(board, "deal")


ELSEWHERE = {
    "another board": lambda _: drop(sol.play("dnieper", 1), "deal"),
    "the same deal again": lambda _: drop(
        it := sol.play("russian", 44), it.position.legal_moves()[-1]
    ),
    "a new game": new_game,
    "a replay": lambda _: send(
        sol.play(sol.lessons.game("A lost game")), {"do": "rewind", "value": 3}
    ),
    "the daily deal": lambda _: drop(sol.daily("dnieper"), "deal"),
    "a workshop": lambda _: drop(sol.workshop().board, "8C>5"),
    "the win": lambda board: (press(board, "Show the win"), let_it_play(board)),
}


@pytest.mark.parametrize("what", ELSEWHERE)
def test_nothing_takes_a_game_away(what):
    board = begun()
    press(board, "Undo")
    own = board.game.to_text()
    ELSEWHERE[what](board)
    assert own in kept()


def test_the_next_board_offers_the_game_of_its_own_deal_or_else_the_last():
    first = begun()
    drop(other := sol.play("dnieper", 1), "deal")
    for board, expected in ((sol.play("russian", 44), first), (sol.play("yukon", 1), other)):
        assert board.moves == []
        press(board, "Continue your game")
        assert board.position == expected.position


@pytest.mark.parametrize("ask", ["Review my game", "Where did I lose?"])
def test_trying_again_after_a_review_leaves_the_game_whole(ask):
    board = by_hand(sol.lessons.game("A lost game"))
    own = board.game.to_text()
    press(board, ask)
    send(board, {"do": "rewind", "value": 19})
    assert kept() == [own]  # A reload here comes back to the game's end.
    drop(board, next(m for m in board.position.legal_moves() if m != board.game.turns[19].move))
    assert kept() == [board.game.to_text(), own]
    later = sol.play()
    press(later, "Continue your game")
    for each in (board, later):
        press(each, "Back to your own game")
        assert len(each.game.turns) == 26


def test_two_tabs_on_one_game_each_keep_their_line():
    one, other = begun(), sol.play("russian", 44)
    press(other, "Continue your game")
    for board, move in zip((one, other), one.position.legal_moves(), strict=False):
        drop(board, move)
    assert one.position != other.position
    assert sorted(kept()) == sorted([one.game.to_text(), other.game.to_text()])


def test_a_tab_that_comes_into_sight_catches_up_with_the_other():
    one, other = begun(), sol.play("russian", 44)
    press(other, "Continue your game")
    drop(other, other.position.legal_moves()[0])
    look(one)
    assert kept() == [one.game.to_text()] == [other.game.to_text()]
    assert look(one) is None  # With no news, nothing is sent.


def test_a_won_game_can_be_reopened_and_reviewed_and_playing_it_again_keeps_it():
    win(board := sol.play("russian", 44))
    won = board.game.to_text()
    later = sol.play()
    assert "Continue your game" not in controls(later)
    press(later, your_games(later)[0]["label"])
    press(later, "Review my game")
    assert screen(later)["graph"]
    press(board, "Restart this deal")
    drop(board, board.position.legal_moves()[-1])
    assert len(kept()) == 2 and won.split("moves =")[1] in kept()[1]
    assert counts() == [{}, {"Russian": (1, 1, 0)}]


def test_only_the_oldest_games_go_past_the_limit(monkeypatch):
    monkeypatch.setattr("solitaire.practice.your_games.MAX_GAMES", 25)
    win(sol.play("russian", 44))
    for number in range(1, 28):
        drop(sol.play("dnieper", number), "deal")
    board = sol.play()
    your_games(board)
    press(board, "Older games…")
    labels = [row["label"] for row in screen(board)["dialog"]["controls"]]
    assert labels == [*(f"Dnieper, deal {n}" for n in range(27, 2, -1)), "Russian, deal 44"]


def test_a_game_is_known_by_its_rules(deals):
    variants = [sol.RUSSIAN.but(spaces="any", name="Russian"), sol.RUSSIAN.but(wrap=True)]
    variants += [sol.RUSSIAN.but(cells=1), sol.RUSSIAN.but(cells=1, name="Renamed")]
    variants += [sol.RUSSIAN.but(build=lambda a, b, n=n: a.rank + n == b.rank) for n in (2, 3)]
    for number, rules in enumerate([*variants, sol.RUSSIAN.but(name="Mine")], 1):
        deals([number])
        drop(board := sol.play(rules), board.position.legal_moves()[0])
    rows = counts()[0]
    assert rows["Russian"] == (1, 0, 0) and sorted(row[0] for row in rows.values()) == [1] * 5 + [2]
    assert sum("you and the computer" in caption for caption in sheets(sol.progress())) == 1


def test_a_variant_s_id_never_changes():
    drop(sol.play(sol.RUSSIAN.but(spaces="any"), 1), "8C>5")
    assert attempts("game") == [("variant c44c5bcde53a",)]


def test_coming_back_to_a_game_that_was_left_is_no_help(deals):
    deals([44])
    board = sol.play("russian", autoplay=False)
    for move in sol.solve(board.position).moves[:3]:
        drop(board, move)
    press(board, "Random deal")
    press(board, "Undo")
    win(board)
    assert counts() == [{"Russian": (1, 1, 0)}, {}]


@pytest.mark.parametrize("ask", ["Hint", "Fair advice", "Can it be won?", "Show the win"])
def test_help_counts_the_deal_and_outlasts_a_reload(ask, deals):
    deals([44])
    press(sol.play("russian"), ask)
    assert counts() == [{"Russian": (1, 0, 0)}, {}]
    win(sol.play("russian", 44))
    assert counts() == [{"Russian": (1, 0, 1)}, {}]


def test_a_win_after_a_dead_end_or_by_python_s_moves_is_not_unaided():
    lost = by_hand(sol.lessons.game("A lost game"))
    let_it_play(lost)
    press(lost, "Restart this deal")
    win(lost)
    board = sol.play("russian", 44)
    *moves, last = sol.solve(board.position).moves
    board.play(moves)
    drop(board, last)
    sol.play(sol.lessons.game("A Russian win"))  # Looking at a won game is not playing it.
    assert counts() == [{}, {"Russian": (2, 0, 2)}]


def test_deals_that_were_picked_to_be_won_stay_out_of_the_rate():
    board = sol.play("russian")
    press(board, "Winnable deal (peeks)")
    for each in (board, sol.daily("russian"), sol.play("russian", 44)):
        win(each)
    assert counts() == [{}, {"Russian": (3, 3, 0)}]
    assert list(sheets(sol.progress())) == ["Daily and chosen deals"]


@pytest.mark.parametrize("when_behind", ["close", "Random deal", "Hint", "Show the win"])
def test_a_player_who_gives_up_or_asks_when_behind_gains_nothing(when_behind, deals, tmp_path):
    numbers, true_wins = range(1, 31), 0
    for number in numbers:
        game = sol.players.play_out(sol.deal(sol.POCKET, number), sol.players.greedy)
        true_wins += game.position.is_won
        deals([number])
        board = sol.play(sol.POCKET, autoplay=False)
        for move in game.moves if game.position.is_won else game.moves[:1]:
            drop(board, move)
        if not game.position.is_won and when_behind != "close":
            press(board, when_behind)
            if when_behind == "Hint":
                win(board)
        numbers = [
            each for each in numbers if each != number or game.moves or when_behind[0] in "HS"
        ]
    assert 0 < true_wins < len(numbers)
    assert counts()[0][sol.POCKET.name][:2] == (len(numbers), true_wins)
    handed_in = hand_in_everything("Ann")
    (tmp_path / handed_in["name"]).write_text(handed_in["text"])
    (row,) = sol.class_report(tmp_path).rows("games")
    assert (row["games"], row["won"]) == (len(numbers), true_wins)


def test_a_win_after_a_restart_is_a_second_try_but_opening_one_s_own_save_is_not(deals):
    deals([44, 16])
    for undo_it in ("Restart this deal", "Open a file…"):
        board = sol.play("russian", autoplay=False)
        first, second, *_ = sol.solve(board.position).moves
        drop(board, first)
        saved = board.game.to_text()
        drop(board, second)
        press(board, undo_it, saved if "Open" in undo_it else None)
        win(board)
    assert counts() == [{"Russian": (2, 1, 1)}, {}]


def test_undo_in_an_outdated_tab_sets_no_game_back():
    one = sol.daily("dnieper")
    drop(one, "deal")
    drop(other := sol.daily("dnieper"), "deal")
    press(one, "Undo")
    assert one.position == other.position == sol.daily("dnieper").position


def test_playing_on_in_the_kit_s_win_leaves_the_daily_game():
    board = sol.daily("russian")
    drop(board, sol.solve(board.position).moves[0])
    own = board.position
    press(board, "Show the win")
    drop(board, board.game.turns[board.game.cursor].move)
    assert sol.daily("russian").position == own


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_erased_one(monkeypatch):
    board = begun()
    with monkeypatch.context() as patch:
        patch.setattr("os.listdir", lambda _: open("/"))  # noqa: SIM115
        look(board)
    assert len(board.moves) == 5


def test_undo_does_not_bring_back_an_erased_game():
    board = begun()
    press(board, "Random deal")
    erase()
    send(board, {"do": "undo"})
    assert board.moves == []

"""Easy, medium and hard deals."""

import json
from statistics import mean

import pytest

import solitaire as sol
from solitaire.players.difficulty import FIRST_DEALS, LEVELS, deal_of_level
from tests.activities.hands import controls, drop, press, screen, win
from tests.strategies import not_column_2


def rated(game, count):
    return {number: sol.difficulty(sol.deal(game, number)) for number in range(1, count + 1)}


def test_a_level_agrees_with_the_solver_and_with_the_rate():
    found = rated("russian", 400)
    assert {each.level for each in found.values()} == {*LEVELS, "lost"}
    verdicts = sol.winnability("russian", found).verdicts
    assert all((each.level == "lost") == (verdicts[n] == "lost") for n, each in found.items())
    rates = [[each.rate for each in found.values() if each.level == level] for level in LEVELS]
    assert min(rates[0]) > max(rates[1]) and min(rates[1]) > max(rates[2])


def test_another_player_wins_far_more_of_the_easy_deals_than_of_the_hard():
    found = rated("yukon", 120)
    won = sol.win_rate("yukon", sol.players.greedy, found, jobs=1).deals("won")
    easy, medium, hard = (
        mean(n in won for n, each in found.items() if each.level == level) for level in LEVELS
    )
    assert easy > medium > hard
    assert easy > hard + 0.4


def test_the_casual_player_cannot_peek():
    """Either Two may go on the Three. Only the one that lies on the Aces wins."""
    rules = sol.POCKET.but(
        ranks=3, build="color", spaces="none", layout=sol.Layout([0] * 3, [1] * 3)
    )
    text = "Foundations: C-3\n3H\n<{}> <{}> <{}> 2H\n<{}> <{}> <{}> 2D"
    good, bad = ("AS", "AD", "AH"), ("3D", "3S", "2S")
    left, right = (
        sol.difficulty(sol.Position.from_text(text.format(*order), rules)).rate
        for order in (good + bad, bad + good)
    )
    assert 0 < left < 1
    assert left + right == pytest.approx(1)  # Each try made the same choice on both tables.


def test_what_cannot_be_rated_is_unknown():
    assert sol.difficulty(sol.deal(sol.POCKET.but(allow=not_column_2), 240)) == ("unknown", None)
    assert "Easy deal" not in controls(sol.play(sol.POCKET.but(allow=not_column_2), 1))
    with pytest.raises(sol.SolitaireError):
        sol.difficulty(sol.deal("russian", 1).view())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [sol.YUKON, sol.RUSSIAN.but(suits=2)])
def test_new_game_offers_each_level(rules, level):
    board = sol.play(rules, 1)
    press(board, f"{level.title()} deal")
    assert sol.difficulty(board.position).level == level
    assert level in board.status


def test_play_again_keeps_the_level():
    board = sol.play("russian", 1)
    press(board, "Medium deal")
    first = board.position
    win(board)
    press(board, "Play again")
    assert board.position != first
    assert sol.difficulty(board.position).level == "medium"


def test_a_game_with_no_such_deal_keeps_its_table():
    hopeless = sol.POCKET.but(groups="none", spaces="none", foundations="suits")
    assert deal_of_level(hopeless, "easy", range(1, 300)) is None
    board = sol.play(hopeless, 1)
    press(board, "Easy deal")
    assert board.position == sol.deal(hopeless, 1)
    assert "no easy deal" in screen(board)["status"]["words"]


def test_a_newcomers_first_deal_is_easy_and_the_later_ones_are_any():
    board = sol.play("russian")
    assert sol.difficulty(board.position).level == "easy"
    drop(board, board.position.legal_moves()[0])
    assert any(sol.solve(sol.play("russian").position).verdict == "lost" for _ in range(20))
    press(board, "Random deal")
    press(board, "Game", "Scorpion")
    assert sol.difficulty(board.position).level == "easy"


def test_the_stored_first_deals_are_easy():
    stored = json.loads(FIRST_DEALS.read_text())
    assert all(stored[key] for key in sol.GAMES if key != "alaska")  # It has hardly any.
    for key, numbers in stored.items():
        for number in numbers[:1]:
            assert sol.difficulty(sol.deal(key, number)).level == "easy", key

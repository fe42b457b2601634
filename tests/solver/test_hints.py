import random
from itertools import count

import pytest
from hypothesis import given, settings

import solitaire as sol
from solitaire.solver import hints
from solitaire.solver.hints import Guide, verdicts_after, winnable_deal
from solitaire.solver.solving import solve
from tests.solver.oracle import TINY, truth, wins
from tests.strategies import positions, random_rules


def follow(guide, game, autoplay):
    """Play hint after hint to the win, and fail on a loop."""
    seen = set()
    while not game.position.is_won:
        assert game.position not in seen
        seen.add(game.position)
        game.play(guide.solution(game.position).moves[0])
        if autoplay:
            game.autoplay()


@pytest.mark.parametrize("key", [*sol.GAMES, "panopticon", "yukonic-plague", "applegate"])
def test_following_hints_wins_with_a_single_search(key, monkeypatch):
    game, guide = sol.Game(sol.deal(key, winnable_deal(key, count(1)))), Guide()
    assert guide.solution(game.position).verdict == "won"
    # A second search might run out of budget, and leave the player stranded.
    monkeypatch.delattr(hints, "solve")
    follow(guide, sol.Game(game.start), autoplay=False)
    follow(guide, game, autoplay=True)


@given(positions(random_rules(max_ranks=7, max_decks=2)))
@settings(max_examples=60)
def test_following_hints_wins_under_any_rules(position):
    guide = Guide(1000)
    if guide.solution(position).verdict == "won":
        follow(guide, sol.Game(position), autoplay=True)


def test_a_player_may_stray_undo_and_change_games():
    guide, dice = Guide(), random.Random(1)
    game = sol.Game(sol.deal(sol.YUKON, 2))
    for _ in range(12):
        game.play(dice.choice(game.position.legal_moves()))
        if dice.random() < 0.3:
            game.undo()
        for position in (game.position, game.position.under(sol.RUSSIAN)):
            found = guide.solution(position)
            assert found.start == position
            assert found.verdict == solve(position).verdict
            assert wins(position, found.moves) == (found.verdict == "won")


def test_a_guide_says_when_it_does_not_know():
    found = Guide(100).solution(sol.deal(sol.YUKON, 91))
    assert (found.verdict, found.moves) == ("unknown", [])


def test_changing_a_hint_does_not_change_the_plan():
    guide, start = Guide(), sol.deal(sol.RUSSIAN, 16)
    for _ in range(3):
        moves = guide.solution(start).moves
        assert wins(start, moves)
        moves.clear()


def test_the_first_winnable_deal_is_found():
    assert winnable_deal(sol.RUSSIAN, count(1)) == 16
    assert winnable_deal(sol.RUSSIAN, range(1, 16)) is None


def test_looking_for_a_winnable_deal_gives_up_in_a_hopeless_game():
    hopeless = sol.UKRAINIAN.but(groups="none")
    assert winnable_deal(hopeless, count(1), max_effort=100_000) is None


def test_verdicts_after_each_move_are_true():
    seen = set()
    for number in range(1, 25):
        known = truth(sol.deal(TINY, number), 100_000)
        for position in list(known)[:50]:
            moves = position.legal_moves()
            expected = {move: "won" if known[position.play(move)] else "lost" for move in moves}
            assert verdicts_after(position) == expected
            seen.add(frozenset(expected.values()))
    assert {"won", "lost"} in seen

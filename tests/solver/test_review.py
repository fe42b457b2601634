import random
from dataclasses import replace

import pytest

import solitaire as sol
from solitaire.solver import searcher
from solitaire.solver.review import review
from solitaire.solver.solving import solve
from solitaire.wording.narration import as_noun
from tests.solver.oracle import TINY, truth


def played(start, moves):
    game = sol.Game(start)
    for move in moves:
        game.play(move)
    return game


def random_game(start, seed, length):
    game, dice = sol.Game(start), random.Random(seed)
    while len(game.moves) < length and (moves := game.position.legal_moves()):
        game.play(dice.choice(moves))
    return game


def test_reviews_of_small_games_are_true():
    outcomes = set()
    for number in range(1, 70):
        game = random_game(sol.deal(TINY, number), number, number % 25)
        known, found = truth(game.start, 100_000), review(game)
        assert found.verdicts == tuple("won" if known[p] else "lost" for p in game.positions)
        assert (list(found.positions), list(found.moves)) == (game.positions, game.moves)
        if found.outcome == "mistake":
            before = found.positions[found.mistake]
            assert known[before.play(found.better)]
            assert not known[before.play(found.moves[found.mistake])]
            assert f"move {found.mistake + 1} " in found.sentence
            assert as_noun(before, found.better) in repr(found)
        else:
            assert (found.mistake, found.better) == (None, None)
            assert (found.outcome == "unwinnable deal") == (not known[game.start])
            assert (found.outcome == "won") == game.position.is_won
        outcomes.add(found.outcome)
    assert outcomes == {"won", "still winnable", "unwinnable deal", "mistake"}


def test_a_win_settles_every_position_whatever_the_budget():
    start = sol.deal(sol.YUKON, 2)
    found = review(played(start, solve(start).moves), max_positions=1)
    assert (found.outcome, set(found.verdicts)) == ("won", {"won"})


def test_undone_moves_are_left_out():
    game = random_game(sol.deal(sol.RUSSIAN, 16), 1, 10)
    game.go_to(0)
    assert review(game).verdicts == ("won",)


@pytest.mark.parametrize(
    ("script", "outcome", "words"),
    [
        ("ww???ll", "unknown", "One of moves 2 to 5 lost"),
        ("www????", "unknown", "could be won after move 2."),
        ("w??????", "unknown", "could be won at the start."),
        ("????lll", "unknown", "was lost after move 4."),
        ("?" * 40, "unknown", "could not tell whether this game can be won"),
        ("??w?wl?", "mistake", "until move 5 "),
        ("??????w", "still winnable", "can still be won"),
        ("l??????", "unwinnable deal", "from the start"),
    ],
)
def test_unknowns_are_admitted_and_cost_few_searches(script, outcome, words, monkeypatch):
    start = sol.deal(sol.RUSSIAN, 16)
    game = played(start, solve(start).moves[: len(script) - 1])
    asked = []

    def scripted(position, _):
        asked.append(position)
        letter = script[game.positions.index(position)]
        return replace(solve(position), verdict={"w": "won", "l": "lost", "?": "unknown"}[letter])

    monkeypatch.setattr(searcher, "solve", scripted)
    found = review(game)
    assert found.outcome == outcome
    assert words in found.sentence
    assert len(set(asked)) == len(asked) <= 8


def test_a_review_needs_a_game_with_every_card():
    with pytest.raises(sol.SolitaireError, match="needs a played game"):
        review(sol.deal(sol.RUSSIAN, 1))
    with pytest.raises(sol.SolitaireError, match="partial"):
        review(sol.Game(sol.Position.from_text("Partial: yes\nAS", sol.RUSSIAN)))

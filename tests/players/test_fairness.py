"""No player, and no advice, depends on where the hidden cards really are."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice, permutations

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import solitaire as sol
from solitaire.coach import advice
from solitaire.players import sampling, suggestions
from solitaire.players.sampling import guesses
from tests.strategies import positions

players = sol.players


@pytest.fixture(autouse=True, scope="module")
def little_effort():
    """Fairness does not depend on how long they think."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sampling, "SEARCH", 500)
        patch.setattr(sampling, "EFFORT", 2_000)
        patch.setattr(advice, "EFFORT", 2_000)
        patch.setattr(suggestions, "SOLVER_EFFORT", 2_000)
        yield


def rearranged(position, seed):
    """The same table with its face-down cards and unseen stock shuffled together."""
    stock_is_hidden = not position.passes
    hidden = [card for pile in position.columns + position.reserves for card in pile.down]
    hidden += position.stock if stock_is_hidden else ()
    random.Random(seed).shuffle(hidden)
    columns, reserves = (
        tuple(pile._replace(down=tuple(hidden.pop() for _ in pile.down)) for pile in piles)
        for piles in (position.columns, position.reserves)
    )
    stock = tuple(hidden) if stock_is_hidden else position.stock
    return replace(position, columns=columns, reserves=reserves, stock=stock)


def choices_until_they_differ(one, other, player):
    """The moves made in two games, up to the one that shows a card that differs."""

    class Enough(BaseException):
        pass

    def record(start):
        turns = []

        def watched(view):
            if len(turns) == 8:
                raise Enough
            turns.append((view.to_text(), view.legal_moves(), player(view)))
            return turns[-1][2]

        try:
            players.play_out(start, watched, seed=7)
        except Enough:
            return turns
        return turns

    for mine, theirs in zip(record(one), record(other), strict=False):
        if mine[0] != theirs[0]:
            return
        yield mine[1:], theirs[1:]


def by_shared_dice(view):
    return random.choice(view.legal_moves())


@pytest.mark.parametrize(
    "player", [players.random, players.greedy, players.sampler, by_shared_dice]
)
@settings(max_examples=40)
@given(positions(max_moves=20), st.integers(0, 99))
@example(sol.deal("hawaiian", 1), 0)
def test_rearranging_the_hidden_cards_never_changes_a_choice(player, position, seed):
    other = rearranged(position, seed)
    assume(other != position and len(position.legal_moves()) > 1)
    for mine, theirs in choices_until_they_differ(position, other, player):
        assert mine == theirs
    if player is not by_shared_dice:
        assert player(position) == player(other)  # Even when handed the position itself.


def test_that_check_would_catch_a_choice_that_depends_on_hidden_cards():
    position = sol.deal("yukon", 1)
    truths = iter([position, rearranged(position, 1)])

    def cheat(view):
        moves = view.legal_moves()
        at_start = view.columns == position.view().columns
        return moves[0 if not at_start or next(truths) == position else -1]

    turns = choices_until_they_differ(position, rearranged(position, 1), cheat)
    assert any(mine != theirs for mine, theirs in turns)


@settings(max_examples=25)
@given(positions(max_moves=20), st.integers(0, 99))
@example(sol.deal("hawaiian", 1), 0)
def test_rearranging_the_hidden_cards_never_changes_advice(position, seed):
    assume(len(position.legal_moves()) < 40)
    assert sol.advise(position) == sol.advise(rearranged(position, seed))


@given(positions())
def test_every_guess_is_a_whole_deck_that_looks_like_the_view(position):
    for guess in islice(guesses(position.view()), 3):
        assert guess.view() == position.view()
        assert sol.Position.from_text(guess.to_text(), position.rules) == guess


def test_every_arrangement_is_guessed_equally_often():
    rules = sol.POCKET.but(ranks=3, layout=sol.Layout((0, 2), (4, 5)))
    view = sol.deal(rules, 1).view()
    counts = Counter(g.columns[1].down + g.stock for g in islice(guesses(view), 6_000))
    assert set(counts) == set(permutations(view.unseen))
    assert all(900 < count < 1_100 for count in counts.values())

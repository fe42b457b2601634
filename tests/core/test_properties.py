"""What holds for every position, of the known games and of random rules."""

import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire as sol
from solitaire.core.autoplay import safe_home_move
from solitaire.core.cards import UNKNOWN, deck
from solitaire.core.dead_ends import is_dead_end
from solitaire.core.moves import DEAL
from solitaire.core.piles import Pile
from tests.strategies import any_rules, positions, random_rules


def every_move(position):
    places = range(len(position.columns) + 2)
    return [DEAL, *(sol.Move(card, to) for card in deck(position.rules.ranks) for to in places)]


@settings(max_examples=200)
@given(positions())
def test_no_card_is_lost_or_doubled(position):
    cards = deck(position.rules.ranks)
    held = [card for column in position.columns for card in column.down + column.up]
    held += [*position.stock, *position.waste, *filter(position.is_home, cards)]
    assert Counter(held) == Counter(cards)
    assert all(column.up or not column.down for column in position.columns)


@settings(max_examples=200)
@given(positions())
def test_a_listed_move_plays_and_every_other_is_refused_with_a_reason(position):
    listed, text = position.legal_moves(), position.to_text()
    assert len(set(listed)) == len(listed)
    for move in every_move(position):
        if move in listed:
            assert position.why_not(move) is None
            assert position.play(str(move)) != position
        else:
            with pytest.raises(sol.IllegalMoveError, match=r"\w+ .*\.$"):
                position.play(move)
    assert position.to_text() == text


@given(positions(), st.integers(0, 999))
def test_no_refusal_depends_on_a_hidden_card(position, seed):
    hidden = [card for column in position.columns for card in column.down] + list(position.stock)
    random.Random(seed).shuffle(hidden)
    columns = tuple(Pile(tuple(hidden.pop() for _ in down), up) for down, up in position.columns)
    twin = replace(position, columns=columns, stock=tuple(hidden))
    for move in every_move(position):
        assert position.why_not(move) == twin.why_not(move)


@settings(max_examples=200)
@given(positions())
def test_text_round_trip(position):
    assert sol.Position.from_text(position.to_text(), position.rules) == position
    view = position.view()
    assert sol.View.from_text(view.to_text(), position.rules) == view
    assert {card for column in view.columns for card in column.down} <= {UNKNOWN}


@given(positions(max_moves=5))
def test_a_position_survives_pickling(position):
    assert pickle.loads(pickle.dumps(position)) == position


@given(any_rules)
def test_the_rule_sheet_gives_a_true_example(rules):
    onto = sol.Card(min(7, rules.ranks - 1), "spades")
    example = str(rules).split(f"{onto} takes ")[1].split(".")[0]
    named = set(example.replace(",", " ").split()) - {"or", "nothing"}
    assert named == {str(card) for card in deck(rules.ranks) if rules.fits(card, onto)}


def test_autoplay_never_costs_the_game():
    tested = Counter()

    @settings(max_examples=60)
    @given(random_rules(max_ranks=3, max_columns=4))
    def check(rules):
        # Random play soon loses, so walk along real wins.
        for number in (1, 2, 3):
            position = sol.deal(rules.but(foundations="cards"), number)
            for step in sol.solve(position).moves:
                if move := safe_home_move(position):
                    tested["won"] += 1
                    assert sol.solve(position.play(move)).verdict == "won"
                position = position.play(step)

    check()
    assert tested["won"] >= 200


def test_stuck_means_lost():
    tested = Counter()

    @settings(max_examples=100)
    @given(random_rules(max_ranks=3, max_columns=4))
    def check(rules):
        for number in (1, 2, 3):
            position = sol.players.play_out(sol.deal(rules, number), sol.players.random).position
            if is_dead_end(position):
                tested["with moves" if position.legal_moves() else "without"] += 1
                assert sol.solve(position).verdict == "lost"

    check()
    assert min(tested["with moves"], tested["without"]) >= 5

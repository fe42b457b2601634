"""What holds for every position, of the known games and of random rules."""

import pickle
import random
import re
from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire as sol
from solitaire.core.autoplay import safe_home_move
from solitaire.core.cards import UNKNOWN, deck
from solitaire.core.dead_ends import is_dead_end
from solitaire.core.moves import DEAL, REDEAL, LongMove, copies
from solitaire.core.piles import Pile
from solitaire.wording.narration import what_happened
from tests.strategies import any_rules, positions, random_rules


def every_move(position):
    """Every move of a card from each place where it shows, and the short spelling of them all."""
    places = range(-2, len(position.columns) + 2)
    moves = [
        DEAL,
        REDEAL,
        *(sol.Move(card, to) for card in deck(position.rules.ranks) for to in places),
    ]
    if position.rules.copies > 1:
        moves += [LongMove(*move, at) for move in moves[1:] for at in copies(position, move.card)]
    return moves


@settings(max_examples=200)
@given(positions())
def test_no_card_is_lost_or_doubled(position):
    held = [card for _, pile in position.piles() for card in pile.down + pile.up]
    assert Counter([*held, *position.stock]) == Counter(
        position.rules.faces * position.rules.copies
    )
    assert len(held) + len(position.stock) == 4 * position.rules.ranks * position.rules.decks
    assert all(pile.up or not pile.down for _, pile in position.piles())
    hidden = [card for _, pile in position.piles() for card in pile.down]
    hidden += [] if position.passes else position.stock
    assert Counter(position.view().unseen) == Counter(hidden)


@settings(max_examples=120)
@given(positions())
def test_a_listed_move_plays_and_every_other_is_refused_with_a_reason(position):
    listed, text, played = position.legal_moves(), position.to_text(), set()
    assert len(set(listed)) == len(listed)
    for move in every_move(position):
        if reason := position.why_not(move):
            assert move not in listed
            assert re.search(r"\w+ .*\.$", reason)
        else:
            assert move in listed or move.at
            played.add(position.checked(move))
    assert played == set(listed)
    for move in listed:
        assert position.checked(str(move)) == move
        done = position.play(move)
        assert done != position or position.rules.foundations in ("suits", "runs")
        assert what_happened(position, move, done)
    assert len({position.describe(move) for move in listed}) == len(listed)
    assert position.to_text() == text


@settings(max_examples=40)
@given(positions(), st.integers(0, 999))
def test_no_refusal_depends_on_a_hidden_card(position, seed):
    hidden = [card for _, pile in position.piles() for card in pile.down]
    stock = [] if position.passes and position.rules.allow else list(position.stock)
    hidden += stock
    random.Random(seed).shuffle(hidden)
    twin = position.with_piles(
        {
            at: Pile(tuple(hidden.pop() for _ in down), up)
            for at, (down, up) in position.piles()
            if down
        }
    )
    twin = replace(twin, stock=tuple(hidden) or position.stock)
    for move in every_move(position):
        assert position.why_not(move) == twin.why_not(move)


@settings(max_examples=200)
@given(positions())
def test_text_round_trip(position):
    assert sol.Position.from_text(position.to_text(), position.rules) == position
    view = position.view()
    assert sol.View.from_text(view.to_text(), position.rules) == view
    assert {card for _, pile in view.piles() for card in pile.down} <= {UNKNOWN}


@given(positions(max_moves=5))
def test_a_position_survives_pickling(position):
    both = position, position.legal_moves()
    assert pickle.loads(pickle.dumps(both)) == both


@given(any_rules)
def test_the_rule_sheet_gives_a_true_example(rules):
    onto = sol.Card(min(7, rules.ranks - 1), "spades")
    example = str(rules).split(f"{onto} takes ")[1].split(".")[0]
    named = set(example.replace(",", " ").split()) - {"or", "nothing"}
    assert named == {str(card) for card in deck(rules.ranks) if rules.fits(card, onto)}


def test_autoplay_never_costs_the_game():
    tested = Counter()

    @settings(max_examples=50)
    @given(random_rules(max_ranks=3, max_columns=4, max_decks=2))
    def check(rules):
        # Random play soon loses, so walk along real wins.
        for number in (1, 2, 3):
            position = sol.deal(rules.but(foundations="cards"), number)
            for step in sol.solve(position, 400).moves:
                if move := safe_home_move(position):
                    tested["won"] += 1
                    assert sol.solve(position.play(move), 400).verdict != "lost"
                position = position.play(step)

    check()
    assert tested["won"] >= 200


def test_stuck_means_lost():
    tested = Counter()

    @settings(max_examples=100)
    @given(random_rules(max_ranks=3, max_columns=4, max_decks=2))
    def check(rules):
        for number in (1, 2, 3):
            position = sol.players.play_out(sol.deal(rules, number), sol.players.random).position
            if is_dead_end(position):
                tested["with moves" if position.legal_moves() else "without"] += 1
                assert sol.solve(position).verdict == "lost"

    check()
    assert min(tested["with moves"], tested["without"]) >= 5

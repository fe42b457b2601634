"""Hypothesis strategies for games and positions."""

import random

from hypothesis import strategies as st

import solitaire as sol
from solitaire.core.building import Pairs
from solitaire.core.cards import deck
from solitaire.core.layout import ORDERS
from solitaire.core.rules import CHOICES

deal_numbers = st.integers(1, 40_000) | st.integers(1, 10**20)


@st.composite
def layouts(draw, cards, max_columns):
    down, up = [], []
    tallest = max(2, cards // 8)
    for _ in range(draw(st.integers(1, max_columns))):
        up.append(min(draw(st.integers(0, tallest)), cards - sum(down) - sum(up)))
        down.append(
            min(draw(st.integers(0, tallest)), cards - sum(down) - sum(up)) if up[-1] else 0
        )
    return sol.Layout(down, up, draw(st.sampled_from(ORDERS)))


@st.composite
def odd_builds(draw, ranks):
    """Any pairs at all, as a learner's own build function might allow."""
    dice = random.Random(draw(st.integers(0, 10**6)))
    cards = deck(ranks)
    chance = draw(st.sampled_from([1, 2, 3])) / len(cards)
    return Pairs(
        frozenset((a, b) for a in cards for b in cards if a != b and dice.random() < chance)
    )


@st.composite
def random_rules(draw, max_ranks=13, max_columns=9):
    ranks = draw(st.integers(3, max_ranks))
    fields = {key: draw(st.sampled_from(choices)) for key, choices in CHOICES.items()}
    if draw(st.integers(0, 4)) == 4:
        fields["build"] = draw(odd_builds(ranks))
    return sol.Rules(
        layout=draw(layouts(4 * ranks, max_columns)),
        wrap=draw(st.booleans()),
        take_back=draw(st.booleans()),
        draw=draw(st.integers(1, 4)),
        passes=draw(st.none() | st.integers(1, 3)),
        ranks=ranks,
        **fields,
    )


any_rules = st.sampled_from(list(sol.GAMES.values())) | random_rules()


@st.composite
def positions(draw, rules=any_rules, max_moves=60):
    """A deal, some way into a game of random moves."""
    position = sol.deal(draw(rules), draw(deal_numbers))
    dice = random.Random(draw(st.integers(0, 10**6)))
    for _ in range(draw(st.integers(0, max_moves))):
        if moves := position.legal_moves():
            position = position.play(dice.choice(moves))
    return position

"""Hypothesis strategies for games and positions."""

import random

from hypothesis import strategies as st

import solitaire as sol
from solitaire.core.building import Pairs, Starters
from solitaire.core.cards import deck
from solitaire.core.layout import ORDERS
from solitaire.core.rules import CHOICES

deal_numbers = st.integers(1, 40_000) | st.integers(1, 10**20)


@st.composite
def layouts(draw, cards, max_columns, orders):
    down, up = [], []
    tallest = max(2, cards // 8)
    for _ in range(draw(st.integers(1, max_columns))):
        up.append(min(draw(st.integers(0, tallest)), cards - sum(down) - sum(up)))
        down.append(
            min(draw(st.integers(0, tallest)), cards - sum(down) - sum(up)) if up[-1] else 0
        )
    return sol.Layout(down, up, draw(st.sampled_from(orders)))


@st.composite
def odd_builds(draw, ranks):
    """Any pairs at all, as a learner's own build function might allow."""
    dice = random.Random(draw(st.integers(0, 10**6)))
    cards = deck(ranks)
    chance = draw(st.sampled_from([1, 2, 3])) / len(cards)
    return Pairs(frozenset((a, b) for a in cards for b in cards if dice.random() < chance))


def not_column_2(view, move):
    return move.to != 2


def home_in_turn(view, move):
    """No card goes home while a space is open."""
    return not move.goes_home or all(up for _, up in view.columns) or "Fill the spaces first."


def short_groups_from_the_left(view, move):
    return move.is_deal or view.source(move).number < 3 or len(view.carried(move)) < 3


VETOES = [not_column_2, home_in_turn, short_groups_from_the_left]
# The rules that format 1 cannot state. Ask `random_rules` for just some of them with `extras`.
EXTRAS = ("decks", "cells", "reserves", "foundations", "groups", "spaces", "face_down", "allow")
EXTRAS += ("suits", "base", "redeals")


@st.composite
def random_rules(draw, max_ranks=13, max_columns=9, max_decks=4, extras=EXTRAS):
    """Any game. For small ones, lower the three limits. With `extras=()` it is of format 1."""
    ranks = draw(st.integers(3, max_ranks))
    choices = CHOICES | {"foundations": ("cards", "suits")}
    fields = {key: draw(st.sampled_from(each)) for key, each in choices.items()}
    if draw(st.integers(0, 4)) == 4:
        fields["build"] = draw(odd_builds(ranks))
    values = {
        "decks": st.integers(1, max_decks),
        "cells": st.integers(1, 3),
        "reserves": st.lists(st.integers(1, 3), min_size=1, max_size=2),
        "foundations": st.sampled_from(["runs", "none"]),
        "groups": st.integers(1, 4),
        "spaces": st.frozensets(st.sampled_from(deck(ranks)), min_size=1).map(Starters),
        "face_down": st.integers(0, 2),
        "suits": st.sampled_from([2, 1]),
        "base": st.integers(2, ranks),
        "redeals": st.integers(1, 3),
        "allow": st.sampled_from(VETOES),
    }
    fields |= {key: draw(values[key]) for key in extras if draw(st.integers(0, 3)) == 3}
    if fields["foundations"] != "cards":
        fields.pop("base", None)
    if "cells" in fields:
        fields["cells_dealt"] = draw(st.integers(0, fields["cells"]))
    if "reserves" in fields:
        fields["reserves_hidden"] = draw(st.booleans())
    cards = 4 * ranks * fields.get("decks", 1)
    cards -= fields.get("cells_dealt", 0) + sum(fields.get("reserves", ()))
    return sol.Rules(
        layout=draw(layouts(cards, max_columns, ORDERS if extras else ORDERS[:3])),
        wrap=draw(st.booleans()),
        take_back=draw(st.booleans()),
        draw=draw(st.integers(1, 4)),
        passes=draw(st.none() | st.integers(1, 3)),
        ranks=ranks,
        **fields,
    )


any_rules = st.sampled_from(list(sol.CATALOG.values())) | random_rules()
format_1_rules = st.sampled_from(list(sol.GAMES.values())) | random_rules(extras=())


@st.composite
def positions(draw, rules=any_rules, max_moves=60):
    """A deal, some way into a game of random moves."""
    position = sol.deal(draw(rules), draw(deal_numbers))
    dice = random.Random(draw(st.integers(0, 10**6)))
    for _ in range(draw(st.integers(0, max_moves))):
        if moves := position.legal_moves():
            position = position.play(dice.choice(moves))
    return position

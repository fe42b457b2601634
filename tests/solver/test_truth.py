"""The solver against a plain search on the engine, and against other programs' verdicts."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire as sol
from solitaire.solver.known_rules import kernel_understands, needs_twin_kernel
from solitaire.solver.solving import solve
from tests.solver.fuzz import ONE_DECK, check_large_game, check_small_game
from tests.solver.oracle import KINDS, TWIN_KINDS, tight_rules, wins
from tests.strategies import positions, random_rules

VERDICTS = json.loads((Path(__file__).parents[1] / "data" / "verdicts.json").read_text())

dice = st.integers(0, 10**9).map(random.Random)


@pytest.mark.parametrize("kind", KINDS)
def test_small_games_get_their_true_verdicts(kind):
    tally = Counter()

    @given(dice)
    @settings(max_examples=45)
    def check(dice):
        start = sol.deal(tight_rules(dice, **KINDS[kind]), dice.randint(1, 10**6))
        tally.update(check_small_game(start, dice, 1000, 40))

    check()
    assert min(tally["won"], tally["lost"]) >= 100
    if kind == "yukon":
        assert min(tally["lost in an easier game"], tally["won by the inexact search"]) >= 50


@pytest.mark.parametrize("kind", TWIN_KINDS)
def test_small_games_with_twins_or_redeals_get_their_true_verdicts(kind):
    dice, tally = random.Random(1), Counter()
    for number in range(1, 41):
        rules = tight_rules(dice, 3 if kind in ("decks", "redeals") else 4, **TWIN_KINDS[kind])
        assert kernel_understands(rules) and needs_twin_kernel(rules)
        tally += check_small_game(sol.deal(rules, number), dice, 600, 40)
    assert min(tally["won"], tally["lost"]) >= 100


@given(positions(random_rules(max_ranks=4, max_columns=5, max_decks=1), max_moves=20), dice)
def test_any_small_position_gets_its_true_verdict(position, dice):
    check_small_game(position, dice, 600, 10)


@given(positions(random_rules(max_decks=2) | st.sampled_from(ONE_DECK)))
def test_any_win_replays(position):
    found = solve(position, 3000)
    assert wins(position, found.moves) == (found.verdict == "won")
    assert 1 <= found.positions <= 3000


def test_no_move_leads_from_lost_to_won():
    tally = Counter()
    for rules in ONE_DECK:
        for number in range(1, 3):
            tally += check_large_game(sol.deal(rules, number), random.Random(number), 2000)
    assert tally.total() >= 100


@pytest.mark.parametrize("game", VERDICTS)
def test_reference_verdicts(game):
    known = VERDICTS[game]
    deals = set(range(known["first"], known["last"] + 1)) - set(known["unknown"])
    for number, verdict in sol.winnability(game, deals, jobs=1).verdicts.items():
        assert verdict == ("won" if number in known["won"] else "lost"), number
    for number in known["won"][:5]:
        start = sol.deal(game, number)
        assert wins(start, solve(start).moves)


@pytest.mark.parametrize(("number", "verdict"), [(25, "won"), (122, "won"), (185, "lost")])
def test_yukon_deals_that_need_the_later_searches(number, verdict):
    start = sol.deal(sol.YUKON, number)
    found = solve(start, 200_000)
    assert found.verdict == verdict
    assert wins(start, found.moves) == (verdict == "won")


@pytest.mark.filterwarnings("ignore:.*has no effect")
@pytest.mark.parametrize("stock", ["rows", "waste"])
@pytest.mark.parametrize("up", [[1] * 52, [0] * 52, [1, 0] * 26, [0] * 51 + [52], [52], [0]])
def test_extreme_layouts(up, stock):
    rules = sol.RUSSIAN.but(
        layout=sol.Layout([0] * len(up), up),
        build=lambda card, onto: True,
        spaces="any",
        stock=stock,
        take_back=True,
    )
    start = sol.deal(rules, 1)
    found = solve(start)
    assert wins(start, found.moves) == (found.verdict == "won")
    assert found.verdict == "won" or len(up) == 1

from itertools import product
from math import comb, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.surveys.intervals import Interval, Z, paired, wilson


@given(st.integers(1, 10**7), st.floats(0, 1))
def test_each_end_is_the_rate_that_would_put_the_count_z_deviations_away(total, share):
    won = round(share * total)
    for end in wilson(won, total):
        deviation = sqrt(total * end * (1 - end))
        assert abs(won - total * end) == pytest.approx(Z * deviation, rel=1e-5, abs=1e-9)


def test_no_wins_and_no_losses_reach_the_ends_exactly():
    assert wilson(0, 30) == (0, pytest.approx(Z**2 / (30 + Z**2)))
    assert wilson(30, 30).high == 1
    assert wilson(0, 30, unknown=30) == (0, 1)


def test_undecided_deals_widen_it_to_hold_every_way_that_they_could_fall():
    low, high = wilson(150, 200, unknown=20)
    assert (low, high) == (wilson(150, 200).low, wilson(170, 200).high)


@pytest.mark.parametrize("total", [30, 300])
def test_it_covers_the_true_rate_about_95_times_in_100(total):
    def coverage(rate):
        return sum(
            comb(total, won) * rate**won * (1 - rate) ** (total - won)
            for won in range(total + 1)
            if wilson(won, total).low <= rate <= wilson(won, total).high
        )

    covered = [coverage(step / 50) for step in range(1, 50)]
    assert min(covered) > 0.87
    assert 0.945 < sum(covered) / len(covered) < 0.96


@pytest.mark.parametrize("total", [15, 100])
@pytest.mark.parametrize("chances", [(0.02, 0.01), (0.1, 0), (0.3, 0.3), (0.5, 0.05), (0.7, 0.2)])
def test_the_paired_interval_covers_the_true_difference(total, chances):
    first, second = chances
    covered = 0
    for a, b in product(range(total + 1), repeat=2):
        if a + b <= total and paired(a, b, total).low <= first - second <= paired(a, b, total).high:
            ways = comb(total, a) * comb(total - a, b)
            covered += ways * first**a * second**b * (1 - first - second) ** (total - a - b)
    assert covered > 0.93


def test_full_agreement_on_a_few_deals_is_not_taken_for_certainty():
    low, high = paired(0, 0, 10)
    assert low == -high < -0.2


def test_narrow_intervals_print_more_decimals():
    assert str(Interval(0.00591, 0.16670)) == "0.6% to 16.7%"
    assert str(Interval(0.06621, 0.06719)) == "6.62% to 6.72%"
    assert str(Interval(0.000412, 0.000561)) == "0.041% to 0.056%"

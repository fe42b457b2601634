from array import array
from itertools import product

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire as sol
from solitaire.surveys.intervals import paired
from solitaire.surveys.results import Survey
from solitaire.surveys.trials import SolverTrial

greedy, random = sol.players.greedy, sol.players.random
EASY = sol.POCKET.but(spaces="any", name="Easy")


def survey_of(verdicts, rules=sol.POCKET):
    """A survey of deals 1, 2, ... from a letter each: w for won, l for lost, u for unknown."""
    outcomes = array("q", [figure for letter in verdicts for figure in ("wlu".index(letter), 1)])
    return Survey(SolverTrial(rules, 1), range(1, len(verdicts) + 1), outcomes, len(verdicts))


def test_each_deal_is_sorted_by_who_wins_it():
    found = survey_of("wwwllluuuww", EASY).versus(survey_of("wluwluwlull"))
    assert (found.only_first, found.only_second) == ((2, 10, 11), (4,))
    assert (found.both, found.neither, found.unknown, found.total) == (1, 1, 5, 11)
    assert found.gap == 2 / 11
    assert repr(found).startswith(
        "Of the same 11 deals, Easy alone wins 3, Pocket Russian alone wins 1, both win 1 and "
        "neither wins 1, with 5 undecided. The difference is +18.2 percentage points"
    )
    assert repr(found).endswith("These deals cannot tell which wins more.")


@given(st.lists(st.sampled_from(list(product("wlu", repeat=2))), min_size=1, max_size=4), st.data())
def test_the_interval_holds_however_the_undecided_deals_fall(pairs, data):
    pairs += data.draw(st.lists(st.sampled_from(list(product("wl", repeat=2))), max_size=30))
    first, second = zip(*pairs, strict=True)
    low, high = survey_of(first).versus(survey_of(second)).interval
    ways = [list(product(*(v.replace("u", "wl") for v in pair))) for pair in pairs]
    ends = [paired(w.count(("w", "l")), w.count(("l", "w")), len(w)) for w in product(*ways)]
    assert low == min(end.low for end in ends)
    assert high == max(end.high for end in ends)


def test_a_variant_against_its_parent():
    easy, parent = (sol.winnability(rules, range(1, 501)) for rules in (EASY, sol.POCKET))
    found, backward = easy.versus(parent), parent.versus(easy)
    assert not found.only_second  # More freedom cannot lose a deal.
    assert found.gap == pytest.approx(easy.rate - parent.rate)
    assert backward.interval == pytest.approx((-found.interval.high, -found.interval.low))
    assert repr(found).endswith("So Easy wins more.")
    assert repr(backward).endswith("So Easy wins more.")
    assert sol.solve(sol.deal(sol.POCKET, found.only_first[0])).verdict == "lost"


def test_pairing_sees_what_two_overlapping_intervals_would_miss():
    ahead, behind = survey_of("w" * 110 + "l" * 90), survey_of("w" * 100 + "l" * 100)
    assert ahead.interval.low < behind.rate
    assert ahead.versus(behind).interval.low > 0


def test_only_shared_deals_are_compared():
    one, two, three = (sol.winnability("pocket", range(n, n + 10)) for n in (1, 7, 20))
    assert one.versus(two).total == 4
    with pytest.raises(sol.SolitaireError, match="share no deals"):
        one.versus(three)
    with pytest.raises(sol.SolitaireError, match="needs another survey"):
        one.versus(0.5)


def test_it_says_when_the_tables_are_not_the_same():
    assert "layouts differ" in repr(survey_of("w").versus(survey_of("w", sol.DNIEPER)))
    assert "layouts differ" not in repr(survey_of("w").versus(survey_of("w", EASY)))


def test_a_race_gives_each_players_own_survey():
    race = sol.race("pocket", [random, greedy], range(1, 101), seed=3)
    alone = [sol.win_rate("pocket", player, range(1, 101), seed=3) for player in (random, greedy)]
    assert list(race) == alone
    assert race[1] is race["greedy"] is race[greedy]
    assert race.lead.first.won == max(survey.won for survey in alone)
    assert list(pd.DataFrame(race.rows()).player.unique()) == ["random", "greedy"]
    with pytest.raises(sol.SolitaireError, match='The players are "random" and "greedy"'):
        race["sampler"]


def test_players_are_told_apart_by_name():
    players = [lambda view: view.legal_moves()[0], lambda view: view.legal_moves()[-1]]
    assert [s.who for s in sol.race("pocket", players, [1])] == ["your player", "your player 2"]
    assert [s.who for s in sol.race("pocket", {"Ann": greedy, "Bo": greedy}, [1])] == ["Ann", "Bo"]

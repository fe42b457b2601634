import csv
import dataclasses
import itertools
import pickle
import tracemalloc

import joblib
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings

import solitaire as sol
from solitaire.solver import budget
from solitaire.solver.kernel.loading import as_bytes, dealer
from solitaire.solver.solving import decide
from solitaire.surveys import experiments as surveys
from solitaire.surveys.intervals import wilson
from tests.strategies import deal_numbers, format_1_rules

greedy = sol.players.greedy
DEALS = range(1, 201)


@pytest.fixture(scope="module")
def solved():
    # So small a budget that all three verdicts occur.
    return sol.winnability("russian", DEALS, max_positions=100)


@pytest.fixture(scope="module")
def played():
    return sol.win_rate(sol.POCKET, greedy, DEALS)


@pytest.fixture(scope="module")
def ceiling():
    return sol.winnability(sol.POCKET, DEALS)


def test_winnability_counts_the_solvers_verdicts():
    survey = sol.winnability("yukon", DEALS, max_positions=2_000)
    verdicts = {n: decide(sol.deal("yukon", n), 2_000)[0] for n in DEALS}
    assert survey.verdicts == verdicts
    for verdict in ("won", "lost", "unknown"):
        assert survey.deals(verdict) == [n for n in DEALS if verdicts[n] == verdict]
        assert getattr(survey, verdict) == len(survey.deals(verdict)) > 0
    assert survey.rate == survey.won / 200
    assert survey.interval == wilson(survey.won, 200, survey.unknown)
    assert (survey.rules, survey.label) == (sol.YUKON, "Yukon, all cards seen")
    assert not survey.interrupted


def test_win_rate_counts_the_players_games(played):
    won = [n for n in DEALS if sol.players.play_out(sol.deal("pocket", n), greedy).position.is_won]
    assert played.deals("won") == won
    assert (played.won, played.lost, played.unknown) == (len(won), 200 - len(won), 0)


def test_no_player_beats_the_ceiling(played, ceiling):
    assert set(played.deals("won")) < set(ceiling.deals("won"))


def test_the_sentence_has_the_counts(solved):
    for figure in (solved.won, solved.lost, solved.unknown, f"{solved.rate:.1%}", solved.interval):
        assert f" {figure}" in repr(solved)


@settings(max_examples=60)
@given(format_1_rules, deal_numbers)
def test_a_survey_searches_the_table_that_the_engine_deals(rules, number):
    start = sol.deal(rules, number)
    if not start.cards_home:  # A suit that is dealt finished goes home only inside the search.
        assert dealer(rules)(number) == as_bytes(start)
    (row,) = sol.winnability(rules, [number], max_positions=500, jobs=1).rows()
    assert (row["verdict"], row["positions"]) == decide(start, 500)


def test_a_survey_cannot_be_changed_but_can_be_kept(played):
    with pytest.raises(dataclasses.FrozenInstanceError):
        played.won = 200
    with pytest.raises(TypeError):
        played.verdicts[1] = "won"
    assert pickle.loads(pickle.dumps(played)) == played


def test_games_replay(played, ceiling):
    for row in played.rows()[:30]:
        game = played.game(row["deal"])
        assert game.number == row["deal"]
        assert game.position.is_won == (row["verdict"] == "won")
        assert (len(game.moves), game.position.cards_home) == (row["moves"], row["cards_home"])
    assert ceiling.game(ceiling.deals("won")[0]).position.is_won
    with pytest.raises(sol.SolitaireError, match="cannot be won, so there is no win to show"):
        ceiling.game(ceiling.deals("lost")[0])
    with pytest.raises(sol.SolitaireError, match="Deal 999 is not in this survey"):
        played.game("#999")


def test_a_player_that_has_changed_is_not_passed_off_as_the_one_surveyed():
    style = [greedy]
    survey = sol.win_rate("yukon", lambda view: style[0](view), [1])
    style[0] = sol.players.random
    with pytest.raises(sol.SolitaireError, match="has changed since the survey"):
        survey.game(1)


def test_batches_and_running_figures(played):
    wins = [verdict == "won" for verdict in played.verdicts.values()]
    assert played.batches(30) == [sum(wins[at : at + 30]) for at in range(0, 180, 30)]
    assert played.running(50) == (sum(wins[:50]) / 50, wilson(sum(wins[:50]), 50))
    with pytest.raises(sol.SolitaireError, match="from 1 to 200"):
        played.batches(201)


def test_rows_suit_pandas_and_match_the_csv(solved, played, tmp_path):
    for survey in (solved, played):
        survey.to_csv(tmp_path / "deals.csv")
        frame = pd.DataFrame(survey.rows())
        pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "deals.csv"), frame)
        assert list(frame.deal) == list(DEALS)
        assert (frame.verdict == "won").sum() == survey.won


def test_the_csv_tells_excel_that_it_is_utf_8(tmp_path):
    sol.winnability(sol.POCKET.but(name="Jörg ♠"), [1]).to_csv(tmp_path / "deals.csv")
    text = (tmp_path / "deals.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeffgame,") and "Jörg ♠" in text


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", '=HYPERLINK("x","♠, y")'])
def test_a_name_stays_text_in_a_spreadsheet(name, tmp_path):
    (survey,) = sol.race(sol.POCKET.but(name=name), {name: greedy}, [10**20])
    survey.to_csv(tmp_path / "deals.csv")
    with open(tmp_path / "deals.csv", encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["game"], row["player"], row["deal"]) == (f"'{name}", f"'{name}", str(10**20))
    assert survey.rows()[0]["game"] == name


@pytest.mark.parametrize(
    "deals", [[3, 5, 7], {7, 5, 3}, np.array([3, 5, 7]), iter([3, 5, 7]), ["#3", 5, "7"]]
)
def test_deals_come_in_any_collection(deals):
    assert list(sol.win_rate("pocket", greedy, deals).verdicts) == [3, 5, 7]


@pytest.mark.parametrize(
    ("deals", "cause"),
    [
        (1000, r"such as range\(1, 1001\)"),
        ("123", "must be deal numbers"),
        ([], "no deals"),
        (range(5, 5), "no deals"),
        (range(100), r"start at 1: try range\(1, 101\)"),
        (range(-5, 5), "deal number must be"),
        (range(10**20, 10**20 + 2), "deal number must be"),
        ([1, 2.5], "not 2.5"),
        ([4, 7, 4], "Deal 4 is listed more than once"),
        (range(1, 10**20), "at most 10,000,000 deals"),
        (itertools.repeat(1), "at most 10,000,000 deals"),
    ],
)
def test_bad_deals_are_refused(deals, cause):
    with pytest.raises(sol.SolitaireError, match=cause):
        sol.winnability("pocket", deals)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: sol.winnability("rusian", [1]), 'Did you mean "russian"'),
        (lambda: sol.winnability("pocket", [1], max_positions=0), "max_positions"),
        (lambda: sol.winnability("pocket", [1], jobs=0), "jobs"),
        (lambda: sol.win_rate("pocket", "greedy", [1]), "A player is a function"),
        (lambda: sol.win_rate("pocket", greedy, [1], seed=0.5), "seed"),
        (lambda: sol.race("pocket", greedy, [1]), "players must be a list"),
        (lambda: sol.race("pocket", [], [1]), "at least one player"),
        (lambda: sol.race("pocket", itertools.repeat(greedy), [1]), "at most 20 players"),
        (lambda: sol.winnability("pocket", [1]).deals("drawn"), "is not a verdict"),
    ],
)
def test_bad_arguments_are_refused(call, cause):
    with pytest.raises(sol.SolitaireError, match=cause):
        call()


def test_workers_are_no_more_than_memory_holds(monkeypatch):
    asked = []
    answers = surveys.answers
    monkeypatch.setattr(joblib, "effective_n_jobs", lambda jobs: 8)
    monkeypatch.setattr(surveys, "answers", lambda *args: asked.append(args[2]) or answers(*args))
    monkeypatch.setattr(budget, "free_memory", lambda: 3 * 10**6 * budget.COMPILED.bytes_a_position)
    sol.winnability("pocket", [1], max_positions=10**6)
    assert asked == [3]
    with pytest.raises(sol.LimitError, match="memory"):
        sol.winnability("pocket", [1], max_positions=10**6, jobs=4)


def test_memory_grows_only_by_the_results():
    def peak(count):
        tracemalloc.start()
        try:
            sol.winnability(sol.POCKET, range(1, count), max_positions=1, jobs=1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(100)
    # One of Python's own tables may happen to grow during a run, but not during two.
    grown = min(peak(4_500), peak(4_500)) - peak(500)
    assert grown < 4_000 * 48  # Two numbers a deal, and one copy of them.

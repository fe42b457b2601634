"""The players and every kind of help, under the rules that the first 14 games do not use."""

from itertools import count

import pytest

import solitaire as sol
from solitaire.players.suggestions import suggestions
from solitaire.solver import best_first, hints
from solitaire.solver.review import review
from solitaire.solver.solving import interactive_budget
from tests.solver.oracle import truth
from tests.solver.test_hints import follow
from tests.strategies import not_column_2

SMALL = sol.POCKET.but(ranks=3, layout=sol.Layout((0, 1, 1, 2), (2, 2, 2, 2)))
FEWER = sol.Layout((1, 1, 1), (2, 2, 2))
GAMES = {
    "cells": SMALL.but(
        cells=1, groups="none", spaces="none", layout=sol.Layout((3, 3, 3), (1, 1, 1))
    ),
    "reserves": SMALL.but(layout=FEWER, reserves=3, reserves_hidden=True),
    "decks": SMALL.but(decks=2, layout=sol.Layout((4, 4, 4, 4), (2, 2, 2, 2)), spaces="none"),
    "runs": SMALL.but(foundations="runs", build="alternate-color"),
    "none": SMALL.but(foundations="none", spaces="any"),
    "groups": SMALL.but(groups=2, face_down=1),
    "spaces": SMALL.but(spaces=lambda card: card.color == "red"),
    "allow": SMALL.but(allow=not_column_2, layout=sol.Layout((1, 1, 2), (2, 3, 3))),
}


@pytest.mark.parametrize("key", GAMES)
def test_hints_players_and_advice_all_win(key, monkeypatch):
    monkeypatch.setattr("solitaire.players.suggestions.SOLVER_EFFORT", 2_000)
    monkeypatch.setattr("solitaire.coach.advice.EFFORT", 2_000)
    rules = GAMES[key]
    start = sol.deal(rules, hints.winnable_deal(rules, count(1)))
    follow(hints.Guide(), sol.Game(start), autoplay=True)
    assert {option.move for option in sol.advise(start)} == {*start.legal_moves()}
    race = sol.race(rules, [sol.players.random, sol.players.greedy], range(1, 13), jobs=1)
    won = {number for survey in race for number in survey.deals("won")}
    assert sol.winnability(rules, won).won == len(won)


@pytest.mark.parametrize("key", GAMES)
def test_a_review_and_a_trap_find_the_losing_move(key):
    for number in range(1, 200):
        start = sol.deal(GAMES[key], number)
        verdicts = hints.verdicts_after(start, max_positions=150)
        if {*verdicts.values()} == {"won", "lost"}:
            break
    bad, game = next(move for move in verdicts if verdicts[move] == "lost"), sol.Game(start)
    game.play(bad)
    assert not truth(game.position, 100_000)[game.position]
    found = review(game)
    assert (found.mistake, verdicts[found.better]) == (0, "won")
    assert verdicts[sol.trap(start).solution[0]] == "won"


def test_effects_tell_cells_and_reserves():
    rules = sol.RUSSIAN.but(layout=sol.Layout((0, 0), (1, 1)), cells=2, reserves=1)
    table = sol.few_cards(rules, "<2C> 9H", "5S 9C", cells="8H", reserves="8C")
    does = [sol.players.effects(table, move) for move in ("9C>C", "8H>1", "8C>2")]
    assert [(each.fills_cell, each.frees_cell, each.from_reserve) for each in does] == [
        (True, False, False),
        (False, True, False),
        (False, False, True),
    ]
    assert not sol.players.greedy(table).goes_to_cell


def test_help_with_the_largest_and_slowest_game_keeps_to_its_budget(monkeypatch):
    searched, solve = [], best_first.BestFirst.solve

    def counting(search, start, max_positions):
        searched.append(max_positions)
        return solve(search, start, 1)._replace(positions=max_positions)

    monkeypatch.setattr(best_first.BestFirst, "solve", counting)
    start = sol.deal(sol.CATALOG["quadruple-yukon"].but(allow=lambda view, move: True), 1)
    for call in [
        lambda: hints.Guide().solution(start),
        lambda: hints.verdicts_after(start),
        lambda: hints.winnable_deal(start.rules, count(1)),
        lambda: review(sol.Game(start)),
        lambda: suggestions(start, [], 4),
        lambda: sol.advise(start),
        lambda: sol.players.sampler(start),
    ]:
        searched.clear()
        call()
        assert 0 < sum(searched) <= 1.01 * interactive_budget(start.rules) < 50_000

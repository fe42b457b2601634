"""The kernel gets only the rules that it knows. Any others get the general search."""

import random
from collections import Counter
from dataclasses import dataclass, fields
from functools import cached_property

import pytest

import solitaire as sol
from solitaire.core.cards import deck
from solitaire.core.rules import CHOICES
from solitaire.solver.best_first import BestFirst
from solitaire.solver.detours import without_detours
from solitaire.solver.hints import Guide
from solitaire.solver.known_rules import UNDERSTOOD, kernel_understands
from tests.solver.fuzz import check_small_game
from tests.solver.oracle import GENERAL_KINDS, KINDS, TINY, tight_rules, truth, wins


@dataclass(frozen=True)
class WithColorInSpaces(sol.Rules):
    space_color: str = "red"

    @cached_property
    def column_rule(self):
        cards = [card for card in deck(self.ranks) if card.color == self.space_color]
        return super().column_rule._replace(starts=frozenset(cards))


def test_every_field_and_choice_of_the_rules_is_accounted_for():
    assert set(UNDERSTOOD) == {field.name for field in fields(sol.Rules)}
    for key, choices in CHOICES.items():
        assert all(kernel_understands(sol.GAMES["kiev"].but(**{key: each})) for each in choices)
    assert all(map(kernel_understands, sol.CATALOG.values()))


def test_a_value_or_a_field_that_is_not_listed_is_not_understood(monkeypatch):
    monkeypatch.setitem(UNDERSTOOD, "spaces", [("kings",)])
    assert not kernel_understands(sol.RUSSIAN.but(spaces="any"))
    monkeypatch.delitem(UNDERSTOOD, "wrap")
    assert not kernel_understands(sol.RUSSIAN)


def test_a_new_rule_is_played_by_and_not_ignored():
    rules = WithColorInSpaces(**{field.name: getattr(TINY, field.name) for field in fields(TINY)})
    survey = sol.winnability(rules, range(1, 13))
    assert survey.versus(sol.winnability(TINY, range(1, 13))).only_first
    for number, verdict in survey.verdicts.items():
        start = sol.deal(rules, number)
        assert verdict == ("won" if truth(start, 100_000)[start] else "lost")
        assert wins(start, Guide(100_000).solution(start).moves) == (verdict == "won")


@pytest.mark.parametrize("kind", GENERAL_KINDS)
def test_games_beyond_the_kernel_get_their_true_verdicts(kind):
    dice, tally = random.Random(1), Counter()
    for number in range(1, 61):
        rules = tight_rules(dice, 3, **GENERAL_KINDS[kind])
        assert not kernel_understands(rules)
        tally += check_small_game(sol.deal(rules, number), dice, 200, 4)
    assert min(tally["won"], tally["lost"]) >= 30


def test_the_general_search_gives_true_verdicts_in_the_kernels_games():
    dice, tally = random.Random(1), Counter()
    for number, kind in enumerate([*KINDS.values()] * 7, 1):
        rules = tight_rules(dice, **kind)
        known = truth(sol.deal(rules, number), 200)
        for position in dice.sample(list(known), min(3, len(known))):
            found = BestFirst(rules).solve(position, 100_000)
            assert found.verdict == ("won" if known[position] else "lost")
            assert wins(position, found.line()) == known[position]
            tally[found.verdict] += 1
    assert min(tally["won"], tally["lost"]) >= 30


def test_the_general_search_wins_a_full_deal_and_keeps_to_its_budget():
    start = sol.deal("mississippi", 1)
    search = BestFirst(start.rules)
    found = search.solve(start, 20_000)
    tidy = without_detours(start, found.line())
    assert wins(start, found.line())
    assert wins(start, tidy)
    assert len(tidy) < len(found.line())
    assert search.decide(start, found.positions - 1) == ("unknown", found.positions - 1)

"""`sweep` and `what_matters`: many variants of a game on the same deals."""

from dataclasses import fields, replace

import pytest

import solitaire as sol
from solitaire.surveys.trials import SolverTrial

pytestmark = pytest.mark.filterwarnings("error::solitaire.wording.notes.SolitaireNote")

DEALS = range(1, 41)


@pytest.fixture(scope="module")
def ranking():
    return sol.what_matters("pocket", DEALS, jobs=1)


def test_a_sweep_is_a_survey_for_each_value():
    found = sol.sweep("pocket", "Face down", iter([2, 0, 1]), DEALS, jobs=1)
    assert list(found) == [sol.winnability(sol.POCKET.but(face_down=k), DEALS) for k in (2, 0, 1)]
    assert found[0].won > found[2].won
    assert [(row["face_down"], row["won"]) for row in found.rows()] == [
        (k, found[k].won) for k in (2, 0, 1)
    ]
    assert [line.split()[1] for line in repr(found).splitlines()[2:]] == [
        f"{survey.rate:.1%}" for survey in found
    ]
    curve = found.chart().figure.axes[0].lines[0]
    assert curve.get_xydata().tolist() == [[k, found[k].rate] for k in range(3)]
    assert sol.chart(found).text.count("can be won") == 3


def test_a_sweep_takes_words_functions_and_labels():
    def red(card):
        return card.color == "red"

    found = sol.sweep(
        "pocket", "spaces", ["any", red, lambda card: card.code == "AS"], DEALS, jobs=1
    )
    assert found.labels == ("any", "red", "spaces 3")
    assert found["any"].won > found[red].won > found["spaces 3"].won
    bars = found.chart().figure.axes[0].patches
    assert [bar.get_height() for bar in bars] == [survey.rate for survey in found]
    named = sol.sweep("pocket", "spaces", {"$\\oops$": red}, DEALS, jobs=1)
    assert named["$\\oops$"] == found[red]
    assert "image/png" in named._repr_mimebundle_()[0]


@pytest.mark.parametrize(
    ("field", "values", "words"),
    [
        ("free cells", [1], '"cells"'),
        ("name", ["a"], "a rule to vary"),
        ("cells", 3, "must be a list"),
        ("spaces", "any", "must be a list"),
        ("cells", [], "at least one"),
        ("cells", [1, 1], "more than once"),
        ("cells", [1, 99], "cells"),
        ("groups", range(1, 10**12), "at most 60"),
    ],
)
def test_a_bad_sweep_is_explained(field, values, words):
    with pytest.raises(sol.SolitaireError, match=words):
        sol.sweep("pocket", field, values, DEALS)


def test_each_effect_is_what_its_own_code_gives(ranking):
    assert ranking.base == sol.winnability("pocket", DEALS)
    for effect in ranking:
        alone = sol.winnability(eval(f"sol.POCKET.but({effect.code})"), DEALS, jobs=1)
        assert effect.difference == alone.versus(ranking.base)
        assert ranking[effect.code] is ranking[effect.words] is effect
        assert effect.code in repr(ranking)
    gaps = [row["gap"] for row in ranking.rows()]
    assert gaps == sorted(gaps, reverse=True)
    assert ranking[0].difference.gap > 0 > ranking[-1].difference.gap
    bars = ranking.chart().figure.axes[0].patches
    assert [bar.get_width() / 100 for bar in bars] == pytest.approx(gaps)
    with pytest.raises(sol.SolitaireError, match="cells=1"):
        ranking["cells=9"]


@pytest.mark.parametrize("key", ["russian", "klondike", "panopticon", "applegate", "hawaiian"])
def test_each_change_is_of_one_rule_and_keeps_the_cards(key):
    def cards(rules):
        table = sol.deal(rules, 1)
        return [down + up for down, up in table.columns + table.reserves], table.stock

    rules = sol.CATALOG[key]
    ranking = sol.what_matters(rules, [1], max_positions=1, jobs=1)
    changes = [(effect.code.partition("=")[0], effect.survey.rules) for effect in ranking]
    assert len({changed for _, changed in changes}) == len(changes) > 12
    for field, changed in changes:
        differ = [
            each.name
            for each in fields(rules)
            if each.compare and getattr(rules, each.name) != getattr(changed, each.name)
        ]
        assert differ == [field]
        assert cards(replace(changed, suits=4)) == cards(rules)
    assert {"suits", "redeals"} <= {field for field, _ in changes}
    assert any(field == "base" for field, _ in changes) == (rules.foundations == "cards")
    assert any(field == "draw" for field, _ in changes) == (key == "klondike")


@pytest.mark.parametrize(
    "experiment",
    [
        lambda deals: sol.sweep("pocket", "cells", [0, 1], deals, jobs=1),
        lambda deals: sol.what_matters("pocket", deals, jobs=1),
    ],
)
def test_a_stop_leaves_every_variant_the_same_deals(experiment, monkeypatch):
    whole, search = experiment(range(1, 6)), SolverTrial.__call__

    def stopping(trial, number):
        if number == 6 and trial.rules.cells:
            raise KeyboardInterrupt
        return search(trial, number)

    monkeypatch.setattr(SolverTrial, "__call__", stopping)
    stopped = experiment(DEALS)
    assert stopped.rows() == whole.rows()
    assert sol.last_stopped() is stopped
    assert all("Interrupted" in repr(each) for each in (stopped, *stopped))
    assert "Interrupted" in stopped.chart().figure.axes[0].get_xlabel()


@pytest.mark.parametrize(
    ("field", "values", "same"), [("face_down", [0, 1], True), ("ranks", [5, 6], False)]
)
def test_deals_are_called_the_same_only_if_their_cards_are(field, values, same):
    found = sol.sweep("pocket", field, values, [1, 2])
    first, second = found
    for words in (repr(found), found.chart().figure.axes[0].get_xlabel(), first.versus(second)):
        assert ("the same" in str(words)) == same

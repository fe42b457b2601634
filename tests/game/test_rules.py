"""Making variants, and being told what is wrong with them."""

import pickle
import re

import pytest
from hypothesis import given, settings

import solitaire as sol
from solitaire.game.catalog import known_game
from solitaire.game.family import as_python
from solitaire.wording.notes import SolitaireNote
from tests.strategies import VETOES, random_rules

NAMED = {**sol.CATALOG, "pocket": sol.POCKET}
idle_changes = pytest.mark.filterwarnings("ignore:.*has no effect|The build function")


def by_suit(card, onto):
    return card.suit == onto.suit and onto.rank == card.rank + 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"space": "any"}, 'Did you mean "spaces"?'),
        ({"spaces": "kinsg"}, 'Did you mean "kings"?'),
        ({"build": 3}, "3 is not a choice for build"),
        ({"wrap": "maybe"}, "wrap must be True or False"),
        ({"draw": 0}, "draw must be a whole number from 1 to 52"),
        ({"passes": True}, "passes"),
        ({"ranks": 5}, "needs 52 cards, but the deck has 20. sol.POCKET"),
        ({"layout": sol.Layout((5,) * 6, (5,) * 6)}, "This layout needs 60 cards"),
        ({"layout": (1, 2)}, "layout must be a sol.Layout"),
        ({"name": "two\nlines"}, "one line"),
        ({"build": lambda card, onto: 1 / (onto.rank - 3)}, "card=A♣ and onto=3♣: ZeroDivision"),
        ({"build": lambda card, onto: None}, "lack a return"),
    ],
)
def test_a_mistake_is_named(changes, message):
    with pytest.raises(sol.RulesError, match=re.escape(message)):
        sol.RUSSIAN.but(**changes)


@pytest.mark.parametrize(
    ("down", "up", "message"),
    [
        ((1, 1), (1,), "down lists 2 columns and up lists 1"),
        ((1,), (0,), "Column 1 has face-down cards"),
        ((), (), "at least one column"),
        ((-1,), (1,), "whole number"),
        (7, 7, "a number for each column"),
        (range(10**9), (1,), "at most 52 columns"),
    ],
)
def test_a_bad_layout_is_named(down, up, message):
    with pytest.raises(sol.SolitaireError, match=message):
        sol.Layout(down, up)


def test_spelling_is_forgiven():
    assert sol.RUSSIAN.but(build="Alternate Colour") == sol.YUKON
    assert sol.RUSSIAN.but(Take_Back="no", takeback="no") == sol.RUSSIAN
    assert sol.deal("Russian Solitaire", 1) == sol.deal(sol.RUSSIAN, 1)
    assert sol.deal("russian spider", 1).rules == sol.UKRAINIAN
    with pytest.raises(sol.RulesError, match='Did you mean "dnieper"'):
        sol.deal("dneiper", 1)


@idle_changes
def test_a_function_becomes_its_pairs():
    one = sol.RUSSIAN.but(build=by_suit)
    other = sol.RUSSIAN.but(build=lambda card, onto: by_suit(card, onto))
    assert one == other
    assert hash(one) == hash(other)
    assert pickle.loads(pickle.dumps(other)) == one
    assert one.but(wrap=True, direction="up-or-down").takes == sol.RUSSIAN.takes


@idle_changes
def test_a_known_game_is_recognized_by_how_it_plays():
    disguised = sol.RUSSIAN.but(
        name="Mine",
        build=by_suit,
        wrap=True,
        stock="waste",
        draw=3,
        layout=sol.Layout(sol.RUSSIAN.layout.down, sol.RUSSIAN.layout.up, "rows"),
    )
    assert known_game(disguised).name == "Russian"
    assert known_game(sol.RUSSIAN.but(spaces="any")) is None
    assert [known_game(game).name for game in NAMED.values()] == [g.name for g in NAMED.values()]


def test_a_comparison_holds_only_the_differences():
    assert [row[0] for row in sol.compare("russian", "yukon").rows] == ["Building"]
    assert sol.compare(sol.KLONDIKE.but(ranks=10), "klondike").rows[0][0] == "Deck"
    assert sol.compare("russian", "russian").rows == (("All rules", "The same.", "The same."),)


def test_two_functions_that_share_the_sheets_example_still_differ():
    one = sol.RUSSIAN.but(build=lambda card, onto: (card.rank, onto.rank) == (1, 2))
    other = sol.RUSSIAN.but(build=lambda card, onto: (card.rank, onto.rank) == (3, 2))
    assert sol.compare(one, other).rows[0][1:] == (
        "2♣ takes A♣, A♦, A♥ or A♠.",
        "2♣ takes 3♣, 3♦, 3♥ or 3♠.",
    )


def test_a_name_stays_text_in_html():
    html = sol.RUSSIAN.but(name="<b>$5 & up$")._repr_mimebundle_()["text/html"]
    assert "&lt;b&gt;$5 &amp; up$" in html


@pytest.mark.parametrize(
    ("word", "field"), [("deck", "ranks"), ("recycles", "passes"), ("columns", "layout")]
)
def test_another_word_for_a_field_leads_to_it(word, field):
    with pytest.raises(sol.RulesError) as refusal:
        sol.RUSSIAN.but(**{word: 2})
    assert re.findall(r'"(\w+)"', str(refusal.value).split("Choose")[0]) == [word, field]


def test_a_far_word_gets_no_guess():
    with pytest.raises(sol.RulesError) as refusal:
        sol.RUSSIAN.but(jokers=2)
    assert "?" not in str(refusal.value)


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (sol.RUSSIAN, {"passes": 2}),
        (sol.RUSSIAN, {"stock": "waste"}),
        (sol.DNIEPER, {"draw": 3}),
        (sol.RUSSIAN, {"wrap": True, "build": by_suit}),
        (sol.RUSSIAN, {"direction": "up-or-down", "build": by_suit}),
        (sol.RUSSIAN, {"build": lambda card, onto: ...}),
        (sol.RUSSIAN, {"build": lambda card, onto: "no"}),
        (sol.RUSSIAN, {"build": lambda card, onto: card.suit == "Hearts"}),
    ],
)
def test_a_change_that_does_not_do_what_it_seems_to_gets_a_note(game, changes):
    with pytest.warns(SolitaireNote, match=next(iter(changes))) as notes:
        assert game.but(**changes) != game
    assert len(notes) == 1


@pytest.mark.filterwarnings("error")
def test_a_change_that_works_gets_no_note():
    assert sol.DNIEPER.but(stock="waste", passes=2).passes == 2
    assert sol.GAMES["klondike3"].but(stock="rows", draw=1).draw == 1
    assert sol.DNIEPER.but(build=lambda card, onto: card.rank % 2).fits("AS", "5H")


@idle_changes
@settings(max_examples=40)
@given(random_rules())
def test_the_line_of_python_makes_the_variant(rules):
    rules = rules.but(name='Say "é"')
    for parent in (sol.RUSSIAN, sol.GAMES["klondike3"], sol.POCKET):
        made = eval(as_python(rules, parent), {"sol": sol} | {f.__name__: f for f in VETOES})
        assert (made, made.name) == (rules, rules.name)


def test_a_regular_building_function_is_written_in_short():
    rules = sol.RUSSIAN.but(build=lambda a, b: a.color != b.color and b.rank - a.rank in (1, 2))
    line = as_python(rules, sol.RUSSIAN)
    assert eval(line, {"sol": sol}) == rules
    assert len(line) < 120


@pytest.mark.parametrize("game", NAMED.values(), ids=NAMED)
def test_the_line_of_python_gives_a_known_game_its_name(game):
    unnamed = game.but(name="Russian variant")
    assert eval(as_python(unnamed, sol.RUSSIAN), {"sol": sol}).name == game.name

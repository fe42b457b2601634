"""Following the board's advice always comes to an end, and only where there is no way forward."""

import random

import pytest
from hypothesis import given, settings

import solitaire as sol
from solitaire.coach.answers import fair_advice
from solitaire.players.suggestions import suggestions
from tests.dead_ends import DEAD_END, WIDE_DEAD_END
from tests.strategies import positions, random_rules

# The same games, but not learned, so that their advice comes from guesses.
OTHER_YUKON = sol.YUKON.but(layout=sol.Layout((0, 1, 2, 3, 4, 5, 6), (2, 5, 5, 5, 5, 5, 4)))
OTHER_DNIEPER = sol.DNIEPER.but(layout=sol.Layout((0,) * 7, (4,) * 7))
each_yukon = pytest.mark.parametrize("rules", [sol.YUKON, OTHER_YUKON], ids=["learned", "other"])

TAKE_BACK_WINS = """
Foundations: C-K D-4 H-2 S-4
<8D> <7D> <8H> <8S> <7S> <6S> 6D 5S
<7H> <6H> <5D> <5H> <3H> 4H
<QS> <JS> <TS> <9S> <QD> <JD> <TD> 9D
<QH> <JH> <TH> 9H
KS
KD
KH
"""
ONE_GOOD_MOVE = """
Foundations: C-A D-A H-0 S-0
KH
<4C> 7H 5S 3D 2S 9S TS
<TD> 8S 7D
<JH> <JC> <3H> 8C TC 4S 6H
<7S> <JD> <QS> TH 9C 5D 6D 5C 4D 3C KS QH JS
<7C> <9D> <6S> <AS> <8D> KC 5H 4H 3S 2H
<KD> <QD> <9H> <2C> <6C> <QC> AH 2D 8H
"""


@pytest.fixture(autouse=True, scope="module")
def little_effort():
    """Coming to an end does not depend on how long the adviser thinks."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("solitaire.players.suggestions.SOLVER_EFFORT", 2_000)
        patch.setattr("solitaire.coach.advice.EFFORT", 2_000)
        yield


def follow(tables, most):
    """Play the first suggestion until there is none. Gives the number of moves."""
    for moves in range(most + 1):
        if not (best := suggestions(tables[-1], tables, 1)):
            return moves
        tables.append(tables[-1].play(best[0].move))
    pytest.fail(f"The advice went on for over {most} moves.")


@each_yukon
def test_in_a_dead_end_the_advice_ends_though_moves_are_left(rules):
    tables = [sol.View.from_text(DEAD_END, rules)]
    follow(tables, 130)
    assert tables[-1].legal_moves()


@pytest.mark.parametrize("rules", [sol.DNIEPER, OTHER_DNIEPER], ids=["learned", "other"])
def test_a_king_taken_back_from_a_won_game_is_followed_by_its_suit(rules):
    start = sol.deal("dnieper", 2)
    game = sol.Game(start)
    for move in [*sol.solve(start).moves, "KS>1"]:
        game.play(move)
    tables = [table.under(rules) for table in game.positions]
    assert follow(tables, 12) == 12
    assert tables[-1].is_won


def test_a_suit_taken_back_in_mid_game_goes_home_again():
    game = sol.Game(sol.deal("dnieper", 2))
    for move in sol.solve(game.start).moves:
        game.play(move)
        table = game.position
        if back := [m for m in table.legal_moves() if m.card and table.is_home(m.card)]:
            break
    game.play(back[0])
    tables = [table.under(OTHER_DNIEPER) for table in game.positions]
    follow(tables, 80)
    assert tables[len(game.positions) + 11].cards_home == game.position.cards_home + 1
    assert tables[-1].is_won


def test_the_same_cards_in_another_space_are_the_same_position():
    rules = sol.RUSSIAN.but(ranks=3, layout=sol.Layout((0,) * 3, (4,) * 3))
    table = sol.Position.from_text("Foundations: C-3 D-3 H-3\n3S AS 2S\n:\n:", rules)
    shifts = [option for option in sol.advise(table) if option.move.card.rank == 3]
    assert [option.repeats for option in shifts] == [True, True]


def test_going_back_is_advised_when_that_is_the_way_on():
    rules = sol.YUKON.but(ranks=3, layout=sol.Layout((0,) * 3, (4,) * 3))
    text = "Foundations: C-A D-A S-A\n<AH> <2H> <2D> <3C> <3S> 3H\n3D 2C\n2S"
    start = sol.Position.from_text(text, rules.but(spaces="none"))
    tables = [start, start.play("2C>1")]
    tables += [start.play(move) for move in start.legal_moves()]
    assert suggestions(tables[1], tables, 1)


@pytest.mark.parametrize("times", [1, 2, 70])
def test_a_card_is_taken_back_if_that_wins_however_often_it_went_home(times):
    game = sol.Game(sol.Position.from_text(TAKE_BACK_WINS, "klondike"))
    for move in ["5S>F", "5S>1"] * (times - 1) + ["5S>F"]:
        game.play(move)
    tables = list(game.positions)
    assert fair_advice(game.position, tables).sheet.rows[0][0] == game.position.describe("5S>1")
    follow(tables, 60)
    assert tables[-1].is_won


@each_yukon
def test_a_winning_move_that_was_once_undone_comes_before_a_new_move_that_loses(rules, monkeypatch):
    monkeypatch.setattr("solitaire.players.suggestions.SOLVER_EFFORT", 250_000)
    table = sol.Position.from_text(ONE_GOOD_MOVE, rules)
    assert [sol.solve(table.play(move)).verdict for move in ("5C>4", "5S>4")] == ["won", "lost"]
    assert str(suggestions(table, [table, table.play("5C>4"), table], 1)[0].move) == "5C>4"


def can_get_further(start):
    """A full search for a win, or for a card to turn up, leave the stock or go home."""
    seen, waiting = {start}, [start]
    while waiting:
        table = waiting.pop()
        if (
            table.is_won
            or table.cards_home > start.cards_home
            or len(table.view().unseen) < len(start.view().unseen)
            or len(table.stock + table.waste) < len(start.stock + start.waste)
        ):
            return True
        new = [each for each in map(table.play, table.legal_moves()) if each not in seen]
        seen.update(new)
        waiting += new
    return False


def wander(start, dice):
    """Random moves. Many games get long, because the player would rather not turn up a card."""
    tables = [start]
    for _ in range(dice.choice([5, 20, 60, 200])):
        if tables[-1].is_won or not (moves := tables[-1].legal_moves()):
            break
        following = [tables[-1].play(move) for move in moves]
        idle = [each for each in following if each.face_down == tables[-1].face_down]
        tables.append(dice.choice(idle if idle and dice.random() < 0.99 else following))
    return tables


SMALL = {"ranks": 4, "take_back": True, "layout": sol.Layout((1, 2, 3), (2, 2, 2))}


@pytest.mark.parametrize(
    "rules",
    [
        sol.KLONDIKE.but(**SMALL),
        sol.YUKON.but(**SMALL | {"layout": sol.Layout((1, 2, 3), (3, 3, 4))}),
        sol.DNIEPER.but(**SMALL | {"ranks": 3, "layout": sol.Layout((0, 1, 1), (3, 2, 2))}),
    ],
    ids=["klondike", "yukon", "dnieper"],
)
def test_no_history_makes_a_dead_end(rules):
    outcomes, take_backs = set(), 0
    for seed in range(60):
        tables = wander(sol.deal(rules, seed + 1), random.Random(seed))
        for count in range(len(tables), 1, -9):
            table, before = tables[count - 1], tables[count - 2]
            take_backs += table.cards_home < before.cards_home
            if not table.is_won:
                is_open = can_get_further(table)
                assert (fair_advice(table, tables[:count]).marks is not None) == is_open
                outcomes.add(is_open)
        follow(tables, 300)
        assert tables[-1].is_won or not can_get_further(tables[-1])
    assert outcomes == {True, False} and take_backs >= 5


def test_a_search_that_gives_up_is_not_called_a_dead_end(monkeypatch):
    monkeypatch.setattr("solitaire.core.dead_ends.MAX_POSITIONS", 50)
    monkeypatch.setattr("solitaire.players.repeats.MAX_POSITIONS", 50)
    tables = [sol.Position.from_text(WIDE_DEAD_END, "yukon")]
    follow(tables, 130)
    answer = fair_advice(tables[-1], tables)
    assert answer.marks is None and answer.tone != "bad"


@settings(max_examples=20)
@given(positions(random_rules(max_ranks=4, max_columns=5, max_decks=1), max_moves=10))
def test_it_ends_under_any_rules(position):
    follow([position], 1_000)


def test_the_best_few_name_each_card_once():
    start = sol.deal(sol.DNIEPER.but(layout=sol.Layout((0,) * 7, (0, 0, 9, 9, 9, 9, 13))), 1)
    advice = sol.advise(start)
    best = advice.best(5)
    assert len(advice) > 50 and best[0] == advice[0]
    assert len(best) == len({option.move.card for option in best}) == 5

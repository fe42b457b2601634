"""Following the board's advice always comes to an end."""

import pytest
from hypothesis import given, settings

import solitaire as sol
from solitaire.coach.advice import advise_in_game
from tests.dead_ends import DEAD_END
from tests.strategies import positions, random_rules


def follow(tables, most):
    """Play the first option until none leads anywhere. Gives the number of moves."""
    for moves in range(most + 1):
        advice = advise_in_game(tables[-1], tables, max_effort=2_000)
        if advice.leads_nowhere:
            return moves
        assert not advice[0].repeats
        tables.append(tables[-1].play(advice[0].move))
    pytest.fail(f"The advice went on for over {most} moves.")


def test_a_dead_end_ends_with_every_move_marked_as_a_repeat():
    tables = [sol.View.from_text(DEAD_END, "yukon")]
    follow(tables, 130)
    advice = advise_in_game(tables[-1], tables, max_effort=2_000)
    assert advice and all(option.repeats and len(option) == 4 for option in advice)


def test_a_king_taken_back_from_a_won_game_is_followed_by_its_suit():
    start = sol.deal("dnieper", 2)
    game = sol.Game(start)
    for move in [*sol.solve(start).moves, "KS>1"]:
        game.play(move)
    tables = list(game.positions)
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
    tables = list(game.positions)
    follow(tables, 80)
    assert tables[len(game.positions) + 11].cards_home == game.position.cards_home + 1
    assert tables[-1].is_won


def test_the_same_cards_in_another_space_are_the_same_position():
    rules = sol.RUSSIAN.but(ranks=3, layout=sol.Layout((0,) * 3, (4,) * 3))
    table = sol.Position.from_text("Foundations: C-3 D-3 H-3\n3S AS 2S\n:\n:", rules)
    shifts = [option for option in advise_in_game(table, [table]) if option.move.card.rank == 3]
    assert [option.repeats for option in shifts] == [True, True]


def test_going_back_is_advised_when_that_is_the_way_on():
    rules = sol.YUKON.but(ranks=3, layout=sol.Layout((0,) * 3, (4,) * 3))
    text = "Foundations: C-A D-A S-A\n<AH> <2H> <2D> <3C> <3S> 3H\n3D 2C\n2S"
    start = sol.Position.from_text(text, rules.but(spaces="none"))
    tables = [start, start.play("2C>1")]
    tables += [start.play(move) for move in start.legal_moves()]
    assert not advise_in_game(tables[1], tables).leads_nowhere


@settings(max_examples=20)
@given(positions(random_rules(max_ranks=4, max_columns=5, max_decks=1), max_moves=10))
def test_it_ends_under_any_rules(position):
    follow([position], 1_000)


def test_the_best_few_name_each_card_once():
    start = sol.deal(sol.DNIEPER.but(layout=sol.Layout((0,) * 7, (0, 0, 9, 9, 9, 9, 13))), 1)
    advice = advise_in_game(start, [], max_effort=5_000)
    best = advice.best(5)
    assert len(advice) > 50 and best[0] == advice[0]
    assert len(best) == len({option.move.card for option in best}) == 5

"""The expert, its own chance, and the board's advice that rests on them."""

import re
from functools import cache
from itertools import islice

import pytest
from hypothesis import given, settings

import solitaire as sol
from solitaire.coach.answers import fair_advice
from solitaire.players import expert, greedy, play_out, random
from solitaire.players.chances import estimate_after, own_chance, own_chances
from solitaire.players.planning import TUNED, plan
from solitaire.players.sampling import guesses
from solitaire.players.suggestions import suggestions
from tests.dead_ends import DEAD_END, WIDE_DEAD_END
from tests.solver.test_plain_python import run_bare
from tests.strategies import positions

each_game = pytest.mark.parametrize("game", TUNED)


@cache
def met(game):
    """Positions from every stage of a few games, well and badly played."""
    deals = sol.winnability(game, range(1, 60), max_positions=2_000, jobs=1).deals("won")[:3]
    games = [play_out(sol.deal(game, n), player) for n in deals for player in (expert, random)]
    return [table for each in games for table in each.positions[:120:7] if table.legal_moves()]


@each_game
def test_rearranging_the_hidden_cards_changes_nothing(game):
    def judged(table):
        return expert(table), own_chance(table), own_chances(table), suggestions(table, [], 4)

    for position in met(game)[::2]:
        other = next(guesses(position.view()))
        assert other != position or len(position.view().unseen) < 6
        assert judged(position) == judged(other)


@each_game
def test_a_plan_is_legal_and_shows_no_card_before_its_end(game):
    for position in met(game):
        view = position.view()
        if moves := plan(view, view.legal_moves()).moves:
            end = view.play_all(moves)
            assert end.waiting or end.is_won
            assert expert(view) == moves[0]
            assert (own_chance(view) == 1) == end.is_won


@each_game
def test_the_chances_before_and_after_a_move_agree(game):
    gaps = []
    for position in met(game):
        chances = own_chances(position)
        assert list(chances) == list(own_chances(position, effort=100)) == position.legal_moves()
        gaps.append(abs(chances[expert(position)] - own_chance(position)))
        for move, chance in islice(chances.items(), 4):
            assert chance == estimate_after(position.view(), move)
            if not position.view().play(move).waiting:
                assert chance == own_chance(position.play(move))
    assert sum(gaps) / len(gaps) < 0.01


@pytest.mark.parametrize("text", [DEAD_END, WIDE_DEAD_END])
def test_a_dead_end_has_no_chance(text):
    view = sol.View.from_text(re.sub("<..>", "<??>", text), "yukon")
    assert own_chance(view) == 0
    assert set(own_chances(view).values()) == set(own_chances(view, 100).values()) == {0}


def test_a_won_game_stays_won_when_a_suit_is_taken_back():
    won = sol.lessons.game("A Dnieper win").position
    assert own_chance(won) == 1
    assert set(own_chances(won).values()) == {1}
    assert play_out(won.play("KS>1"), expert).position.is_won


def test_there_is_no_chance_where_none_was_measured():
    deep = sol.deal(sol.RUSSIAN.but(layout=sol.Layout((6,) * 7, (1, 1, 1, 1, 2, 2, 2))), 1)
    for table in [
        sol.deal("klondike", 1),
        sol.deal(sol.RUSSIAN.but(cells=1), 1),
        sol.View.from_text("Partial: yes\n9C\n<??> 8C", "russian"),
        sol.deal("dnieper", 1).view().play("deal"),
        deep.under("russian"),
    ]:
        assert own_chance(table) is own_chances(table) is None
    assert own_chance(sol.deal(sol.RUSSIAN.but(name="Mine"), 1)) == own_chance(
        sol.deal("russian", 1)
    )


@settings(max_examples=25)
@given(positions(max_moves=10))
def test_it_plays_under_any_rules(position):
    if position.legal_moves():
        assert expert(position) in position.legal_moves()


def test_it_beats_greedy_at_yukon():
    race = sol.race("yukon", [expert, greedy], range(1, 61), jobs=1)
    assert race["expert"].versus(race["greedy"]).interval.low > 0


def test_plain_python_gives_the_same_moves_and_chances():
    code = """
import solitaire as sol
from solitaire.players.chances import own_chances
found = []
for game, number in ("russian", 16), ("dnieper", 1), ("yukon", 2):
    played = sol.players.play_out(sol.deal(game, number), sol.players.expert)
    found += [played.moves, own_chances(played.positions[5])]
"""
    compiled = {}
    exec(code, compiled)
    assert run_bare(f"{code}print(found)") == str(compiled["found"])


@each_game
def test_following_the_boards_advice_comes_to_an_end(game):
    for start in met(game)[::20]:
        tables = [start]
        while best := suggestions(tables[-1], tables, 4):
            others = [each.own_chance for each in best[1:]]
            assert others == sorted(others, reverse=True)
            tables.append(tables[-1].play(best[0].move))
            assert len(tables) < 500
        assert own_chance(tables[-1]) in (0, 1)


def test_the_board_shows_the_experts_move_and_its_own_chance():
    position = sol.deal("russian", 16)
    move = expert(position)
    words, chance, _ = fair_advice(position, []).sheet.rows[0]
    assert (words, chance) == (position.describe(move), f"{own_chances(position)[move]:.0%}")
    assert "%" not in str(fair_advice(sol.deal("pocket", 1), []).sheet.rows)


def test_a_quiet_move_says_what_it_prepares():
    text = "Foundations: C-K D-K H-K S-6\n<??> <??> <??> 9S\nTS QS\nKS" + "\n:" * 4
    view = sol.View.from_text(text, "russian")
    first = suggestions(view, [], 4)[0]
    assert view.describe(first.move) == "Q♠ on K♠"
    assert "prepares 9♠ on 10♠, to turn up a card in column 1" in first.reason


@pytest.mark.parametrize("rules", [sol.CATALOG["alaska"], sol.YUKON.but(base=5, spaces="any")])
def test_it_beats_greedy_in_games_that_it_never_trained_on(rules):
    expert, greedy = sol.race(rules, [sol.players.expert, sol.players.greedy], range(1, 41), jobs=1)
    assert expert.versus(greedy).interval.low > 0


def test_no_game_that_it_is_tested_on_is_one_that_it_trained_on():
    from tools.training.variants import HELD_OUT, training_games

    assert len(HELD_OUT) == 10
    assert set(HELD_OUT).isdisjoint(training_games(300))

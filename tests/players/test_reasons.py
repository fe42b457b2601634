"""A mistake's reason. Each sentence is read back, and checked with none of the coach's code."""

import re
from functools import cache

import pytest

import solitaire as sol
from solitaire.coach.faults import fault_of, is_only_another_order
from solitaire.coach.review import review_game
from tests.claims import CARD, check_claims

DEALS = {"russian": 120, "yukon": 14, "dnieper": 14}


@cache
def mistakes(game, player):
    found = []
    for number in range(1, DEALS[game] + 1):
        played = sol.players.play_out(sol.deal(game, number), getattr(sol.players, player))
        played.go_to(min(played.cursor, 70))
        positions = played.positions
        found += [
            (positions[each.number - 1].view(), each) for each in review_game(played).mistakes
        ]
    return found


@pytest.mark.parametrize("game", DEALS)
def test_most_mistakes_have_a_true_reason_and_a_better_line(game):
    found = mistakes(game, "random") + mistakes(game, "greedy")
    assert len(found) >= 20
    assert sum(bool(mistake.why) for _, mistake in found) >= 0.7 * len(found)
    for view, mistake in found:
        assert mistake.plan[0] == mistake.better
        view.play_all(mistake.plan)  # A view refuses any move after a card turns up.
        assert bool(mistake.why) == bool(mistake.cards)
        assert {str(card) for card in mistake.cards} <= set(re.findall(CARD, mistake.why))
        check_claims(view, mistake.move, mistake.why)


@pytest.mark.parametrize(
    "rules",
    [
        sol.YUKON.but(take_back=True),
        sol.RUSSIAN.but(suits=2, redeals=1),
        sol.YUKON.but(base=5, spaces="any"),
        *(sol.CATALOG[key] for key in ("wasp", "russian-cell", "australian", "yukonic-plague")),
    ],
    ids=lambda rules: rules.name,
)
def test_in_other_games_too_a_reason_is_true_and_the_better_line_can_be_played(rules):
    found = []
    for number in range(1, 9):
        game = sol.players.play_out(sol.deal(rules, number), sol.players.random)
        game.go_to(min(game.cursor, 40))
        found += [(game.positions[m.number - 1].view(), m) for m in review_game(game).mistakes]
    assert sum(bool(mistake.why) for _, mistake in found) >= max(3, 0.6 * len(found))
    for view, mistake in found:
        view.play_all(mistake.plan)
        check_claims(view, mistake.move, mistake.why)


def test_the_check_catches_a_false_sentence():
    view, mistake = next(each for each in mistakes("yukon", "random") if "covers" in each[1].why)
    with pytest.raises(AssertionError):
        check_claims(view, mistake.better, mistake.why)


def test_a_move_that_only_comes_early_is_no_mistake():
    view = sol.View.from_text(
        "Foundations: C-0 D-0 H-0 S-A\n7H\n<??> 6S 5S JC TC\n<??> 8D 7D 9S 3H\n"
        "<??> <??> <??> 3S 2S KC 5H 8H 3D 2D AD 9D 3C 2C AH 6D 8C JD TD 5C\n<??> <??> <??> 6H\n"
        + "<??> " * 5 + "4D JS 2H\n" + "<??> " * 5 + "7C 6C KH",
        "russian",
    )  # fmt: skip
    early, first = view.checked("6H on 7H"), view.checked("2H on 3H")
    assert is_only_another_order(view, early, [first, early])
    assert fault_of(view, early, [first, early]) is None
    assert sol.players.expert(view) == early  # The other move can wait for the new card.


def test_a_reason_names_the_card_that_lost_its_place():
    view = sol.deal("yukon", 935).play("AD>F").view()
    better = [view.checked("JS on QH"), view.play("JS on QH").checked("2C on 3H")]
    fault = fault_of(view, view.checked("JC on QH"), better)
    assert (fault.kind, [card.code for card in fault.cards]) == ("covers", ["JC", "QH", "JS"])
    assert not is_only_another_order(view, view.checked("JC on QH"), better)


@pytest.mark.parametrize("game", DEALS)
def test_advice_gives_each_move_a_plan_that_needs_no_hidden_card(game):
    view = next(view for view, mistake in mistakes(game, "random") if len(mistake.plan) > 1)
    advice = sol.advise(view)
    assert advice[0].plan
    for option in advice:
        end = view.play_all([option.move, *option.plan])
        assert end.waiting or end.is_won or not option.plan

"""Cards made by hand."""

import pytest

import solitaire as sol


@pytest.mark.parametrize("rank", [12, "12", "Q", "queen"])
@pytest.mark.parametrize("suit", ["Hearts", "heart", "H", "♥\ufe0f"])
def test_any_spelling_makes_the_same_card(rank, suit):
    card = sol.Card(rank, suit)
    assert (card.rank, card.suit, card.color, card.code) == (12, "hearts", "red", "QH")


def test_a_card_of_no_deck_does_not_pass_for_a_real_one():
    assert sol.Card(7, "harts").color not in ("red", "black")
    assert repr(sol.Card(14, "hearts")) == "Card(14, 'hearts')"

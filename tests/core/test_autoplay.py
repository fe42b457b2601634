"""Safe moves, obvious moves and "no way forward"."""

import pytest

import solitaire as sol
from solitaire import few_cards
from solitaire.core.autoplay import obvious_step, safe_home_move
from solitaire.core.dead_ends import is_dead_end
from solitaire.core.moves import move_of


@pytest.mark.parametrize(
    ("position", "sent"),
    [
        (few_cards("russian", "AH"), "AH>F"),
        (few_cards("russian", "5H", home="4H"), "5H>F"),
        (few_cards("yukon", "2H", "AS 9C", home="AH AC"), "None"),
        (few_cards("yukon", "2H", home="AH AC AS"), "2H>F"),
        (few_cards("alaska", "AH", "2H 9C"), "None"),
        (few_cards("klondike", "AH", stock="9C"), "AH>F"),
        (few_cards("klondike", "3H", "AD 9C", home="2H 2C 2S"), "None"),
        (few_cards("klondike", "", stock="AH").play("deal"), "AH>F"),
        (few_cards("klondike3", "", stock="9C 8C AH 4D").play("deal"), "None"),
        (few_cards(sol.DNIEPER.but(foundations="cards", wrap=False), "AH", stock="9C"), "None"),
        (few_cards("dnieper", "AH"), "None"),
    ],
)
def test_what_is_safe_to_send_home(position, sent):
    assert str(safe_home_move(position)) == sent


def test_the_obvious_place_is_home_then_a_card_then_a_space():
    position = few_cards("easthaven", "", "2S", "AH", "9D", "8C")
    cards = [position.columns[at].uncovered for at in (2, 4, 3)]
    steps = [obvious_step(position, *position.groups_of(card)[0]) for card in cards]
    places = [str(move_of(position, step)) for step in steps]
    assert places == ["AH>F", "8C>4", "9D>1"]


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        (few_cards("russian", "<2C> 9D", "4S"), True),
        (few_cards("russian", "<2C> 9D", "KS", ""), True),
        (few_cards("russian", "<2C> 9D", "TD 4S", "5S"), False),
        (few_cards("klondike", "<2C> 9D", stock="4S 4H"), False),
        (few_cards("klondike", "<2C> 9D", stock="4S 4H").play_all("deal deal"), True),
        (few_cards("russian", ""), False),
    ],
)
def test_no_way_forward(position, stuck):
    assert is_dead_end(position) == stuck

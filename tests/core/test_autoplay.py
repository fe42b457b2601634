"""Safe moves, obvious moves and "no way forward"."""

import pytest

import solitaire as sol
from solitaire import few_cards
from solitaire.core.autoplay import safe_home_move
from solitaire.core.dead_ends import is_dead_end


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

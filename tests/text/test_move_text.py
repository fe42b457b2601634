"""Moves and deal numbers, as people type them."""

import numpy as np
import pytest

import solitaire as sol
from solitaire.notation.numbers import read_number

RUSSIAN = sol.deal("russian", 1)


@pytest.mark.parametrize(
    "text",
    [
        "8c>5",
        " 8C -> 5 ",
        "8♣ on 9♣",
        "8♣\ufe0f→5",
        "8 ♣ to column 5",
        "8C\u00a0=>\t5",
        "8c onto 9c",
    ],
)
def test_a_typed_move(text):
    assert RUSSIAN.play(text) == RUSSIAN.play("8C>5")


def test_a_typed_list_of_moves():
    table = sol.few_cards("klondike", "AH TH", "JS", stock="AS 5D")
    typed = table.play_all("1. 10h > 2, 2. a♥ home;\r\nDEAL\n\n3) AS>f")
    assert typed == table.play("TH>2").play("AH>F").play("deal").play("AS>F")
    with pytest.raises(sol.NotationError, match='Line 2: "8X>5" is not a move'):
        table.play_all("deal\n8X>5")


@pytest.mark.parametrize("text", ["8C", "8C>", "8C>0", "11C>2", "8C>5 9C>3", "", None, 5])
def test_a_malformed_move_is_not_called_illegal(text):
    with pytest.raises(sol.NotationError):
        RUSSIAN.play(text)


@pytest.mark.parametrize("text", [12345, "12345", "#12,345", " # 12\u00a0345 ", "Deal 12_345"])
def test_a_typed_deal_number(text):
    assert sol.deal("russian", text) == sol.deal("russian", 12345)


@pytest.mark.parametrize("text", [0, -1, 10**20 + 1, 1.5, True, "12.345", "1,2", "", "9" * 5000])
def test_a_bad_deal_number(text):
    with pytest.raises(sol.NotationError, match="whole number from 1 to"):
        sol.deal("russian", text)


@pytest.mark.parametrize(
    "move",
    [
        sol.Move("8C", 5),
        sol.Move("8♣", "5"),
        sol.Move("8c", "9C"),
        sol.Move(sol.Card(8, "Clubs"), sol.Card(9, "C")),
        sol.Move(sol.Card("8", "♣"), np.int64(5)),
    ],
)
def test_a_move_made_by_hand(move):
    assert RUSSIAN.play(move) == RUSSIAN.play_all([move]) == RUSSIAN.play("8C>5")
    assert (RUSSIAN.why_not(move), RUSSIAN.describe(move)) == (None, "8♣ on 9♣")
    assert RUSSIAN.view().play(move) == RUSSIAN.play(move).view()


@pytest.mark.parametrize("to", [0, "F", "home"])
def test_a_move_home_made_by_hand(to):
    assert sol.few_cards("russian", "AH").play(sol.Move("AH", to)).is_won


@pytest.mark.parametrize(
    ("card", "to"), [("8X", 5), (["8C"], 5), (sol.Card(8, "clbs"), 5), ("8C", None), ("8C", 2.5)]
)
def test_a_move_made_of_nonsense(card, to):
    with pytest.raises(sol.NotationError):
        RUSSIAN.play(sol.Move(card, to))


@pytest.mark.parametrize("blank", ["", " \u00a0"])
@pytest.mark.parametrize(
    "read",
    [
        RUSSIAN.play,
        lambda text: sol.RUSSIAN.fits(text, "9C"),
        lambda text: sol.deal("russian", text),
        lambda text: sol.deal(text, 1),
        read_number,
    ],
    ids=["move", "card", "deal number", "game", "number"],
)
def test_an_empty_box_is_told_what_to_type(read, blank):
    with pytest.raises(sol.SolitaireError, match="Type") as refusal:
        read(blank)
    assert f'"{blank}"' not in str(refusal.value)

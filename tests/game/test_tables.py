"""What positions and views offer beyond the rules of play."""

import pytest

import solitaire as sol


def test_a_position_carries_over_to_other_rules():
    position = sol.deal("russian", 1)
    assert position.under("yukon") == sol.deal("yukon", 1)
    drawn = sol.deal("klondike", 1).play("deal")
    assert drawn.under("easthaven").stock == sol.deal("klondike", 1).stock
    with pytest.raises(sol.RulesError, match="13 ranks"):
        position.under(sol.POCKET)


def test_a_view_goes_on_by_naming_what_turned_up():
    position = sol.deal("dnieper", 1)
    waiting = position.view().play("3C>4")
    assert (waiting.waiting, waiting.legal_moves()) == (1, [])
    assert waiting.turn_up("2s") == position.play("3C>4").view()
    with pytest.raises(sol.NotationError, match="A♠ cannot have turned up"):
        waiting.turn_up("AS")
    with pytest.raises(sol.NotationError, match="one card too many"):
        waiting.turn_up("2S 9H")


@pytest.mark.parametrize(
    ("card", "place"),
    [("4S", "column 2"), ("2H", "home"), ("5D", "waste"), ("3D", "stock"), ("9S", "5 ranks")],
)
def test_a_card_that_cannot_have_turned_up_is_pointed_out(card, place):
    text = "Partial: yes\nHome: 3H\nStock: 3D\nWaste: 5D\nPasses: 1\n?? AC\n4S 2S"
    view = sol.View.from_text(
        text, sol.POCKET.but(ranks=5, layout=sol.Layout([1], [1]), stock="waste")
    )
    with pytest.raises(sol.NotationError, match=place):
        view.play("AC>F", turned_up=card)


def test_a_view_plays_several_moves_until_a_card_must_be_named():
    start = sol.deal("russian", 1)
    assert start.view().play_all("8C>5 AH>6").turn_up("7C") == start.play_all("8C>5 AH>6").view()
    with pytest.raises(sol.IllegalMoveError, match="turned up"):
        start.view().play_all(["AH>6", "8C>5"])


def test_text_does_wherever_a_card_does():
    table = sol.few_cards("russian", "3S", "4D 2S", home="AH")
    assert (sol.RUSSIAN.fits("2S", "3♠"), sol.RUSSIAN.fits("2H", "3S")) == (True, False)
    assert (table.is_home("AH"), table.is_home("2H"), table.find("2s")) == (True, False, (1, 1))


def test_a_hidden_card_has_no_color_and_is_not_home():
    view = sol.deal("russian", 1).view()
    hidden = view.columns[1].down[0]
    assert hidden.color not in ("red", "black")
    assert not view.is_home(hidden)


def test_whatever_stands_at_a_table_can_be_drawn():
    table = sol.few_cards("russian", "3S", "<9D> 2S")
    things = [sol.Game(table), sol.play(table), sol.puzzle(table, "turn up a card")]
    assert {sol.draw(thing).text for thing in things} == {str(table.view())}
    assert sol.side_by_side({"Now": things[0]}).text == f"Now\n{table}"
    view = sol.deal("russian", 1).view()
    assert sol.draw(sol.real_table(view)).text == str(view)
    with pytest.raises(sol.SolitaireError, match=r"not a Rules\.$"):
        sol.draw(sol.RUSSIAN)

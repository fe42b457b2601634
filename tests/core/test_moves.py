"""Each rule of play, by example."""

import pytest

import solitaire as sol
from solitaire import few_cards

SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
ANOTHER_SUIT = sol.RUSSIAN.but(build=lambda card, onto: card.suit != onto.suit, name="Odd")


@pytest.mark.parametrize(
    ("game", "before", "move", "after"),
    [
        ("russian", "3S|<9D> 2S 7H KD 3C 8H", "2S>1", "3S 2S 7H KD 3C 8H|9D"),
        ("yukon", "3S|2H 7H KD", "2H>1", "3S 2H 7H KD|"),
        ("klondike", "4S|3H 2C", "3H>1", "4S 3H 2C|"),
        ("russian", "2D|5C AD 9S", "AD>1", "2D AD 9S|5C"),
        ("russian", "|<3H> 4C KC 5D", "KC>1", "KC 5D|<3H> 4C"),
        ("russian", "|KC 5D", "KC>1", "KC 5D|"),
        ("dnieper", "|<3H> 4C 5D", "4C>1", "4C 5D|3H"),
        ("dnieper", "AH|KH 3C", "KH>1", "AH KH 3C|"),
        ("alaska", "3S|4S 9D", "4S>1", "3S 4S 9D|"),
        ("moosehide", "3S|2C", "2C>1", "3S 2C|"),
        (sol.RUSSIAN.but(build="color"), "3S|2C", "2C>1", "3S 2C|"),
        (sol.RUSSIAN.but(build="any"), "3S|2H", "2H>1", "3S 2H|"),
        (sol.GAMES["alaska"].but(wrap=True), "KS|AS", "AS>1", "KS AS|"),
        (sol.POCKET, "|2C 5H", "5H>1", "5H|2C"),
        (sol.POCKET.but(wrap=True), "AH|5H", "5H>1", "AH 5H|"),
        (ANOTHER_SUIT, "3S|KH", "KH>1", "3S KH|"),
    ],
)
def test_a_move(game, before, move, after):
    assert few_cards(game, *before.split("|")).play(move) == few_cards(game, *after.split("|"))


@pytest.mark.parametrize(
    ("game", "table", "move", "reason"),
    [
        (
            "russian",
            "3S|2H",
            "2H>1",
            "2♥ cannot go on 3♠: Russian builds by suit, so 3♠ takes only 2♠.",
        ),
        ("yukon", "3S|2S", "2S>1", "alternate colors, so 3♠ takes only 2♦ or 2♥."),
        ("klondike", "3S|2H 7H", "2H>1", "only if it is a run, and 7♥ does not fit 2♥."),
        ("russian", "2S 9H 3S", "2S>1", "never moves within its own column"),
        ("russian", "|QC", "QC>1", "in Russian only a King may"),
        ("pocket", "|4C", "4C>1", "only a 5 may"),
        ("russian", "AH|KH", "KH>1", "A♥ takes nothing"),
        ("dnieper", "AH|KD", "KD>1", "A♥ takes only K♥"),
        ("russian", "AH 2C", "AH>F", "A♥ is covered by 2♣"),
        ("russian", "2C", "2C>F", "clubs need A♣ next"),
        ("dnieper", "AC", "AC>F", "a whole suit goes home by itself"),
        ("russian", "<2S> 4D|3S", "2S>2", "2♠ is not face up"),
        ("russian", "2S", "2S>9", "There is no column 9"),
        ("russian", "2S", "deal", "Russian has no stock"),
        ("dnieper", "2S", "deal", "The stock is used up"),
        ("russian", "3S 4D|2S", "2S on 3S", "3♠ is covered"),
        (sol.RUSSIAN.but(groups="none"), "3S|2S AS", "2S>1", "only single, uncovered cards"),
        (sol.RUSSIAN.but(spaces="none"), "|KS", "KS>1", "a space stays empty"),
        (sol.RUSSIAN.but(build="any"), "3S|5S", "5S>1", "Russian variant builds whatever the suit"),
    ],
)
def test_a_refusal(game, table, move, reason):
    position = few_cards(game, *table.split("|"))
    assert reason in position.why_not(move)
    with pytest.raises(sol.IllegalMoveError) as refusal:
        position.play(move)
    assert str(refusal.value) == position.why_not(move)


def test_cards_go_home_in_order_until_the_game_is_won():
    position = few_cards("russian", "<2H> AH").play("AH>F")
    assert (position.home, position.is_won) == ((0, 0, 1, 0), False)
    assert position.play("2H>F").is_won


def test_take_back():
    assert few_cards("klondike", "3S", home="2H").play("2H>1") == few_cards(
        "klondike", "3S 2H", home="AH"
    )
    assert "only 2♥ can be taken back" in few_cards("klondike", "2S", home="2H").why_not("AH>1")
    assert "never takes a card back" in few_cards("yukon", "3S", home="2H").why_not("2H>1")


def test_a_whole_suit_goes_home_and_turns_up_what_it_covered():
    position = few_cards("dnieper", f"<4D> {SPADES}", "AS").play("AS>1")
    assert position == few_cards("dnieper", "4D", "", home="KS")


def test_a_suit_that_was_taken_back_goes_home_only_whole():
    position = few_cards("dnieper", "", "4D", home="KS")
    for card in SPADES.split():
        position = position.play(f"{card}>1")
        assert position.why_not(f"{card}>F")
    assert position.play("AS>1").home == (0, 0, 0, 13)


def test_a_suit_dealt_whole_goes_home_at_once():
    rules = sol.Rules(sol.Layout((0,) * 4, (3,) * 4), ranks=3, foundations="suits")
    homes = {sol.deal(rules, number).cards_home for number in range(1, 400)}
    assert homes >= {0, 3}


def test_dnieper_deals_rows_with_a_short_last_one():
    position = sol.deal("dnieper", 1).play_all("deal deal deal deal")
    assert [len(column.up) for column in position.columns] == [5, 5, 5, 4, 4, 4, 4]
    assert position.why_not("deal") == "The stock is used up."


def test_a_row_lands_on_spaces_too():
    assert few_cards("dnieper", "", "4D", stock="2C 9H").play("deal") == few_cards(
        "dnieper", "2C", "4D 9H"
    )


def test_the_waste():
    position = few_cards("klondike3", "3S", stock="2D 9C 2H 5C").play("deal")
    assert [str(move) for move in position.legal_moves()] == ["2H>1", "deal"]
    assert "covered in the waste" in position.why_not("2D>1")
    turned = position.play_all("deal deal")
    assert (len(turned.stock), turned.waste, turned.passes) == (4, (), 1)
    assert turned.play_all("deal deal deal") == turned


def test_passes_run_out():
    position = few_cards(sol.KLONDIKE.but(passes=2), "3S", stock="9C").play_all("deal deal deal")
    assert "only 2 passes" in position.why_not("deal")

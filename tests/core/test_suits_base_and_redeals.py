"""Fewer suits, another base and redeals, against the rulings in docs/rules.md."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

import solitaire as sol
from tests.strategies import positions, random_rules

TWO, ONE = sol.RUSSIAN.but(suits=2), sol.RUSSIAN.but(suits=1)
FIVE, AGAIN = sol.RUSSIAN.but(base=5), sol.RUSSIAN.but(redeals=2)
DATA = Path(__file__).parents[1] / "data"


@pytest.mark.parametrize(("rules", "suits"), [(TWO, "SHHS"), (ONE, "SSSS")])
def test_fewer_suits_keep_the_shuffle(rules, suits):
    for number in (1, 32_000):
        four = sol.deal(sol.RUSSIAN, number).to_text()
        assert sol.deal(rules, number).to_text() == four.translate(str.maketrans("CDHS", suits))


def test_the_foundations_of_one_suit_are_alike():
    table = sol.few_cards(TWO, "AS", "AS", "2S", "2H")
    assert list(map(str, table.legal_moves()[:2])) == ["AS@1>F", "AS@2>F"]
    one_way, other_way = (table.play_all(f"AS@{at}>F 2S>F AS>F") for at in "12")
    assert one_way == other_way
    assert "Foundations: H-0 H-0 S-2 S-A" in one_way.to_text()
    assert one_way.is_home("AS") and not one_way.is_home("2S")


def test_a_card_of_a_missing_suit_is_named_as_the_cause():
    assert "hearts and spades" in sol.deal(TWO, 1).why_not("8C>F")
    assert "hearts and spades" in sol.deal(TWO, 1).why_not("8C>5")
    with pytest.raises(sol.NotationError, match="8♣ is not in a deck of spades"):
        sol.few_cards(ONE, "8C")


def test_a_foundation_goes_up_from_the_base_and_round_the_corner():
    table = sol.few_cards(FIVE, "4S 3S 2S AS KS", "5H", "AH", home="S-Q")
    assert table.cards_home == 8
    assert "from the 5" in table.why_not("AH>F")
    done = table.play_all("KS>F AS>F 2S>F 3S>F 4S>F 5H>F")
    assert "Foundations: C-0 D-0 H-5 S-4" in done.to_text()
    assert done.cards_home == 14
    assert table.play("KS>F").checked("AS on KS").goes_home


def test_the_base_changes_no_column():
    five, ace = sol.deal(FIVE, 1), sol.deal(sol.RUSSIAN, 1)
    assert five.columns == ace.columns
    assert five.legal_moves() == ace.legal_moves()
    assert sol.RUSSIAN.but(base="Queen").base == 12


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("russian", {"suits": 3}, "4, 2 or 1"),
        ("russian", {"base": 14}, "base"),
        ("pocket", {"base": 6}, "5 ranks"),
        ("dnieper", {"base": 5}, 'foundations="cards"'),
        ("russian", {"redeals": 11}, "redeals"),
        ("russian", {"jokers": 2}, "Jokers"),
        ("russian", {"score": True}, "score"),
        ("russian", {"time_limit": 60}, "time"),
        ("russian", {"foundation_direction": "down"}, "build down"),
    ],
)
def test_what_cannot_be_stated_is_refused_by_name(game, changes, cause):
    with pytest.raises(sol.RulesError, match=cause):
        sol.deal(game, 1).rules.but(**changes)


def test_a_redeal_by_hand():
    rules = sol.POCKET.but(redeals=1, layout=sol.Layout((0, 1, 2), (1, 2, 2)), stock="rows")
    table = sol.few_cards(rules, "AS 2S", "<3S> 4S", "5S AH")
    # Face down first: columns 2, 3, 3. Then face up: 2, 3, and 1.
    assert table.play("redeal").to_text().split("\n")[1:] == [
        "Redeals: 1",
        "AH",
        "<AS> 4S",
        "<2S> <3S> 5S",
    ]
    # With three cards, no place that is face up is reached, so the uncovered cards turn up.
    short = sol.few_cards(rules, "AS 2S", "3S", "").play("redeal")
    assert short.to_text().split("\n")[2:] == [":", "AS", "<2S> 3S"]
    assert "only 1" in short.why_not("redeal")


def test_a_redeal_waits_for_the_stock_and_leaves_a_new_one():
    start = sol.deal(sol.DNIEPER.but(redeals=1), 1)
    assert "stock" in start.why_not("redeal")
    dealt = start.play_all("deal deal deal deal")
    cards = [card for down, up in dealt.columns for card in down + up]
    again = dealt.play("redeal")
    assert list(again.stock) == cards[28:]
    assert [down[0] for down, _ in again.columns] == cards[:7]
    assert "no redeal" in sol.deal(sol.RUSSIAN, 1).why_not("redeal")


@given(positions(random_rules(extras=("cells", "reserves", "suits")), max_moves=20))
def test_a_view_forgets_what_a_redeal_turns_face_down(position):
    position = position.under(replace(position.rules, redeals=1, stock="rows"))
    while position.stock:
        position = position.play("deal")
    after = position.play("redeal")
    assert (after.cells, after.reserves) == (position.cells, position.reserves)
    seen, hidden = position.view().play("redeal"), after.view()
    assert seen.stock == hidden.stock and not any(card.rank for card in seen.stock)
    assert not any(card.rank for down, _ in seen.columns for card in down)
    assert sol.Position.from_text(after.to_text(), after.rules) == after


def test_no_card_is_safe_to_send_home_while_a_redeal_is_left():
    game = sol.Game(sol.few_cards(AGAIN, "AS", "9H"))
    game.autoplay()
    assert not game.moves


@pytest.mark.parametrize(
    ("rules", "version"),
    [(sol.RUSSIAN, 1), (TWO.but(suits=4, cells=1), 2), (TWO, 3), (FIVE, 3), (AGAIN, 3)],
)
def test_a_file_has_the_lowest_format_that_can_state_it(rules, version):
    text = sol.Game(sol.deal(rules, 1), 1).to_text()
    assert text.startswith(f"format = {version}\n")
    assert sol.Game.from_text(text).start == sol.deal(rules, 1)


def test_a_game_in_format_3_opens():
    game = sol.load_game(DATA / "format-3-game.toml")
    assert game.start == sol.deal(sol.RUSSIAN.but(suits=2, base=5, redeals=2), 7)
    assert game.position.redeals == 1
    assert game.to_text() == (DATA / "format-3-game.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("line", ["Redeals: 1", "redeal : 1", "REDEALS:1  # used"])
def test_the_redeals_line_as_people_type_it(line):
    text = sol.deal(AGAIN, 1).to_text()
    assert sol.Position.from_text(f"{line}\n{text}", AGAIN).redeals == 1


@pytest.mark.parametrize("line", ["Redeals: 3", "Redeals 1", "Redeels: 1", "Redeals: one"])
def test_a_doubtful_redeals_line_is_not_passed_over(line):
    with pytest.raises(sol.NotationError, match="Redeals"):
        sol.Position.from_text(f"{line}\n{sol.deal(AGAIN, 1).to_text()}", AGAIN)

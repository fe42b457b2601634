"""The table as a player meets it: it fits, one tap moves, and a game ends with a summary."""

import re
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire as sol
from tests.activities.hands import attempts, controls, drop, let_it_play, press, screen, send, spot
from tests.course.test_docs import rows
from tests.strategies import positions

ROOMS = [
    (360, 455),
    (625, 308),
    (1026, 616),
]  # The cards' part of a phone, both ways, and a laptop.


def tap(activity, code):
    return send(activity, {"do": "obvious", "from": spot(activity, code)})


def fitted(position, room):
    """The table, and its pixels to a unit."""
    table = send(sol.play(position), {"do": "fit", "room": list(room)})["table"]
    return table, min(1, room[0] / table["width"], room[1] / table["height"])


def check_fit(table):
    for _, _, _, _, x, y, _ in table["spots"]:
        assert 0 <= x <= table["width"] - 100 and 0 <= y <= table["height"] - 140
    for (_, _, x, y, *_), (_, _, other_x, other_y, *_) in combinations(table["piles"], 2):
        assert abs(x - other_x) >= 100 or abs(y - other_y) >= 140
    for under, over in pairwise(table["spots"]):
        if under[2] == over[2] and under[2].isdigit() and under[0] != "back":
            assert over[5] - under[5] > 24.9  # The rank and the suit show.


@settings(max_examples=40)
@given(positions(max_moves=20), st.sampled_from(ROOMS))
def test_any_table_fits_with_every_rank_in_sight(position, room):
    check_fit(fitted(position, room)[0])


@pytest.mark.parametrize("room", ROOMS)
def test_a_long_column_tightens_before_the_cards_shrink(room):
    cards = [card.code for card in sol.deal("yukon", 1).view().unseen] + ["3D"]
    scales = []
    for count in (6, 16, 22):
        columns = [
            " ".join(part) for part in (cards[:count], cards[count:14], cards[max(count, 14) :])
        ]
        table, scale = fitted(sol.few_cards("yukon", *columns, *[""] * 4, home="AS"), room)
        check_fit(table)
        scales.append(scale)
    assert scales[0] == pytest.approx(scales[1]) and 100 * scales[2] > 41


def test_the_table_keeps_its_exact_size_through_a_game():
    board = sol.play("yukon", 144)
    sizes = set()
    for move in sol.players.play_out(board.position, sol.players.expert).moves:
        if move in board.position.legal_moves():
            board.play(move)
        table = send(board, {"do": "fit", "room": [390, 531]})["table"]
        sizes.add((table["width"], table["height"]))
    assert len(board.moves) > 40 and len(sizes) == 1


@pytest.mark.parametrize("key", sol.CATALOG)
def test_every_game_fits_a_phone_held_sideways(key):
    table, scale = fitted(sol.deal(key, 1), ROOMS[1])
    check_fit(table)
    assert 100 * scale >= 30


@pytest.mark.parametrize(
    ("game", "columns", "card", "moves"),
    [
        ("russian", ["3S", "<9D> 2S 7H"], "2S", "[2S>1]"),
        ("easthaven", ["", "2S", "AH"], "AH", "[AH>F]"),  # Home is safe, so it is obvious.
        ("dnieper", ["", "9C", "<2D> 8C"], "8C", "[8C>2]"),  # A card before a space.
        ("russian", ["", "", "<2D> KC"], "KC", "[KC>1]"),  # Spaces are alike.
        ("russian-cell", ["9C", "<2D> 8C"], "8C", "[8C>1]"),
        ("russian-cell", ["9D", "<2D> 8C"], "8C", "[8C>C]"),
        ("yukon", ["8S", "8C", "<2D> 7H"], "7H", "[]"),  # Two places that differ.
        ("alaska", ["2H", "AH"], "AH", "[]"),  # The Ace may still be needed.
    ],
)
def test_one_tap_moves_a_card_only_if_its_place_is_obvious(game, columns, card, moves):
    board = sol.play(sol.few_cards(game, *columns), autoplay=False)
    table, address = screen(board)["table"], "{} {}".format(*spot(board, card))
    assert table["one_tap"] and (address in table["obvious"]) == (moves != "[]")
    tap(board, card)
    assert repr(board.moves) == moves


def test_a_task_never_chooses_for_the_learner():
    task = sol.puzzle(sol.few_cards("dnieper", "", "9C", "<2D> 8C"), "turn up a card")
    assert not screen(task)["table"]["one_tap"] and not screen(sol.train())["table"]["one_tap"]
    tap(task, "8C")
    assert not task.solved and attempts() == []


@pytest.mark.parametrize(
    ("game", "columns", "card", "cause"),
    [
        ("russian", ["7S 4H", "6S"], "6S", "7♠, which is covered"),
        ("russian", ["6S 7S"], "6S", "own column"),
        ("russian", ["<7S> 4H", "6S"], "6S", "7♠, which is not in sight"),
        ("russian", ["4H", "<2D> KS"], "KS", "a space"),
        ("klondike", ["7S", "6H 9C"], "6H", "run"),
    ],
)
def test_a_tap_on_a_card_that_cannot_move_says_why(game, columns, card, cause):
    board = sol.play(sol.few_cards(game, *columns))
    assert tap(board, card)["reply"]["is_refused"] and cause in board.status


def test_what_fits_is_shown_from_the_cards_in_sight_alone():
    def fits(hidden):
        table = sol.few_cards("yukon", "8S", f"<{hidden}> 4C", "7D KH 2S", "")
        return screen(sol.play(table))["table"]["fits"]

    assert fits("7H") == fits("9C")
    assert (fits("7H")["1"]["cards"], fits("7H")["4"]["cards"]) == ([["3", 0]], [["3", 1]])


def test_a_game_with_nothing_left_to_decide_finishes_itself():
    table = sol.few_cards("klondike", "KS", "JS", stock="QS TS", home="KC KD KH 9S")
    board = sol.play(table)
    drop(board, "deal")
    assert board.position.is_won
    press(board, "Undo")
    assert board.position == table
    knot = sol.play(sol.few_cards("russian", "QS KS", "", "JS", home="KC KD KH TS"))
    drop(knot, "JS>F")  # The King has to be moved away, and the board does not decide that.
    assert not knot.position.is_won


def at_the_end_of(name):
    game = sol.lessons.game(name)
    last = game.moves[-1]
    game.undo()
    drop(board := sol.play(game), last)
    let_it_play(board)
    return board


@pytest.mark.parametrize("name", ["A Russian win", "A lost game"])
def test_a_win_or_a_dead_end_is_summed_up(name):
    board = at_the_end_of(name)
    assert screen(board)["dialog"]["is_summary"]
    assert str(board.game.number) in press(board, "Share")["file"]["text"]
    press(board, "Review")
    assert screen(board)["graph"] and not screen(board)["dialog"]
    press(board := at_the_end_of(name), "Play again")
    assert board.moves == [] and sol.solve(board.position).verdict == "won"
    assert not screen(sol.play(sol.lessons.game(name)))["dialog"]  # It was only opened.


def test_the_chooser_shows_the_taught_games_with_their_measured_rates():
    chooser = controls(sol.play())["Game"]
    featured = {chooser["options"][game["option"]]: game for game in chooser["featured"]}
    assert len(chooser["options"]) == 57 and next(iter(featured)) == "Yukon"
    assert set(featured) == {game.name for game in list(sol.GAMES.values())[:6]}
    for name, game in featured.items():
        is_players = "player" in game["odds"]
        measured = [row for row in rows("docs/figures.md", name) if row[0].split(",")[0] == name]
        row = next(row for row in measured if row[1] == "expert" or not is_players)
        said, rate = re.search(r"([\d.]+)%", game["odds"])[1], row[3 if is_players else 4]
        assert abs(float(said) - float(rate[:-1])) <= (0.5 if "." not in said else 0.005)


def test_the_rules_are_one_tap_away_on_every_board():
    for table in (sol.play("dnieper"), sol.daily("dnieper"), sol.train("dnieper")):
        assert "Rules" in [control["label"] for control in screen(table)["controls"]]
        press(table, "Rules")
        assert "Stock" in [row[0] for row in screen(table)["dialog"]["sheets"][0]["rows"]]


def test_settings_are_remembered_and_hold_for_every_table():
    board = sol.play()
    for label in ("Four-color suits", "Large ranks and suits", "Show all legal moves"):
        press(board, label, True)
    for label in ("One tap moves a card", "Send safe cards home"):
        press(board, label, False)
    later = sol.play("russian", 1)
    assert not later.autoplay and not screen(later)["table"]["one_tap"]
    assert screen(later)["table"]["arrows"] and sol.play(autoplay=True).autoplay
    table = screen(sol.slow_move(sol.deal("russian", 1), "8C>5"))["table"]
    assert table["four_colors"] and table["large_indices"]


def test_a_real_deal_is_entered_card_by_card():
    view, table = sol.deal("yukon", 1).view(), sol.real_table(rules="yukon")
    for card in (card for column in view.columns for card in column.up):
        assert card.code in controls(table)["Pick the card"]["cards"]
        press(table, "Pick the card", card.code)
        assert card.code not in controls(table).get("Pick the card", {}).get("cards", ())
    let_it_play(table)
    assert table.view == view and screen(table)["sheets"]
    press(table, "Game", "Dnieper")
    press(table, "Enter a new deal, card by card")
    assert (table.view.rules, table.view.waiting) == (sol.DNIEPER, 7)


@pytest.mark.parametrize("game", ["russian", "klondike"])
def test_a_won_table_takes_no_taps_until_undo(game):
    board = sol.play(sol.few_cards(game, "KS", "", home="KC KD KH QS"))
    assert tap(board, "KS")["table"]["hand"] == "" and board.position.is_won
    board.undo()
    assert screen(board)["table"]["hand"] == "move"

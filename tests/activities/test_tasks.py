"""Puzzles, drills and steppers, without a browser."""

import pytest

import solitaire as sol
from solitaire import few_cards
from solitaire.game.goals import EXAMPLES, read_goal
from tests.activities.hands import (
    drop,
    let_it_play,
    press,
    screen,
    send,
)

TWO_WAYS = few_cards("yukon", "8S", "<4C> 7D", "<4D> 7H", "QS 7C", "8D")


@pytest.mark.parametrize("move", ["7D>1", "7H>1"])
def test_a_puzzle_accepts_every_way(move):
    puzzle = sol.puzzle(TWO_WAYS, "turn up a card", lesson="Well seen.")
    drop(puzzle, move)
    assert (puzzle.solved, puzzle.status) == (True, "Solved! Well seen.")
    press(puzzle, "Reset")
    assert puzzle.position == TWO_WAYS


def test_a_puzzle_counts_moves():
    puzzle = sol.puzzle(TWO_WAYS, "turn up a card", moves=1)
    drop(puzzle, "7C>5")
    assert "out of reach" in puzzle.status
    drop(puzzle, "7D>1")
    assert not puzzle.solved
    press(puzzle, "Show me")
    let_it_play(puzzle)
    assert puzzle.solved
    assert not puzzle.status.startswith("Solved")  # The kit did it.
    press(puzzle, "Reset")
    drop(puzzle, "7D>1")
    assert puzzle.status.startswith("Solved")


def test_a_teacher_makes_a_puzzle_from_text():
    puzzle = sol.puzzle("Partial: yes\n3S\n2H 9C", "Put 2♥ on 3♠", rules="yukon")
    assert list(map(str, puzzle.solution)) == ["2H>1"]
    own = sol.puzzle(TWO_WAYS, lambda now: len(now.columns[4].up) == 2, says="Cover <b>8♦")
    assert screen(own)["heading"] == "Goal: Cover <b>8♦"


@pytest.mark.parametrize(
    ("position", "goal", "message"),
    [
        ("Partial: yes\n3S\n2H 9C", "put 2H on 3S", "cannot be solved"),
        (sol.deal("russian", 1), "win", "cannot be solved"),
        (TWO_WAYS, "uncover 8S", "before the first move"),
        (TWO_WAYS, "have fun", "is not a goal"),
        (7, "win", "A position is needed"),
    ],
)
def test_a_teacher_is_told_what_is_wrong(position, goal, message):
    with pytest.raises(sol.SolitaireError, match=message):
        sol.puzzle(position, goal)


def test_a_card_put_on_another_counts_even_if_that_sends_them_home():
    position = few_cards("dnieper", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS")
    assert list(map(str, sol.puzzle(position, "put A♠ onto 2♠").solution)) == ["AS>1"]


def test_a_whole_deal_can_be_a_puzzle():
    puzzle = sol.puzzle(sol.deal("russian", 16), "win")
    assert puzzle.position.play_all(puzzle.solution).is_won


@pytest.mark.parametrize("words", [words for words in EXAMPLES if "empty" not in words])
def test_each_goal_is_reached_on_the_way_to_a_win(words):
    game = sol.lessons.game("A Russian win")
    words = words.replace("2S on 3S", "7S on 8S")
    reached = [bool(read_goal(words, game.start).reached(p)) for p in game.positions]
    assert not reached[0]
    assert read_goal(read_goal(words, game.start).words, game.start).words
    assert any(reached)


def test_a_trap_accepts_every_move_that_keeps_the_win():
    position = sol.lessons.position("A Two to send home")
    trap, solved = sol.trap(position), {}
    for move in position.legal_moves():
        drop(trap, move)
        solved[str(move)] = trap.solved
        trap.reset()
    assert solved == {"2C>F": False, "5C>6": True, "AH>5": True}


def test_the_drill_counts_each_move_once():
    drill = sol.find_every_move(sol.deal("russian", 1))
    for move in ("8C>5", "8C>5", "8C>1", "AH>6"):
        drop(drill, move)
    assert drill.status.endswith("1 to go.")
    drop(drill, "9C>3")
    assert drill.solved


@pytest.mark.parametrize("game", sol.GAMES)
def test_dealing_by_hand_ends_at_the_numbered_table(game):
    tables = sol.deal_by_hand(game, 7).tables
    assert len(tables) == sol.GAMES[game].layout.cards + 1
    assert tables[-1].to_text() == sol.deal(game, 7).to_text()


def test_dealing_by_hand_goes_in_rounds_and_pauses_at_klondike():
    stepper = sol.deal_by_hand("yukon", 1)
    shape = [(len(down), len(up)) for down, up in stepper.tables[9].columns]
    assert shape == [(0, 1), (1, 1), (2, 0), (1, 0), (1, 0), (1, 0), (1, 0)]
    press(stepper, "Play")
    let_it_play(stepper)
    assert stepper.status.startswith("Card 28")
    assert "Klondike" in stepper.status
    press(stepper, "Play")
    let_it_play(stepper)
    assert stepper.status.startswith("Card 52")


def test_a_move_in_slow_steps():
    position = few_cards("russian", "3S", "<9D> 2S 7H")
    stepper = sol.slow_move(position, "2S>1")
    assert stepper.tables[:3] == [position] * 3
    assert stepper.tables[3].to_text() == "Partial: yes\n3S 2S 7H\n<9D>"
    assert stepper.tables[4:] == [position.play("2S>1")]
    press(stepper, "Step", 4)
    shown = send(stepper, {"do": "next"})
    assert "9♦" in stepper.status and shown["table"]["slow_motion"] and shown["is_over"]
    assert [event["kind"] for event in shown["events"]] == ["turned up"]


def test_a_deal_s_cards_fly_one_by_one_and_give_no_face_away():
    story, trips = sol.lessons.story("deal/staircase"), []
    while not screen(story)["is_over"]:
        (event,) = send(story, {"do": "next"})["events"]
        trips += event["trips"]
    assert [trip["target"] for trip in trips] == [
        [str(column), row] for row in range(1, 7) for column in range(row + 1, 8)
    ]
    shown = [trip["card"] for trip in trips if trip["card"] != "??"]
    assert shown == [column.up[0].code for column in sol.deal("yukon", 1).columns[1:]]


def test_a_trap_that_catches_nobody_says_so():
    game = sol.lessons.game("A Russian win")
    with pytest.warns(UserWarning, match="Every move"):
        sol.trap(game.positions[-3])


def test_a_search_is_watched_step_by_step():
    start = sol.deal(sol.POCKET, 31)
    first, second = (start.play(move) for move in start.legal_moves()[:2])
    watcher = sol.lessons.watch_search([(None, start), (start, first), (start, second)])
    whole_tree = screen(watcher)["picture"]
    press(watcher, "Earlier")
    assert screen(watcher)["picture"][0] != whole_tree[0]


def test_a_small_table_keeps_its_shape_when_its_stock_runs_out():
    puzzle = sol.puzzle(few_cards("dnieper", "<4C> 7H", "8H", stock="2S 9D"), "turn up a card")
    places = [pile[2:4] for pile in screen(puzzle)["table"]["piles"]]
    drop(puzzle, "deal")
    assert [pile[2:4] for pile in screen(puzzle)["table"]["piles"]] == places

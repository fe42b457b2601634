"""Puzzles, drills, steppers, the workshop and the real table, without a browser."""

import pytest

import solitaire as sol
from solitaire import few_cards
from solitaire.game.goals import EXAMPLES, read_goal
from tests.widgets.helpers import control, drop, let_it_play, press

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


def test_a_teacher_makes_a_puzzle_from_text():
    puzzle = sol.puzzle("Partial: yes\n3S\n2H 9C", "Put 2♥ on 3♠", rules="yukon")
    assert list(map(str, puzzle.solution)) == ["2H>1"]
    own = sol.puzzle(TWO_WAYS, lambda now: len(now.columns[4].up) == 2, says="Cover <b>8♦")
    assert own._felt.scene["goal"] == "Goal: Cover <b>8♦"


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


@pytest.mark.parametrize("words", EXAMPLES)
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
        press(trap, "Reset")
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
    press(stepper, "▶ Play")
    let_it_play(stepper)
    assert stepper.status.startswith("Card 28")
    assert "Klondike" in stepper.status
    press(stepper, "▶ Play")
    let_it_play(stepper)
    assert stepper.status.startswith("Card 52")


def test_a_move_in_slow_steps():
    position = few_cards("russian", "3S", "<9D> 2S 7H")
    stepper, captions = sol.slow_move(position, "2S>1"), []
    for _ in stepper.tables:
        captions.append(stepper.status.split(":")[0][3:])
        press(stepper, "Next")
    assert captions == [
        "Find the target",
        "Find the card",
        "Lift the group",
        "Land it",
        "Turn up what was uncovered",
    ]
    assert stepper.tables[-1] == position.play("2S>1")


def test_the_workshop_follows_its_switches():
    shop = sol.workshop()
    control(shop, "spaces").value = "any"
    assert repr(shop) == 'sol.RUSSIAN.but(spaces="any")'
    assert shop.board.position == sol.deal(sol.RUSSIAN.but(spaces="any"), 1)
    control(shop, "down").value = "3, 3, 3, 3, 3, 3, 3"
    assert shop.rules.layout.down == (3,) * 7
    control(shop, "up").value = "9 9 9 9 9 9 9"
    assert "needs 84 cards" in shop._verdict.value
    assert shop.rules.layout.up == sol.RUSSIAN.layout.up
    control(shop, "up").value = "1 1 1 1 1 1 1"
    control(shop, "foundations").value = "suits"
    shop.board.play("deal")
    control(shop, "name").value = "<i>Mine"
    assert len(shop.board.moves) == 1
    assert "This is Kiev." in shop._verdict.value
    assert "<i>" not in shop._verdict.value + shop._sheet.value
    assert not shop.board.errors


@pytest.mark.parametrize("rules", [*sol.GAMES.values(), sol.POCKET], ids=lambda rules: rules.name)
def test_the_workshop_starts_from_any_parent(rules):
    shop = sol.workshop(sol.KLONDIKE.but(draw=9, passes=7, build=lambda a, b: a.rank < b.rank))
    assert (shop.rules.draw, callable(shop.rules.build)) == (9, True)
    control(shop, "Start from").label = "Kiev"
    control(shop, "Start from").label = rules.name
    assert (shop.rules, shop.rules.name) == (rules, rules.name)
    shop.close()


def test_a_real_table_is_followed_by_naming_cards():
    position = sol.deal("dnieper", 1)
    table = sol.real_table(position.view().to_text(), "dnieper")
    assert "3♣ on 4♣" in table._advice.value
    drop(table, "deal")
    assert "Which 7 cards" in table.status
    control(table, "Turned up").value = "4h ac 4d 7s 3s 10d as"
    assert "A♠ cannot have turned up" in table.status
    control(table, "Turned up").value = "4h ac 4d 7s 3s 10d 4s"
    assert table.view == position.play("deal").view()


def test_a_search_tree_branches_where_the_search_backed_up():
    start = sol.deal(sol.POCKET, 31)
    first, second = (start.play(move) for move in start.legal_moves()[:2])
    watcher = sol.lessons.watch_search([(None, start), (start, first), (start, second)])
    assert watcher._tree.points == [(0, 0), (1, 0), (1, 1)]
    whole_tree = bytes(watcher._image.value)
    press(watcher, "Back")
    assert bytes(watcher._image.value) != whole_tree

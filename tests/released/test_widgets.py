"""The board and the other widgets, as the manual of 0.1.0 gives them."""

import ipywidgets
import pytest

import solitaire as sol

FIRST = sol.deal("russian", 1)
SMALL = sol.few_cards("russian", "3S", "<9D> 2S 7H", "")
TWO_MOVES = "Partial: yes\n7S 4H\n5H\n<JC> 6S 9D KH"
WIDGETS = {
    "play": lambda: sol.play(game="russian", number=1, autoplay=False),
    "deal_by_hand": lambda: sol.deal_by_hand(rules="yukon", number=1, step=3),
    "slow_move": lambda: sol.slow_move(position=SMALL, move="2S>1"),
    "replay": lambda: sol.replay(game=SMALL, moves=["2S>1"]),
    "replay a board": lambda: sol.replay(sol.play("russian", 1)),
    "puzzle": lambda: sol.puzzle(position=SMALL, goal="turn up a card"),
    "trap": lambda: sol.trap(position=sol.lessons.position(name="Which King")),
    "find_every_move": lambda: sol.find_every_move(position=FIRST),
    "workshop": lambda: sol.workshop(rules="russian", number=1),
    "where_did_i_lose": lambda: sol.where_did_i_lose(game=sol.play("russian", 1)),
    "real_table": lambda: sol.real_table(view=sol.deal(sol.POCKET, 31).view(), rules=None),
    "watch_search": lambda: sol.lessons.watch_search(trail=[(None, sol.deal(sol.POCKET, 31))]),
}


@pytest.mark.parametrize("name", WIDGETS)
def test_it_is_an_ipywidget_with_a_picture(name):
    widget = WIDGETS[name]()
    assert isinstance(widget, ipywidgets.DOMWidget)
    assert ipywidgets.HBox([widget]).children == (widget,)
    shown = widget._repr_mimebundle_()
    data = shown[0] if isinstance(shown, tuple) else shown
    assert {"application/vnd.jupyter.widget-view+json", "image/png", "text/plain"} <= set(data)


def test_the_board():
    board = sol.play("russian", 1)
    assert (board.rules, board.position, board.autoplay) == (sol.RUSSIAN, FIRST, True)
    board.play("AH>6", "9C>6")
    board.undo()
    assert repr(board.moves) == "[AH>6]"
    board.redo()
    board.save(path="game.toml")
    assert board.game.position == sol.load_game("game.toml").position == board.position
    assert board.position == FIRST.play_all("AH>6 9C>6")
    for source in (board, board.game, board.position):
        assert sol.play(source).position == board.position
    board.restart()
    assert board.position == FIRST
    board.new_deal(number=3, rules="yukon")
    assert board.position == sol.deal("yukon", 3)
    board.new_deal()
    assert (board.rules, board.moves) == (sol.YUKON, [])
    board.autoplay = False
    assert board.autoplay is sol.play("yukon", autoplay=False).autoplay is False
    assert isinstance(board.status, str)
    assert board.status
    assert list(board.errors) == []


def test_moves_from_python_are_played_as_given_and_a_new_deal_can_be_undone():
    board = sol.play("russian", 16)
    board.play("JH>6")  # This uncovers A♣.
    assert board.position.cards_home == 0
    with pytest.raises(sol.IllegalMoveError):
        board.play("QS>2")
    board.new_deal(2)
    board.undo()
    assert board.position == sol.deal("russian", 16).play("JH>6")
    board.close()
    assert sol.play(board.game).position == sol.deal("russian", 16).play("JH>6")


def test_dealing_by_hand():
    tables = sol.deal_by_hand("yukon").tables
    counts = [sum(len(c.down) + len(c.up) for c in table.columns) for table in tables]
    assert counts == list(range(53))
    assert tables[52].columns == sol.deal("yukon", 1).columns


def test_a_puzzle():
    puzzle = sol.puzzle(
        TWO_MOVES, "turn up a card", rules="russian", moves=2, arrows=True, says="Go", lesson="Yes"
    )
    assert repr(list(puzzle.solution)) == "[4H>2, 6S>1]"
    puzzle.play("4H>2")
    assert not puzzle.solved
    puzzle.play("6S>1")
    assert puzzle.solved
    puzzle.reset()
    assert not puzzle.solved
    puzzle.show_me()
    with pytest.raises(sol.SolitaireError):
        sol.puzzle(TWO_MOVES, "turn up a card", moves=1)


@pytest.mark.parametrize(
    ("goal", "moves"),
    [
        ("turn up a card", 1),
        ("turn up 2 cards", 4),
        ("turn up every card", 4),
        ("make a space", 2),
        ("uncover TS", 1),
        ("send JS home", 3),
        ("put TS on JS", 1),
        ("finish a suit", 5),
        ("win", 5),
        (lambda position: position.cards_home == 49, 2),
    ],
)
def test_a_goal(goal, moves):
    table = sol.few_cards("russian", "<KS> <QS> TS 9S", "JS", home="KC KD KH 8S")
    assert len(sol.puzzle(table, goal).solution) == moves


def test_a_trap_and_a_drill():
    trap, drill = WIDGETS["trap"](), WIDGETS["find_every_move"]()
    assert repr(list(trap.solution)) == "[KH>1]"
    assert list(drill.solution) == FIRST.legal_moves()
    for task in (trap, drill):
        for move in task.solution:
            task.play(move)
        assert task.solved
        task.reset()
        assert not task.solved
        task.show_me()


def test_the_workshop():
    shop = sol.workshop("yukon", 3)
    assert (shop.rules, shop.board.position) == (sol.YUKON, sol.deal("yukon", 3))


def test_where_did_i_lose():
    game = sol.lessons.game(name="A lost game")
    moves, position = list(game.moves), sol.where_did_i_lose(game).position
    after = game.positions[list(game.positions).index(position) + 1]
    assert (sol.solve(position).verdict, sol.solve(after).verdict) == ("won", "lost")
    assert game.moves == moves


def test_a_real_table():
    text = sol.deal(sol.POCKET, 31).view().to_text()
    assert sol.real_table(text, sol.POCKET).view.to_text() == text


def test_checking_an_exercise():
    assert sol.lessons.check(exercise="cards in column 5", answer=9).right
    assert not sol.lessons.check("cards in column 5", 5).right

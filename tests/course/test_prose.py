"""What the lessons say in words, held against the engine.

Each test quotes the sentence that it checks, so a rewrite has to come past here.
"""

import solitaire as sol
from solitaire.core.cards import deck
from tests.course.reading import NOTEBOOKS, run


def says(lesson, *phrases):
    for phrase in phrases:
        assert cell_with(lesson, phrase)


def cell_with(lesson, text):
    (name,) = [name for name in NOTEBOOKS if name.startswith(lesson)]
    return next((cell.source for cell in NOTEBOOKS[name].cells if text in cell.source), None)


def words(position):
    return [position.describe(move) for move in position.legal_moves()]


def test_the_deal():
    says("01", "at card 28", "the other 24 cards", "four on each of columns 2 to 7", "same number")
    assert (sol.KLONDIKE.layout.cards, sol.KLONDIKE.leftover) == (28, 24)
    extra = [a - b for a, b in zip(sol.YUKON.layout.up, sol.KLONDIKE.layout.up, strict=True)]
    assert extra == [0, 4, 4, 4, 4, 4, 4]
    assert len({sum(game.layout.down) for game in (sol.KLONDIKE, sol.YUKON, sol.DNIEPER)}) == 1
    assert sol.YUKON.layout == sol.RUSSIAN.layout


def test_the_russian_win():
    says("03", "a column of 20 cards", "you will see it won", "Before: here 41 cards are home")
    long, win = sol.lessons.position("A long column"), sol.lessons.game("A Russian win")
    assert max(len(down + up) for down, up in long.columns) == 20
    assert long in win.positions
    assert win.position.is_won
    assert next(p for p in win.positions if not p.face_down).cards_home == 41


def test_the_scan():
    first = sol.deal("russian", 1)
    wanted = [str(sol.RUSSIAN.takes[column.uncovered][0]) for column in first.columns]
    source = "".join(cell.source for cell in NOTEBOOKS["03-russian-and-yukon"].cells)
    assert all(f'{number}: "{card}?"' in source for number, card in enumerate(wanted, 1))
    assert "Three of the seven" in source
    assert len(first.legal_moves()) == 3


def test_dnieper():
    says("04", "24 cards wait", "two moves are open", "Both are gone", "7, 7, 7 and a last 3")
    table = sol.deal("dnieper", 1)
    assert divmod(len(table.stock), 7) == (3, 3)
    assert words(table) == ["3♣ on 4♣", "4♣ on 5♣", "deal"]
    assert set(words(table)) & set(words(table.play("deal"))) == {"deal"}
    says("04", "No. A suit needs all its cards")
    win = sol.lessons.game("A Dnieper win")
    assert win.position.is_won
    assert not any(position.stock and position.cards_home for position in win.positions)


def test_the_family():
    says("05", "Four, and they belong together", "One row changes", "Again one row", "almost never")
    steps = [("klondike", "yukon"), ("yukon", "russian"), ("russian", "ukrainian")]
    assert [len(sol.compare(*step).rows) for step in steps] == [4, 1, 1]
    assert sol.winnability("ukrainian", range(1, 1001)).interval.high < 0.01


def test_the_traps():
    says("06", "The K♣ uncovers a 4♠", "the 4♣ follows it, and a card turns up")
    kings = sol.lessons.position("Which King")
    assert words(kings.play("KC>1")) == []
    assert str(kings.play("KC>1").columns[4].uncovered) == "4♠"
    assert kings.play_all("KH>1 3C>F 4C>F").face_down == kings.face_down - 1

    says("06", "There are two moves, and each turns up a card")
    order = sol.lessons.position("Which move first")
    assert [order.face_down - order.play(move).face_down for move in order.legal_moves()] == [1, 1]
    assert words(order.play("6D on 7D")) == []

    says("06", "the 2♠ stays on three face-down cards", "no play makes up for it")
    waiting = sol.lessons.position("Deal or wait")
    assert words(waiting) == ["2♠ on 3♠", "deal"]
    assert len(waiting.columns[1].down) == 3
    assert sol.solve(waiting.play("deal")).verdict == "lost"

    says("06", "the other one is face down")
    assert sol.Card(2, "spades") in sol.lessons.position("A Two to send home").view().unseen


def test_the_search():
    says("07", "only 20 cards", "are 300 positions enough", "a 5 goes from one space to another")
    assert len(deck(sol.POCKET.ranks)) == 20
    names = {"sol": sol}
    run(cell_with("07", "def search"), names)
    _, trail = names["search"](sol.deal(sol.POCKET, 31), remember=False)
    assert len(trail) == 300
    here, there, back = (table for _, table in trail[57:60])
    assert here == back
    (move,) = [move for move in here.legal_moves() if here.play(move) == there]
    assert move.card.rank == 5
    assert sol.players.effects(here, move).shifts_column
    says("07", "That one took a single look")
    assert sol.solve(sol.deal("russian", 1)).positions == 1


def test_the_evenings():
    says("08", "31 of the places are face up", '"never" on one evening and "1 in 10" on another')
    assert sum(sol.RUSSIAN.layout.up) == 31
    says("08", "Simulation agrees with counting", "not at every step")
    (cell,) = [c for c in NOTEBOOKS["08-one-in-thirty"].cells if "def aces_showing" in c.source]
    errors = [float(line.split()[-1]) for line in cell.outputs[0].text.splitlines()]
    assert errors[-1] < 0.01
    assert errors != sorted(errors, reverse=True)
    says("08", "does thinking double the wins", "Far from it")
    names = {"sol": sol}
    run(cell_with("08", "def mine"), names)
    race = run(cell_with("08", "race = "), names)
    assert race["mine"].won < 1.5 * race["random"].won
    evenings = sol.win_rate("russian", sol.players.greedy, range(1, 901)).batches(30)
    assert {0, 3} <= set(evenings)


def test_the_claims():
    runs = {(survey.rules.name, survey.who): survey for survey in sol.lessons.long_run()}
    says("08", "between moving at random and playing greedily", "about 1 in 20", "1 deal in 15")
    assert runs["Russian", "random"].interval.high < 1 / 30 < runs["Russian", "greedy"].interval.low
    assert round(1 / runs["Russian", "sampler"].rate) == 20
    assert round(1 / sol.winnability("russian", runs["Russian", "sampler"].numbers).rate) == 15

    says("08", "about three times as often", "did not win once", "about three deals in four")
    greedy = runs["Dnieper", "greedy"]
    assert (round(greedy.rate / 0.15), runs["Dnieper", "random"].won) == (3, 0)
    assert round(4 * sol.winnability("dnieper", greedy.numbers).rate) == 3
    says("08", "not measurably better")
    low, high = runs["Dnieper", "sampler"].versus(greedy).interval
    assert low < 0 < high


def test_the_recorded_run_is_what_the_players_do_today():
    for survey in sol.lessons.long_run():
        count = 2 if survey.who == "sampler" else 10
        for number in survey.deals("won")[:count] + survey.deals("lost")[:count]:
            assert survey.game(number).position.is_won == (survey.verdicts[number] == "won")


def test_inventing():
    says("09", "about 7 Russian deals in 100 can be won")
    assert round(100 * sol.winnability("russian", range(1, 10_001)).rate) == 7

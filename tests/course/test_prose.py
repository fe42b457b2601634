"""The facts that the lessons state in words, held against the engine."""

import re

import solitaire as sol
from solitaire.lessons.tables import read_data, read_table
from solitaire.players.openings import openings
from tests.course.reading import NOTEBOOKS, cells, run

STORIES = read_data("stories.toml")


def cell_with(lesson, text):
    (name,) = [name for name in NOTEBOOKS if name.startswith(lesson)]
    return next((cell.source for cell in NOTEBOOKS[name].cells if text in cell.source), None)


def shown_by(lesson, text):
    """What a cell shows, as it is stored. nbval checks that it still does, so it need not run."""
    (name,) = [name for name in NOTEBOOKS if name.startswith(lesson)]
    (cell,) = [cell for cell in cells(name, "code") if text in cell.source]
    return cell.outputs[-1].data["text/plain"]


def words(position):
    return [position.describe(move) for move in position.legal_moves()]


def test_the_deal():
    assert (sol.KLONDIKE.layout.cards, sol.KLONDIKE.leftover) == (28, 24)
    extra = [a - b for a, b in zip(sol.YUKON.layout.up, sol.KLONDIKE.layout.up, strict=True)]
    assert extra == [0, 4, 4, 4, 4, 4, 4]
    assert len({sum(game.layout.down) for game in (sol.KLONDIKE, sol.YUKON, sol.DNIEPER)}) == 1
    assert sol.YUKON.layout == sol.RUSSIAN.layout


def test_the_russian_win():
    long, win = sol.lessons.position("A long column"), sol.lessons.game("A Russian win")
    assert max(len(down + up) for down, up in long.columns) == 20
    assert long in win.positions
    assert win.position.is_won


def test_the_annotated_decisions():
    def at(game, number):
        game = sol.lessons.game(f"A {game} win")
        return game.positions[number - 1], game.moves[number - 1]

    uncovered = {
        "Russian": {2: "8♥", 6: "A♥", 13: "2♣", 26: "10♠", 28: "6♥"},
        "Yukon": {6: "J♠", 10: "8♥", 17: "2♦", 20: "A♥"},
        "Dnieper": {18: "8♦"},
    }
    turning_up = {"Russian": [33], "Yukon": [4, 26], "Dnieper": [4, 12, 21, 41]}
    for game, cards in uncovered.items():
        assert {n: str(sol.players.effects(*at(game, n)).uncovers) for n in cards} == cards
        assert all(sol.players.effects(*at(game, n)).turns_up for n in turning_up[game])
        (noted,) = [s["notes"] for s in STORIES.values() if s.get("example") == f"A {game} win"]
        assert {*map(int, noted)} - {54} == {*cards, *turning_up[game]}
    for game, number, move in (
        ("Russian", 13, "KD>2"),
        ("Dnieper", 4, "deal"),
        ("Dnieper", 12, "deal"),
    ):
        assert sol.solve(at(game, number)[0].play(move)).verdict == "lost"
    wrapped, king = at("Dnieper", 54)
    assert str(sol.players.effects(wrapped, king).uncovers) == "A♠"


def test_the_scan():
    first = sol.deal("russian", 1)
    wanted = [str(sol.RUSSIAN.takes[column.uncovered][0]) for column in first.columns]
    (scan,) = STORIES["games/scan"]["frames"]
    assert list(scan["labels"].values()) == [f"{card}?" for card in wanted]
    assert "Three of the seven" in scan["says"]
    assert len(first.legal_moves()) == 3


def test_dnieper():
    table = sol.deal("dnieper", 1)
    assert divmod(len(table.stock), 7) == (3, 3)
    assert words(table) == ["3♣ on 4♣", "4♣ on 5♣", "deal"]
    assert set(words(table)) & set(words(table.play("deal"))) == {"deal"}
    win = sol.lessons.game("A Dnieper win")
    assert win.position.is_won
    assert not any(position.stock and position.cards_home for position in win.positions)


def test_the_family():
    steps = [("klondike", "yukon"), ("yukon", "russian"), ("russian", "ukrainian")]
    assert [len(sol.compare(*step).rows) for step in steps] == [4, 1, 1]
    assert sol.winnability("ukrainian", range(1, 1001)).interval.high < 0.01
    assert f"knows {len(sol.CATALOG)} games" in cell_with("05", "In this tree")


def test_the_guesses():
    rates = dict(re.findall(r"(?m)^(\S+) \D*([\d.]+)%", shown_by("05", "what_matters")))
    assert float(rates["face_down=0"]) > 2 * float(rates['spaces="any"'])
    assert sol.solve(sol.deal(sol.POCKET, 31)).verdict == "won"
    assert "25 of the 100 batches had none" in shown_by("08", "batches_chart")


def test_the_surprise():
    found = sol.sweep("russian", "face_down", [0, 6], range(1, 1001), jobs=1)
    assert [int(100 * survey.rate) for survey in found] == [98, 6]
    assert sol.deal(found[6].rules, 1).columns == sol.deal("russian", 1).columns
    # "Most games are lost to pinned cards": the same deals are won once they are face up.
    assert len(found[0].versus(found[6]).only_first) > 0.9 * found[6].lost
    assert words(sol.few_cards("russian", "<5C> <8H> 4C", "9H")) == []
    assert sol.few_cards("russian", "5C 8H 4C", "9H").play_all("8H>2 4C>1").columns[0].up[1:]


def test_the_traps():
    kings = sol.lessons.position("Which King")
    assert words(kings.play("KC>1")) == []
    assert str(kings.play("KC>1").columns[4].uncovered) == "4♠"
    assert kings.play_all("KH>1 3C>F 4C>F").face_down == kings.face_down - 1

    order = sol.lessons.position("Which move first")
    assert [order.face_down - order.play(move).face_down for move in order.legal_moves()] == [1, 1]
    assert words(order.play("6D on 7D")) == []

    waiting = sol.lessons.position("Deal or wait")
    assert words(waiting) == ["2♠ on 3♠", "deal"]
    assert len(waiting.columns[1].down) == 3
    assert sol.solve(waiting.play("deal")).verdict == "lost"

    two = sol.lessons.position("A Two to send home")
    assert sol.Card(2, "spades") in two.view().unseen
    tries = (kings, "KH>1"), (two, "AH on 2C"), (two, "2C>F")
    assert [sol.solve(table.play(move)).verdict for table, move in tries] == ["won", "won", "lost"]
    assert sol.lessons.game("A lost game").cursor == 26


def test_thinking_ahead():
    tables = {
        name[6:]: read_table(written["table"])
        for name, written in read_data("tasks.toml").items()
        if name.startswith("ahead/")
    }
    for name, hasty, line in (
        ("wait", "8D on 9S", "AC on 2H, TD on JC, 8D on 9S, 6D on 7C"),
        ("not-home", "4D>F", "4D on 5S, 3S on 4D"),
        ("which-king", "KC>1", "KS>1, TH on JS, 2D on 3C, AH>F"),
    ):
        table = tables[name]
        assert sol.players.effects(table, hasty).turns_up
        found = openings(table.view(), [table.checked(hasty)])
        assert (found.cards, found.is_certain) == (1, True)
        assert table.face_down - table.play_all(line).face_down == 2
    jacks = tables["who-needs-it"]
    assert sol.players.effects(jacks, "JC on QH").face_down == 1
    assert sol.players.effects(jacks.play("JS on QH"), "2C on 3H").face_down == 5
    plan, backward = (sol.lessons.task(f"ahead/{name}").solution for name in ("plan", "backward"))
    assert len(plan) == len(backward) == 3
    assert (plan[1].card.code, plan[2].card.rank) == ("2H", 4)


def test_the_search():
    pocket = sol.deal(sol.POCKET, 31)
    assert sum(len(down + up) for down, up in pocket.columns) == 20 and not pocket.stock
    names = {"sol": sol}
    run(cell_with("07", "def search"), names)
    _, trail = names["search"](sol.deal(sol.POCKET, 31), remember=False)
    assert len(trail) == 300
    here, there, back = (table for _, table in trail[57:60])
    assert here == back
    (move,) = [move for move in here.legal_moves() if here.play(move) == there]
    assert move.card.rank == 5
    assert sol.players.effects(here, move).shifts_column
    assert sol.solve(sol.deal("russian", 1)).positions == 1


def test_the_evenings():
    assert sum(sol.RUSSIAN.layout.up) == 31
    (cell,) = [c for c in NOTEBOOKS["08-one-in-thirty"].cells if "def aces_showing" in c.source]
    errors = [float(line.split()[-1]) for line in cell.outputs[0].text.splitlines()]
    assert errors[-1] < 0.01
    assert errors != sorted(errors, reverse=True)
    won = dict(re.findall(r"(\w+): won (\d+) of 1,000", shown_by("08", "race = ")))
    assert int(won["mine"]) < 1.5 * int(won["random"])
    unseen = {0, 3}  # "Never" on one evening, and "1 in 10" on another.
    for first in range(1, 901, 30):
        if unseen:
            unseen -= {sol.win_rate("russian", sol.players.greedy, range(first, first + 30)).won}
    assert not unseen


def test_the_claims():
    runs = {(survey.rules.name, survey.who): survey for survey in sol.lessons.long_run()}
    assert runs["Russian", "random"].interval.high < 1 / 30 < runs["Russian", "greedy"].interval.low
    assert round(1 / runs["Russian", "sampler"].rate) == 20
    assert round(1 / sol.winnability("russian", runs["Russian", "sampler"].numbers).rate) == 15

    greedy = runs["Dnieper", "greedy"]
    assert (round(greedy.rate / 0.15), runs["Dnieper", "random"].won) == (3, 0)
    assert round(4 * sol.winnability("dnieper", greedy.numbers).rate) == 3
    low, high = runs["Dnieper", "sampler"].versus(greedy).interval
    assert low < 0 < high
    assert 0 < runs["Dnieper", "expert"].versus(greedy).interval.low < 0.01
    assert round(1 / runs["Russian", "expert"].rate) == 20


def test_the_recorded_run_is_what_the_players_do_today():
    for survey in sol.lessons.long_run():
        count = 2 if survey.who == "sampler" else 10
        for number in survey.deals("won")[:count] + survey.deals("lost")[:count]:
            assert survey.game(number).position.is_won == (survey.verdicts[number] == "won")


def test_inventing():
    assert round(100 * sol.winnability("russian", range(1, 10_001)).rate) == 7
    rates = dict(re.findall(r"(?m)^(\d) \D+([\d.]+)%", shown_by("09", "sol.sweep(")))
    assert 45 < float(rates["1"]) < 50
    assert 85 < float(rates["2"]) < 90

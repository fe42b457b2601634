"""The solver, the players and the surveys, as the manual of 0.1.0 gives them."""

import csv
from itertools import product

import pytest
from matplotlib.figure import Figure

import solitaire as sol
from solitaire.solver import hints, review, solving

DEALS = range(1, 61)
WINNABLE = sol.deal("russian", 16)
EASY = sol.RUSSIAN.but(spaces="any", name="Easy Russian")


@pytest.fixture(scope="module")
def russian():
    return sol.winnability(
        rules="russian", deals=DEALS, max_positions=10**5, jobs=1, progress=False
    )


@pytest.fixture(scope="module")
def race():
    players = [sol.players.greedy, sol.players.random]
    return sol.race(rules="russian", players=players, deals=DEALS, seed=0, jobs=1, progress=False)


def test_solving():
    found = sol.solve(position=WINNABLE, max_positions=100_000)
    assert (found.verdict, found.start) == ("won", WINNABLE)
    assert found.start.play_all(found.moves).is_won
    assert solving.solve(position=WINNABLE, max_positions=100_000).moves == found.moves
    assert solving.decide(position=WINNABLE, max_positions=100_000) == ("won", found.positions)
    assert sol.solve(sol.deal("russian", 1)).verdict == "lost"
    assert sol.solve(sol.deal("yukon", 1), max_positions=1).verdict == "unknown"
    assert solving.check_budget(max_positions=1_000, workers=2) == 1_000
    with pytest.raises(sol.LimitError):
        solving.check_budget(0, 1)
    said = []
    solving.warm_up(say=said.append)
    assert said == []  # It has compiled already.


def test_hints():
    assert hints.winnable_deal(rules=sol.RUSSIAN, numbers=DEALS) == 16
    assert hints.winnable_deal("russian", range(1, 16)) is None
    guide = hints.Guide()
    moves = guide.solution(position=WINNABLE).moves
    assert guide.solution(WINNABLE.play(moves[0])).moves == moves[1:]
    kings = sol.lessons.position("Which King")
    verdicts = hints.verdicts_after(position=kings, max_positions=100_000)
    assert {str(move): verdict for move, verdict in verdicts.items()} == {
        "KC>1": "lost",
        "KH>1": "won",
    }


def test_a_review():
    kings = sol.lessons.position("Which King")
    game = sol.Game(kings)
    game.play("KC>1")
    found = review.review(game=game, max_positions=100_000)
    assert (found.outcome, found.mistake, str(found.better)) == ("mistake", 0, "KH>1")
    assert tuple(found.verdicts) == ("won", "lost")
    assert "K♣" in found.sentence


def test_a_survey(russian):
    assert (russian.won, russian.lost, russian.unknown, russian.total) == (5, 55, 0, 60)
    assert (russian.rate, russian.asked, russian.interrupted) == (5 / 60, 60, False)
    assert russian.interval == pytest.approx((0.03612, 0.18069), abs=1e-4)
    assert (russian.rules, russian.who, russian.peeks) == (sol.RUSSIAN, "all cards seen", True)
    assert russian.label == "Russian, all cards seen"
    assert list(russian.numbers) == list(russian.verdicts) == list(DEALS)
    assert (russian.verdicts[15], russian.verdicts[16]) == ("lost", "won")
    assert russian.deals(verdict="won") == [16, 33, 35, 44, 47]
    assert russian.game(number=16).position.is_won
    assert russian.batches(size=20) == [1, 2, 2]
    assert russian.batches() == [1, 4]
    assert russian.running(count=60) == (russian.rate, russian.interval)
    assert list(russian.rows()[0]) == ["game", "player", "deal", "verdict", "positions"]
    russian.to_csv(path="survey.csv")
    with open("survey.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows == [{key: str(value) for key, value in row.items()} for row in russian.rows()]


def test_a_difference(russian):
    change = sol.winnability(EASY, DEALS).versus(other=russian)
    assert (list(change.only_first)[:3], list(change.only_second)) == ([1, 3, 4], [])
    assert (change.both, change.neither, change.unknown, change.total) == (5, 39, 0, 60)
    assert change.gap == pytest.approx(16 / 60)
    assert change.interval == pytest.approx((0.140, 0.376), abs=1e-3)
    assert "Easy Russian" in change.conclusion
    assert isinstance(change.chart().figure, Figure)


def test_a_race(race):
    greedy = sol.win_rate(
        rules="russian", player=sol.players.greedy, deals=DEALS, seed=0, jobs=1, progress=False
    )
    assert (greedy.who, greedy.peeks, greedy.deals("won")) == ("greedy", False, [33, 35, 44, 47])
    assert [survey.who for survey in race] == ["greedy", "random"]
    assert race[0].rows() == race["greedy"].rows() == race[sol.players.greedy].rows()
    assert race.rows() == greedy.rows() + race["random"].rows()
    assert list(race.rows()[0])[4:] == ["moves", "cards_home", "ending"]
    assert {row["ending"] for row in race.rows()} == {"won", "no new move"}
    assert race.lead.total == 60
    assert sol.race("russian", {"Mine": sol.players.greedy}, [33])["Mine"].won == 1


def test_charts(russian, race):
    def ax():
        return Figure().subplots()

    quoted = {"Russian": {"rules pages": 1 / 30}}
    picture = sol.chart(surveys=[russian, race], quoted=quoted, title="Odds")
    picture.save(path="chart.svg")
    assert "greedy" in picture.text
    assert "Mine" in sol.chart({"Mine": russian}, {sol.RUSSIAN: 0.03}, ax=ax()).text
    assert sol.chart([russian], {"rules pages": 0.03}, ax=ax()).figure.axes
    charts = russian.chart, russian.running_chart, race.chart, race.lead.chart
    for chart in (*charts, lambda ax: russian.batches_chart(size=20, ax=ax)):
        mine = ax()
        assert chart(ax=mine).figure is mine.figure
        assert mine.has_data()


@pytest.mark.parametrize(
    ("table", "move", "true"),
    [
        (("russian", "3S", "<9D> 2S"), "2S>1", "turns_up"),
        (("russian", "AS"), "AS>F", "goes_home empties_column"),
        (("russian", "", "KS"), "KS>1", "shifts_column"),
        (("russian", "", "4H KS", "3H"), "KS>1", "fills_space opens_build"),
        (("russian", "3S", "AH 2S"), "2S>1", "opens_home"),
        (("yukon", "3H", "3D 2S"), "2S>1", "splits_run"),
    ],
)
def test_effects(table, move, true):
    does = sol.players.effects(view=sol.few_cards(*table).view(), move=move)
    assert all(getattr(does, name) for name in true.split())
    assert not (does.deals or does.from_waste or does.takes_back)
    assert does.face_down == does.turns_up == (true == "turns_up")


def test_effects_of_the_stock_and_the_foundations():
    table = sol.few_cards("klondike", "4D", "8H 3S", "TS", home="2H", stock="9D")
    effects = sol.players.effects
    assert effects(table.view(), "deal").deals
    assert effects(table.play("deal").view(), "9D>3").from_waste
    assert effects(table.view(), "2H>2").takes_back
    assert effects(table.view(), "3S>1").uncovers.code == "8H"


def test_the_players():
    view = sol.deal(sol.POCKET, 31).view()
    for player in (sol.players.random, sol.players.greedy, sol.players.sampler):
        assert player(view) in view.legal_moves()
    game = sol.players.play_out(position=WINNABLE, player=sol.players.greedy, seed=0)
    assert (len(game.moves), game.position.is_won) == (69, False)


def test_the_same_seed_gives_the_same_game():
    def mine(view):
        return str(sol.players.dice(view=view).choice(view.legal_moves()))

    openings = {0: "[AC>6, 5C>7, 8S>6, 2H>4, 2C>1]", 7: "[2C>1, 6D>6, 5C>7, AS>1, 8C>6]"}
    for seed, player in product(openings, (mine, sol.players.random)):
        game = sol.players.play_out(sol.deal("yukon", 1), player, seed=seed)
        assert repr(game.moves[:5]) == openings[seed]


def test_a_failing_player():
    def third_move_fails(view):
        turns.append(view)
        return sol.players.greedy(view) if len(turns) < 3 else "nonsense"

    turns = []
    with pytest.raises(sol.players.PlayerError) as caught:
        sol.win_rate("russian", third_move_fails, [16])
    assert len(caught.value.game.moves) == 2


def test_advice():
    kings = sol.lessons.position("Which King")
    advice = sol.advise(view=kings.view(), avoid=["KH>1"])
    best = advice[0]
    assert [str(each.move) for each in advice] == ["KC>1", "KH>1"]
    assert "K♣" in best.words
    assert 0 <= best.chance <= 1
    assert advice.guesses >= 1
    assert isinstance(best.reason, str)
    assert isinstance(advice.meaning, str)


def test_the_long_run():
    runs = {(survey.rules.name, survey.who): survey for survey in sol.lessons.long_run()}
    assert set(runs) >= set(product(("Russian", "Dnieper"), ("random", "greedy", "sampler")))
    assert runs["Russian", "greedy"].rate == pytest.approx(0.042, abs=0.005)

"""Rules, positions, pictures and errors, as the manual of 0.1.0 gives them."""

from pathlib import Path

import pytest
from matplotlib.figure import Figure

import solitaire as sol

FIRST = sol.deal("russian", 1)
SMALL = sol.few_cards("russian", "3S", "<9D> 2S 7H", "", home="AH")
KEYS = """russian yukon alaska moosehide ukrainian kiev dnieper sevastopol scorpion wasp
australian easthaven klondike klondike3"""
FIELDS = {  # The first value is the default.
    "build": ["suit", "alternate-color", "color", "other-suit", "any"],
    "direction": ["down", "up-or-down"],
    "wrap": [False, True],
    "groups": ["any", "runs", "none"],
    "spaces": ["kings", "any", "none"],
    "stock": ["rows", "waste"],
    "draw": [1, 3],
    "passes": [None, 2],
    "foundations": ["cards", "suits"],
    "take_back": [False, True],
    "ranks": [13, 3],
}


def codes(cards):
    return " ".join(card.code for card in cards)


def test_the_games():
    assert set(sol.GAMES) == set(KEYS.split())
    for key in ("russian", "yukon", "dnieper", "ukrainian", "easthaven", "klondike"):
        assert getattr(sol, key.upper()) == sol.GAMES[key]
    assert all(game.name in repr(sol.family()) for game in sol.GAMES.values())
    assert sol.POCKET.ranks == 5
    assert sol.deal("Russian Solitaire", 1) == sol.deal(sol.RUSSIAN, 1) == FIRST
    assert sol.deal("Russian Spider", 1).rules == sol.UKRAINIAN


@pytest.mark.parametrize("field", FIELDS)
def test_a_field_of_rules(field):
    layout = sol.Layout(down=(0, 1), up=(1, 2))
    assert getattr(sol.Rules(layout=layout), field) == FIELDS[field][0]
    for value in FIELDS[field]:
        assert getattr(sol.Rules(layout, stock="waste").but(**{field: value}), field) == value


def test_rules():
    layout = sol.KLONDIKE.layout
    assert (layout.down, layout.up, layout.order) == (tuple(range(7)), (1,) * 7, "from-right")
    assert sol.RUSSIAN.but(name="Mine") == sol.RUSSIAN
    assert sol.RUSSIAN.but(wrap=True).name == "Russian variant"
    assert sol.RUSSIAN.fits(card="2S", onto="3S")
    assert not sol.RUSSIAN.fits("2H", "3S")
    pairs = sol.RUSSIAN.but(build=lambda card, onto: card.rank == onto.rank)
    assert (pairs.fits("3H", "3S"), pairs.fits("2S", "3S")) == (True, False)
    easy = sol.RUSSIAN.but(spaces="any", name="Easy")
    assert "Easy" in repr(sol.compare(first="russian", second=easy))
    assert sol.compare("russian", easy, table=SMALL).figure.axes


def test_cards_and_moves():
    card = FIRST.columns[0].uncovered
    assert (card.rank, card.suit, card.color, card.code) == (3, "diamonds", "red", "3D")
    assert card.name.lower() in ("3 of diamonds", "three of diamonds")
    assert card == sol.Card(rank=3, suit="diamonds") == sol.Card(3, "diamonds")
    moves = FIRST.legal_moves()
    assert repr(moves) == "[8C>5, AH>6, 9C>3]"
    move = moves[0]
    assert (move.card.code, move.to, move.goes_home, move.is_deal) == ("8C", 5, False, False)
    assert move == sol.Move(card=sol.Card(8, "clubs"), to=5)
    assert sol.Move(move.card, 5) in set(moves)
    assert [m.goes_home for m in sol.few_cards("russian", "AS").legal_moves()] == [True]
    assert [m.is_deal for m in sol.few_cards("kiev", "5S", stock="9D").legal_moves()] == [True]


def test_a_position():
    assert SMALL.rules == sol.RUSSIAN
    assert [(codes(c.down), codes(c.up)) for c in SMALL.columns] == [
        ("", "3S"),
        ("9D", "2S 7H"),
        ("", ""),
    ]
    assert (SMALL.columns[1].uncovered.code, SMALL.columns[2].uncovered) == ("7H", None)
    assert (SMALL.home, SMALL.cards_home, SMALL.face_down) == ((0, 0, 1, 0), 1, 1)
    assert SMALL.why_not(move="2S>1") is None
    assert "7♥" in SMALL.why_not("7H>1")
    assert "3♠" in SMALL.describe(move="2S>1")
    after = SMALL.play(move="2S>1")
    assert (codes(after.columns[0].up), codes(after.columns[1].up)) == ("3S 2S 7H", "9D")
    assert len({SMALL, after, SMALL.play_all(moves=["2S>1"])}) == 2
    assert isinstance(after, sol.Position)
    assert not after.is_won
    assert FIRST.under(rules="yukon") == sol.deal("yukon", 1)
    with pytest.raises(AttributeError):
        SMALL.passes = 1


def test_the_stock_and_the_waste():
    table = sol.few_cards("klondike", "5S", stock="9D JC").play("deal")
    assert (codes(table.stock), codes(table.waste), table.passes) == ("JC", "9D", 0)
    table = table.play_all("deal deal")
    assert (codes(table.stock), codes(table.waste), table.passes) == ("9D JC", "", 1)


def test_a_view():
    view = FIRST.view()
    assert isinstance(view, sol.View)
    assert set(view.unseen) == {card for column in FIRST.columns for card in column.down}
    for name in ("rules", "home", "stock", "waste", "passes", "is_won", "cards_home", "face_down"):
        assert getattr(view, name) == getattr(FIRST, name)
    assert [(len(c.down), c.up) for c in view.columns] == [
        (len(c.down), c.up) for c in FIRST.columns
    ]
    assert view.legal_moves() == FIRST.legal_moves()
    assert view.why_not("8C>1") == FIRST.why_not("8C>1")
    assert view.describe("8C>5") == FIRST.describe("8C>5")
    assert view.under("yukon").rules == sol.YUKON
    waiting, after = SMALL.view().play("2S>1"), SMALL.play("2S>1").view()
    assert (waiting.waiting, after.waiting) == (1, 0)
    assert waiting.turn_up("9D") == SMALL.view().play(move="2S>1", turned_up="9D") == after


def test_a_game():
    game = sol.Game(start=FIRST, number=1)
    game.play("AH>6")
    game.play("9C>6")
    copy = game.copy()
    game.undo()
    assert (repr(game.moves), repr(copy.moves)) == ("[AH>6]", "[AH>6, 9C>6]")
    assert list(game.positions) == [FIRST, FIRST.play("AH>6")]
    game.redo()
    assert game.position == copy.position == FIRST.play_all("AH>6 9C>6")


def test_each_option_changes_the_picture():
    options = [
        {},
        {"title": "A heading"},
        {"highlight": "2S 3S"},
        {"lift": "2S"},
        {"targets": "2S"},
        {"arrows": "2S>1, 7H>F"},
        {"labels": {"3S": "target", 3: "a space"}},
        {"ghosts": True},
        {"counts": True},
    ]
    pictures = set()
    for option in options:
        sol.draw(table=SMALL, **option).save(path="table.png")
        pictures.add(Path("table.png").read_bytes())
    assert len(pictures) == len(options)


def test_figures():
    assert isinstance(sol.draw(SMALL).figure, Figure)
    ax = Figure().subplots()
    assert sol.draw(SMALL.view(), ax=ax) is ax
    pair = sol.side_by_side(tables={"A": SMALL, "B": SMALL}, arrows="2S>1", counts=True)
    assert isinstance(pair.figure, Figure)


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (sol.IllegalMoveError, lambda: FIRST.play("8C>1")),
        (sol.NotationError, lambda: sol.Position.from_text("3S 1X", "russian")),
        (sol.NotationError, lambda: sol.Game.from_text("format = 999")),
        (sol.RulesError, lambda: sol.deal("no such game", 1)),
        (sol.RulesError, lambda: sol.RUSSIAN.but(spaces="sometimes")),
        (sol.LimitError, lambda: sol.Position.from_text("3S " * 500_000, "russian")),
        (sol.SolitaireError, lambda: sol.deal("russian", "12.345")),
    ],
)
def test_an_error(error, call):
    assert issubclass(error, sol.SolitaireError)
    assert issubclass(error, ValueError)
    with pytest.raises(error):
        call()


def test_a_save_that_fails():
    Path("file").touch()
    with pytest.raises(OSError):
        sol.RUSSIAN.save("file/russian.toml")

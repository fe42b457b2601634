"""Text that 0.1.0 wrote, byte for byte. The same text must be written, and read back."""

import json
from pathlib import Path

import pytest

import solitaire as sol

TEXTS = json.loads(Path(__file__).with_name("texts.json").read_text(encoding="utf-8"))
NUMBERS = (1, 31_999, 32_000, 10**20)


def leapfrog(card, onto):
    return card.suit == onto.suit and onto.rank - card.rank in (1, 2)


def variants():
    five = sol.Layout(down=(2, 2, 0, 2, 2), up=(4, 4, 0, 4, 4), order="rows")
    return {
        **sol.GAMES,
        "pocket": sol.POCKET,
        "function": sol.RUSSIAN.but(build=leapfrog, name="Leapfrog"),
        "short function": sol.POCKET.but(build=leapfrog),
        "everything": sol.Rules(
            five,
            build="color",
            direction="up-or-down",
            wrap=True,
            groups="none",
            spaces="none",
            stock="waste",
            draw=2,
            passes=3,
            foundations="suits",
            take_back=True,
            ranks=9,
            name='Jörg\'s "♠" \\ game',
        ),
    }


def positions():
    klondike = sol.deal("klondike3", 1)
    return {
        "waste": klondike.play("deal"),
        "second pass": klondike.play_all(["deal"] * 10),
        "counted passes": klondike.under(klondike.rules.but(passes=3)).play_all(["deal"] * 19),
        "a row dealt": sol.deal("dnieper", 1).play("deal"),
        "a card home": sol.deal("russian", 16).play_all("JH>6 AC>F"),
        "partial": sol.few_cards("dnieper", "3S", "<9D> 2S 7H", "", home="KC", stock="4D TH"),
        "won": sol.few_cards("russian", "KS", home="KC KD KH QS").play("KS>F"),
    }


def games():
    undone = sol.Game(sol.deal("russian", 16), number=16)
    for move in ("JH>6", "AC>F", "4S>5"):
        undone.play(move)
    undone.undo()
    dealt = sol.Game(sol.deal("klondike", 10**20), number=10**20)
    dealt.play("deal")
    typed = sol.Game(positions()["partial"])
    typed.play("2S>1")
    function = sol.Game(sol.deal(variants()["function"], 1), number=1)
    function.play("8C>5")
    return {"undone": undone, "dealt": dealt, "typed": typed, "function": function}


@pytest.mark.parametrize("name", TEXTS["variants"])
def test_a_variant_file(name):
    rules, path = variants()[name], Path("variant.toml")
    rules.save(path=path)
    assert path.read_bytes() == TEXTS["variants"][name].encode()
    opened = sol.load_rules(path=path)
    assert (opened, opened.name) == (rules, rules.name)


@pytest.mark.parametrize("name", TEXTS["games"])
def test_a_game_file(name):
    game, text, path = games()[name], TEXTS["games"][name], Path("game.toml")
    game.save(path=path)
    assert path.read_bytes() == text.encode()
    assert game.to_text() == text
    for opened in (sol.load_game(path=path), sol.Game.from_text(text=text)):
        assert (opened.positions, opened.moves) == (game.positions, game.moves)
        assert opened.to_text() == text


def test_automatic_moves_are_kept_and_undone_together():
    text = TEXTS["games"]["undone"].replace('automatic = ""', 'automatic = "2"')
    game = sol.Game.from_text(text)
    assert game.to_text() == text
    game.undo()
    assert game.moves == []


@pytest.mark.parametrize("name", TEXTS["positions"])
def test_position_and_view_text(name):
    table, text, seen = positions()[name], TEXTS["positions"][name], TEXTS["views"][name]
    assert (table.to_text(), table.view().to_text()) == (text, seen)
    assert (str(table), str(table.view())) == (text.rstrip("\n"), seen.rstrip("\n"))
    assert sol.Position.from_text(text=text, rules=table.rules) == table
    assert sol.View.from_text(text=seen, rules=table.rules).to_text() == seen


@pytest.mark.parametrize("name", TEXTS["deals"])
def test_a_deal_number_keeps_its_table(name):
    tables = [sol.deal(rules=variants()[name], number=number) for number in NUMBERS]
    assert [table.to_text() for table in tables] == TEXTS["deals"][name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_typed_variant(encoding):
    typed = "format = 1\r\nname = “Jörg”\r\nSpaces = “Any”\r\n[layout]\r\n"
    typed += "down\xa0= [0, 1, 2, 3, 4, 5, 6]\r\nup = [1, 5, 5, 5, 5, 5, 5]\r\n"
    Path("typed.toml").write_bytes(typed.encode(encoding))
    rules = sol.load_rules("typed.toml")
    assert (rules, rules.name) == (sol.RUSSIAN.but(spaces="any"), "Jörg")


@pytest.mark.parametrize("left_out", ["deal", "start"])
def test_one_of_deal_and_start_is_enough(left_out):
    text = TEXTS["games"]["undone"]
    start = text[text.index("start = ") : text.index("played = ")]
    shorter = text.replace(start if left_out == "start" else 'deal = "16"\n', "")
    assert len(shorter) < len(text)
    assert sol.Game.from_text(shorter).position == games()["undone"].position


@pytest.mark.parametrize(
    "text",
    [
        "Partial: yes\nFoundations: AH\n3S\n<9D> 2S 7H\n:",
        "My puzzle\n```\n  partial: yes\n: 3s\n\n: <9d>,\t2♠\xa07♥️\n:\nFoundations: H-A\n```",
        "Partial: yes\r\nFoundations: C-0 D-0 H-A S-0\r\n1: 3S\r\n2: <9D> 2S 7H\r\n3:\r\n",
    ],
)
def test_a_typed_position(text):
    wanted = sol.few_cards("russian", "3S", "<9D> 2S 7H", "", home="AH")
    assert sol.Position.from_text(text, "russian") == wanted
    assert sol.Position.from_text(text.encode("utf-16"), "russian") == wanted


def test_a_typed_view():
    view = sol.deal("dnieper", 1).view()
    columns = [f"?? ?? ?? {column.uncovered.code}" for column in view.columns]
    typed = sol.View.from_text("\n".join(["Stock: 24", *columns]), "dnieper")
    assert typed.to_text() == view.to_text()


def test_typed_moves_and_deal_numbers():
    first, later = sol.deal("russian", 1), sol.deal("russian", 16).play("JH>6")
    for move in ("8c>5", "8C -> 5", "8C to column 5", "8♣ on 9♣", "8♣️ on 9♣️"):
        assert first.play(move) == first.play("8C>5")
    assert later.play("AC home") == later.play("AC>F")
    assert sol.deal("klondike", 1).play("draw") == sol.deal("klondike", 1).play("deal")
    for moves in ("AH>6 9C>6", "AH>6, 9C>6", "AH>6; 9C>6", "1. AH>6\n2. 9C>6"):
        assert first.play_all(moves) == first.play("AH>6").play("9C>6")
    for number in ("12345", "#12,345", "12 345"):
        assert sol.deal("russian", number) == sol.deal("russian", 12345)
    assert sol.few_cards("russian", "10H") == sol.few_cards("russian", "TH")

"""Positions, moves and deal numbers, as people really type and save them."""

import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire as sol
from solitaire.game.goals import read_goal
from solitaire.game.history import open_text
from solitaire.game.rules import read_rules
from solitaire.text.move_text import read_deal_number, read_moves

POSITION = sol.deal("klondike", 1).play_all("AS>F AH>F deal")
CLEAN = POSITION.to_text()
RUSSIAN = sol.deal("russian", 1)


def with_signs(text, mark=""):
    signs = dict(zip("CDHS", "♣♦♥♠", strict=True))
    return re.sub(r"\b([2-9ATJQK])([CDHS])\b", lambda m: m[1] + signs[m[2]] + mark, text)


TYPED = {
    "lower case": CLEAN.lower(),
    "ten as 10": re.sub(r"\bT([CDHS])\b", r"10\1", CLEAN),
    "signs": with_signs(CLEAN),
    "emoji signs": with_signs(CLEAN, "\ufe0f"),
    "signs for foundations": CLEAN.replace("H-A", "♥-A").replace("C-0", "♣ - 0"),
    "cards for foundations": CLEAN.replace("C-0 D-0 H-A S-A", "AH, AS"),
    "commas": CLEAN.replace(" ", ", "),
    "tabs": CLEAN.replace(" ", "\t"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "indented": textwrap.indent(CLEAN, "    "),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n\n") + "\n \n",
    "title": "Tuesday's game: deal 10\n" + CLEAN,
    "title with as": "Klondike, as dealt\n======\n" + CLEAN,
    "date as title": "2026-12-25\n" + CLEAN,
    "number as title": "#12,345\n" + CLEAN,
    "code fence": f"```text\n{CLEAN}\n```",
    "stock last": re.sub(r"(?s)Talon:(.*?)\n(.*)", r"\2\nStock:\1", CLEAN),
    "leading colons": re.sub(r"(?m)^(?!\w+:)", ": ", CLEAN),
    "tight brackets": CLEAN.replace("> <", "><"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "BOM": "\ufeff" + CLEAN,
    "UTF-8 with BOM": with_signs(CLEAN).encode("utf-8-sig"),
    "UTF-16": with_signs(CLEAN).replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without BOM": CLEAN.encode("utf-16-be"),
    "Windows": ("Café game\n" + CLEAN).encode("cp1252"),
}


@pytest.mark.parametrize("form", TYPED)
def test_a_typed_position(form):
    assert TYPED[form] != CLEAN
    assert sol.Position.from_text(TYPED[form], "klondike") == POSITION


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("8C", "3D", "Line 2: 3♦ is given twice; it is on line 1 too."),
        (" 7D 8C", "", "short of 2 cards: 8♣ and 7♦"),
        ("QH", "<QH>", "Line 2: the face-down <QH> lies on the face-up A♠."),
        ("3D", "<3D>", "Line 1: <3D> is uncovered"),
        ("3D", "3X", 'Line 1: "3X" is not a card'),
        ("3D\n", "", "Russian has 7 columns, but the text has 6"),
        ("<JD>", "<??>", "sol.View.from_text"),
        ("3D", "Waste: 3D\n:", "Line 1: Russian has no waste"),
        ("3D", "Foundations: D-X\n3D", 'Line 1: "D-X" is not a foundation'),
        ("3D", "Foundations: S-A\n3D", "Line 3: A♠ is given twice"),
        ("3D", "Partial: perhaps\n3D", "Line 1: Partial must be"),
    ],
)
def test_a_wrong_position_names_the_line_and_the_cause(old, new, message):
    with pytest.raises(sol.NotationError, match=re.escape(message)):
        sol.Position.from_text(RUSSIAN.to_text().replace(old, new), "russian")


@pytest.mark.parametrize(
    "line",
    ["Foundations H-5", "Fundations: H-5", "Pass: 1", "empty", "---", "Ace of spades", "KSQS"],
)
def test_a_mistyped_line_is_never_skipped_as_a_title(line):
    for text in (f"{line}\n6H\nPartial: yes", f"Partial: yes\n{line}\n6H"):
        with pytest.raises(sol.NotationError, match=r"^Line [12]: "):
            sol.Position.from_text(text, "klondike")


def test_text_does_wherever_a_card_or_a_move_does():
    assert (sol.RUSSIAN.fits("2S", "3♠"), sol.RUSSIAN.fits("2H", "3S")) == (True, False)
    assert (POSITION.is_home("AS"), POSITION.is_home("2S")) == (True, False)
    assert RUSSIAN.describe("8C>5") == "8♣ on 9♣"
    assert RUSSIAN.play_all(("8C>5", "AH>6")) == RUSSIAN.play_all("8C>5 AH>6")


def test_a_few_cards_have_to_be_asked_for():
    with pytest.raises(sol.NotationError, match="Partial: yes"):
        sol.Position.from_text("3S\n2S", "russian")
    partial = sol.Position.from_text("Partial: yes\n3S\n2S", "russian")
    assert partial == sol.few_cards("russian", "3S", "2S")
    assert sol.Position.from_text(partial.to_text(), "russian") == partial


def test_a_view_in_brief():
    view = sol.deal("dnieper", 1).view()
    columns = view.to_text().split("\n", 1)[1].replace("<??>", "??")
    assert sol.View.from_text(f"{columns}\nstock: 24", "dnieper") == view
    with pytest.raises(sol.NotationError, match=r"Line 3: .* That line is column 2"):
        sol.View.from_text("\n" + columns.replace("AH", "AX"), "dnieper")


def test_a_typed_view_must_account_for_every_card():
    text = RUSSIAN.view().to_text()
    with pytest.raises(sol.NotationError, match=r"20 unknown cards .* 21 cards are not named"):
        sol.View.from_text(text.replace("<??> ", "", 1), "russian")


@pytest.mark.parametrize(
    "text",
    [
        "8c>5",
        " 8C -> 5 ",
        "8♣ on 9♣",
        "8♣\ufe0f→5",
        "8 ♣ to column 5",
        "8C\u00a0=>\t5",
        "8c onto 9c",
    ],
)
def test_a_typed_move(text):
    assert RUSSIAN.play(text) == RUSSIAN.play("8C>5")


def test_a_typed_list_of_moves():
    moves = read_moves("1. 10h > 7, 2. a♥ home;\r\nDEAL\n\n3) AS>f")
    assert list(map(str, moves)) == ["TH>7", "AH>F", "deal", "AS>F"]
    with pytest.raises(sol.NotationError, match='Line 2: "8X>5" is not a move'):
        list(read_moves("deal\n8X>5"))


@pytest.mark.parametrize("text", ["8C", "8C>", "8C>0", "11C>2", "8C>5 9C>3", "", None, 5])
def test_a_malformed_move_is_not_called_illegal(text):
    with pytest.raises(sol.NotationError):
        RUSSIAN.play(text)


@pytest.mark.parametrize("text", [12345, "12345", "#12,345", " # 12\u00a0345 ", "Deal 12_345"])
def test_a_typed_deal_number(text):
    assert read_deal_number(text) == 12345


@pytest.mark.parametrize("text", [0, -1, 10**20 + 1, 1.5, True, "12.345", "1,2", "", "9" * 5000])
def test_a_bad_deal_number(text):
    with pytest.raises(sol.NotationError, match="whole number from 1 to"):
        sol.deal("russian", text)


@pytest.mark.parametrize(
    "too_much",
    [
        lambda: sol.Position.from_text(" " * 20_001, "russian"),
        lambda: sol.Position.from_text(":\n" * 53, "russian"),
        lambda: list(read_moves("deal " * 10_001)),
        lambda: read_rules("#" * 1_000_001),
        lambda: sol.RUSSIAN.but(name="x" * 101),
    ],
)
def test_input_past_a_limit_is_refused(too_much):
    with pytest.raises(sol.LimitError):
        too_much()


@st.composite
def damaged(draw, text):
    """Good text with a few pieces replaced, which gets further into a parser than noise does."""
    pieces = st.sampled_from([*re.findall(r"\S+", text), "\n", "[]", "{}", "1.5", "true", "??"])
    for _ in range(draw(st.integers(1, 3))):
        words = re.split(r"(\s+)", text)
        words[draw(st.integers(0, len(words) - 1))] = draw(pieces | st.text(max_size=3))
        text = "".join(words)
    return text


def saved_game():
    game = sol.Game(sol.deal(sol.POCKET, 2), 2)
    game.play(game.start.legal_moves()[0])
    return game.to_text()


PARSERS = {
    "position": (lambda text: sol.Position.from_text(text, "klondike"), CLEAN),
    "view": (lambda text: sol.View.from_text(text, "klondike"), POSITION.view().to_text()),
    "move": (RUSSIAN.play, "8C on 9C"),
    "moves": (RUSSIAN.play_all, "AH>6 9C -> 6"),
    "deal number": (read_deal_number, "# 12 345"),
    "goal": (lambda text: read_goal(text, RUSSIAN), "put 8C on 9C"),
    "variant": (read_rules, saved_game()),
    "game": (sol.Game.from_text, saved_game()),
    "pasted": (lambda text: open_text(text, sol.RUSSIAN), saved_game()),
}


@pytest.mark.parametrize("name", PARSERS)
@settings(max_examples=300)
@given(data=st.data())
def test_only_our_own_errors_come_out(name, data):
    parse, good = PARSERS[name]
    parse(good)
    noise = st.text() | st.binary()
    try:
        parse(data.draw(noise | damaged(good)))
    except sol.SolitaireError as error:
        assert str(error).endswith((".", "?"))

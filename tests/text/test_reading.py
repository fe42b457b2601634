"""Positions and views, as people really type and save them."""

import re
import textwrap
from itertools import zip_longest

import pytest

import solitaire as sol
from solitaire.game.history import open_text
from solitaire.wording.notes import SolitaireNote

pytestmark = pytest.mark.filterwarnings("error")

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
    "Windows": ("Café game\n" + CLEAN).encode("utf-8-sig"),
}

TYPED |= {
    "one pair of brackets": CLEAN.replace("> <", " "),
    "round brackets": CLEAN.replace("<", "(").replace(">", ")"),
    "square brackets": CLEAN.replace("<", "[").replace(">", "]"),
    "stock between arrows": re.sub(r"Talon:(.*)", r"Talon: ==>\1 <==", CLEAN),
    "Tableau line": re.sub(r"(Waste.*)", r"\1\nTableau:", CLEAN),
    "comments": CLEAN.replace("\n", "  # 2S next?\n") + "\n# the end",
    "note": CLEAN + "\n\nI am stuck here. Should 2S go on 3H?",
    "bullets everywhere": textwrap.indent(CLEAN, "• "),
    "terminal colors": re.sub(r"\b(\w[DH])\b", "\x1b[31m\\1\x1b[0m", CLEAN),
    "quoted cells": re.sub(r"(?m)^(.+)$", r'"\1",,', CLEAN),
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
    [
        "Foundations H-5",
        "Fundations: H-5",
        "Pass: 1",
        "---",
        "3 spades",
        "# # 4H",
        "3S king",
        "First: 3S 4S",
        "Ace of spades",
        "KSQS",
    ],
)
def test_a_mistyped_line_is_never_skipped_as_a_title(line):
    for text in (f"{line}\n6H\nPartial: yes", f"Partial: yes\n{line}\n6H"):
        with pytest.raises(sol.NotationError, match=r"^Line [12]: "):
            sol.Position.from_text(text, "klondike")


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
    "label", ["Col {}: ", "Pile {}: ", "Stack {}: ", "column {} ", "{}\t", "{}) ", "- ", "* {}. "]
)
@pytest.mark.parametrize("space", ["", "empty", "-", "(none)"])
def test_labeled_columns(label, space):
    columns = [space, "3S", space, "<9D> 2S"]
    text = "\n".join(label.format(number) + cards for number, cards in enumerate(columns, 1))
    wanted = sol.few_cards("russian", "", "3S", "", "<9D> 2S")
    assert sol.Position.from_text(f"Partial: yes\n{text}", "russian") == wanted


def test_a_label_out_of_step_is_refused():
    with pytest.raises(sol.NotationError, match=r"Line 3: .*column 2"):
        sol.Position.from_text("Partial: yes\nCol 1: 3S\nCol 3: 2S", "russian")


@pytest.mark.parametrize(
    "line",
    [
        *("King of Hearts puzzle", "Stack 1", "Stack 1:", "Two Aces", "1. Can you win?"),
        *("Try to put 2S on 3S", "Tableau:", "Stock: none", "Stock: empty", "Foundations: none"),
        *("Waste: -", "Stock: 0"),
    ],
)
@pytest.mark.parametrize("table", [RUSSIAN, sol.few_cards("russian", "3S", "2S")])
def test_a_line_that_adds_nothing(line, table):
    for text in (f"{line}\n{table}", f"{table}\n{line}"):
        assert sol.Position.from_text(text, "russian") == table


def test_a_doubtful_title_is_skipped_only_if_no_card_is_missing():
    assert sol.Position.from_text(f"3 spades\n{RUSSIAN}", "russian") == RUSSIAN
    with pytest.raises(sol.NotationError, match=r"^Line 1: "):
        sol.Position.from_text(str(RUSSIAN).replace("3D", "3 diamonds"), "russian")


@pytest.mark.parametrize("ending", ["no cards yet\n2S", "blank", "Second column: 2 spades"])
def test_words_that_may_be_a_column_of_a_partial_table_are_refused(ending):
    with pytest.raises(sol.NotationError, match=r"^Line 3: "):
        sol.Position.from_text(f"Partial: yes\n3S\n{ending}", "russian")


@pytest.mark.parametrize("column", ["<2D 7C AH", "2D> AH", "[] AH", "<(2D)> AH", "(2D] AH"])
def test_brackets_must_pair_up_around_cards(column):
    with pytest.raises(sol.NotationError, match=r"^Line 1: "):
        sol.few_cards("russian", column)


@pytest.mark.parametrize("hidden", ["?", "<?>", "??", "[?]", "(??)"])
def test_a_hidden_card(hidden):
    view = RUSSIAN.view()
    assert sol.View.from_text(str(view).replace("<??>", hidden), "russian") == view


def in_rows(position, marked, blank):
    columns = [
        [f"<{card.code}>" if marked else card.code for card in down] + [card.code for card in up]
        for down, up in position.columns
    ]
    rows = [" ".join(row) for row in zip_longest(*columns, fillvalue=blank)]
    return "\n".join([*rows, "Stock: " + " ".join(card.code for card in position.stock)])


@pytest.mark.parametrize("game", ["klondike", "russian", "dnieper"])
@pytest.mark.parametrize("marked", [False, True])
@pytest.mark.parametrize("blank", ["  ", ""])
def test_a_table_typed_in_rows_is_told_so(game, marked, blank):
    text = in_rows(sol.deal(game, 1), marked, blank)
    for typed in (text, re.sub(r"(?m)^ +", "", text)):
        with pytest.raises(sol.NotationError, match="in rows"):
            sol.Position.from_text(typed, game)


MID_GAME = sol.Position.from_text(
    """
    Foundations: C-K D-9 H-6 S-4
    1: KS QS JS TS 9S 8S 7S
    2: KH QH JH TH 9H
    3: KD QD JD
    4: 8H 7H
    5: 6S 5S
    6: TD
    7:
    """,
    "russian",
)
HOME, *_ = str(MID_GAME).split("\n")
ROWS = HOME + "\n" + in_rows(MID_GAME, False, "").removesuffix("\nStock: ")


@pytest.mark.parametrize("kind", [sol.Position, sol.View])
@pytest.mark.parametrize(
    "typed",
    [ROWS.replace("T", "10"), ROWS.replace(" ", "  "), ROWS.replace(" ", ", ")],
    ids=["tens", "lined up", "commas"],
)
def test_lines_that_may_be_rows_or_columns_are_asked_about_until_numbered(kind, typed):
    with pytest.raises(sol.NotationError, match="in rows"):
        kind.from_text(typed, "russian")
    home, *lines = typed.split("\n")
    numbered = [f"{number}: {line}" for number, line in enumerate(lines, 1)]
    table = kind.from_text("\n".join([home, *numbered]), "russian")
    assert [len(column.up) for column in table.columns] == [6, 5, 3, 2, 2, 1, 1]


def test_rows_in_the_kits_own_spelling_open_as_columns_but_not_in_silence():
    with pytest.warns(UserWarning, match="in rows"):
        table = sol.Position.from_text(ROWS, "russian")
    assert table.to_text().split() == ROWS.split()


def test_the_kits_own_text_opens_even_if_it_has_the_shape_of_rows():
    text = str(MID_GAME).replace(" 7S\n", "\n").replace("\n:", "\n7S")
    for sent in (text, "Look:\n" + textwrap.indent(text.lower(), "  ")):
        assert sol.Position.from_text(sent, "russian").to_text() == text
    with pytest.raises(sol.NotationError, match="in rows"):
        sol.Position.from_text(text.replace("T", "10"), "russian")


@pytest.mark.parametrize("down", [(0,) * 4, (3, 2, 1, 0)])
def test_a_square_deal_reads_back(down):
    rules = sol.POCKET.but(ranks=4, layout=sol.Layout(down, [4 - each for each in down]))
    for start in (sol.deal(rules, number) for number in range(1, 20)):
        assert sol.Game.from_text(sol.Game(start).to_text()).start == start


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n "tableau piles": [\n  ["3D"],\n  ["jd", "AS"]\n ]\n}', "JSON"),
        ('[["3D"], ["JD", "AS"]]', "JSON"),
        (" 0:\n 1: 3D\n 2: AS -JD\n 8: 4H 5H", "numbered from 0"),
        ("081054022072134033082024052064053012061013042093084124092122062031", "digits"),
        ("Dear Bob,\nas promised, the list:\n2 eggs\n]", "not look like a table"),
        (" \n", "empty"),
        ("name,age\nBob,3", "not look like a table"),
    ],
)
def test_other_text_is_named_and_shown_what_is_expected(text, cause):
    with pytest.raises(sol.NotationError, match=cause) as refusal:
        open_text(text, sol.RUSSIAN)
    example = re.findall(r"(?m)^    (.*)", str(refusal.value))
    assert len(sol.few_cards("russian", *example).columns) == 2


@pytest.mark.parametrize("table", [sol.deal("dnieper", 1), sol.deal("dnieper", 1).view()])
def test_a_table_without_its_stock_is_told_the_line_to_add(table):
    columns = str(table).split("\n", 1)[1]
    with pytest.raises(sol.NotationError) as refusal:
        table.from_text(columns, "dnieper")
    line = re.search(r'"(Stock: .*?)"', str(refusal.value))[1]
    assert len(table.from_text(f"{columns}\n{line}", "dnieper").stock) == 24


def test_a_view_says_when_it_hides_cards_that_were_typed():
    with pytest.warns(SolitaireNote, match="stock"):
        assert sol.View.from_text(CLEAN, "klondike") == POSITION.view()
    with pytest.warns(SolitaireNote, match="face-down"):
        sol.View.from_text(str(RUSSIAN), "russian")

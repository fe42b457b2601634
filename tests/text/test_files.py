"""Saved variants and games."""

import os
import random
import re
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import solitaire as sol
from solitaire.game.history import open_text
from solitaire.wording.notes import SolitaireNote
from tests.strategies import any_rules, positions
from tests.text.saving import load_variant, saved

DATA = Path(__file__).parent.parent / "data"
GAME = (DATA / "format-1-game.toml").read_text(encoding="utf-8")
names = st.text(st.characters(exclude_categories=["C", "Z"]), min_size=1, max_size=30)


def whole(game):
    return game.start, game.start.rules.name, game.number, game.turns, game.cursor


def test_a_format_1_game_opens_whole():
    game = sol.load_game(DATA / "format-1-game.toml")
    assert (game.start, game.number) == (sol.deal("russian", 16), 16)
    assert [(str(turn.move), turn.automatic) for turn in game.turns] == [
        ("JH>6", False),
        ("AC>F", True),
        ("4S>5", False),
    ]
    assert game.cursor == 2


def test_a_format_1_variant_opens_whole():
    rules = sol.load_rules(DATA / "format-1-variant.toml")
    assert rules.name == "Leapfrog"
    assert rules == sol.RUSSIAN.but(
        build=lambda a, b: a.suit == b.suit and b.rank - a.rank in (1, 2)
    )


@given(any_rules, names)
def test_a_variant_round_trip(rules, name):
    opened = load_variant(saved(rules.but(name=name)).encode(), rules.allow)
    assert (opened, opened.name) == (rules, name)


@given(positions(max_moves=10), st.data())
def test_a_game_round_trip(position, data):
    game = sol.Game(position)
    for _ in range(data.draw(st.integers(0, 30))):
        if moves := game.position.legal_moves():
            game.play(data.draw(st.sampled_from(moves)))
            game.autoplay()
    game.undo()
    assert whole(sol.Game.from_text(game.to_text(), position.rules)) == whole(game)


def test_the_largest_deal_number_is_saved_exactly(tmp_path):
    sol.Game(sol.deal("yukon", 10**20), 10**20).save(tmp_path / "big.toml")
    assert sol.load_game(tmp_path / "big.toml").number == 10**20


SAVED = {
    "CRLF": GAME.replace("\n", "\r\n").encode(),
    "BOM": GAME.encode("utf-8-sig"),
    "UTF-16": GAME.encode("utf-16"),
    "title": f"Look at this game!\n\n{GAME}".encode(),
    "indented": textwrap.indent(GAME, "\t").encode(),
    "no-break spaces": GAME.replace(" ", "\u00a0").encode(),
    "curly quotes": re.sub(r'"(\w+)"', r"“\1”", GAME).encode(),
    "capitals": GAME.upper().replace("RUSSIAN", "Russian").encode(),
    "lower case": GAME.lower().replace("russian", "Russian").encode(),
    "code fence": f"```toml\n{GAME}```\n".encode(),
    "typed moves": GAME.replace("JH>6 AC>F", "J♥ on Q♥, ac -> f,").encode(),
    "numbers in quotes": re.sub(r"= (\d+)\n", r'= "\1"\n', GAME).encode(),
    "wide letters": GAME.replace('"suit"', '"ｓｕｉｔ"').encode(),
    "typed number": GAME.replace('"16"', '"#16"').encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it(form, tmp_path):
    assert SAVED[form] != GAME.encode()
    (tmp_path / "game.toml").write_bytes(SAVED[form])
    assert whole(sol.load_game(tmp_path / "game.toml")) == whole(sol.Game.from_text(GAME))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 4\njokers = 2", "in format 4, and this kit reads up to format 3"),
        ("spaces", "spcaes", 'Did you mean "spaces"?'),
        ('"suit"', "suit", "Line 3"),
        ('"suit"', '"pairs"', "[takes]"),
        ("4S>5", "4S>1", "Move 3 of the file is illegal. 4♠ cannot go on Q♠"),
        ('"16"', '"17"', "not deal 17"),
        ("played = 2", "played = 9", "played = 3"),
        ("\nQS\n", "\nQX\n", 'In start: Line 1: "QX" is not a card'),
    ],
)
def test_a_wrong_file_names_the_cause(old, new, message):
    with pytest.raises(sol.SolitaireError, match=re.escape(message)):
        sol.Game.from_text(GAME.replace(old, new))


def test_a_file_cut_short_is_never_taken_for_a_whole_one():
    for read, text in ((sol.Game.from_text, GAME), (load_variant, saved(sol.DNIEPER))):
        for length in range(len(text.rstrip())):
            with pytest.raises(sol.SolitaireError):
                read(text[:length])


def test_a_title_does_not_disturb_curly_quotes_in_a_name():
    rules = sol.RUSSIAN.but(name="Bob’s “best”")
    assert load_variant("Try this!\n" + saved(rules)).name == rules.name


def test_a_game_cannot_claim_a_deal_that_it_is_not():
    with pytest.raises(sol.SolitaireError, match="not deal 5"):
        sol.Game(sol.deal("russian", 1), 5)


def test_opening_a_file_runs_no_code(tmp_path):
    code = f"open('{(tmp_path / 'ran').as_posix()}', 'w')"
    with pytest.raises(sol.RulesError):
        load_variant(saved(sol.RUSSIAN).replace('"suit"', f'"{code}"'))
    assert not list(tmp_path.iterdir())


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(sol.SolitaireError, match=r"Cannot open .*none\.toml"):
        sol.load_rules(tmp_path / "none.toml")


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "mine.toml"
    sol.RUSSIAN.save(path)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space left"):
        sol.YUKON.save(path)
    assert sol.load_rules(path) == sol.RUSSIAN
    assert list(tmp_path.iterdir()) == [path]


def test_saving_again_works_where_chmod_is_refused(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr(os, "chmod", refuse)
    for rules in (sol.RUSSIAN, sol.YUKON):
        rules.save(tmp_path / "mine.toml")
        assert sol.load_rules(tmp_path / "mine.toml") == rules


def test_a_save_removes_a_killed_saves_draft_and_nothing_else(tmp_path):
    code = "import os, solitaire; os.fsync = os._exit; solitaire.YUKON.save('mine.toml')"
    for _ in range(2):
        subprocess.run([sys.executable, "-c", code], cwd=tmp_path)
    killed, in_use = tmp_path.iterdir()
    theirs = tmp_path / ".essay.draft"
    theirs.touch()
    for path, hours in ((killed, 49), (theirs, 49), (in_use, 23)):
        os.utime(path, (time.time() - 3600 * hours,) * 2)
    sol.YUKON.save(tmp_path / "mine.toml")
    assert set(tmp_path.iterdir()) == {in_use, theirs, tmp_path / "mine.toml"}


def test_many_saves_list_their_folder_at_most_once_a_day(tmp_path, monkeypatch):
    listed = []
    monkeypatch.setattr(os, "listdir", lambda folder: listed.append(folder) or [])
    monkeypatch.setattr(time, "time", lambda: 2e9)
    for number in range(5):
        sol.YUKON.save(tmp_path / f"{number}.toml")
    assert len(listed) == 1


def named(name, encoding):
    return GAME.replace('"Russian"', f'"{name}"').encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@given(name=names.filter(lambda name: not {'"', "\\"} & set(name)))
def test_any_name_survives_unicode(encoding, name):
    assert sol.Game.from_text(named(name, encoding)).start.rules.name == name


def test_a_windows_file_in_plain_letters_opens():
    assert sol.Game.from_text(named("Easy", "cp1252")).start.rules.name == "Easy"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Łatwy", "cp1250"), ("£atwy", "cp1252"), ("Kolaylık", "cp1254"), ("Eglė", "cp1257")),
        *(("Бой", "cp1251"), ("Я", "cp1251"), ("Εύκολο", "cp1253"), ("簡単", "cp932")),
        ("Jörg", "cp1252"),
    ],
)
def test_a_windows_name_that_could_be_misread_is_told_the_fix(name, encoding):
    with pytest.raises(sol.NotationError, match="UTF-8"):
        sol.Game.from_text(named(name, encoding))


@pytest.mark.parametrize("side", [8, 700], ids=["small", "over the limit"])
@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "tiff"])
def test_a_photo_is_told_what_it_is_not(kind, side, tmp_path):
    path = tmp_path / f"photo.{kind}"
    Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side**2)).save(path)
    for what, open_it in (
        ("a saved game", sol.load_game),
        ("a saved variant", sol.load_rules),
        ("a position", lambda path: sol.Position.from_text(path.read_bytes(), "russian")),
    ):
        with pytest.raises(sol.NotationError, match=f"not {what}"):
            open_it(path)


LAYOUT = "[layout]\ndown = [0, 1]\nup = [1, 1]\n"


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("spaces = any", 'spaces = "any"'),
        ("spaces = none # easy", 'spaces = "none"'),
        ('spaces: "any"', 'spaces = "any"'),
        ('name = "My game', 'name = "My game"'),
        ("wrap = no", "wrap = false"),
        ("take back = yes", "take_back = true"),
        ("passes = None", 'passes = "endless"'),
        ("draw = 3,", "draw = 3"),
        ("down = (0, 1)", "down = [0, 1]"),
        ("down = 0 1", "down = [0, 1]"),
    ],
)
def test_a_misspelled_setting_is_given_its_right_spelling(typed, mended):
    text = f"format = 1\n{typed}\n{LAYOUT}"
    if typed.startswith("down"):
        text = LAYOUT.replace(mended, typed)
    with pytest.raises(sol.NotationError, match=f"^Line 2: .*{re.escape(mended)}"):
        load_variant(text)
    assert load_variant(text.replace(typed, mended)).layout.down == (0, 1)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (LAYOUT + 'spaces = "any"', "up"),
        (LAYOUT + "format = 1", "up"),
        (f'build = "pairs"\n{LAYOUT}[takes]\nwrap = true', "up"),
        (GAME + "\nranks = 13", "up"),
        ('order = "rows"\n' + LAYOUT, r"to just under \[layout"),
        ('deal = "1"\n' + LAYOUT, r"to just under \[game"),
    ],
)
def test_a_setting_in_the_wrong_section_is_told_where_to_go(text, advice):
    with pytest.raises(sol.SolitaireError, match=f"Move that line {advice}"):
        open_text(text, sol.RUSSIAN)


def test_a_setting_is_not_skipped_as_a_title_in_silence():
    with pytest.warns(SolitaireNote, match="spaces"):
        load_variant("spaces: any\n" + LAYOUT)


def test_a_game_with_moves_taken_out_is_told_how_to_open():
    text = GAME.replace(" AC>F 4S>5", "")
    with pytest.raises(sol.NotationError, match="played = 1"):
        sol.Game.from_text(text)
    assert sol.Game.from_text(text.replace("played = 2", "played = 1")).cursor == 1


@pytest.mark.parametrize("text", ['{"game": "russian"}', "Dear Bob,\nhello.", "3D\n<JD> AS"])
def test_another_kind_of_file_is_shown_what_is_expected(text):
    with pytest.raises(sol.NotationError, match="format = 1"):
        sol.Game.from_text(text)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
@pytest.mark.parametrize("kind", ["rules", "game", "picture"])
def test_saving_knows_the_home_folder_and_keeps_permissions_and_links(kind, tmp_path, monkeypatch):
    start = sol.deal(sol.POCKET, 1)
    thing = {"rules": sol.POCKET, "game": sol.Game(start)}.get(kind) or sol.draw(start)
    monkeypatch.setenv("HOME", str(tmp_path))
    real = tmp_path / "real.png"
    real.touch()
    real.chmod(0o640)
    (tmp_path / "link.png").symlink_to(real)
    thing.save("~/link.png")
    assert real.stat().st_size > 0
    assert real.stat().st_mode & 0o777 == 0o640

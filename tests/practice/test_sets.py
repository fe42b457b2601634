"""Sets of puzzles: as a teacher types them, and as a file or a link carries them."""

import base64
import zlib
from pathlib import Path

import pytest

import solitaire as sol
from solitaire.practice import PuzzleSet, load_set, puzzle_set
from solitaire.practice.sets import set_from_code

SAMPLE = Path(__file__).parents[1] / "data/format-1-set.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")
CARDS = "Partial: yes\n7S 4H\n5H\n<JC> 6S 9D KH\n"
POSITION, GOAL = f'position = """\n{CARDS}"""\n', 'goal = "turn up a card"\n'
FIRST = f"[[puzzle]]\n{GOAL}deal = 16\n"


def test_format_1_opens_with_its_ids():
    goal, best, dealt = week = load_set(SAMPLE)
    assert week.title == "Week 1: Zoë's class"
    assert (list(map(str, goal.solution)), goal.moves) == (["4H>2", "6S>1"], 2)
    assert (list(map(str, best.answers)), best.level) == (["8D>1", "8D>4"], 1)
    assert (best.position.rules, dealt.position) == (sol.YUKON, sol.deal("russian", 16))
    # Records in students' hands name these.
    assert [each.id for each in week] == ["4705d6fa0a46", "64ce2044cc90", "326466ec0780"]


def test_the_manuals_example_opens():
    page = (SAMPLE.parents[2] / "docs/formats.md").read_text(encoding="utf-8")
    example = page.split("## Sets of puzzles")[1].split("```")[1].removeprefix("toml")
    assert len(PuzzleSet.from_text(example)) == example.count("[[puzzle]]") > 0


@pytest.mark.parametrize("name", ["می\u200cبرم", "Nuve 👩\u200d🔧", "week\xa01"])
def test_a_task_s_name_may_have_joiners_and_a_fixed_space(name, tmp_path):
    easy = sol.YUKON.but(spaces="any")
    own = sol.puzzle(CARDS.replace("5H", ":"), "turn up a card", rules=easy, name=name)
    puzzle_set([own]).save(tmp_path / "week.toml")
    assert load_set(tmp_path / "week.toml")[0].id == name.replace("\xa0", " ")


@pytest.mark.parametrize("name", ["a\nb", "a\u202eb", "a\u200bb"])
def test_a_task_s_name_has_no_other_unseen_character(name):
    with pytest.raises(sol.SolitaireError, match="name"):
        sol.puzzle(sol.few_cards("russian", "8H", "<QC> 7H"), "turn up a card", name=name)


def test_a_set_comes_back_from_its_file_and_its_link(tmp_path):
    easy = sol.YUKON.but(spaces="any", name='Zoë\'s "easy" \\ game')
    own = sol.puzzle(CARDS.replace("5H", ":"), "turn up a card", rules=easy, lesson='a\n"""\x7f')
    week = puzzle_set([*load_set(SAMPLE), own], "<b>[[puzzle]]</b>")
    assert (week[3].id, week[3].why, week[3].position.rules) == (own.id, own.data.why, easy)
    week.save(tmp_path / "week.toml")
    assert load_set(tmp_path / "week.toml") == week
    assert set_from_code(week.link("https://example.org/kit")) == week
    assert list(week[1:3]) == [week[1], week[2]]


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace('"', "”").replace(" = ", "\u00a0= "),
        TEXT.replace("[[puzzle]]", "[Puzzle 2]").replace("goal", "Goal").replace("rules", "game"),
        "For Monday\n\n" + TEXT.replace("format = 1\n", ""),
        TEXT.replace("9S, 8D on 9C", "9♠ or 8♦ on 9♣."),
        TEXT.replace("moves = 2", 'moves = "2"\nsolution = "4H on 5H, then 6S on 7S."'),
    ],
    ids=["notepad", "utf-16", "word", "spellings", "title", "or", "then"],
)
def test_a_set_as_people_type_and_save_it(saved):
    assert PuzzleSet.from_text(saved).to_text() == load_set(SAMPLE).to_text()


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (GOAL + "moves = 1\n" + POSITION, "cannot be solved"),
        (GOAL + POSITION.replace("4H", "4X"), "4X"),
        (GOAL + POSITION.replace("JC", "??"), "face-down"),
        (GOAL + POSITION.replace('"""', '"'), '"""'),
        (GOAL + POSITION.removesuffix('"""\n') + f"[[puzzle]]\n{GOAL}{POSITION}", '"""'),
        (GOAL + POSITION + GOAL, "[[puzzle]]"),
        (GOAL + POSITION + "Puzzle 3\n", "[[puzzle]]"),
        (GOAL + 'solution = "4H on 5H"\n' + POSITION, "do not reach"),
        (GOAL + 'solution = "6S on 7S"\n' + POSITION, "Move 1"),
        (GOAL + "deal = 16\n", "puzzle 1"),
        (GOAL + "level = 2\n" + POSITION, "level"),
        (GOAL + 'rules = "Yukn"\n' + POSITION, "yukon"),
        (GOAL + f'says = "{"x" * 301}"\n' + POSITION, "300"),
        (GOAL, "position"),
        (POSITION, "goal"),
        ("goal = turn up a card\n" + POSITION, GOAL.strip()),
        ('answers = "6S on 7S"\n' + POSITION, "covered"),
    ],
    ids=lambda value: value[-12:],
)
def test_an_error_names_the_puzzle_and_the_cause(second, cause):
    with pytest.raises(sol.SolitaireError, match=r"^Puzzle 2: ") as error:
        PuzzleSet.from_text(f"{FIRST}[[puzzle]]\n{second}")
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), ("format = 4", "newer"), ('title = "x"', "at least"), (FIRST * 101, "100")],
    ids=["empty", "newer", "no puzzle", "too many"],
)
def test_a_file_that_is_no_set(text, cause):
    with pytest.raises(sol.SolitaireError, match=cause):
        PuzzleSet.from_text(text)


def test_the_search_for_a_whole_set_is_limited(monkeypatch):
    monkeypatch.setattr("solitaire.practice.set_text.MAX_SEARCH", 3)
    with pytest.raises(sol.LimitError, match=r"^Puzzle 1: .*solution"):
        PuzzleSet.from_text(FIRST)


def test_what_a_file_cannot_hold_is_refused():
    coded = sol.puzzle(CARDS, lambda now: not now.face_down)
    allowing = sol.puzzle(CARDS, "turn up a card", rules=sol.RUSSIAN.but(allow=lambda *_: True))
    for task in (coded, allowing, sol.deal("russian", 1)):
        with pytest.raises(sol.SolitaireError, match=r"^Puzzle 2: "):
            puzzle_set([load_set(SAMPLE)[0], task])


def test_a_link_survives_the_mail():
    week = load_set(SAMPLE)
    link = week.link("https://example.org/kit/")
    assert link.startswith("https://example.org/kit/practice/#set=")
    assert week.link(" https://example.org/kit/practice/index.html#set=old") == link
    for arrived in (f"{link[:70]}\r\n {link[70:]}", f"{link}&utm_source=mail", f"{link})."):
        assert set_from_code(arrived) == week
    with pytest.raises(sol.SolitaireError, match="https"):
        week.link("example.org")


def test_a_spoiled_link_is_refused():
    link = load_set(SAMPLE).link("https://example.org")
    swapped = link[:-40] + link[-40:-20][::-1] + link[-20:]
    for spoiled in (*(link[:-cut] for cut in (1, 2, 3, 4, 100)), swapped, "", "♠"):
        with pytest.raises(sol.NotationError, match="link"):
            set_from_code(spoiled)
    with pytest.raises(sol.LimitError):
        set_from_code(base64.urlsafe_b64encode(zlib.compress(b"#" * 2_000_000)).decode())

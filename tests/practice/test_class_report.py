"""Handing a record in, and the teacher's report on a folder of them."""

import csv
import json
from datetime import date
from itertools import count
from pathlib import Path

import pytest

import solitaire as sol
from solitaire.activities.contents import Contents, Lesson
from solitaire.classroom.handing_in import handed_in
from solitaire.lessons.course import CONTENTS
from solitaire.practice import bank, daily_deal
from solitaire.practice.record import Attempt, read_attempts, record
from tests.activities.hands import drop, press, screen

DATA = Path(__file__).parents[1] / "data"
SAMPLE, SET = DATA / "format-1-handed-in.jsonl", DATA / "format-1-set.toml"
_ids = count()


def did(kind, what, result, deal="", helped=False, when="2027-01-11T10:00:00+01:00"):
    return Attempt(f"{next(_ids):016x}", when, kind, what, str(deal), result, helped)


def task(what, *results, helped=False):
    return [did("task", what, each, helped=helped and each == "solved") for each in results]


@pytest.fixture
def hand_in(tmp_path):
    def write(name, attempts, file=None):
        usual, text = handed_in(attempts, name)
        (tmp_path / (file or usual)).write_text(text, encoding="utf-8")

    return write


def column(report, name, table="students"):
    return [row[name] for row in report.rows(table)]


def lesson_list():
    return Contents([Lesson(f"{n}.ipynb", str(n), "", [str(n)]) for n in range(2)])


def test_from_the_students_table_to_the_teachers_report(tmp_path):
    puzzle = sol.puzzle("Partial: yes\n3S\n<9D> 2S", "turn up a card")
    drop(puzzle, "2S>1")
    menu = lesson_list()
    press(menu, "Your name", "  ../Zoe\u0308\n Adams ")
    file = screen(menu)["file"]
    assert file["name"] == "record-Zoë-Adams.jsonl"
    (tmp_path / file["name"]).write_text(file["text"], encoding="utf-8")
    (row,) = sol.class_report(tmp_path, [puzzle]).rows()
    assert (row["name"], row["puzzle_1"]) == ("../Zoë Adams", "first try")
    record().erase()
    assert record().merge(file["text"]) == (1, 0)  # It is still an ordinary record.


def test_a_set_that_was_played_is_found_in_the_report(hand_in, tmp_path):
    trainer = sol.train(SET)
    for move in trainer.solution:
        trainer.play(move)
    trainer.next()
    trainer.play("8H on 9S")
    hand_in("Ann", record().attempts())
    (row,) = sol.class_report(tmp_path, SET).rows()
    assert [row[f"puzzle_{number}"] for number in (1, 2, 3)] == ["first try", "not solved", ""]


@pytest.mark.parametrize(("name", "attempts"), [(" ", 1), ("x" * 101, 1), ("Ann", 0)])
def test_nothing_is_handed_in_without_a_name_and_an_attempt(name, attempts):
    for _ in range(attempts):
        record().add("task", "a", "solved", False)
    menu = lesson_list()
    press(menu, "Your name", name)
    assert not screen(menu).get("file")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_and_is_written_the_same(encoding, tmp_path):
    text = SAMPLE.read_text()
    assert handed_in(read_attempts(text)[0].values(), "Zoë Adams")[1] == text
    (tmp_path / "Adams_submission").mkdir()
    (tmp_path / "Adams_submission/a.txt").write_text(text, encoding, newline="\r\n")
    (row,) = sol.class_report(tmp_path).rows()
    assert (row["name"], row["with_help"], row["won"]) == ("Zoë Adams", 1, 1)
    assert (row["last_day"], row["file"]) == ("2026-12-25", "Adams_submission/a.txt")


def test_who_did_what(hand_in, tmp_path):
    first, second, third = (puzzle.id for puzzle in sol.practice.load_set(SET))
    others = [did("drill", "a", "solved"), did("drill", "b", "missed"), did("new", first, "solved")]
    hand_in("bob", [*task(first, "missed"), *task(third, "solved", "missed"), *others])
    hand_in("Cy", [*task(second, "missed", "solved", helped=True), did("new", "", "", when="?")])
    hand_in("Ann", task(first, "missed", "solved"))
    report = sol.class_report(tmp_path, SET)
    assert column(report, "name") == ["Ann", "bob", "Cy"]
    assert column(report, "puzzle_1") == ["later", "not solved", ""]
    assert column(report, "puzzle_2") == ["", "", "with help"]
    assert column(report, "puzzle_3") == ["", "first try", ""]
    assert column(report, "drills") == [0, 1, 0]
    assert column(report, "name", "work") == ["Ann", "bob", "bob", "Cy"]
    assert "Zoë's class, puzzle 1" in column(report, "task", "tasks")[0]
    assert "not proof" in repr(report)


def test_many_misses_make_a_task_harder_than_one(hand_in, tmp_path):
    for number in range(6):
        attempts = task("easy", "solved") + task("hard", "missed" if number else "solved")
        hand_in(f"Student {number}", attempts + task("rare", "missed") * (number == 0))
    report = sol.class_report(tmp_path)
    assert column(report, "id", "tasks") == ["hard", "rare", "easy"]
    assert column(report, "tried", "tasks") == [6, 1, 6]


def test_every_task_of_the_lessons_has_a_name(hand_in, tmp_path):
    lessons = json.loads(CONTENTS.read_text(encoding="utf-8"))
    titles = {each: lesson["title"] for lesson in lessons for each in lesson["tasks"]}
    hand_in("Ann", [did("task", each, "solved") for each in (*titles, "other")])
    report = sol.class_report(tmp_path)
    names = {row["id"]: row["task"] for row in report.rows("tasks")}
    assert all(names[each].startswith(title) for each, title in titles.items())
    assert "puzzle 3" in names[lessons[0]["tasks"][2]]
    assert len(set(names.values())) == len(names)
    assert column(report, "lesson_tasks") == [len(titles)]


def test_tasks_of_the_bank_go_by_their_themes_and_can_be_printed(hand_in, tmp_path):
    hard = bank("yukon")[0]
    easy = next(each for each in bank("dnieper") if each.theme != hard.theme)
    own = sol.practice.load_set(SET)[0]
    hand_in("Ann", task(easy.id, "solved") + task(hard.id, "missed") + task(own.id, "missed"))
    hand_in("Bob", task(hard.id, "missed", "solved") + task("unknown", "missed"))
    report = sol.class_report(tmp_path, SET)
    assert all(word in column(report, "task", "tasks")[0] for word in ("Yukon", hard.theme))
    assert column(report, "theme", "themes") == [hard.theme, easy.theme]
    assert column(report, "tried", "themes") == [2, 1]
    assert list(report.hardest) == [hard, own]
    assert sol.worksheet(report.hardest).pages == 1


def test_the_win_rate_pools_first_tries_with_no_help(hand_in, tmp_path):
    hand_in("Ann", [did("game", "Russian", "lost" if n else "won", n + 1) for n in range(8)])
    bobs = [
        *(did("game", "Russian", result, 20) for result in ("lost", "won")),
        did("game", "Russian", "left", 21),
        did("game", "Russian", "won", 22, helped=True),
        *(
            did(kind, "Russian", "won", daily_deal("russian", "2026-03-04"))
            for kind in ("game", "daily")
        ),
        did("game", "Yukon", "won", 1),
    ]
    hand_in("Bob", bobs)
    report = sol.class_report(tmp_path)
    # Wilson's interval for 1 in 10, as tables give it.
    russian = {"game": "Russian", "games": 10, "won": 1, "rate": 0.1, "low": 0.0179, "high": 0.4042}
    assert report.rows("games")[0] == russian
    assert column(report, "game", "games") == ["Russian", "Yukon"]
    assert (column(report, "won"), column(report, "won_otherwise")) == ([1, 2], [0, 2])
    assert "1.8% to 40.4%" in repr(report)
    assert "less sure" not in repr(report)
    hand_in("Cy", [did("game", "Russian", "won", 1)])
    assert "less sure" in repr(sol.class_report(tmp_path))


@pytest.mark.parametrize("since", ["2027-01-11", date(2027, 1, 11)])
def test_since_goes_by_the_students_own_day(since, hand_in, tmp_path):
    late, early = "2027-01-10T23:30:00-08:00", "2027-01-11T00:30:00+09:00"
    hand_in("Ann", [did("task", "a", "solved", when=late)])
    hand_in("Bob", [did("task", "a", "solved", when=early)])
    assert column(sol.class_report(tmp_path, since=since), "first_try") == [0, 1]


def test_since_does_not_make_a_second_try_a_first(hand_in, tmp_path):
    old, new = "2027-01-05T10:00:00+00:00", "2027-02-05T10:00:00+00:00"
    tasks = [did("task", "a", "missed", when=old), did("task", "a", "solved", when=new)]
    lost, won = did("game", "Yukon", "lost", when=old), did("game", "Yukon", "won", when=new)
    hand_in("Ann", [*tasks, lost._replace(deal="7"), won._replace(deal="7")])
    report = sol.class_report(tmp_path, since="2027-02-01")
    assert (column(report, "later"), report.rows("games")) == ([1], [])


def test_a_damaged_file_is_named_and_passed_over(hand_in, tmp_path):
    hand_in("Ann", task("a", "solved"))
    text = SAMPLE.read_bytes()
    damaged = {
        "cut.jsonl": text[:-30],
        "empty.jsonl": b"",
        "newer.jsonl": text.replace(b'"format":1', b'"format":2'),
        "notes.txt": b"Ann was away.",
        "photo.png": b"\x89PNG" + bytes(range(256)),
        "two names.jsonl": text.replace(b"Adams", b"Brown", 1),
        "all.zip": b"PK",
    }
    for name, content in (damaged | {"._record-Ann.jsonl": b"\0"}).items():
        (tmp_path / name).write_bytes(content)
    report = sol.class_report(tmp_path)
    assert (column(report, "name"), set(report.passed_over)) == (["Ann"], set(damaged))
    assert all(name in repr(report) for name in damaged)


def test_a_doubled_file_is_named_and_passed_over(hand_in, tmp_path):
    monday, tuesday = task("a", "solved"), task("b", "solved")
    hand_in("Ann", monday + tuesday)
    hand_in("Ann", monday + tuesday, "record-Ann (1).jsonl")
    hand_in("ann", monday, "monday.jsonl")
    hand_in("Bob", monday + tuesday)
    (tmp_path / "record.jsonl").write_text(monday[0].as_line())
    report = sol.class_report(tmp_path)
    assert (column(report, "file"), column(report, "first_try")) == (["record-Ann.jsonl"], [2])
    assert len(report.passed_over) == 4
    assert all("record-Ann.jsonl" in reason for reason in report.passed_over.values())


def test_no_work_is_lost_or_counted_twice_when_records_overlap(hand_in, tmp_path):
    a, b, c, d, e, f = (task(name, "solved") for name in "abcdef")
    hand_in("Zoe", a)
    hand_in("Bob", a + b + c, "school.jsonl")  # He took over Zoe's computer.
    hand_in("Bob", c + d, "home.jsonl")
    hand_in("Zoe", e, "another Zoe.jsonl")
    (tmp_path / "nameless.jsonl").write_text(f[0].as_line())
    report = sol.class_report(tmp_path)
    assert not report.passed_over
    assert {row["name"]: row["first_try"] for row in report.rows()} == {
        "Bob": 3,
        "nameless.jsonl": 1,
        "Zoe (another Zoe.jsonl)": 1,
        "Zoe (record-Zoe.jsonl)": 1,
    }


@pytest.mark.parametrize("words", ["=1+1", "@SUM(A1)", "a;-1+1", "<img src=x> $a$"])
def test_a_students_words_stay_text(words, hand_in, tmp_path):
    hand_in(words, [did("game", f"{words}\ud800", "won"), *task(words, "missed")])
    report = sol.class_report(tmp_path)
    assert column(report, "name") == column(report, "game", "games") == [words]
    assert "<img" not in report._repr_mimebundle_()[0]["text/html"]
    for table in ("students", "tasks", "games", "work"):
        report.to_csv(tmp_path / "out.csv", table)
        lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
        assert next(csv.reader(lines)) == list(report.rows(table)[0])
        assert words in lines[1].replace("'", "")
        cells = [cell for mark in ",;" for row in csv.reader(lines, delimiter=mark) for cell in row]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


def test_a_folder_with_no_record_still_says_why(tmp_path):
    (tmp_path / "all.zip").write_bytes(b"PK")
    report = sol.class_report(tmp_path)
    assert "all.zip" in repr(report)
    report.to_csv(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").startswith("name,")


def test_what_is_refused(tmp_path):
    for folder, cause in ((tmp_path, "empty"), (tmp_path / "gone", "gone"), (SAMPLE, "folder")):
        with pytest.raises(sol.NotationError, match=cause):
            sol.class_report(folder)
    with pytest.raises(sol.NotationError, match="year"):
        sol.class_report(DATA, since="01/02/2027")
    for number in range(1001):
        (tmp_path / str(number)).touch()
    with pytest.raises(sol.LimitError):
        sol.class_report(tmp_path)

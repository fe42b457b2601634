"""Handing a record in, and the teacher's report on a folder of them."""

import csv
import json
import tracemalloc
from datetime import date
from pathlib import Path

import pytest

import solitaire as sol
from solitaire.practice import bank, daily_deal
from tests.activities.hands import (
    attempts,
    drop,
    erase,
    line,
    open_record,
    press,
    screen,
)
from tests.practice.handed_in import DATA, SAMPLE, SET, column, did, task


def test_from_the_students_table_to_the_teachers_report(tmp_path):
    puzzle = sol.puzzle("Partial: yes\n3S\n<9D> 2S", "turn up a card")
    drop(puzzle, "2S>1")
    menu = sol.lessons.contents()
    file = press(menu, "Your name", "  ../Zoe\u0308\n Adams ")["file"]
    assert file["name"] == "record-Zoë-Adams.jsonl"
    (tmp_path / file["name"]).write_text(file["text"], encoding="utf-8")
    (row,) = sol.class_report(tmp_path, [puzzle]).rows()
    assert (row["name"], row["puzzle_1"]) == ("../Zoë Adams", "first try")
    erase()
    open_record(file["text"])
    assert len(attempts()) == 1  # It is still an ordinary record.


def test_a_set_that_was_played_is_found_in_the_report(hand_in, tmp_path):
    trainer = sol.train(SET)
    for move in trainer.solution:
        trainer.play(move)
    trainer.next()
    trainer.play("8H on 9S")
    hand_in("Ann", attempts())
    (row,) = sol.class_report(tmp_path, SET).rows()
    assert [row[f"puzzle_{number}"] for number in (1, 2, 3)] == ["first try", "not solved", ""]


@pytest.mark.parametrize(("name", "count"), [(" ", 1), ("x" * 101, 1), ("Ann", 0)])
def test_nothing_is_handed_in_without_a_name_and_an_attempt(name, count):
    for _ in range(count):
        open_record(line("task", "a", "solved"))
    menu = sol.lessons.contents()
    assert press(menu, "Your name", name) == {"is_refused": True}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens(encoding, tmp_path):
    text = SAMPLE.read_text()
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
        tried = task("easy", "solved") + task("hard", "missed" if number else "solved")
        hand_in(f"Student {number}", tried + task("rare", "missed") * (number == 0))
    report = sol.class_report(tmp_path)
    assert column(report, "id", "tasks") == ["hard", "rare", "easy"]
    assert column(report, "tried", "tasks") == [6, 1, 6]


def test_every_task_of_the_lessons_has_a_name(hand_in, tmp_path):
    lessons = json.loads((Path(sol.practice.__file__).parent / "contents.json").read_bytes())
    titles = {each: lesson["title"] for lesson in lessons for each in lesson["tasks"]}
    hand_in("Ann", [did("task", each, "solved") for each in (*titles, "other")])
    report = sol.class_report(tmp_path)
    names = {row["id"]: row["task"] for row in report.rows("tasks")}
    assert all(names[each].startswith(title) for each, title in titles.items())
    assert "How to win" in names[list(lessons[0]["tasks"])[2]]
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


def test_the_win_rate_pools_first_tries_of_random_deals(hand_in, tmp_path):
    hand_in("Ann", [did("game", "Russian", "lost" if n else "won", n + 1) for n in range(7)])
    bobs = [
        *(did("game", "Russian", result, 20) for result in ("lost", "won")),
        did("game", "Russian", "left", 21),
        did("game", "Russian", "won", 22, helped=True),
        *(
            did(kind, "Russian", "won", daily_deal("russian", "2026-03-04"))
            for kind in ("game", "daily")
        ),
        did("game", "Yukon", "won", 1),
        did("game", "Russian", "won", 44),  # A lesson's.
    ]
    hand_in("Bob", bobs)
    report = sol.class_report(tmp_path)
    # Wilson's interval for 1 in 10, as tables give it.
    russian = {"game": "Russian", "games": 10, "won": 1, "rate": 0.1, "low": 0.0179, "high": 0.4042}
    assert report.rows("games")[0] == russian
    assert column(report, "game", "games") == ["Russian", "Yukon"]
    assert (column(report, "won"), column(report, "won_otherwise")) == ([1, 3], [0, 2])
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
    hand_in("Ann", [*tasks, lost | {"deal": "7"}, won | {"deal": "7"}])
    report = sol.class_report(tmp_path, since="2027-02-01")
    assert (column(report, "later"), report.rows("games")) == ([1], [])


@pytest.mark.parametrize("words", ["=1+1", "@SUM(A1)", "a;-1+1", "<img src=x> $a$"])
def test_a_students_words_stay_text(words, hand_in, tmp_path):
    hand_in(words, [did("game", f"{words}\ud800", "won", 1), *task(words, "missed")])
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
    for folder, cause in ((tmp_path, "empty"), (tmp_path / "gone", "gone")):
        with pytest.raises(sol.NotationError, match=cause):
            sol.class_report(folder)
    with pytest.raises(sol.NotationError, match="year"):
        sol.class_report(DATA, since="01/02/2027")
    for number in range(1001):
        (tmp_path / str(number)).touch()
    with pytest.raises(sol.LimitError):
        sol.class_report(tmp_path)


def test_help_outlasts_next_and_a_reload(hand_in, tmp_path):
    week = sol.practice.puzzle_set([*bank("yukon")[:2], sol.practice.load_set(SET)[0]], "Week 1")
    trainer = sol.train(week)
    for _ in week:
        press(trainer, "Show me")
        press(trainer, "Next")
    for table in (trainer, None, None):
        table = table or sol.train(week)
        for move in table.solution:
            drop(table, move)
    hand_in("Ann", attempts())
    (row,) = sol.class_report(tmp_path, week).rows()
    assert [row[f"puzzle_{number}"] for number in (1, 2, 3)] == ["with help"] * 3


def test_a_task_that_was_met_in_practice_is_still_to_do_in_a_set(hand_in, tmp_path):
    practice = sol.train("yukon")
    week = sol.practice.puzzle_set([practice.current, bank("yukon")[-1]], "Week 1")
    drop(practice, practice.solution[0])
    trainer = sol.train(week)
    assert (trainer.current, screen(trainer)["done"]) == (week[0], "")
    hand_in("Ann", attempts())
    assert column(sol.class_report(tmp_path, week), "puzzle_1") == [""]


@pytest.mark.parametrize("name", ["प्रिया शर्मा", "สมศักดิ์ ใจดี"])
def test_a_file_s_name_keeps_its_vowel_signs(name):
    open_record(line("task", "a", "solved"))
    file = press(sol.progress(), "Your name", name)["file"]
    assert file["name"] == f"record-{name.replace(' ', '-')}.jsonl"


def test_names_are_sorted_as_in_a_class_list(hand_in, tmp_path):
    names = ["Eddie", "Émile", "Eva", "Łukasz", "Mia", "Zoe"]
    for name in reversed(names):
        hand_in(name, task("a", "solved"))
    assert column(sol.class_report(tmp_path), "name") == names


@pytest.mark.parametrize(
    "junk", ["x\n" * 1_900_000, '{"format":1,"a":[' + "[]," * 13_000_000], ids=len
)
def test_junk_is_refused_without_being_parsed(junk, tmp_path):
    (tmp_path / "junk.jsonl").write_text(junk)
    tracemalloc.start()
    report = sol.class_report(tmp_path)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert list(report.passed_over) == ["junk.jsonl"] and most < 5 * len(junk)


def test_one_name_in_two_sets_is_two_puzzles_and_a_mended_title_is_one_set(hand_in, tmp_path):
    def week(title, columns):
        puzzle = sol.puzzle(sol.few_cards("russian", *columns), "turn up a card", name="first")
        return sol.practice.puzzle_set([puzzle], title)

    cards, others = ("3S", "<9D> 2S"), ("3S", "<8D> 2S 7H")
    drop(sol.train(week("Weak 1", cards)), "2S>1")
    hand_in("Ann", attempts())
    weeks = week("Week 1", cards), week("Weak 1", others), week("Week 2", others)
    assert [screen(sol.train(each))["done"] for each in weeks] == ["Done", "Done", ""]
    outcomes = [column(sol.class_report(tmp_path, each), "puzzle_1") for each in weeks]
    assert outcomes == [["first try"], ["first try"], [""]]


def test_what_practice_showed_today_is_help_wherever_it_is_played(hand_in, tmp_path):
    practice = sol.train("yukon")
    task = practice.current
    press(practice, "Show me")
    for _ in range(6):
        press(practice, "Next")
        drop(practice, practice.solution[0])
    assert practice.current == task
    drop(sol.train([task]), task.answers[0])
    hand_in("Ann", attempts())
    report = sol.class_report(tmp_path, [task])
    assert (column(report, "puzzle_1"), column(report, "with_help")) == (["with help"], [1])

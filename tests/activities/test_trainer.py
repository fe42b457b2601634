import re
from dataclasses import replace

import pytest

import solitaire as sol
from tests.activities.hands import (
    arrows,
    attempts,
    controls,
    drop,
    frames,
    let_it_play,
    line,
    open_record,
    picked_set,
    press,
    screen,
    send,
    tone,
)

each_game = pytest.mark.parametrize("game", ["russian", "yukon", "dnieper"])


def wrong_move(trainer):
    return next(
        move for move in trainer.position.legal_moves() if move not in trainer.current.answers
    )


def answer(trainer, rightly=True):
    """Gives the task that was answered."""
    task = trainer.current
    if not rightly:
        drop(trainer, wrong_move(trainer))
    for move in trainer.solution:
        drop(trainer, move)
    press(trainer, "Next")
    return task


def results():
    return attempts("result", "helped")


@each_game
def test_a_miss_is_explained_and_can_be_put_right(game):
    trainer = sol.train(game)
    task, wrong = trainer.current, next(iter(trainer.current.faults))
    assert (
        task.level == 1
        and not screen(trainer)["sheets"]
        and task.theme not in str(screen(trainer)["heading"])
    )
    drop(trainer, wrong)
    assert task.faults[wrong] in trainer.status and arrows(trainer) == {wrong: "bad"}
    drop(trainer, task.answers[0])
    assert trainer.solved and task.why in trainer.status
    assert len(screen(trainer)["sheets"][0]["rows"]) == len(task.position.legal_moves())
    assert results() == [("missed", True), ("solved", True)]
    assert attempts("answer") == [(str(wrong),), (str(task.answers[0]),)]


def test_the_line_can_be_watched_or_played_on_and_neither_counts():
    task = next(task for task in sol.practice.bank("dnieper") if task.line[2:] and not task.is_line)
    trainer, end = sol.train([task]), task.position.play_all(task.line)
    assert "Watch" not in controls(trainer)
    for move in task.line:
        drop(trainer, move)
    assert frames(trainer)[0].table == end and task.why in trainer.status
    press(trainer, "Watch")
    assert frames(trainer)[0].table == task.position
    let_it_play(trainer)
    assert frames(trainer)[0].table == end and results() == [("solved", False)]
    assert task.theme in screen(trainer)["heading"]


def test_a_link_does_for_a_set_s_file():
    week = sol.practice.puzzle_set(sol.practice.bank("yukon")[:2])
    assert sol.train(week.link("https://example.org/")).puzzles == week


def test_any_equally_good_move_is_right():
    start = sol.deal("yukon", 18)
    task = sol.practice.BestMove(start, tuple(start.legal_moves()[:2]))
    trainer = sol.train([task])
    drop(trainer, task.answers[-1])
    assert trainer.solved and results() == [("solved", False)]


def test_an_illegal_move_a_skip_and_a_second_look_cost_nothing():
    trainer = sol.train("russian")
    first = trainer.current
    send(trainer, {"do": "deal"})
    assert tone(trainer) == "bad"
    press(trainer, "Skip")
    assert trainer.current != first and results() == []
    drop(trainer, trainer.solution[0])
    press(trainer, "Look again")
    assert arrows(trainer)[trainer.solution[0]] == "plain" and results() == [("solved", False)]


def test_the_level_follows_the_learner_through_a_restart():
    trainer = sol.train("dnieper")
    assert [answer(trainer).level for _ in range(16)] == [
        1,
        1,
        1,
        2,
        2,
        2,
        3,
        3,
        3,
        4,
        4,
        4,
        *[5] * 4,
    ]
    assert [answer(trainer, rightly=False).level for _ in range(4)] == [5, 5, 4, 3]
    assert (sol.train().position.rules, sol.train().current.level) == (sol.DNIEPER, 3)
    assert sol.train("yukon").current.level == 1


def test_a_missed_task_returns_until_it_is_right():
    trainer = sol.train("russian")
    missed = trainer.current
    for _ in range(2):
        press(trainer, "Show me")
        press(trainer, "Next")
        assert missed not in [answer(trainer) for _ in range(5)]
        assert trainer.current == missed
    later = [answer(trainer).id for _ in range(15)]
    assert len(set(later)) == 15


def test_an_old_miss_returns_at_once_and_a_task_that_left_the_bank_does_no_harm():
    task = sol.practice.bank("yukon")[-1]
    for what in (task.id, "0123456789ab"):
        open_record(line("task", what, "missed", when="2020-01-01T10:00:00+01:00"))
    assert sol.train("yukon").current == task


def test_practice_does_not_run_out():
    bank = sol.practice.bank("russian")
    then = "2020-01-01T10:00:{:09.6f}+01:00".format
    open_record(
        "".join(line("task", t.id, "solved", when=then(n / 100)) for n, t in enumerate(bank))
    )
    trainer = sol.train("russian")
    assert [answer(trainer) for _ in range(3)] == list(bank[:3])


def test_a_theme_and_a_level_can_be_chosen():
    trainer = sol.train("russian", theme="look up the column", level=4)
    assert {(task.theme, task.level) for task in (answer(trainer), answer(trainer))} == {
        ("Look up the column", 4)
    }
    press(trainer, "Game", "Dnieper")
    press(trainer, "Level", "Follow me")
    press(trainer, "Theme", "Tidy up before each deal")
    assert trainer.current.theme == "Tidy up before each deal"
    press(trainer, "Game", "Yukon")  # It has no stock, and so no such theme.
    assert trainer.position.rules == sol.YUKON


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("klondike", {}, "Dnieper"),
        ("rusian", {}, "russian"),
        ("yukon", {"level": 6}, "level"),
        ("yukon", {"theme": "luck"}, "theme"),
        ("missing.toml", {}, "missing.toml"),
        (7, {}, "int"),
        ([], {}, "at least one"),
    ],
)
def test_bad_arguments(game, options, cause):
    with pytest.raises(sol.SolitaireError, match=cause):
        sol.train(game, **options)


@each_game
def test_the_drill_is_endless_and_grows(game):
    trainer, seen = sol.train(game, drill=True), []
    for _ in range(11):
        seen.append(trainer.position)
        for move in trainer.position.legal_moves():
            drop(trainer, move)
        press(trainer, "Next")
    assert [len(position.legal_moves()) for position in seen] == [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6]
    assert len({*seen, sol.train(game, drill=True).position}) == 12
    assert set(attempts("kind")) == {("drill",)}


def test_a_set_is_picked_kept_handed_out_and_played_with_no_code():
    teacher, picked = sol.train("yukon"), []
    for _ in range(3):
        picked.append(teacher.current)
        press(teacher, "Add this task")
        press(teacher, "Skip")
    teacher = sol.train("yukon")  # As after a reload.
    press(teacher, "Take this task out")
    send(page := sol.teach(), {"do": "Arrange"})
    press(page, "Title", "Week <1>")
    file = picked_set()
    assert file["name"] == "week-1.toml"

    student = sol.train("russian")
    press(student, "Open its file…", file["text"].encode())
    press(student, "Your name", "Ann")
    assert "Week <1>, 1 of 2" in screen(student)["heading"]
    press(student, "Skip")
    assert [answer(student), answer(student)] == picked[:0:-1]
    assert student.current.winnable and screen(student)["done"]
    press(student, "Leave this set")
    assert student.position.rules == sol.RUSSIAN


def test_no_pick_is_lost_to_a_second_table():
    tables = [sol.train("yukon"), sol.train("dnieper")]
    for table in tables:
        press(table, "Add this task")
    picked = sol.practice.PuzzleSet.from_text(picked_set()["text"])
    assert list(picked) == [table.current for table in tables]


def test_two_questions_about_one_table_are_two_tasks():
    task = sol.practice.bank("russian")[0]
    answer(sol.train([task]))
    assert not screen(sol.train([replace(task, question="Turn up a card")]))["done"]


def test_a_set_of_one_s_own_plays_goals_and_choices(tmp_path):
    goal = sol.puzzle(sol.few_cards("russian", "8S", "8H", "<QC> 7H"), "turn up a card")
    mine = replace(sol.practice.bank("russian")[0], why="Mine.")
    sol.practice.puzzle_set([goal, mine]).save(tmp_path / "set.toml")
    trainer = sol.train(tmp_path / "set.toml")
    press(trainer, "Show me")
    let_it_play(trainer)
    assert trainer.solved
    press(trainer, "Reset")
    answer(trainer)
    drop(trainer, mine.answers[0])
    assert "Mine." in trainer.status and {
        what for what, result in attempts("what", "result") if result == "solved"
    } == {goal.id, mine.id}


def test_a_bad_set_names_its_puzzle_and_leaves_the_task():
    trainer = sol.train("russian")
    task, text = trainer.current, 'format = 1\n[[puzzle]]\ndeal = 1\nanswers = "KS on 2H"'
    press(trainer, "Open its file…", text.encode())
    assert "Puzzle 1" in trainer.status and trainer.current == task
    assert "Copy its link" not in controls(trainer)  # A notebook has no address.


def test_the_chosen_game_and_an_open_set_outlast_a_reload():
    trainer = sol.train("russian")
    press(trainer, "Game", "Yukon")
    press(trainer, "Level", "3")
    assert (sol.train().position.rules, sol.train().current.level) == (sol.YUKON, 3)
    week = sol.practice.puzzle_set(sol.practice.bank("dnieper")[:2], "Week 1")
    press(trainer, "Open its file…", week.to_text())
    answer(trainer)
    later = sol.train()
    press(later, "Continue your set")
    assert later.current == week[1]
    answer(later)
    assert "Continue your set" not in controls(sol.train())


@each_game
def test_every_line_that_a_task_names_can_be_played(game):
    one = (
        r"(?:10|[2-9AJQK])[♣♦♥♠] (?:on (?:10|[2-9AJQK])[♣♦♥♠]|to column \d|home)|[Dd]eal(?:ing)?\b"
    )

    def first_line(words):
        named = re.search(rf"(?:{one})(?:,? (?:and |then |and then )?(?:{one}))*", words)
        return [move.lower().removesuffix("ing") for move in re.findall(one, named[0])]

    for task in sol.practice.bank(game):
        shown = first_line(task.why)
        assert task.position.play(shown[0]) == task.position.play(task.answers[0])
        task.position.play_all(shown)

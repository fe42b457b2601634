"""A class at work: who is working, the things that a set can ask, and what is handed in."""

import json
from pathlib import Path

import pytest

import solitaire as sol
from solitaire.practice import PuzzleSet, load_set, unit_lesson
from solitaire.practice.items import Deals, Question
from tests.activities.hands import (
    attempts,
    controls,
    drop,
    erase,
    let_it_play,
    press,
    screen,
    tone,
)

SAMPLE = Path(__file__).parents[1] / "data/format-3-set.toml"
CHANCE = load_set(SAMPLE)


def sit_down(name, puzzles=CHANCE):
    trainer = sol.train()
    press(trainer, "Or its link", puzzles.link("https://example.org/"))
    assert not screen(trainer)["controls"]  # Nothing can be answered for the wrong student.
    press(trainer, name) if name in controls(trainer) else press(trainer, "Your name", name)
    return trainer


def hand_in(trainer, folder):
    file = press(trainer, "Download to hand in")["file"]
    (folder / file["name"]).write_text(file["text"], encoding="utf-8")
    return [line for line in map(json.loads, file["text"].splitlines()) if "id" in line]


def test_format_3_opens_and_is_written_back_the_same():
    assert PuzzleSet.from_text(CHANCE.to_text()) == CHANCE and len(CHANCE) == 5
    assert load_set(CHANCE.link("https://example.org/")) == CHANCE
    assert sol.worksheet(CHANCE).pages == 1


def test_a_question_of_a_cell_goes_into_a_set():
    table = sol.few_cards("russian", "3S", "<9D> 2S 7H")
    asked = [
        sol.question('Сколько? "1/4"', "25%", wrong={4: "A share."}, hint="Count."),
        sol.question("Which card?", "2S", table=table, marks={"labels": {2: "here"}}),
    ]
    week = sol.practice.puzzle_set(asked)
    trainer = sol.train(PuzzleSet.from_text(week.to_text()))
    assert trainer.puzzles == week
    press(trainer, "Your answer", "4")
    assert "A share." in screen(trainer)["status"]["words"]
    press(trainer, "Your answer", "0.25")
    assert tone(trainer) == "good"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('question = "Why?"\nanswer = "Because"', "choices"),
        ('question = "So?"\nchoices = ["a", "b"]\nanswer = "c"', "not a choice"),
        ('step = "00-start-here#nowhere"', "step"),
        ("games = 51", "50"),
        ('count = "jokers"', "jokers"),
        ('kind = "play"\ndeal = 1\ngames = 2', "not both"),
        ('question = "So?"\nanswer = 1\nmarks.highlight = "2S"', "position"),
    ],
)
def test_a_slip_in_a_set_is_named(lines, cause):
    with pytest.raises(sol.SolitaireError, match=f"Puzzle 1.*{cause}"):
        PuzzleSet.from_text(f"format = 3\n[[puzzle]]\n{lines}\n")


def test_two_students_share_a_computer(tmp_path):
    ann = sit_down("Ann")
    press(ann, "Your answer", "1/4")
    press(ann, "Your answer", "4/52")
    hand_in(ann, tmp_path)
    bob = sit_down("Bob")
    assert bob.current == CHANCE[0] and not attempts()
    press(bob, "Your answer", "25%")
    assert [line["name"] for line in hand_in(bob, tmp_path)] == ["Bob"]
    ann = sit_down("Ann")
    assert ann.current == CHANCE[1]
    press(ann, "Yes")
    hand_in(ann, tmp_path)

    report = sol.class_report(tmp_path)  # The files name their set.
    assert [(row["name"], row["puzzle_1"], row["puzzle_2"]) for row in report.rows()] == [
        ("Ann", "later", "first try"),
        ("Bob", "not solved", ""),
    ]
    (wrong,) = report.rows("answers")
    assert (wrong["wrong_answer"], wrong["names"]) == ("0.25", "Ann, Bob")


def test_erasing_takes_only_the_current_learners_record():
    for name in ("Ann", "Bob"):
        press(sit_down(name), "Your answer", "1/13")
    erase()
    trainer = sol.train()
    press(trainer, "Or its link", CHANCE.link("https://example.org/"))
    assert "Bob" not in controls(trainer)
    press(trainer, "Your name", " ann ")
    assert attempts("result") == [("solved",)]


def test_a_hand_in_has_only_the_assigned_work_unless_asked():
    press(sit_down("Ann"), "Your answer", "1/13")
    drop(sol.play("russian", 1), "AH>6")
    drop(sol.puzzle("Partial: yes\n3S\n<9D> 2S", "turn up a card"), "2S>1")
    progress = sol.progress()
    assigned = press(progress, "Download to hand in")["file"]["text"]
    assert (assigned.count('"kind":"task"'), assigned.count('"kind":"game"')) == (1, 0)
    press(progress, "Add all my games and practice", True)
    whole = press(progress, "Download to hand in")["file"]["text"]
    assert (whole.count('"kind":"task"'), whole.count('"kind":"game"')) == (2, 1)


def test_a_step_is_done_in_its_lesson():
    steps = PuzzleSet((CHANCE[2], CHANCE[0]))
    trainer = sit_down("Ann", steps)
    assert controls(trainer)["Open the step"]["href"] == "00-start-here.ipynb#first-move"
    drop(sol.lessons.task(CHANCE[2].id), "7H>2")
    assert sol.train(steps).current == CHANCE[0]


def test_games_that_are_given_up_are_in_the_tally(tmp_path):
    trainer = sit_down("Ann", PuzzleSet((CHANCE[3], CHANCE[0])))
    for _ in range(2):
        assert trainer.current == CHANCE[3]
        press(
            trainer, next(each for each in controls(trainer) if each.startswith(("Give", "Next")))
        )
    assert trainer.current == CHANCE[0]
    hand_in(trainer, tmp_path)
    report = sol.class_report(tmp_path)
    assert [(row["games"], row["won"]) for row in report.rows("games")] == [(2, 0)]
    assert "0/2" in repr(report)


def test_each_student_simulates_a_sample_of_their_own(tmp_path):
    counts = []
    for name in "ABCDEF":
        trainer = sit_down(name, PuzzleSet((CHANCE[4],)))
        press(trainer, "Deal 1,000 games")
        let_it_play(trainer)
        counts.append(int(hand_in(trainer, tmp_path)[0]["answer"].removesuffix(" of 1000")))
    # An Ace is uncovered in 45% of deals. This is six standard deviations either way.
    assert len(set(counts)) > 1 and all(355 < count < 545 for count in counts)
    report = sol.class_report(tmp_path)
    assert all(f"{count}/1000" in repr(report) for count in counts) and report.chart().figure


def test_the_units_figures_are_right():
    asked = {it.name: it for n in (1, 2, 3) for it in unit_lesson(n) if it.name}
    no_ace = 1.0
    for dealt in range(7):
        no_ace *= (48 - dealt) / (52 - dealt)
    assert asked["unit/seven-columns"].key.right == [round(1 - no_ace, 2)]
    table = asked["unit/one-unseen"].position
    assert asked["unit/one-unseen"].key.right == [1 / table.face_down]
    assert table.why_not("8S>1") is None
    deals = [each for each in unit_lesson(3) if isinstance(each, Deals)]
    assert [sol.solve(each.position).verdict for each in deals] == ["won", "lost"]
    assert all(each.why for each in asked.values() if isinstance(each, Question))


def test_a_hand_in_carries_the_code_of_an_exercise(tmp_path):
    def count(table):
        return "<b>no idea</b>"

    sol.lessons.check("count positions", count)
    file = press(sol.progress(), "Your name", "Ann")["file"]
    (tmp_path / file["name"]).write_text(file["text"], encoding="utf-8")
    report = sol.class_report(tmp_path)
    (row,) = report.rows("code")
    assert 'return "<b>no idea</b>"' in row["code"] and not row["right"]
    assert "<b>no" not in report._repr_mimebundle_()[0]["text/html"]

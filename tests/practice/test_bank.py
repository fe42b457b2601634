import json
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import solitaire as sol
from solitaire.players.simple import appeal
from solitaire.practice.task_bank import FOLDER, RETIRED, as_line
from tests.activities.hands import attempts, line, open_record, sheets, tone
from tests.claims import check_claims
from tests.course.reading import prose
from tests.practice.fresh import leads, rearranged

each_game = pytest.mark.parametrize("game", ["russian", "yukon", "dnieper"])


def lines(game):
    return (FOLDER / f"{game}.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)


@each_game
def test_the_bank_is_large_and_every_task_is_whole(game):
    bank, lesson = sol.practice.bank(game), prose("10-play-better") + prose("12-think-ahead")
    assert len({task.id for task in bank}) == len(bank) >= 300
    assert [task.id for task in bank] == [json.loads(line)["id"] for line in lines(game)]
    levels = Counter(task.level for task in bank)
    assert list(levels) == [1, 2, 3, 4, 5] and min(levels.values()) >= 20
    for task in bank:
        legal = task.position.legal_moves()
        assert task.position.rules == sol.GAMES[game] and len(task.position.view().unseen) >= 3
        assert set(task.answers) < set(legal) == set(task.winnable)
        end = task.position.play_all(task.line)
        assert task.line[0] == task.answers[0]
        assert end.face_down < task.position.face_down
        assert len(task.answers) <= len(legal) / 3
        assert task.why.endswith(next(iter(task.faults.values())))
        assert task.theme.lower() in lesson.lower()
        assert task.why.startswith(task.position.describe(task.answers[0]))


@each_game
def test_every_move_gets_a_true_sentence_about_itself(game):
    for task in sol.practice.bank(game):
        view, praise = task.position.view(), {task.answers[0]: task.why, **task.merits}
        assert set(praise) == set(task.answers) == set(task.winnable) - set(task.faults)
        assert all(words.startswith(view.describe(move)) for move, words in praise.items())
        for move, words in task.faults.items():
            assert str(move.card or "deal") in words
            check_claims(view, move, words)


@each_game
def test_level_1_is_small_and_level_5_tempts(game):
    bank = sol.practice.bank(game)
    for task in bank:
        looks = {move: appeal(task.position.view(), move) for move in task.winnable}
        is_tempted = max(map(looks.get, task.answers)) < max(looks.values())
        if task.level == 1:
            sizes = [len(down + up) for down, up in task.position.columns]
            assert max(sizes) <= 5 and sum(sizes) <= 26 and not is_tempted
        assert is_tempted or task.level < 5
    assert sum(task.is_line for task in bank) >= 50


def test_a_task_of_several_moves_is_played_to_its_end():
    task = next(
        each
        for each in sol.practice.bank("yukon")
        if each.is_line and len(each.position.play(each.line[0]).legal_moves()) > 1
    )
    trainer = sol.train([task])
    trainer.play(task.line[0])
    assert not trainer.solved and attempts() == []
    trainer.play(
        next(m for m in task.position.play(task.line[0]).legal_moves() if m != task.line[1])
    )
    assert tone(trainer) == "bad"
    for move in task.line[1:]:
        assert not trainer.solved
        trainer.play(move)
    assert trainer.solved and attempts("result") == [("missed",), ("solved",)]


def test_practice_starts_with_level_1_of_yukon():
    task = sol.train().current
    assert (task.position.rules, task.level) == (sol.YUKON, 1)


def test_tasks_that_left_the_bank_still_count_in_a_record():
    retired = [json.loads(each) for each in RETIRED.read_bytes().splitlines()]
    solved = [each for each in retired if each["game"] == "dnieper"][:4]
    progress = open_record("".join(line("task", each["id"], "solved") for each in solved))
    ((caption, rows),) = sheets(progress).items()
    assert "2 in Dnieper" in caption and set(rows) == {each["theme"] for each in solved}
    task = sol.train().current
    assert (task.position.rules, task.level) == (sol.DNIEPER, 2)


@each_game
def test_the_answers_lead_on_fresh_arrangements(game):
    """A sample. tests/benchmarks/bank_check.py does them all."""
    for task in Random(1).sample(sol.practice.bank(game), 6):
        assert leads(task, 200)[0] >= 0.05, task


def test_that_check_catches_a_wrong_answer():
    task = sol.practice.bank("russian")[0]
    assert leads(sol.practice.BestMove(task.position, (next(iter(task.faults)),)), 60)[0] < 0


@each_game
def test_mining_a_number_again_gives_its_task(game, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(Path(__file__).parents[2] / "tools"), *sys.path])
    from mine_tasks import task_in

    line = lines(game)[0]
    assert line == as_line(*task_in(game, 1, json.loads(line)["number"]))


def test_an_id_depends_on_the_cards_in_sight_alone():
    task = sol.practice.bank("yukon")[0]
    other = rearranged(task.position, Random(1))
    assert other != task.position
    assert sol.practice.BestMove(other, task.answers, "Other words", level=5).id == task.id
    assert sol.practice.BestMove(sol.deal("russian", 1), ()).id == "e71644497969"


def test_a_game_with_no_bank_is_told_which_have_one():
    assert sol.practice.bank(sol.YUKON) == sol.practice.bank("Yukon")
    for game in ("klondike", sol.RUSSIAN.but(cells=1)):
        with pytest.raises(sol.SolitaireError, match="Dnieper"):
            sol.practice.bank(game)

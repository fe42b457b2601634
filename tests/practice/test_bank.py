import json
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import solitaire as sol
from solitaire.players.simple import appeal
from solitaire.practice.task_bank import FOLDER, as_line
from tests.course.reading import prose
from tests.practice.fresh import leads, rearranged

each_game = pytest.mark.parametrize("game", ["russian", "yukon", "dnieper"])


def lines(game):
    return (FOLDER / f"{game}.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)


@each_game
def test_the_bank_is_large_and_every_task_is_whole(game):
    bank, lesson = sol.practice.bank(game), prose("10-play-better")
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
        assert end.face_down < task.position.face_down or len(task.line) == 1
        assert task.why.endswith(next(iter(task.faults.values())))
        assert f": {task.theme}\n".lower() in lesson.lower()
        assert task.why.startswith(task.position.describe(task.answers[0]))


@each_game
def test_the_words_name_no_hidden_card(game):
    for task in sol.practice.bank(game):
        named = re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", " ".join([task.why, *task.faults.values()]))
        assert named and set(named).isdisjoint(map(str, task.position.view().unseen))


@each_game
def test_the_most_tempting_move_is_wrong_in_the_hard_levels_and_right_in_the_easy(game):
    for task in sol.practice.bank(game):
        looks = {move: appeal(task.position.view(), move) for move in task.winnable}
        tempting = {move in task.answers for move in looks if looks[move] == max(looks.values())}
        assert tempting == (
            {True} if task.level < 3 else {False} if task.level > 3 else {True, False}
        )


@each_game
def test_the_answers_lead_on_fresh_arrangements(game):
    """A sample. tests/benchmarks/bank_check.py does them all."""
    for task in Random(1).sample(sol.practice.bank(game), 6):
        assert leads(task, 60)[0] >= 0.05, task


def test_that_check_catches_a_wrong_answer():
    task = sol.practice.bank("russian")[0]
    assert leads(sol.practice.BestMove(task.position, (next(iter(task.faults)),)), 60)[0] < 0


@each_game
def test_mining_a_deal_again_gives_its_task(game, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(Path(__file__).parents[2] / "tools"), *sys.path])
    from mine_tasks import tasks_in

    line = lines(game)[0]
    number = json.loads(line)["deal"]
    assert line in [as_line(task, number) for task, _ in tasks_in(game, number)]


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

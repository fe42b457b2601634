"""The store: what goes into it, and what it survives."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import solitaire as sol
from solitaire.practice.contents import lessons
from tests.activities.hands import (
    attempts,
    chosen,
    controls,
    download,
    drop,
    erase,
    let_it_play,
    line,
    look,
    open_record,
    picked_set,
    press,
    screen,
    sheets,
    tiles,
    your_games,
)

DATA = Path(__file__).parents[1] / "data"
SAMPLE = (DATA / "format-1-record.jsonl").read_text()


def puzzle(**options):
    return sol.puzzle("Partial: yes\n3S\n<9D> 2S", "turn up a card", **options)


def in_another_kernel(code):
    start = "import solitaire as sol\nfrom tests.activities.hands import *\n"
    return subprocess.Popen([sys.executable, "-c", start + code], stdout=subprocess.PIPE, text=True)


def test_all_that_the_released_kit_kept_is_taken_over(data_folder):
    shutil.copytree(DATA / "format-1-folder", data_folder)
    board = sol.play("russian", 44)
    press(board, "Continue your game")
    assert [path.name for path in data_folder.iterdir()] == ["learner-1"]
    assert board.game.to_text() == sol.load_game(DATA / "format-1-folder/last-game.toml").to_text()
    assert ("Yukon", "7", True) in attempts("what", "deal", "helped")

    assert sol.daily("russian", "2026-12-29").share.endswith("moves, with no help.")
    assert repr(sol.daily("dnieper", "2026-12-29").moves) == "[deal]"
    picked = picked_set()["text"]
    assert picked == (DATA / "format-1-folder/my-set.toml").read_text()
    assert screen(puzzle())["done"] == "Done"
    assert screen(sol.lessons.contents())["lessons"][0]["done"] == 2
    rivals = screen(sol.progress())["sheets"][1]["rows"]  # The expert has changed since.
    assert ["to play" in row[-1] for row in rivals] == [False, False, False, True]
    assert sheets(sol.progress())["Daily and chosen deals"]["Russian"] == ["1", "1", "0"]


def test_a_released_file_that_cannot_be_read_stays_until_erase(data_folder):
    data_folder.mkdir()
    (slipped := data_folder / "my-set.toml").write_text("format = 1\n[[puzzle]]\nanwsers = 1")
    drop(puzzle(), "2S>1")
    assert slipped.exists()
    erase()
    assert not [path for path in data_folder.rglob("*") if path.is_file()]


def test_format_1_opens():
    open_record(SAMPLE)
    assert attempts("kind", "deal", "result", "helped") == [
        ("task", "", "missed", False),
        ("task", "", "solved", True),
        ("game", "44", "won", False),
    ]


def test_format_2_opens_and_is_written_the_same():
    text = (DATA / "format-2-record.jsonl").read_text()
    open_record(text)
    assert sorted(download().splitlines()) == sorted(text.splitlines())
    board = sol.play("russian", 1)
    assert [row["label"] for row in your_games(board)] == ["Russian, deal 16"]
    assert not board.autoplay and screen(puzzle(name="two on three"))["done"]


def test_a_solved_puzzle_has_a_tick_when_it_is_made_again_but_stores_the_same_output():
    first = puzzle()
    stored = first._repr_mimebundle_()
    assert not screen(first)["done"]
    for _ in range(2):
        drop(first, "2S>1")
        press(first, "Undo")
    assert attempts("result", "helped", "answer") == [("solved", False, "2S>1")]

    again = puzzle()
    assert (screen(again)["done"], again.solved) == ("Done", False)
    data, metadata = again._repr_mimebundle_()
    assert (data["image/png"], metadata) == (stored[0]["image/png"], stored[1])
    assert "9D" not in data["text/plain"]


def test_a_named_task_keeps_its_tick_when_it_is_reworded():
    drop(puzzle(name="first", says="Trun up a card"), "2S>1")
    mended = puzzle(name="first", says="Turn up a card")
    assert screen(mended)["done"] and not screen(puzzle(name="second"))["done"]
    week = sol.practice.puzzle_set([mended])
    assert sol.practice.PuzzleSet.from_text(week.to_text())[0].id == mended.id
    assert week.to_text() == (DATA / "format-2-set.toml").read_text()
    assert sol.practice.puzzle_set([puzzle()]).to_text().startswith("format = 1")
    with pytest.raises(sol.SolitaireError, match="name"):
        puzzle(name="two\nlines")


def test_every_task_of_the_released_lessons_keeps_its_tick():
    released = json.loads((DATA / "format-1-task-ids.json").read_text())
    open_record("".join(line("task", each, "solved", format=1) for each in released))
    rows = screen(sol.lessons.contents())["lessons"]
    # Six of them taught tips with no clear gain, and have left the lessons.
    assert sum(row["done"] for row in rows) + 6 == len(released) == 67
    assert tiles(sol.progress())["Tasks solved"] == "67"


def test_a_released_copy_of_a_lesson_ticks_today_s_task():
    question = sol.question("How many cards, in all, does column 5 get in Yukon?", 9)
    assert question.id == sol.question("Reworded?", 9, name="deal/column-5").id


def test_being_shown_earns_no_tick_and_a_success_after_it_counts_as_helped_after_a_reload():
    task = puzzle()
    press(task, "Show me")
    let_it_play(task)
    later = puzzle()
    assert not screen(later)["done"]
    drop(later, "2S>1")
    assert attempts("result", "helped") == [("missed", True), ("solved", True)]


def test_each_answer_is_kept():
    question = sol.question("How many?", 9)
    for typed in ("five", "6", "6", "9"):
        press(question, "Your answer", typed)
    for answer in (..., 5, 9):
        sol.lessons.check("cards in column 5", answer)
    missed, solved = [("missed", "5"), ("missed", "6")], [("solved", "9")]
    assert attempts("result", "answer") == missed + solved + missed[:1] + solved


def test_a_torn_line_costs_only_itself(data_folder):
    open_record(SAMPLE)
    (file,) = data_folder.glob("*/*")
    file.write_bytes(file.read_bytes()[:-30])
    assert in_another_kernel("print(len(attempts()))").communicate()[0] == "2\n"


def test_two_kernels_write_at_once(data_folder):
    code = """
board = sol.play("klondike", 1, autoplay=False)
for _ in range(100):
    sol.lessons.check("cards in column 5", 9)
    drop(board, "deal")
drop(board, "{}")
"""
    last_moves = sol.deal("klondike", 1).play_all(["deal"] * 100).legal_moves()[:2]
    writers = [in_another_kernel(code.format(move)) for move in last_moves]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert attempts("kind").count(("task",)) == 200
    assert len(your_games(sol.play())) == 2
    assert len(list(data_folder.glob("*/*"))) < 50  # Small files are joined.


@pytest.mark.parametrize("trouble", ["no folder", "full disk"])
def test_play_goes_on_when_nothing_can_be_written(trouble, data_folder, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        data_folder.touch() if trouble == "no folder" else patch.setattr("os.fsync", full)
        task, board = puzzle(), sol.play("dnieper", 1)
        drop(task, "2S>1")
        drop(board, "deal")
        drop(board, "deal")
        assert screen(task)["warning"] and screen(puzzle())["done"] and download()
    if trouble == "no folder":
        data_folder.unlink()
    sol.lessons.check("cards in column 5", 9)
    assert not screen(task)["warning"]
    counts = in_another_kernel("print(len(attempts()), len(your_games(sol.play())))")
    assert counts.communicate()[0] == "3 1\n"


def test_a_newer_format_is_refused_and_left_whole(data_folder):
    newer = SAMPLE + '{"format":3,"anything":[]}\n'
    assert "newer" in open_record(newer).status and attempts() == []
    (data_folder / "learner-1").mkdir(parents=True)
    (file := data_folder / "learner-1/newer.jsonl").write_text(newer)
    for _ in range(50):
        sol.lessons.check("cards in column 5", 9)
    assert "newer" in screen(puzzle())["warning"] and file.read_text() == newer


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_merges_without_doubling(encoding):
    drop(puzzle(), "2S>1")
    damaged = '[1]\n{"format":1}\n{"format":2,"kept":"game","key":"a","when":"","value":{"text":1}}'
    content = (SAMPLE + damaged).replace("\n", "\r\n").encode(encoding)
    for count in (3, 0):
        assert f"Added {count} attempts. Passed over 3 " in open_record(content).status
    assert len(attempts()) == 4
    assert "no attempts" in open_record(sol.lessons.game("A lost game").to_text()).status


def fill_the_store():
    board, real, trainer = (
        sol.play("dnieper", 5),
        sol.real_table(sol.deal("russian", 1)),
        sol.train(),
    )
    drop(board, "deal")
    press(board, "Send safe cards home", False)
    drop(real, "8C>5")
    press(trainer, "Add this task")
    press(trainer, "Open its file…", picked_set()["text"])
    press(trainer, "Guest, with no name")
    drop(trainer, trainer.solution[0])
    return board, real, trainer


def test_export_and_import_carry_everything():
    board, real, trainer = fill_the_store()
    exported, games = download(), (board.position, real.view)
    erase()
    for _ in range(2):
        open_record(exported)
    assert sorted(download().splitlines()) == sorted(exported.splitlines())
    board, real = sol.play(), sol.real_table(sol.deal("yukon", 2))
    press(board, "Continue your game")
    press(real, "Continue your table")
    assert (board.position, real.view) == games and not chosen(board, "Send safe cards home")
    assert screen(sol.train(trainer.puzzles))["done"]


def test_an_old_record_does_not_set_a_game_back():
    board = sol.play("dnieper", 5)
    drop(board, "deal")
    old = download()
    drop(board, "deal")
    open_record(old)
    later = sol.play()
    (row,) = your_games(later)
    press(later, row["label"])
    assert later.position == board.position


@pytest.mark.parametrize("wake", [look, lambda table: drop(table, "deal")])
def test_erase_leaves_nothing_on_disk_or_in_an_open_table(wake, data_folder):
    board, real, trainer = fill_the_store()
    drop(task := puzzle(), "2S>1")
    erase()
    for table in (board, real, trainer, task):
        wake(table)
    assert not task.solved
    assert (board.moves, real.view) == ([], sol.deal("russian", 1).view())
    assert not trainer.solved and not screen(trainer)["done"]
    assert not [path for path in data_folder.rglob("*") if path.is_file()]
    assert sol.play().autoplay and "Continue your game" not in controls(sol.play())


def test_a_real_table_is_kept_while_a_card_waits_to_be_named():
    table = sol.real_table(sol.deal("klondike3", 1))
    drop(table, "deal")
    press(table, "Turned up", sol.deal("klondike3", 1).stock[0].code)
    later = sol.real_table(sol.deal("russian", 44))
    press(later, "Continue your table")
    assert later.view == table.view and later.view.waiting == 2
    press(later, "Undo")
    press(later, "Undo")
    assert later.view == sol.deal("klondike3", 1).view()


def test_the_list_of_lessons_follows_the_record():
    contents = sol.lessons.contents()
    stored = contents.picture()

    def progress():
        look(contents)
        done = [row["done"] for row in screen(contents)["lessons"]]
        return done[3:6], controls(contents)["Continue"]["href"][:2]

    assert progress() == ([0, 0, 0], "01")
    sol.question("?", 1, name="dnieper/take-back").play(1)
    assert progress() == ([0, 1, 0], "04")
    assert contents.picture() == stored
    press(contents, "Erase…")
    contents.handle({"do": controls(contents)["Keep it"]["name"]})
    assert progress()[0] == [0, 1, 0] and not screen(contents)["dialog"]


def test_the_map_keeps_a_card_player_on_the_path_with_no_python():
    def after_finishing(number):
        (lesson,) = [each for each in lessons() if each.file.startswith(number)]
        for name in lesson.tasks:
            sol.question("?", 1, name=name).play(1)
        contents = sol.lessons.contents()
        (marked,) = [row["href"] for row in screen(contents)["lessons"] if row["is_next"]]
        assert controls(contents)["Continue"]["href"] == marked
        return marked[:2]

    assert list(map(after_finishing, ("04", "06", "05", "12"))) == ["06", "10", "07", "01"]

"""The learner's record: what goes into it, and what it survives."""

import base64
import subprocess
import sys
from pathlib import Path

import pytest

import solitaire as sol
from tests.activities.hands import frames, tone, attempts, line, open_record, sheets, tiles, win, erase, download, look, your_games
from solitaire.activities.contents import Contents, Lesson
from solitaire.practice.record import FILE, Record, record
from tests.activities.hands import controls, drop, let_it_play, press, screen, send

SAMPLE = (Path(__file__).parents[1] / "data/format-1-record.jsonl").read_text()


def puzzle():
    return sol.puzzle("Partial: yes\n3S\n<9D> 2S", "turn up a card")


def logged():
    return [(each.kind, each.deal, each.result, each.helped) for each in record().attempts()]


@pytest.fixture
def file(data_folder):
    data_folder.mkdir()
    return data_folder / FILE


def test_format_1_opens_and_is_written_the_same(file):
    file.write_text(SAMPLE)
    assert logged() == [
        ("task", "", "missed", False),
        ("task", "", "solved", True),
        ("game", "44", "won", False),
    ]
    assert record().to_text() == SAMPLE


def test_a_solved_puzzle_has_a_tick_when_it_is_made_again_but_stores_the_same_output():
    first = puzzle()
    stored = first._repr_mimebundle_()
    assert not screen(first)["done"]
    for _ in range(2):
        drop(first, "2S>1")
        press(first, "Undo")
    assert logged() == [("task", "", "solved", False)]
    again = puzzle()
    assert (screen(again)["done"], again.solved) == ("Done", False)
    data, metadata = again._repr_mimebundle_()
    assert (data["image/png"], metadata) == (stored[0]["image/png"], stored[1])
    assert "9D" not in data["text/plain"]


def test_being_shown_earns_no_tick_and_a_success_after_it_counts_as_helped():
    task = puzzle()
    press(task, "Show me")
    let_it_play(task)
    assert not screen(puzzle())["done"]
    press(task, "Reset")
    drop(task, "2S>1")
    assert logged() == [("task", "", "missed", True), ("task", "", "solved", True)]


def test_games_are_logged_with_how_they_ended_and_help_outlasts_a_reload():
    sol.play(sol.lessons.game("A Russian win"))  # Looking at a won game is not winning it.
    board = sol.play("russian", 16)
    drop(board, "JH>6")
    press(board, "Hint")
    later = sol.play("russian", 1)
    press(later, "Your last game")
    drop(later, later.position.legal_moves()[0])
    press(later, "Random deal")
    for name in ("A lost game", "A Russian win"):
        game = sol.lessons.game(name)
        last = game.moves[-1]
        game.undo()
        drop(sol.play(game), last)
    assert logged() == [
        ("game", "16", "left", True),
        ("game", "74", "lost", False),
        ("game", "2584", "won", False),
    ]


def test_an_exercise_is_logged_once_it_is_answered():
    for answer in (..., 5, 9):
        sol.lessons.check("cards in column 5", answer)
    assert [result for _, _, result, _ in logged()] == ["missed", "solved"]


def test_a_torn_last_line_costs_only_itself(file):
    file.write_text(SAMPLE[:-30])
    record().add("task", "new", "solved", False)
    assert [each.what for each in Record(file).attempts()] == ["5d1e0c9a77b2"] * 2 + ["new"]


def test_a_record_that_another_kernel_erased_and_began_again_is_read_afresh(file):
    file.write_text(SAMPLE)
    assert record().solved()
    other = Record(file)
    other.erase()
    for _ in range(5):
        other.add("task", "new", "missed", False)
    assert (len(record().attempts()), record().solved()) == (5, {})


def test_two_processes_write_at_once(file):
    code = (
        "from solitaire.practice.record import record\n"
        "for _ in range(200): record().add('task', 'a', 'solved', False)"
    )
    assert not record().attempts()
    writers = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(2)]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(record().attempts()) == 400


@pytest.mark.parametrize("trouble", ["no folder", "full disk"])
def test_play_goes_on_when_nothing_can_be_written(trouble, data_folder, monkeypatch):
    def full(path, mode, usual=Path.open):
        if mode != "rb":
            raise OSError(28, "No space left on device")
        return usual(path, mode)

    with monkeypatch.context() as patch:
        if trouble == "no folder":
            data_folder.touch()
        else:
            patch.setattr(Path, "open", full)
        task = puzzle()
        drop(task, "2S>1")
        assert task.solved
        assert screen(task)["warning"]
        assert screen(puzzle())["done"]
    if trouble == "no folder":
        data_folder.unlink()
    record().add("task", "later", "solved", False)
    assert len(Record(data_folder / FILE).attempts()) == 2


def test_a_newer_format_is_refused_and_left_whole(file):
    newer = SAMPLE + '{"format":2,"anything":[]}\n'
    file.write_text(newer)
    task = puzzle()
    drop(task, "2S>1")
    assert "newer" in screen(task)["warning"]
    for refused in (record().erase, lambda: Record(file.with_name("other")).merge(newer)):
        with pytest.raises(sol.SolitaireError, match="newer"):
            refused()
    assert file.read_text() == newer


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_merges_without_doubling(encoding):
    record().add("task", "own", "solved", False)
    content = (SAMPLE + '[1]\n{"format":1}\n').replace("\n", "\r\n").encode(encoding)
    assert [record().merge(content) for _ in range(2)] == [(3, 2), (0, 2)]
    assert len(record().attempts()) == 4
    with pytest.raises(sol.NotationError, match="no attempts"):
        record().merge(sol.lessons.game("A lost game").to_text())


def test_the_list_of_lessons_follows_the_record_and_moves_it():
    one, two = sol.question("One?", 1), sol.question("Two?", 2)
    tasks = [[], ["first"], [one.id, two.id], ["third"]]
    contents = Contents([Lesson(f"{n}.ipynb", str(n), "", ids) for n, ids in enumerate(tasks)])
    stored = contents.picture()

    def progress():
        send(contents, {"do": "look"})
        done = [row["done"] for row in screen(contents)["lessons"]]
        return done, controls(contents)["Continue"]["href"]

    assert progress() == ([0, 0, 0, 0], "1.ipynb")
    one.play(1)
    assert progress() == ([0, 0, 1, 0], "2.ipynb")
    two.play(2)
    assert progress() == ([0, 0, 2, 0], "3.ipynb")
    assert contents.picture() == stored

    saved = press(contents, "Download")["file"]["text"]
    for answer, count in (("Keep it", 2), ("Erase it", 0)):
        press(contents, "Erase…")
        press(contents, answer)
        assert progress()[0][2] == count
    press(contents, "Open a record…", saved.encode())
    assert progress()[0] == [0, 0, 2, 0]

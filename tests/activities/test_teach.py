"""The Teach page, from picking tasks to reading the report."""

import base64
import json

import solitaire as sol
from solitaire.practice import PuzzleSet, bank, load_set, unit_lesson
from tests.activities.hands import controls, drop, line, picked_set, press, screen, send, tone


def made():
    return PuzzleSet.from_text(picked_set()["text"])


def choose(page, source):
    send(page, {"do": "Pick"})
    options = next(it for it in screen(page)["controls"] if it["name"] == "filters")["items"][0]
    send(page, {"do": "source", "value": options["details"]["options"].index(source)})


def test_tasks_are_picked_by_game_theme_and_level_and_put_in_order():
    page, theme = sol.teach(), bank("dnieper")[0].theme
    choose(page, "Tasks from the bank")
    for label, value in (("Game", "Dnieper"), ("Theme", theme), ("Level", "1")):
        press(page, label, value)
    for name in ("add 0", "add 1", "add 2", "add 1", "Arrange", "up 2"):
        send(page, {"do": name})
    press(page, "Title", "週 1")
    first, _, third, *_ = (it for it in bank("dnieper") if (it.theme, it.level) == (theme, 1))
    assert made() == PuzzleSet((third, first), "週 1")  # After a reload too.


def test_a_question_is_written_on_the_page():
    page = sol.teach()
    choose(page, "A question")
    for name, typed in (("ask", "Which?"), ("choices", "This\n\n That "), ("answer", "other")):
        send(page, {"do": name, "value": typed})
    assert send(page, {"do": "add question"})["reply"]["is_refused"]
    press(page, "The right answer", "that")  # The rest is still there.
    send(page, {"do": "add question"})
    trainer = sol.train(made())
    press(trainer, "That")
    assert tone(trainer) == "good"


def test_a_position_comes_from_the_teachers_own_game():
    board = sol.play("russian", 1, autoplay=False)
    drop(board, "AH>6")
    page = sol.teach()
    choose(page, "A position from your own game")
    press(page, "After move", 0)
    press(page, "The best move", sol.deal("russian", 1).describe("9C>3"))
    send(page, {"do": "add position"})
    (task,) = made()
    assert (task.position, str(*task.answers)) == (sol.deal("russian", 1), "9C>3")


def test_deals_can_be_winnable_or_not():
    page = sol.teach()
    choose(page, "Deals to play")
    press(page, "Game", "Russian")
    for which in ("One easy deal, which can be won", "One deal that cannot be won"):
        press(page, "Deals", which)
        send(page, {"do": "add deal"})
    assert [sol.solve(each.position).verdict for each in made()] == ["won", "lost"]


def test_a_lesson_of_the_unit_replaces_the_set_and_the_old_one_can_come_back():
    page = sol.teach()
    choose(page, "Steps of the lessons")
    send(page, {"do": "add 0"})
    choose(page, "A ready lesson")
    press(page, "Use lesson 2")
    assert made() == unit_lesson(2)
    press(page, "Hand out")
    assert press(page, "Copy the link")["is_refused"]
    press(page, "Your site's address", "https://example.org/kit/")
    link = "https://example.org/kit/practice/#set=unit-2"
    assert link in json.dumps(press(page, "Show a QR code")) and load_set(link) == unit_lesson(2)
    assert "48/52 + 47/51" in json.dumps(press(page, "Print the worksheet"))
    send(page, {"do": "Arrange"})
    press(page, "Bring the last set back")
    assert len(made()) == 1


def test_dropped_files_add_up_to_a_report():
    page = sol.teach()
    press(page, "Report")
    for name, left in (("Ann", 1), ("Bob", 0), ("Cy", 0)):
        content = line("task", "a", "missed", name=name, answer="7") + "torn"
        value = f"{left}\nrecord.jsonl\n{base64.b64encode(content.encode()).decode()}"
        send(page, {"do": "files", "value": value})
    assert "3 damaged lines" in json.dumps(screen(page)["sheets"])
    press(page, "Table", "Answers")
    assert '7,3,"Ann, Bob, Cy"' in press(page, "Download as CSV")["file"]["text"]
    press(page, "Start again")
    assert not screen(page)["sheets"] and "Table" not in controls(page)

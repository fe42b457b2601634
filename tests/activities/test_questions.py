"""Questions, guesses, dealing by hand, and the pictures that stand in for them."""

import json

import pytest

import solitaire as sol
from tests.activities.hands import (
    controls,
    frames,
    press,
    screen,
    send,
    spot,
    tone,
)

TABLE = sol.few_cards("russian", "3S", "<9D> 2S 7H")


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        *((9, typed) for typed in ("9", "09", "nine", " Nine. ", "9.0", "９", "9 cards")),
        *((21, typed) for typed in ("twenty-one", "Twenty one cards")),
        (1200, "1,200"),
        (0, "none"),
        (0.5, ".5"),
        *((0.25, typed) for typed in ("1/4", "25%", "¼")),
        *((1 / 3, typed) for typed in ("1/3", "0.333")),
        ((3, 4), "4"),
        ("7S", "7♠"),
    ],
)
def test_a_number_is_read_as_people_type_it(answer, typed):
    question = sol.question("How many?", answer)
    press(question, "Your answer", typed)
    assert question.solved


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "9 or 10",
        "nine hundred",
        "9,5",
        "4+5",
        "ninety",
        "nan",
        "-nine",
        "9k",
        "9 millions",
        "9%",
    ],
)
def test_what_is_not_that_number_is_not_taken_for_it(typed):
    question = sol.question("How many?", 9)
    press(question, "Your answer", typed)
    assert (question.solved, tone(question)) == (False, "bad")


def test_a_wrong_answer_is_explained_and_the_right_one_is_not_on_screen():
    question = sol.question("How many?", 417, wrong={"five": "Too soon."}, why="Because.")
    for typed, words in (("5", "Too soon."), ("6", "low"), ("600", "high")):
        press(question, "Your answer", typed)
        assert words in question.status
        assert "417" not in json.dumps(screen(question)) + question.picture().html
    press(question, "Show me")
    assert (question.solved, "417. Because." in question.status) == (False, True)


def test_a_guess_has_one_try_and_then_shows_what_happens():
    after = {"table": TABLE.play("2S>1")}
    guess = sol.question(
        "Move?", "Yes", choices=["Yes", "No"], table=TABLE, after=after, guess=True
    )
    assert spot(guess, "2S") == ["2", 1]
    press(guess, "No")
    assert (guess.solved, "Yes" in guess.status, spot(guess, "2S")) == (False, True, ["1", 1])
    assert ("Yes" in controls(guess), screen(guess)["done"]) == (False, "Done")
    assert guess.picture().text != guess.answer().text


def test_a_card_is_clicked():
    question = sol.question("Which is uncovered?", "7H 3S", table=TABLE, wrong={"2♠": "Covered."})
    send(question, {"do": "point", "to": ["2", 0]})
    assert "9" not in question.status
    send(question, {"do": "point", "to": spot(question, "2S")})
    assert "Covered." in question.status
    send(question, {"do": "point", "to": spot(question, "7H")})
    assert question.solved


def test_a_typed_card_needs_its_suit_and_like_questions_have_their_own_ticks():
    question = sol.question("Which card?", "7S")
    question.play("7H")
    assert not question.solved
    sol.question("Which?", "AH", choices=[sol.Card(1, "hearts"), "b"]).play("A♥")
    assert not screen(sol.question("Which?", "x", choices=["x", "y"]))["done"]


def test_a_picture_is_of_the_step_that_was_asked_for_and_keeps_a_puzzles_secret():
    stepper = sol.deal_by_hand("yukon", step=28)
    assert [still.table for still in frames(stepper)] == [stepper.tables[28]]
    assert "9D" not in sol.draw(sol.puzzle(TABLE, "turn up a card")).text


def test_a_teachers_words_stay_words():
    question = sol.question("<b>$x$?", "<i>", choices=["<i>", "<u>"])
    assert "<i>" not in question.picture().html + question.answer().html


@pytest.mark.parametrize(
    ("answer", "options", "cause"),
    [
        ("Maybe", {"choices": ["Yes", "No"]}, "not a choice"),
        ("Yes", {"choices": "Yes No"}, "must be a list"),
        ("Yes", {}, "give choices"),
        ("9D", {"table": TABLE}, "not face up"),
        (1, {"table": "3S"}, "must be a position"),
        (1, {"table": TABLE, "marks": {"colour": "3S"}}, "not an option"),
        ("7♥", {"choices": ["7♠", "7♦"]}, "not a choice"),
        (-1, {"choices": [1, 2]}, "not a choice"),
        ("2S", {"table": "3S"}, "must be a position"),
        (1, {"wrong": "Count again"}, "must be a dict"),
        ([], {}, "needs an answer"),
    ],
)
def test_a_teacher_is_told_what_is_wrong(answer, options, cause):
    with pytest.raises(sol.SolitaireError, match=cause):
        sol.question("Well?", answer, **options)


def put(dealer, column, face_up):
    press(dealer, "Face up" if face_up else "Face down")
    send(dealer, {"do": "point", "to": [str(column), None]})
    return tone(dealer) != "bad"


def test_the_deal_of_the_rules_is_accepted_and_each_slip_is_explained():
    dealer, reasons = sol.deal_it_yourself("yukon", 7), set()
    slips = {
        (1, 1): [(1, False), (2, False)],
        (2, 3): [(3, True), (2, False), (1, True)],
        (3, 3): [(2, True)],
    }
    for row in range(1, 8):
        for column in range(row, 8):
            for slip in slips.get((row, column), ()):
                assert not put(dealer, *slip)
                reasons.add(dealer.status)
            assert put(dealer, column, column == row)
    assert len(reasons) == 6
    assert not put(dealer, 2, False)
    assert all(put(dealer, column, True) for column in range(2, 8) for _ in range(4))
    assert dealer.solved
    assert frames(dealer)[0].table.to_text() == sol.deal("yukon", 7).to_text()


def test_a_deal_is_stored_round_by_round_with_every_card_numbered_once():
    stills = frames(sol.deal_by_hand("yukon"))
    assert [len(still.marks.numbers) for still in stills] == [7, 6, 5, 4, 3, 2, 1, 24]
    assert [n for still in stills for n in still.marks.numbers.values()] == list(range(1, 53))


def test_a_replay_stops_at_its_notes_and_stores_them():
    game = sol.lessons.game("A Russian win")
    stills = frames(sol.replay(game, notes={3: "Look.", 9: "And here."}))
    assert [still.table for still in stills] == [game.positions[2], game.positions[8]]
    assert [list(still.marks.arrows) for still in stills] == [[game.moves[2]], [game.moves[8]]]
    assert frames(sol.replay(game))[-1].table.is_won
    with pytest.raises(sol.SolitaireError, match="from 1 to 76"):
        sol.replay(game, notes={77: "Too late."})

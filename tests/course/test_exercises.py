"""The checks of the exercises."""

import pytest

import solitaire as sol
from solitaire.lessons.exercises import EXERCISES


@pytest.mark.parametrize(
    ("exercise", "answer", "reason"),
    [
        ("cards in column 5", 5, "at card 28"),
        ("face down cards", 24, "Add up all seven"),
        ("deals from the stock", 3, "leave 3 cards over"),
        ("yukon from russian", sol.RUSSIAN.but(build="color"), "Building in yours"),
        ("kiev from dnieper", sol.DNIEPER.but(wrap=False), "Take-back in yours"),
        ("make it legal", sol.RUSSIAN.but(wrap=True), "4♦ cannot go on 3♦"),
        ("two moves deep", 1, "count a set"),
        ("count positions", lambda table: 1, "Count the start too"),
        ("first winnable deal", 33, "an earlier one"),
        ("no ace showing", (21 / 52) ** 4, "cannot share a place"),
        ("games needed", 30, "more games"),
        ("a dnieper player", sol.players.random, "won 0 of 30"),
        ("a harder yukon", sol.YUKON, "more freedom away"),
        ("odd steps", lambda card, onto: card.suit == onto.suit, "allows 2♣ on A♣"),
        ("a game of my own", sol.RUSSIAN.but(direction="up-or-down"), "that is Alaska"),
        ("odd steps", lambda card, onto: card.value, "AttributeError"),
    ],
)
def test_a_wrong_answer_is_explained(exercise, answer, reason):
    feedback = sol.lessons.check(exercise, answer)
    assert feedback.verdict == "Not yet"
    assert reason in feedback.words


@pytest.mark.parametrize("exercise", EXERCISES)
def test_an_answer_of_the_wrong_kind_is_explained(exercise):
    feedback = sol.lessons.check(exercise, "perhaps")
    assert feedback.verdict == "Not yet"
    assert "raised" not in feedback.words

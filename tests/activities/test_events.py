"""A screen says what happened since the last one, in order."""

from hypothesis import given, settings

import solitaire as sol
from tests.activities.hands import drag, drop, screen, send
from tests.strategies import positions
from tools import write_protocol


def kinds(answer):
    return [
        (event["kind"], [trip["card"] for trip in event["trips"]]) for event in answer["events"]
    ]


def test_a_move_the_card_that_turns_up_and_the_cards_that_go_home():
    board = sol.play(sol.few_cards("russian", "<2H> <AH> 3S 9D", "4S"))
    assert kinds(drop(board, "3S>2")) == [
        ("moved", ["3S", "9D"]),
        ("turned up", ["AH"]),
        ("went home", ["AH"]),
        ("turned up", ["2H"]),
        ("went home", ["2H"]),
    ]
    assert send(board, {"do": "undo"})["events"] == []


def test_a_dealt_row_finishes_a_suit_and_that_uncovers_a_card():
    hearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
    board = sol.play(sol.few_cards("dnieper", f"<4C> {hearts}", "5S", stock="AH 9S"))
    dealt, home, turned = kinds(drop(board, "deal"))
    assert (dealt, turned) == (("dealt", ["AH", "9S"]), ("turned up", ["4C"]))
    assert home == ("went home", ["AH", *reversed(hearts.split())])


def test_a_win_is_the_last_event():
    game = sol.lessons.game("A Dnieper win")
    last = game.moves[-1]
    game.undo()
    assert kinds(drop(sol.play(game), last))[-1] == ("won", [])


@settings(max_examples=40)
@given(positions(max_moves=30))
def test_following_the_events_leads_from_one_screen_to_the_next(position):
    def columns(table):
        return {
            (pile, depth): face for face, _, pile, depth, *_ in table["spots"] if pile.isdigit()
        }

    for move in position.legal_moves()[:3]:
        board = sol.play(position)
        cards = columns(screen(board)["table"])
        answer = drag(board, position, move)
        for event in answer["events"]:
            for trip in event["trips"]:
                cards.pop(tuple(trip["source"]), None)
            cards |= {tuple(trip["target"]): trip["card"] for trip in event["trips"]}
        assert {at: face for at, face in cards.items() if at[0].isdigit()} == columns(
            answer["table"]
        )


def test_the_javascript_s_types_are_those_of_the_protocol():
    assert write_protocol.FILE.read_text(encoding="utf-8") == write_protocol.declarations()

"""The fair review: decisions apart from luck, with no hindsight."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

import solitaire as sol
from solitaire.coach.faults import KINDS
from solitaire.practice.own_mistakes import STEPS
from tests.activities.hands import (
    arrows,
    controls,
    drag,
    drop,
    follow_advice,
    press,
    screen,
    send,
    sheets,
    tone,
)
from tests.course.reading import NOTEBOOKS


def careless_game(game, number):
    return sol.players.play_out(sol.deal(game, number), sol.players.random)


def cut(game, moves):
    game.go_to(moves)
    return game


def with_unseen_cards_rearranged(game):
    unseen = game.position.view().unseen
    swap = dict(zip(unseen, random.Random(1).sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    columns = tuple(pile._replace(down=swapped(pile.down)) for pile in game.start.columns)
    twin = sol.Game(replace(game.start, columns=columns, stock=swapped(game.start.stock)))
    for move in game.moves:
        twin.play(move)
    assert twin.start != game.start
    return twin


@pytest.mark.parametrize(("game", "moves"), [("russian", 12), ("yukon", 30), ("dnieper", 5)])
def test_cards_that_were_never_seen_change_no_judgment(game, moves):
    played = cut(careless_game(game, 16), moves)
    one, other = sol.review(played), sol.review(with_unseen_cards_rearranged(played))
    assert len(one.chances) == len(played.positions)
    assert (one.chances, one.mistakes, one.bad_luck) == (
        other.chances,
        other.mistakes,
        other.bad_luck,
    )
    assert (screen(one)["graph"], repr(one)) == (screen(other)["graph"], repr(other))


def test_luck_is_a_card_that_turned_up_and_a_mistake_has_a_better_move():
    reviews = [
        (game, sol.review(game)) for game in (careless_game("dnieper", n) for n in (1, 3, 5))
    ]
    assert sum(len(review.bad_luck) for _, review in reviews) >= 2
    assert sum(len(review.mistakes) for _, review in reviews) >= 3
    for game, review in reviews:
        for moment in review.bad_luck:
            before, after = (game.positions[moment.number + at].view() for at in (-1, 0))
            assert len(after.unseen) < len(before.unseen)
        for moment in review.mistakes:
            advice = sol.advise(game.positions[moment.number - 1])
            chances = {option.move: option.own_chance for option in advice}
            assert chances[moment.better] - chances[moment.move] == pytest.approx(moment.loss)


def test_following_fair_advice_is_never_called_a_mistake():
    board = sol.play("yukon", 2, autoplay=False)
    for _ in range(40):
        follow_advice(board)
    assert len(board.moves) > 10
    assert sol.review(board).mistakes == ()


def test_a_costly_move_is_shown_and_can_be_tried_again_without_losing_the_game():
    game = careless_game("dnieper", 1)
    worst, board = sol.review(game).mistakes[0], sol.play(game)
    press(board, "Review my game")
    press(board, f"Move {worst.number}")
    assert arrows(board) == {worst.move: "bad", worst.better: "plain"}
    press(board, "Review my game")  # Asked again from here, it reviews the same game.
    assert len(screen(board)["graph"]["chosen"]) == len(game.moves)
    send(board, {"do": "rewind", "value": worst.number - 1})
    drop(board, worst.better)
    assert (board.moves[-1], screen(board).get("graph")) == (worst.better, None)
    press(board, "Back to your own game")
    assert [turn.move for turn in board.game.turns] == game.moves
    assert f"Move {worst.number}" in controls(board)


@pytest.mark.parametrize(
    "rules",
    [
        sol.YUKON.but(take_back=True),
        sol.YUKON.but(suits=2, redeals=1),
        sol.CATALOG["yukon-cells"],
        sol.CATALOG["canberra"],
    ],
)
def test_any_one_deck_game_gets_a_review_with_reasons_and_no_percentage(rules):
    games = (careless_game(rules, number) for number in range(1, 20))
    review = next(each for each in map(sol.review, games) if any(m.why for m in each.mistakes))
    assert review.chances == () and screen(review)["graph"]["is_rough"]
    said = [review.status, repr(review), *(each.words for each in review.mistakes)]
    press(review, "Try again")
    drag(review, review.position, review.mistakes[0].move)
    said.append(review.status)
    press(review, "Show me")
    for label in ("Better line", "Your move", "Fair advice"):
        press(review, label)
        said.append(review.status + str(screen(review)["sheets"]))
    assert "%" not in "".join(said)


def test_a_game_of_several_decks_gets_no_fair_review():
    review = sol.review(careless_game("double-russian", 1))
    assert (review.chances, screen(review).get("graph")) == ((), None)


def test_the_peeking_answer_says_whether_the_losing_move_could_be_known():
    seen = sol.lessons.game("Which King")
    seen.play("KC>1")
    assert "could not have known" not in sol.where_did_i_lose(seen).status
    games = (sol.players.play_out(sol.deal("dnieper", n), sol.players.expert) for n in range(1, 99))
    lost = next(g for g in games if not g.position.is_won and sol.solve(g.start).verdict == "won")
    assert "could not have known" in sol.where_did_i_lose(lost).status


def test_the_review_is_stored_as_its_graph():
    review = sol.review(sol.lessons.game("A lost game"))
    assert review._repr_mimebundle_()[0]["image/png"]
    assert all(moment.words in review.picture().text for moment in review.mistakes)


def mistaken(game="yukon"):
    """A careless game, and its review's worst mistake, which has a reason and a line."""
    for number in range(1, 40):
        played = cut(each := careless_game(game, number), min(each.cursor, 25))
        for worst in sol.review(played).mistakes[:1]:
            is_clear = worst.loss > 0.1 and len(worst.good) == 1
            if worst.why and worst.plan[1:] and worst.idle and is_clear:
                return played, worst


def test_a_mistake_s_cards_are_marked_and_its_better_line_can_be_stepped_through():
    game, worst = mistaken()
    board, before = sol.review(game), game.positions[worst.number - 1]
    press(board, f"Move {worst.number}")
    lit = {spot[0] for spot in screen(board)["table"]["spots"] if spot[6] == "highlight"}
    assert worst.why in board.status and lit >= {card.code for card in worst.cards}
    for step in range(len(worst.plan)):
        press(board, "Next move" if step else "Better line")
        assert screen(board)["table"]["hand"] == ""
    shown = {spot[0] for spot in screen(board)["table"]["spots"]}
    assert "??" in shown and shown.isdisjoint(card.code for card in before.view().unseen)
    press(board, "Your move")
    assert worst.why in board.status and board.position == before
    press(board, "Undo")
    assert screen(board)["table"]["hand"] == "move"


def test_try_again_asks_for_the_better_move_before_it_shows_it():
    game, worst = mistaken()
    board = sol.review(game)
    press(board, "Try again")
    assert arrows(board) == {worst.move: "bad"} and worst.why not in board.status
    drop(board, worst.move)
    assert tone(board) == "bad" and worst.better not in arrows(board)
    drop(board, worst.idle[0])
    assert tone(board) == "" and worst.better not in arrows(board)
    drop(board, worst.better)
    assert tone(board) == "good" and worst.why in board.status
    assert [turn.move for turn in board.game.turns] == [turn.move for turn in game.turns]


def test_a_game_with_no_mistake_still_gets_its_close_calls_and_the_peek():
    games = (sol.players.play_out(sol.deal("dnieper", n), sol.players.expert) for n in range(1, 9))
    offers = Counter()
    for game in games:
        review = sol.review(game)
        offers.update(label.split()[0] for label in controls(review))
        if review.chances[-1] in (0, 1):
            could_be_won = "never" not in screen(review)["graph"]["peek"]
            assert could_be_won == (sol.solve(game.start).verdict == "won")
    assert offers["Close"] >= 8 and offers["Best"] >= 3


def test_a_game_that_goes_on_gets_no_peek_until_it_is_asked_for():
    board = sol.review(cut(careless_game("yukon", 1), 3))
    assert screen(board)["graph"]["peek"] == ""
    press(board, "Peek")
    assert screen(board)["graph"]["peek"] and screen(board)["moves"]["verdicts"]


def test_where_the_two_reviews_name_different_moves_one_screen_says_why():
    for number in range(1, 30):
        board = sol.where_did_i_lose(game := careless_game("yukon", number))
        fair, lost_at = {each.number for each in sol.review(game).mistakes}, len(board.moves) + 1
        if "lost" in screen(board)["moves"]["verdicts"][1:] and board.moves and fair - {lost_at}:
            assert screen(board)["graph"]
            assert fair <= set(map(int, re.findall(r"\b\d+\b(?![♣♦♥♠])", board.status)))
            return
    raise AssertionError("No such game was found.")


def test_one_s_own_mistake_comes_back_in_practice_and_progress_names_its_kind():
    game, worst = mistaken()
    assert sol.train("yukon").current.level == 1  # A player's game is not the learner's own.
    board = sol.play(game.start, autoplay=False)
    for move in game.moves:
        drop(board, move)
    for _ in range(2):
        press(board, "Review my game")
    kinds = next(rows for name, rows in sheets(sol.progress()).items() if "Mistakes" in name)
    assert sum(int(count) for (count,) in kinds.values()) == sum(
        bool(each.why) for each in sol.review(game).mistakes
    )
    assert controls(sol.progress())["Learn from your mistakes"]["href"] in STEPS.values()

    trainer, met = sol.train("yukon"), []
    for _ in range(8):
        met.append(trainer.position)
        for move in trainer.solution:
            trainer.play(move)
        trainer.next()
    assert met.count(game.positions[worst.number - 1]) == 1


def test_each_kind_of_mistake_has_a_step_that_treats_it():
    assert STEPS.keys() == KINDS.keys()
    for link in STEPS.values():
        name, step = link.split(".ipynb#")
        assert step in [cell.metadata.get("step") for cell in NOTEBOOKS[name].cells]


def test_advice_numbers_the_moves_of_its_plan():
    position = sol.deal("yukon", 18)
    board, best = sol.play(position), sol.advise(position)[0]
    press(board, "Fair advice")
    table, count = screen(board)["table"], min(5, 1 + len(best.plan))
    assert count >= 3 and len(table["arrows"]) == count
    assert [note[0] for note in table["notes"] if note[3] == "badge"] == list("12345"[:count])

"""The fair review: decisions apart from luck, with no hindsight."""

import random
from dataclasses import replace

import pytest

import solitaire as sol
from tests.activities.hands import (
    arrows,
    controls,
    drop,
    follow_advice,
    press,
    screen,
    send,
)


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


def test_a_game_with_no_measured_chance_gets_no_graph():
    review = sol.review(careless_game("kiev", 1))
    assert (review.chances, screen(review).get("graph")) == ((), None)
    assert "%" not in review.status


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

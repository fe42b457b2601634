import contextlib
import gc
import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire as sol
from tests.strategies import any_rules, deal_numbers, random_rules

players, Card = sol.players, sol.Card
MAX_IDLE_MOVES = 120  # docs/players.md promises it.


def same_position(position):
    """Columns in another order make no difference, unless a row is still to be dealt."""
    if position.rules.allow or (position.stock and position.rules.stock == "rows"):
        return position
    cells = tuple(sorted(filter(None, position.cells)))
    return replace(position, columns=tuple(sorted(position.columns)), cells=cells)


def offers_in(start, player):
    """The game, and every view that the player was handed."""
    views = []
    game = players.play_out(start, lambda view: views.append(view) or player(view))
    return game, views


def check_offers(start, player):
    game, views = offers_in(start, player)
    earlier = set()
    for index, position in enumerate(game.positions):
        earlier.add(same_position(position))
        new = [m for m in position.legal_moves() if same_position(position.play(m)) not in earlier]
        if index < len(views):
            assert views[index].legal_moves() == new
            assert views[index].to_text() == position.view().to_text()
        elif new and not position.is_won:
            assert index >= MAX_IDLE_MOVES


@settings(max_examples=60)
@given(random_rules(max_ranks=4, max_columns=5, max_decks=2), deal_numbers)
def test_just_the_moves_that_lead_somewhere_new_are_offered(rules, number):
    check_offers(sol.deal(rules, number), players.random)


def test_a_suit_taken_back_is_not_led_to_where_it_lay_before():
    rules = sol.POCKET.but(ranks=3, layout=sol.Layout((0,) * 3, (4,) * 3), foundations="suits")
    rules = rules.but(take_back=True, spaces="any", build="any")
    start = sol.few_cards(rules, "3S", "3H 2S AS", "", "2D")
    for seed in range(60):
        check_offers(start, lambda view, seed=seed: random.Random(seed).choice(view.legal_moves()))


@settings(max_examples=25)
@given(any_rules, deal_numbers)
def test_greedy_finishes_under_any_rules(rules, number):
    game = players.play_out(sol.deal(rules, number), players.greedy)
    assert game.start.play_all(game.moves) == game.position


def test_a_view_leads_to_no_hidden_card_and_no_deal_number():
    number, handed = 987_654_321, []
    sol.win_rate("dnieper", lambda view: handed.append(view) or view.legal_moves()[0], [number])
    view, position = handed[0], sol.deal("dnieper", number)
    reached, waiting = [], [value for key, value in vars(view).items() if key != "rules"]
    while waiting:
        reached.append(waiting.pop())
        if not isinstance(reached[-1], type):
            waiting += gc.get_referents(reached[-1])
    cards = {thing for thing in reached if isinstance(thing, Card) and thing.rank}
    assert cards == {card for column in position.columns for card in column.up}
    assert number not in [thing for thing in reached if isinstance(thing, int)]


def test_looking_ahead_from_a_view_lists_that_views_own_moves():
    _, views = offers_in(sol.deal("klondike", 1), players.greedy)
    for view in views[:60]:
        plain = sol.View.from_text(view.to_text(), "klondike")
        for move in view.legal_moves():
            assert view.play(move).legal_moves() == plain.play(move).legal_moves()


def test_a_game_that_gets_nowhere_ends_at_the_limit():
    def dawdler(view):
        def gets_on(move):
            does = players.effects(view, move)
            return does.turns_up or does.goes_home or does.deals

        return min(view.legal_moves(), key=gets_on)

    survey = sol.win_rate(sol.YUKON.but(build="any", direction="up-or-down"), dawdler, [1])
    assert survey.rows()[0]["ending"] == "move limit"
    last = survey.game(1).positions[-MAX_IDLE_MOVES - 1 :]
    assert len(last) == MAX_IDLE_MOVES + 1
    assert len({(position.face_down, position.cards_home) for position in last}) == 1


@pytest.mark.parametrize(
    "player",
    [
        players.random,
        lambda view: random.choice(view.legal_moves()),
        lambda view: view.legal_moves()[np.random.randint(len(view.legal_moves()))],
    ],
)
def test_a_seed_repeats_a_game(player):
    games = [players.play_out(sol.deal("yukon", 1), player, seed).moves for seed in (5, 5, 6)]
    assert games[0] == games[1] != games[2]


@given(st.booleans())
def test_the_learners_own_dice_are_left_as_they_were(fails):
    random.seed(1), np.random.seed(1)
    expected = random.random(), np.random.random()
    random.seed(1), np.random.seed(1)
    with contextlib.suppress(players.PlayerError):
        players.play_out(sol.deal("yukon", 1), print if fails else players.greedy)
    assert (random.random(), np.random.random()) == expected


def test_a_move_may_be_given_as_text():
    start = sol.deal("russian", 16)
    worded = players.play_out(start, lambda view: str(players.greedy(view)))
    assert worded.moves == players.play_out(start, players.greedy).moves


def divides(view):
    return 1 / 0


@pytest.mark.parametrize(
    ("player", "fault"),
    [
        (divides, r"divides raised ZeroDivisionError.*\n.*in divides. return 1 / 0"),
        (lambda: None, "raised TypeError.*takes 0 positional arguments"),
        (lambda view: None, "gave no move. Does it lack a return"),
        (lambda view: view.legal_moves(), "which is not one move"),
        (lambda view: "KH>F", "chose an illegal move: K♥ "),
        (lambda view: sol.Move(Card(1, "cups"), 1), "not a move|illegal move"),
        (lambda view: sol.Move(Card(11, "spades"), "far"), "not a move|illegal move"),
        (lambda view: "the best one", "is not a move"),
    ],
)
def test_a_faulty_player_is_reported_with_the_deal_and_the_position(player, fault):
    with pytest.raises(players.PlayerError, match=fault) as caught:
        sol.win_rate("russian", player, [16])
    assert str(caught.value).startswith("In Russian deal 16, after 0 moves, ")
    assert str(caught.value).endswith(sol.deal("russian", 16).to_text())


def test_a_move_that_returns_is_refused_and_the_game_so_far_is_kept():
    start = sol.few_cards("yukon", "9H", "9D 8C")
    script = iter(["8C>1", "8C>2"])
    with pytest.raises(players.PlayerError, match="returns to an earlier position") as caught:
        players.play_out(sol.few_cards("yukon", "9H", "9D 8C", "AS"), lambda view: next(script))
    assert caught.value.game.position.columns[:2] == start.play("8C>1").columns


def test_play_out_needs_a_position_and_a_function():
    with pytest.raises(sol.SolitaireError, match="every card known"):
        players.play_out(sol.deal("russian", 1).view(), players.greedy)
    with pytest.raises(sol.SolitaireError, match="A player is a function"):
        players.play_out(sol.deal("russian", 1), "greedy")


def test_a_players_view_equals_the_plain_one_and_passes_its_seed_on():
    start = sol.deal("dnieper", 7)

    def first_view(seed):
        views = []
        players.play_out(start, lambda view: views.append(view) or players.greedy(view), seed)
        return views[0]

    view = first_view(5)
    assert view == start.view() == view != start
    assert view in {start.view()}
    for move in view.legal_moves():
        rolls = [players.dice(first_view(seed).play(move)).random() for seed in (5, 5, 6)]
        assert rolls[0] == rolls[1] != rolls[2]

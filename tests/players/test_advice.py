from collections import Counter
from dataclasses import replace
from html import escape
from itertools import islice, permutations

import pytest

import solitaire as sol
from solitaire.coach.advice import Advice, Option
from solitaire.coach.answers import fair_advice
from solitaire.players.chances import own_chances
from solitaire.players.suggestions import suggestions
from solitaire.solver.solving import decide

players = sol.players


@pytest.fixture(scope="module")
def traps():
    """Positions with every card known, where greedy's move loses and another wins."""
    rules = sol.POCKET.but(layout=sol.Layout((0,) * 4, (5,) * 4))
    found = []
    for number in range(1, 301):
        game = players.play_out(sol.deal(rules, number), players.greedy)
        if not game.position.is_won:
            found += [p for p in game.positions if decide(p)[0] == "won"][-1:]
    assert len(found) >= 5
    return found


def test_with_every_card_known_sampler_and_advice_avoid_greedys_blunder(traps):
    for position in traps:
        assert decide(position.play(players.sampler(position.view())))[0] == "won"
        advice = sol.advise(position)
        assert advice[0].chance == 1
        assert "nothing to guess" in advice.meaning
        for option in advice:
            assert option.chance == (decide(position.play(option.move))[0] == "won")
            assert ("riskier" in option.reason) == (option.chance == 0)


def test_sampler_beats_greedy():
    rules = sol.POCKET.but(ranks=7, layout=sol.Layout((0, 1, 1, 2), (6, 6, 6, 6)))
    deals = sol.winnability(rules, range(1, 1_001)).deals("won")[:80]
    sampler, greedy = sol.race(rules, [players.sampler, players.greedy], deals, jobs=1)
    assert sampler.versus(greedy).interval.low > 0


def hiding(position, cards):
    """The same table, with these as its face-down cards."""
    cards = iter(cards)
    piles = [pile._replace(down=tuple(islice(cards, len(pile.down)))) for pile in position.columns]
    return replace(position, columns=tuple(piles))


def test_the_chance_is_near_the_exact_share_of_arrangements():
    rules = sol.POCKET.but(layout=sol.Layout((0, 1, 1, 2), (4, 4, 4, 4)))
    uncertain = 0
    for number in range(1, 9):
        position = sol.deal(rules, number)
        arrangements = [hiding(position, cards) for cards in permutations(position.view().unseen)]
        for option in sol.advise(position.view()):
            exact = sum(decide(each.play(option.move))[0] == "won" for each in arrangements) / 24
            assert option.chance == pytest.approx(exact, abs=0.06)
            uncertain += 0 < exact < 1
    assert uncertain


def test_every_legal_move_is_rated_in_words_and_a_typed_table_gets_the_same():
    position = sol.deal("russian", 16)
    advice = sol.advise(position)
    assert sorted(option.move for option in advice) == sorted(position.legal_moves())
    reasons = {option.words: option.reason for option in advice}
    assert reasons["A♣ home"].startswith("It sends a card home.")
    assert reasons["J♠ on Q♠"].startswith("It uncovers J♣ to build on.")
    assert reasons == {position.describe(m): why for m, _, why in suggestions(position, [], 99)}
    assert f"guessed in {advice.guesses:,} ways" in advice.meaning
    assert sol.advise(sol.View.from_text(position.view().to_text(), "russian")) == advice


@pytest.mark.parametrize(
    "game", ["russian", "yukon", "dnieper", "klondike", "easthaven", "pocket", "double-yukon"]
)
def test_every_adviser_gives_the_same_moves_in_the_same_order_for_the_same_reasons(
    game, monkeypatch
):
    # The order comes from the same guesses, however few they are.
    monkeypatch.setattr("solitaire.players.suggestions.SOLVER_EFFORT", 300 if "-" in game else 9000)
    monkeypatch.setattr("solitaire.coach.advice.EFFORT", 2_000)
    tables = [sol.deal(game, number) for number in range(1, 21)]
    for start in tables[:4]:
        tables += players.play_out(start, players.greedy).positions[3:60:8]
    for table in tables:
        advice, best = sol.advise(table), suggestions(table, [table], 99)
        assert Counter(each.move for each in advice) == Counter(table.legal_moves()) or table.is_won
        advised = [each for each in advice.best(99) if not each.repeats]
        assert [(each.move, each.own_chance, each.reason) for each in advised] == best
        if sheet := fair_advice(table, [table]).sheet:
            shown = [(row[0], row[-1]) for row in sheet.rows]
            assert shown == [(each.words, each.reason) for each in advised[:4]]


def test_an_option_has_an_own_chance_and_still_four_fields():
    position = sol.deal("russian", 16)
    advice = sol.advise(position, avoid=["AC>F"])
    assert {option.move: option.own_chance for option in advice} == own_chances(position)
    assert {len(option) for option in advice} == {4}
    assert {option.own_chance for option in sol.advise(sol.deal("pocket", 1))} == {None}


def test_turning_up_a_card_comes_before_a_deal_that_looks_as_good():
    first, second = sol.advise(sol.deal("dnieper", 7))
    assert first.reason == "It turns up a card in a column with 3 face down."
    assert second.move.is_deal


@pytest.mark.parametrize("game", ["russian", "easthaven"])
def test_avoided_moves_come_last(game):
    position = sol.deal(game, 16)
    best = sol.advise(position)[0].move
    last = sol.advise(position, avoid=[str(best)])[-1]
    assert (last.move, last.reason) == (best, "It only returns to an earlier position.")
    assert last.repeats
    every = sol.advise(position, avoid=position.legal_moves())
    assert [(each.repeats, len(each)) for each in every] == [(True, 4)] * len(
        position.legal_moves()
    )
    with pytest.raises(sol.SolitaireError, match="avoid must be"):
        sol.advise(position, avoid=5)


def test_a_finished_game_gets_a_sentence():
    games = [players.play_out(sol.deal("pocket", n), players.greedy) for n in range(1, 30)]
    said = {repr(sol.advise(game.position)) for game in games}
    assert {"This game is won.", "There is no legal move."} <= said


def test_tables_that_cannot_be_guessed_are_refused():
    with pytest.raises(sol.SolitaireError, match="this table is partial"):
        sol.advise(sol.View.from_text("Partial: yes\n9C\n<??> 8C", "russian"))
    with pytest.raises(sol.SolitaireError, match="which card turned up"):
        sol.advise(sol.deal("dnieper", 7).view().play("deal"))
    with pytest.raises(sol.SolitaireError, match="position or a view"):
        sol.advise("russian")


def test_the_table_escapes_its_text():
    advice = Advice((Option(sol.Move(None, 0), "<i>", 0.004, "<b>"),), "<u>")
    shown = advice._repr_mimebundle_()
    assert shown["text/plain"] == "Move | Chance | Why\n<i>: <1% | <b>\n<u>"
    for text in ("<i>", "<b>", "<u>", "<1%"):
        assert escape(text) in shown["text/html"] and text not in shown["text/html"]

"""The exercises. Each takes an answer, and returns praise or raises Wrong with the reason."""

import math
from collections.abc import Callable
from typing import Any

from ..core.cards import DECK
from ..core.errors import SolitaireError
from ..core.rules import FIELDS
from ..core.search import shortest_way
from ..game.catalog import DNIEPER, GAMES, POCKET, RUSSIAN, YUKON, known_game
from ..game.position import Position, deal
from ..game.rules import Rules
from ..solver.solving import decide
from ..surveys.experiments import win_rate
from ..text.move_text import read_deal_number
from ..text.rule_sheet import differences
from ..text.words import counted, listed, quoted

EXERCISES: dict[str, Callable[[Any], str]] = {}


class Wrong(SolitaireError):
    """Why an answer is not right."""


class Unfinished(Exception):
    """The three dots are still there."""


def _exercise(judge: Callable[[Any], str]) -> Callable[[Any], str]:
    EXERCISES[judge.__name__.replace("_", " ")] = judge
    return judge


def _number(answer: Any) -> float:
    try:
        return float(answer)
    except (TypeError, ValueError):
        raise Wrong(f"The answer is a number, and {quoted(answer)} is not one.") from None


def _rules(answer: object) -> Rules:
    if not isinstance(answer, Rules):
        raise Wrong(f"The answer is a game, such as sol.RUSSIAN.but(...), not {quoted(answer)}.")
    return answer


def _function(answer: Any, *sample: object) -> Callable[..., Any]:
    if not callable(answer):
        raise Wrong("The answer is a function. Give its name, with no brackets after it.")
    result = answer(*sample)
    if result is ...:
        raise Unfinished
    if result is None:
        raise Wrong("Your function gave nothing back. Does it end with a return?")
    return answer


def _must_play_like(game: Rules, answer: object) -> None:
    if known_game(_rules(answer)) != game:
        rows = differences(_rules(answer), game).rows
        raise Wrong(" ".join(f"{topic} in yours: {a} In {game.name}: {b}" for topic, a, b in rows))


# Lesson 01


@_exercise
def cards_in_column_5(answer: object) -> str:
    down, up = YUKON.layout.down[4], YUKON.layout.up[4]
    if _number(answer) == down + up:
        return f"{down} face down and {up} face up."
    if _number(answer) == down + 1:
        raise Wrong(
            "That is column 5 at card 28. Yukon deals on: every column but the first grows."
        )
    raise Wrong("Slide the deal to its end, and add the two numbers under column 5.")


@_exercise
def face_down_cards(answer: object) -> str:
    if _number(answer) == sum(RUSSIAN.layout.down):
        return f"{' + '.join(map(str, RUSSIAN.layout.down))}, just as in Klondike."
    raise Wrong("Column 1 has none, and each column has one more than the last. Add up all seven.")


@_exercise
def deals_from_the_stock(answer: object) -> str:
    full, rest = divmod(DNIEPER.leftover, DNIEPER.layout.columns)
    if _number(answer) == full + 1:
        return f"{full} full rows, and a last one of {rest} cards."
    if _number(answer) == full:
        raise Wrong(f"{full} full rows leave {rest} cards over, and those are dealt too.")
    raise Wrong(f"The stock has {DNIEPER.leftover} cards, and each deal takes one for each column.")


# Lesson 05


@_exercise
def yukon_from_russian(answer: object) -> str:
    _must_play_like(YUKON, answer)
    return "One rule is all that parts them."


@_exercise
def kiev_from_dnieper(answer: object) -> str:
    _must_play_like(GAMES["kiev"], answer)
    return "Without the wrap and the take-back, Dnieper is Kiev."


@_exercise
def make_it_legal(answer: object) -> str:
    rules = _rules(answer)
    changed = [key for key in FIELDS if getattr(rules, key) != getattr(RUSSIAN, key)]
    changed = [key for key in changed if key != "name"]
    if len(changed) > 1:
        raise Wrong(f"You changed {listed(changed)}. One rule is enough.")
    if reason := deal(RUSSIAN, 1).under(rules).why_not("4D on 3D"):
        raise Wrong(reason)
    return "Under your rules 4♦ goes on 3♦."


# Lesson 07


@_exercise
def two_moves_deep(answer: object) -> str:
    start = deal(POCKET, 31)
    firsts = [start.play(move) for move in start.legal_moves()]
    ends = [table.play(move) for table in firsts for move in table.legal_moves()]
    if _number(answer) == len(set(ends)):
        return f"{len(ends)} ways to make two moves, but only {len(set(ends))} different positions."
    if _number(answer) == len(ends):
        raise Wrong("That counts the ways. Some lead to the same position: put them in a set.")
    raise Wrong(
        "Play each legal move, then each legal move after it, and count a set of the results."
    )


@_exercise
def count_positions(answer: object) -> str:
    count = _function(answer, deal(POCKET, 7))
    for number in (7, 3, 20, 8):
        start, given = deal(POCKET, number), count(deal(POCKET, number))
        seen: set[Position] = set()
        shortest_way(start, seen.add, max_positions=1_000)
        if given != len(seen):
            hint = "Count the start too." if given == len(seen) - 1 else "Count each one once."
            raise Wrong(
                f"Pocket deal {number} has {counted(len(seen), 'position')}, "
                f"and your function says {quoted(given)}. {hint}"
            )
    return "Your function counted four deals correctly."


@_exercise
def first_winnable_deal(answer: object) -> str:
    number = read_deal_number(answer)
    first = next(n for n in range(1, 1000) if decide(deal(RUSSIAN, n))[0] == "won")
    if number == first:
        return f"The {first - 1} deals before it are all lost before a card is moved."
    if decide(deal(RUSSIAN, number))[0] == "won":
        raise Wrong(f"Deal {number} can be won, but so can an earlier one.")
    raise Wrong(f"The solver finds no win in Russian deal {number}.")


# Lesson 08


@_exercise
def no_ace_showing(answer: object) -> str:
    hidden = sum(RUSSIAN.layout.down)
    exact, given = math.comb(hidden, 4) / math.comb(52, 4), _number(answer)
    if math.isclose(given, exact, rel_tol=0.01):
        return f"About 1 deal in {1 / exact:.0f}."
    if math.isclose(given, (hidden / 52) ** 4, rel_tol=0.01):
        raise Wrong("Two Aces cannot share a place: each Ace has one place fewer than the last.")
    if given > 1:
        raise Wrong("Give a chance between 0 and 1, not a percentage or a count.")
    raise Wrong(f"All four Aces must lie among the {hidden} face-down places, out of 52.")


@_exercise
def games_needed(answer: object) -> str:
    games = _number(answer)
    if games < 1:
        raise Wrong("The answer is a number of games.")
    margin = 1.96 * math.sqrt((1 / 30) * (29 / 30) / games)
    words = f"With {games:,.0f} games the margin is {100 * margin:.2f} points."
    if math.isclose(margin, 0.01, rel_tol=0.055):
        return f"{words} To halve it takes four times as many."
    raise Wrong(f"{words} You need {'more' if margin > 0.01 else 'fewer'} games.")


@_exercise
def a_dnieper_player(answer: object) -> str:
    player = _function(answer, deal(DNIEPER, 1).view())
    survey = win_rate(DNIEPER, player, range(1, 31), progress=False)
    words = f"Your player won {survey.won} of {survey.total} deals."
    if survey.won >= 8:
        return words
    raise Wrong(f"{words} Does it deal too soon, or pull apart runs that it has built?")


# Lesson 09


@_exercise
def a_harder_yukon(answer: object) -> str:
    rules = _rules(answer)
    if rules.layout != YUKON.layout:
        raise Wrong("Keep Yukon's layout, so that both games get the same tables.")
    lost = [
        sum(decide(deal(game, number), 20_000)[0] == "lost" for number in range(1, 41))
        for game in (rules, YUKON)
    ]
    words = f"Of 40 deals, {lost[0]} are proved lost under your rules, and {lost[1]} in Yukon."
    if lost[0] >= 20:
        return words
    raise Wrong(f"{words} Take more freedom away: try groups, spaces or foundations.")


@_exercise
def odd_steps(answer: object) -> str:
    fits = RUSSIAN.but(build=_function(answer, DECK[0], DECK[1])).fits
    for onto in DECK:
        for card in DECK:
            gap = onto.rank - card.rank
            wanted = card.suit == onto.suit and gap > 0 and gap % 2 == 1
            if fits(card, onto) != wanted:
                does = "refuses" if wanted else "allows"
                raise Wrong(f"Your rule {does} {card} on {onto}, and it should not.")
    return "Your rule agrees on every pair of cards."


@_exercise
def a_game_of_my_own(answer: object) -> str:
    rules = _rules(answer)
    if known := known_game(rules):
        raise Wrong(f"Someone got there first: that is {known.name}.")
    if rules.name.endswith(" variant") or rules.name in [game.name for game in GAMES.values()]:
        raise Wrong('It needs a name of its own: add name="..." to the changes.')
    if not any(decide(deal(rules, number), 5_000)[0] == "won" for number in range(1, 301)):
        raise Wrong("A quick search found no win in 300 deals. Give the player more freedom.")
    return f"{rules.name} is none of the games that the kit knows, and it can be won."

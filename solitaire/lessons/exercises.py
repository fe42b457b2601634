"""The exercises. Each takes an answer, and returns praise or raises Wrong with the reason."""

import math
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import permutations
from typing import Any

from ..core.cards import DECK
from ..core.errors import SolitaireError
from ..core.rules import FIELDS
from ..core.search import shortest_way
from ..game.catalog import DNIEPER, GAMES, POCKET, RUSSIAN, YUKON, known_game
from ..game.family import has_own_name
from ..game.position import Position, deal
from ..game.rules import Rules
from ..notation.move_text import read_deal_number
from ..practice.puzzles import ReachGoal
from ..solver.budget import slowness
from ..solver.solving import decide
from ..wording.field_words import idle_fields
from ..wording.rule_sheet import differences
from ..wording.words import counted, listed, quoted

EXERCISES: dict[str, Callable[[Any], str]] = {}
_NOT_A_FUNCTION = "The answer is a function. Give its name, with no brackets after it."
_NO_RETURN = "Your function gave nothing back. Does it end with a return?"


class Wrong(SolitaireError):
    """Why an answer is not right."""


class Unfinished(Exception):
    """The three dots are still there."""


class Stopped(Exception):
    """The trial was cut short, so it says nothing about the answer."""


def _exercise(judge: Callable[[Any], str]) -> Callable[[Any], str]:
    EXERCISES[judge.__name__.replace("_", " ")] = judge
    return judge


def _number(answer: Any) -> float:
    """A number, also one typed in quotes: "1,238", "2.2%", "1/45" or "1 in 45"."""
    if isinstance(answer, tuple) and all(isinstance(part, int) for part in answer):
        raise Wrong("Write one number, with no comma in it: to Python, 1,200 is two numbers.")
    if isinstance(answer, set | list):
        raise Wrong(f"That is a {type(answer).__name__}. len(...) says how many things it holds.")
    with suppress(TypeError, ValueError, ArithmeticError):
        number = _typed_number(answer) if isinstance(answer, str) else float(answer)
        if math.isfinite(number) and not isinstance(answer, bool):
            return number
    raise Wrong(f"The answer is a number, and {quoted(answer)} is not one.")


def _typed_number(text: str) -> float:
    text = re.sub(r"(?<=[1-9]),(?=\d{3}\b)", "", text.strip())
    top, _, bottom = text.replace("%", "/100").replace(" in ", "/").partition("/")
    return float(top) / float(bottom or 1)


def _whole(answer: object) -> float:
    number = _number(answer)
    return int(number) if number.is_integer() else number


def _rules(answer: object) -> Rules:
    if not isinstance(answer, Rules):
        raise Wrong(f"The answer is a game, such as sol.RUSSIAN.but(...), not {quoted(answer)}.")
    return answer


def _try_function(answer: Any, *sample: object) -> object:
    """What the answer returns for a sample, if it is a function and is finished."""
    if not callable(answer):
        raise Wrong(_NOT_A_FUNCTION)
    result = answer(*sample)
    if result is ...:
        raise Unfinished
    if result is None:
        raise Wrong(_NO_RETURN)
    return result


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
    changed = [key for key in changed if key != "name" and key not in idle_fields(rules)]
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
    if _number(answer) == len({start, *firsts, *ends}) or _number(answer) == len({*firsts, *ends}):
        raise Wrong("Count only where the second move ends, and not the positions on the way.")
    if _number(answer) == len(ends):
        raise Wrong("That counts the ways. Some lead to the same position: put them in a set.")
    raise Wrong(
        "Play each legal move, then each legal move after it, and count a set of the results."
    )


# The end of a game: it can be won, and in many ways.
_ENDING = "AH>F AC>F AS>F 2C>F AD>F 5S>1 2S>F 3C>F 4C>F 5C>F 2D>F 3D>F 4D>F 5H>4 2H>F 3H>F"


@_exercise
def count_positions(answer: Any) -> str:
    sample = deal(POCKET, 7)
    first = _number(_try_function(answer, sample))
    # The last two have over 300 positions, the lesson's limit, yet recursion can count them.
    tables = {f"Pocket deal {number}": deal(POCKET, number) for number in (7, 3, 20, 8, 116)}
    tables["A table near the end of Pocket deal 31"] = deal(POCKET, 31).play_all(_ENDING)
    for name, table in tables.items():
        given, seen = _number(answer(table)), set[Position]()
        shortest_way(table, seen.add, max_positions=1_000)
        if given == len(seen):
            continue
        if _number(answer(sample)) != first or _has_filled_a_default(answer):
            raise Wrong(
                "Your function remembers positions from one call to the next. A default such as "
                "seen=set() is made only once, and so is a set outside the function. Make a new "
                "set for each count: write seen=None, and make the set if seen is None."
            )
        if given > len(seen):
            hint = "Count each one once."
        elif given == len(seen) - 1:
            hint = "Count the start too."
        elif any(position.is_won for position in seen):
            hint = "Do not stop at a win: other positions may still be waiting."
        else:
            hint = "Go on until no position is waiting, with no limit."
        raise Wrong(
            f"{name} has {counted(len(seen), 'position')}, "
            f"and your function says {given:,.0f}. {hint}"
        )
    return f"Your function counted {len(tables)} tables correctly."


def _has_filled_a_default(function: object) -> bool:
    defaults = getattr(function, "__defaults__", None) or ()
    return any(isinstance(default, set | list | dict) and default for default in defaults)


@_exercise
def first_winnable_deal(answer: object) -> str:
    number = read_deal_number(answer if isinstance(answer, str) else _whole(answer))
    first = next(n for n in range(1, 1000) if decide(deal(RUSSIAN, n))[0] == "won")
    if number == first:
        return f"The {first - 1} deals before it are all lost before a card is moved."
    if decide(deal(RUSSIAN, number))[0] == "won":
        raise Wrong(f"Deal {number} can be won, but so can an earlier one.")
    raise Wrong(f"The solver finds no win in Russian deal {number}.")


# Lesson 08


def _rounds_to(given: float, chance: float) -> bool:
    return math.isclose(given, chance, rel_tol=0.01) or given in (
        round(chance, 2),
        round(chance, 3),
    )


@_exercise
def no_ace_showing(answer: object) -> str:
    hidden = sum(RUSSIAN.layout.down)
    exact, given = math.comb(hidden, 4) / math.comb(52, 4), _number(answer)
    if math.isclose(given, exact, rel_tol=0.01):
        return f"About 1 deal in {1 / exact:.0f}."
    if given == round(exact, 2):
        return f"You rounded it: the chance is {exact:.4f}, about 1 deal in {1 / exact:.0f}."
    if _rounds_to(given, math.comb(52 - hidden, 4) / math.comb(52, 4)):
        raise Wrong(f"That is for all four face up. Here they lie in the {hidden} other places.")
    if _rounds_to(given, 1 - math.comb(52 - hidden, 4) / math.comb(52, 4)):
        raise Wrong("That is the chance that at least one Ace is face down. All four must be.")
    if _rounds_to(given, (hidden / 52) ** 4):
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
def a_dnieper_player(answer: Any) -> str:
    from ..surveys.experiments import win_rate  # No other check needs joblib.

    _try_function(answer, deal(DNIEPER, 1).view())
    survey = win_rate(DNIEPER, answer, range(1, 31), jobs=1, progress=False)
    if survey.interrupted:
        raise Stopped
    words = f"Your player won {survey.won} of {survey.total} deals."
    if survey.won >= 8:
        return words
    raise Wrong(f"{words} Does it deal too soon, or pull apart runs that it has built?")


# Lesson 09


@_exercise
def a_harder_yukon(answer: object) -> str:
    rules = _rules(answer)
    if (rules.layout.down, rules.layout.up) != (YUKON.layout.down, YUKON.layout.up):
        raise Wrong("Keep Yukon's layout, and change only how it is played.")
    budget = 20_000 // slowness(rules)
    found = Counter[str](decide(deal(rules, number), budget)[0] for number in range(1, 201))
    undecided = f" A quick search left {found['unknown']} undecided." if found["unknown"] else ""
    words = f"Of 200 deals, {found['lost']} are lost and {found['won']} can be won.{undecided}"
    # Undecided deals count for neither side. If most are undecided, 50 must still be proved lost.
    if found["lost"] >= max(found["won"], 50):
        return words
    raise Wrong(f"{words} Take more freedom away: try groups, spaces or foundations.")


@_exercise
def odd_steps(answer: object) -> str:
    given = answer.fits if isinstance(answer, Rules) else answer
    if not callable(given):
        raise Wrong(_NOT_A_FUNCTION)
    answers = {(card, onto): given(card, onto) for onto, card in permutations(DECK, 2)}
    if any(fits is ... for fits in answers.values()):
        raise Unfinished
    if all(fits is None for fits in answers.values()):
        raise Wrong(_NO_RETURN)
    for (card, onto), fits in answers.items():
        gap = onto.rank - card.rank
        wanted = card.suit == onto.suit and gap > 0 and gap % 2 == 1
        if bool(fits) != wanted:
            does = "refuses" if wanted else "allows"
            raise Wrong(f"Your rule {does} {card} on {onto}, and it should not.")
    return "Your rule agrees on every pair of cards."


@_exercise
def a_game_of_my_own(answer: object) -> str:
    rules = _rules(answer)
    if known := known_game(rules):
        raise Wrong(f"Someone got there first: that is {known.name}.")
    if not has_own_name(rules):
        raise Wrong(f'It needs a name of its own, not "{rules.name}": add name="..." to but.')
    number = _first_win(rules)
    return f"{rules.name} is none of the games that the kit knows, and deal {number} can be won."


@_exercise
def a_puzzle_of_my_own(answer: object) -> str:
    if not isinstance(puzzle := getattr(answer, "data", None), ReachGoal):
        raise Wrong("The answer is what sol.puzzle(...) gives.")
    if len(puzzle.solution) < 2:
        raise Wrong(f"{puzzle.position.describe(puzzle.solution[0])} solves it in one move.")
    if not puzzle.why:
        raise Wrong('Now say what it teaches: add lesson="..." to sol.puzzle.')
    return f"The kit solves it in {len(puzzle.solution)} moves."


def _first_win(rules: Rules) -> int:
    """A rare win needs a quick look at many deals, and a long one a deep look at a few."""
    verdicts: dict[int, str] = {}
    for budget, positions_left in ((5_000, 2_000_000), (500_000 // slowness(rules), 4_000_000)):
        for number in range(1, 20_001):
            if verdicts.get(number) != "lost" and positions_left > 0:
                verdicts[number], positions = decide(deal(rules, number), budget)
                positions_left -= positions * slowness(rules)
                if verdicts[number] == "won":
                    return number
    raise Wrong(
        f"A search of {counted(len(verdicts), 'deal')} found no win. If there is one, it is "
        "very rare or very hard to find. Give the player more freedom."
    )

"""The player that deals the unseen cards many ways, and searches each."""

from collections import Counter
from typing import NamedTuple

from ...engine.moves import Move
from ...engine.view import View
from ..solving import decide, probe
from .imagining import guesses
from .offers import as_view, choices
from .simple import appeal

SEARCH = 10_000  # Positions in one search.
SETTING_UP = 150  # Starting a search costs about as much as this many positions.
EFFORT = 100_000
SHORTLIST = 5


class Tally(NamedTuple):
    """In how many of the `guesses` a search after each move found a win, or gave up."""

    guesses: int
    won: Counter[Move]
    unknown: Counter[Move]


def sampler(view: View) -> Move:
    """The move after which most guesses at the hidden cards can be won."""
    view = as_view(view)
    moves = sorted(choices(view), key=lambda move: -appeal(view, move))[:SHORTLIST]
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=weigh(view, moves, EFFORT).won.__getitem__)


def weigh(view: View, moves: list[Move], effort: int) -> Tally:
    """Try every move on the same guesses, until `effort` is spent. It counts positions."""
    count, won, unknown = 0, Counter[Move](), Counter[Move]()
    for guess in guesses(view):
        count += 1
        verdict, positions = decide(guess, SEARCH)
        effort -= positions + SETTING_UP
        if verdict != "lost":
            for found in probe(guess, moves, SEARCH):
                won[found.move] += found.verdict == "won"
                unknown[found.move] += found.verdict == "unknown"
                effort -= found.positions + SETTING_UP
        if effort <= 0:
            break
    return Tally(count, won, unknown)

"""The sampler: perfect-information Monte Carlo. It solves many guesses at the unseen cards."""

from ..core.moves import Move
from ..game.position import Position
from ..game.view import View
from ..solver.searcher import Searcher, steady_searcher
from ..solver.verdicts import Verdict
from .determinization import guesses
from .offers import as_view, choices
from .simple import appeal, by_appeal

# Effort is counted in positions, not in seconds, so every machine makes the same choice.
SEARCH = 20_000  # The most for one search. Most guesses are decided well within it.
EFFORT = 400_000  # For finding guesses that can be won...
ENOUGH = 100  # ...up to this many,
ENOUGH_IF_SAFE = 25  # ...or this many, if greedy's move wins them all.
RIVALS = 8  # The next best-looking moves, which are tried against it.

# A search sees every card, so it gives no credit for turning one up, and may deal too early.
# To make up for that, each point of `appeal` counts as this share of the winnable guesses.
APPEAL_WEIGHT = 0.01


def appeal_bonus(view: View, move: Move, winnable: int) -> float:
    """A move's appeal, as a number of wins among the `winnable` guesses."""
    return APPEAL_WEIGHT * appeal(view, move) * winnable


def sampler(view: View) -> Move:
    """Greedy's move, unless another wins clearly more of many guesses at the hidden cards."""
    view = as_view(view)
    favorite, *rivals = by_appeal(view, choices(view))
    if not rivals:
        return favorite
    searcher = steady_searcher(view.rules, SEARCH, EFFORT)
    kept, spoiled = _try_favorite(view, favorite, searcher)
    # A better move must win guesses that the favorite loses. Trying those first saves time.
    winnable = spoiled + kept
    best, to_beat = favorite, len(kept) + appeal_bonus(view, favorite, len(winnable))
    for move in rivals[:RIVALS] if len(view.unseen) > 1 else rivals:
        score = len(winnable) + appeal_bonus(view, move, len(winnable))
        for guess in winnable:
            if score <= to_beat:
                break
            score -= not searcher.wins(guess, move)
        if score > to_beat:
            best, to_beat = move, score
    return best


def _try_favorite(
    view: View, favorite: Move, searcher: Searcher
) -> tuple[list[Position], list[Position]]:
    """Two lists of winnable guesses: those that the favorite keeps, and those that it loses."""
    kept: list[Position] = []
    spoiled: list[Position] = []
    for guess in guesses(view):
        if searcher.wins(guess, favorite):
            kept.append(guess)
        elif searcher.verdict(guess) == Verdict.WON:
            spoiled.append(guess)
        enough = ENOUGH if spoiled else ENOUGH_IF_SAFE
        if len(kept) + len(spoiled) >= enough or searcher.effort >= EFFORT:
            break
    return kept, spoiled

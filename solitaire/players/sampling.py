"""Perfect-information Monte Carlo: deal the unseen cards at random, and solve each guess."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..core.cards import UNKNOWN
from ..core.errors import SolitaireError
from ..core.moves import Move
from ..core.piles import Pile
from ..game.position import Position
from ..game.view import View
from ..solver.searcher import Searcher, steady_searcher
from ..solver.verdicts import Verdict
from .player_view import as_view, choices, dice
from .simple import appeal, by_appeal, up_to_spaces

# Effort is counted in positions, not in seconds, so every machine makes the same choice.
SEARCH = 20_000  # The most for one search. Most guesses are decided well within it.
EFFORT = 400_000  # The most that the sampler spends on finding guesses that can be won.
ENOUGH = 100  # It stops once it has this many of them.
ENOUGH_IF_SAFE = 25  # It stops at this many if greedy's move wins them all.
RIVALS = 8  # How many of the next best-looking moves it tries against greedy's.
MIN_GUESSES, MAX_GUESSES = 4, 2_000  # For `count_wins`.

# A search sees every card, so it gives no credit for turning one up, and may deal too early.
# To make up for that, each point of `appeal` counts as this share of the winnable guesses.
APPEAL_WEIGHT = 0.01


def check_guessable(view: View) -> None:
    if view.partial:
        raise SolitaireError(
            "Guessing the hidden cards needs the whole deck, and this table is partial. Give "
            "every column, with <??> for each face-down card and ?? for each card in the stock."
        )


def guesses(view: View) -> Iterator[Position]:
    """An endless stream of positions that look like `view`, each as likely as the true one.

    With at most one card unseen there is nothing to guess, and only one position comes.
    """
    check_guessable(view)
    unseen, shuffle = list(view.unseen), dice(view).shuffle
    while True:
        shuffle(unseen)
        piles, used = [], 0
        for down, up in view.columns + view.reserves:
            piles.append(Pile(tuple(unseen[used : used + len(down)]), up))
            used += len(down)
        rest = iter(unseen[used:])
        stock = tuple([next(rest) if card == UNKNOWN else card for card in view.stock])
        columns, reserves = tuple(piles[: len(view.columns)]), tuple(piles[len(view.columns) :])
        yield Position(
            view.rules, columns, view.home, stock, view.waste, view.passes,
            cells=view.cells, reserves=reserves, runs=view.runs, redeals=view.redeals,
        )  # fmt: skip
        if len(unseen) < 2:
            return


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


class WinCount(NamedTuple):
    guesses: int
    winnable: int  # The guesses in which some move led to a win.
    wins: dict[Move, int]  # For each legal move, the guesses in which it did.

    def share(self, move: Move) -> float:
        return self.wins[move] / self.guesses

    def is_risky(self, move: Move) -> bool:
        """Does another move win over twice as often, on enough guesses to say so?"""
        most = max(self.wins.values())
        return 2 * self.wins[move] < most and most >= min(5, self.guesses)


def count_wins(view: View, searcher: Searcher, effort: int) -> WinCount:
    """Try every legal move on the same guesses, until the effort is spent."""
    kinds = {move: up_to_spaces(view, move) for move in view.legal_moves()}
    tried = {kind: move for move, kind in kinds.items()}
    # With very many moves to try, each search is shorter, so that the wait stays short too.
    fewest = MIN_GUESSES if len(view.unseen) > 1 else 1
    searcher.max_positions = min(
        searcher.max_positions, max(1, searcher.max_effort // (fewest * (len(tried) + 1)))
    )
    count = winnable = 0
    wins = dict.fromkeys(tried, 0)
    for guess in islice(guesses(view), MAX_GUESSES):
        count += 1
        if searcher.verdict(guess) != Verdict.LOST:
            winning = [kind for kind, move in tried.items() if searcher.wins(guess, move)]
            winnable += bool(winning)
            for kind in winning:
                wins[kind] += 1
        if searcher.effort >= effort and count >= MIN_GUESSES:
            break
    return WinCount(count, winnable, {move: wins[kind] for move, kind in kinds.items()})

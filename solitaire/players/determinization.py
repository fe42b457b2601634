"""Determinization: dealing the unseen cards at random, to match what a player sees."""

from collections.abc import Iterator

from ..core.cards import UNKNOWN
from ..core.errors import SolitaireError
from ..core.piles import Pile
from ..game.position import Position
from ..game.view import View
from .offers import dice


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
            cells=view.cells, reserves=reserves, runs=view.runs,
        )  # fmt: skip
        if len(unseen) < 2:
            return

"""`sol.advise`: the board's fair advice for every legal move, with a chance for each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.position import Position
from ..game.view import View
from ..notation.values import whole_number
from ..players.sampling import SEARCH, WinCount, count_wins
from ..players.simple import up_to_spaces
from ..players.suggestions import RankedMoves, checked_view, one_for_each_card, rank_moves
from ..solver.known_rules import kernel_understands
from ..solver.searcher import steady_searcher
from ..wording.grid import Grid
from ..wording.words import quoted

EFFORT = 700_000  # Positions. That is a few tenths of a second.
OWN_CHANCE = (
    "Your chance is how often a strong player, who sees only what you see, goes on to win "
    "after the move. That player's own choice comes first."
)


class _Fields(NamedTuple):
    move: Move
    words: str  # "8♣ on 9♣".
    chance: float  # From 0 to 1; `Advice.meaning` explains it.
    reason: str


class Option(_Fields):
    """One legal move. It unpacks as four fields, and has three more attributes."""

    repeats: bool = False  # It leads only to where the game has already been.
    own_chance: float | None = None  # None where it has not been calibrated.
    plan: tuple[Move, ...] = ()  # The moves that are meant to follow. None needs a hidden card.


@dataclass(frozen=True, repr=False)
class Advice:
    """The legal moves, best first. Loop over it, or take `advice[0]`."""

    options: tuple[Option, ...]
    meaning: str  # What the chances estimate, or why there is no move.
    guesses: int = 0  # How many arrangements of the hidden cards were tried.

    def __iter__(self) -> Iterator[Option]:
        return iter(self.options)

    def __len__(self) -> int:
        return len(self.options)

    def __getitem__(self, index: int) -> Option:
        return self.options[index]

    def best(self, count: int = 5) -> "Advice":
        """The first few options. Each card comes once, with the best of its moves."""
        count = whole_number(count, "The number of moves", 1, 10**6, SolitaireError)
        best = one_for_each_card(option.move for option in self)[:count]
        return replace(self, options=tuple(option for option in self if option.move in best))

    def _grid(self) -> Grid:
        has_own = any(option.own_chance is not None for option in self)
        rows = []
        for option in self:
            own = [percent(option.own_chance or 0)] if has_own else []
            rows.append((option.words, *own, percent(option.chance), option.reason))
        chances = ("Your chance", "Chance, seeing every card") if has_own else ("Chance",)
        return Grid(("Move", *chances, "Why"), tuple(rows), note=self.meaning)

    def __repr__(self) -> str:
        return repr(self._grid()) if self else self.meaning

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return self._grid()._repr_mimebundle_() if self else {"text/plain": self.meaning}


def advise(view: View | Position, avoid: Iterable[Move | str] = ()) -> Advice:
    """Rate every legal move without peeking. Of a position, only what can be seen is used.

    The moves in `avoid`, meant for those that repeat an earlier position, are listed last.
    """
    view = checked_view(view)
    ranked = rank_moves(view, (), _checked_moves(view, avoid))
    if not ranked.moves:
        return Advice((), "This game is won." if view.is_won else "There is no legal move.")
    count, options = _careful_count(ranked), []
    for move in ranked.moves:
        option = Option(move, view.describe(move), count.share(move), ranked.reason(move))
        option.repeats, option.own_chance = move in ranked.repeats, ranked.own_chance(move)
        option.plan = tuple(ranked.line(move)[1:])
        options.append(option)
    is_known = options[0].own_chance is not None
    meaning = f"{OWN_CHANCE} {_meaning(count)}" if is_known else _meaning(count)
    return Advice(tuple(options), meaning, count.guesses)


def _careful_count(ranked: RankedMoves) -> WinCount:
    """A percentage needs more guesses than the order did. A slow game has no time for more."""
    view = ranked.view
    if ranked.wins and not kernel_understands(view.rules):
        return ranked.wins
    searches = len({up_to_spaces(view, move) for move in ranked.moves})
    searcher = steady_searcher(view.rules, min(SEARCH, EFFORT // searches), EFFORT)
    return count_wins(view, searcher, EFFORT)


def _meaning(count: WinCount) -> str:
    if count.guesses == 1:
        return (
            "Every card is known, so there is nothing to guess: 100% means that a short search "
            "found a win after the move, and 0% that it found none."
        )
    found = f"The hidden cards were guessed in {count.guesses:,} ways"
    if not count.winnable:
        return f"{found}, and a short search, seeing every card, found a win in none."
    return (
        f"{found}. The chance is the share of them in which a short search, seeing every card, "
        "found a win after the move. You cannot see them all, so your own chance is usually lower, "
        "and the best move for you may not have the highest share."
    )


def percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _checked_moves(view: View, moves: Iterable[Move | str]) -> set[Move]:
    if isinstance(moves, str | Move):
        moves = [moves]
    if not isinstance(moves, Iterable):
        raise SolitaireError(f"avoid must be a list of moves, not {quoted(moves)}.")
    return {view.checked(move) for move in moves}

"""Fair advice: what to play, judged only from what a person at the table can see."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from html import escape
from itertools import islice
from typing import NamedTuple

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.position import Position
from ..game.table import Table
from ..game.view import View
from ..notation.values import whole_number
from ..players.chances import own_chances
from ..players.circles import mending_move, stale_moves
from ..players.determinization import check_guessable, guesses
from ..players.offers import as_view
from ..players.reasons import reason
from ..players.sampling import SEARCH, appeal_bonus
from ..players.simple import appeal, up_to_spaces
from ..solver.budget import as_budget, costs, interactive_budget
from ..solver.searcher import Searcher, steady_searcher
from ..solver.verdicts import Verdict
from ..wording.words import quoted

EFFORT = 700_000  # Positions. That is a few tenths of a second.
MIN_GUESSES = 4
MAX_GUESSES = 2_000


class Option(NamedTuple):
    """One legal move, with its chance and a reason."""

    move: Move
    words: str  # "8♣ on 9♣".
    chance: float  # From 0 to 1; `Advice.meaning` explains it.
    reason: str

    @property
    def repeats(self) -> bool:
        """Does it lead only to where the game has already been?"""
        return False

    @property
    def own_chance(self) -> float | None:
        """How often the expert goes on to win after it. None where that is not calibrated."""
        return None


class _RatedOption(Option):
    """An Option with two more attributes. It still unpacks as four fields."""

    repeats: bool = False
    own_chance: float | None = None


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

    @property
    def leads_nowhere(self) -> bool:
        """True if no move leads anywhere new, or there is no move."""
        return all(option.repeats for option in self)

    def best(self, count: int = 5) -> "Advice":
        """The first few options. Each card comes once, with the best of its moves."""
        count = whole_number(count, "The number of moves", 1, 10**6, SolitaireError)
        by_card: dict[object, Option] = {}
        for option in self:
            by_card.setdefault(option.move.card, option)
        return replace(self, options=tuple(by_card.values())[:count])

    def __repr__(self) -> str:
        width = max((len(option.words) for option in self), default=0)
        lines = [f"{o.words:<{width}}  {percent(o.chance):>4}  {o.reason}" for o in self]
        return "\n".join([*lines, self.meaning])

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        left = 'style="text-align: left"'
        rows = "".join(
            f"<tr><td {left}>{escape(option.words)}</td>"
            f"<td>{escape(percent(option.chance))}</td>"
            f"<td {left}>{escape(option.reason)}</td></tr>"
            for option in self
        )
        head = f"<thead><tr><th {left}>Move</th><th>Chance</th><th {left}>Why</th></tr></thead>"
        table = f"<table>{head}<tbody>{rows}</tbody></table>" if rows else ""
        return {"text/plain": repr(self), "text/html": f"{table}<p>{escape(self.meaning)}</p>"}


def advise(view: View | Position, avoid: Iterable[Move | str] = ()) -> Advice:
    """Rate every legal move without peeking. Of a position, only what can be seen is used.

    The moves in `avoid`, meant for those that repeat an earlier position, are listed last.
    """
    view = checked_view(view)
    avoided = _checked_moves(view, avoid)
    searcher = steady_searcher(view.rules, SEARCH, EFFORT)
    return _advice(view, avoided, EFFORT, searcher, own_chances(view) or {})


def advise_in_game(
    table: View | Position, earlier: Iterable[Table], max_effort: int | None = None
) -> Advice:
    """Advice that a player can follow to an end: a win, or `leads_nowhere`.

    It uses only the solver, so it works for any rules, and has no `own_chance`.
    Moves that only return to one of the `earlier` tables come last, as `repeats`. The
    searches stop at about `max_effort` positions: by default, what a person will wait for.
    """
    view = checked_view(table)
    if view.is_won:  # Taking a card back may be legal, but is never worth advising.
        return Advice((), "This game is won.")
    cost = costs(view.rules)
    limit = as_budget(max_effort, "max_effort") if max_effort is not None else None
    searcher = Searcher(
        min(SEARCH, interactive_budget(view.rules)),
        limit or cost.interactive_in_all,
        cost.setting_up,
    )
    stale = stale_moves(view, earlier)
    advice = _advice(view, stale, min(EFFORT, searcher.max_effort * 3 // 4), searcher, {})
    if advice and advice.leads_nowhere:
        return replace(advice, meaning="No way forward: the moves only go round in circles.")
    # When several moves are safe, the most appealing may be slow. Prefer a direct way to the win.
    direct = mending_move(view) or _winning_move(view, searcher)
    first = [o for o in advice if o.move == direct and not o.repeats]
    return replace(advice, options=(*first, *(o for o in advice if o not in first)))


def checked_view(table: View | Position) -> View:
    view = as_view(table)
    check_guessable(view)
    if view.waiting:
        raise SolitaireError("First say which card turned up.")
    return view


def _winning_move(view: View, searcher: Searcher) -> Move | None:
    """With nothing left to guess, the solver's line is fair advice."""
    if len(view.unseen) > 1:
        return None
    return next(iter(searcher.solution(next(guesses(view))).moves), None)


def _advice(
    view: View, avoided: set[Move], effort: int, searcher: Searcher, own: dict[Move, float]
) -> Advice:
    moves = view.legal_moves()
    if not moves:
        return Advice((), "This game is won." if view.is_won else "There is no legal move.")
    tally = _count_wins(view, moves, effort, searcher)

    def rank(move: Move) -> tuple[bool, float, int]:
        score = tally.wins[move] + appeal_bonus(view, move, tally.winnable)
        return move not in avoided, score, appeal(view, move)

    most = max(tally.wins.values())
    options = []
    for move in sorted(moves, key=rank, reverse=True):
        why = reason(view, move)
        if move in avoided:
            why = "It only returns to an earlier position."
        elif 2 * tally.wins[move] < most and most >= min(5, tally.guesses):
            why += " But it is much riskier than another move."
        option = _RatedOption(move, view.describe(move), tally.wins[move] / tally.guesses, why)
        option.repeats, option.own_chance = move in avoided, own.get(move)
        options.append(option)
    return Advice(tuple(options), _meaning(tally), tally.guesses)


class _Tally(NamedTuple):
    guesses: int
    winnable: int  # The guesses in which a win was found...
    wins: dict[Move, int]  # ...and those in which one was found after each move.


def _count_wins(view: View, moves: list[Move], effort: int, searcher: Searcher) -> _Tally:
    """Try every move on the same guesses, until the effort is spent."""
    kinds = {move: up_to_spaces(view, move) for move in moves}
    tried = {kind: move for move, kind in kinds.items()}
    # With very many moves to try, each search is shorter, so that the wait stays short too.
    fewest = MIN_GUESSES if len(view.unseen) > 1 else 1
    searcher.max_positions = min(
        searcher.max_positions,
        EFFORT // len(tried),
        max(1, searcher.max_effort // (fewest * (len(tried) + 1))),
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
    return _Tally(count, winnable, {move: wins[kind] for move, kind in kinds.items()})


def _meaning(tally: _Tally) -> str:
    if tally.guesses == 1:
        return (
            "Every card is known, so there is nothing to guess: 100% means that a short search "
            "found a win after the move, and 0% that it found none."
        )
    found = f"The hidden cards were guessed in {tally.guesses:,} ways"
    if not tally.winnable:
        return f"{found}, and a short search found a win in none. The order is by rule of thumb."
    return (
        f"{found}. The chance is the share of them in which a short search, seeing every card, "
        "found a win after the move. You cannot see them all, so your own chance is usually lower. "
        "Among moves with about the same chance, those that turn up or tidy cards come first."
    )


def percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _checked_moves(view: View, moves: Iterable[Move | str]) -> set[Move]:
    if isinstance(moves, str | Move):
        moves = [moves]
    if not isinstance(moves, Iterable):
        raise SolitaireError(f"avoid must be a list of moves, not {quoted(moves)}.")
    return {view.checked(move) for move in moves}

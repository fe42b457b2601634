"""Fair advice: the order of the moves, and the reason for each. Every adviser gets it here."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..core.playing import after
from ..game.position import Position, deal
from ..game.table import Table
from ..game.view import View
from ..solver.budget import costs, interactive_budget
from ..solver.searcher import Searcher
from ..solver.solving import COMPILING, warm_up
from .chances import estimate, interactive_effort, plans_after
from .openings import openings
from .planning import Plan, can_plan, plan, tuned_game
from .player_view import as_view
from .reasons import reason
from .repeats import Repeats
from .sampling import SEARCH, WinCount, appeal_bonus, check_guessable, count_wins, guesses
from .simple import appeal, by_appeal

SOLVER_EFFORT = 250_000  # Positions, where the expert cannot plan.


class Suggestion(NamedTuple):
    move: Move
    own_chance: float | None
    reason: str


def suggestions(table: View | Position, earlier: Iterable[Table], count: int) -> list[Suggestion]:
    """The best few moves, at most one a card. There are none if no move leads anywhere new.

    If a player always takes the first, the game ends.
    """
    return best_of(rank_moves(checked_view(table), earlier), count)


def best_of(ranked: "RankedMoves", count: int) -> list[Suggestion]:
    best = one_for_each_card(ranked.advised)[:count]
    return [Suggestion(move, ranked.own_chance(move), ranked.reason(move)) for move in best]


def one_for_each_card(moves: Iterable[Move]) -> list[Move]:
    by_card: dict[object, Move] = {}
    for move in moves:
        by_card.setdefault(move.card, move)
    return list(by_card.values())


def checked_view(table: View | Position) -> View:
    view = as_view(table)
    check_guessable(view)
    if view.waiting:
        raise SolitaireError("First say which card turned up.")
    return view


def warm_up_advice(table: View | Position, say: Callable[[str], object] = print) -> None:
    """Get advice for this game ready. If that means compiling, `say` is first given a sentence."""
    if table.rules.decks > 1:
        return warm_up(say, table.rules)
    from ..solver.kernel.runtime import announcing  # This loads numba, which is slow.

    with announcing(lambda: say(COMPILING)):
        estimate(start := deal(table.rules, 1).view())
        openings(start, [])


@dataclass(frozen=True)
class RankedMoves:
    """Every legal move, best first. The expert's `plans` gave the order, or else the `wins` did."""

    view: View
    moves: list[Move]
    repeats: Set[Move] = frozenset()  # They come last.
    plans: dict[Move, Plan] = field(default_factory=dict)
    wins: WinCount | None = None

    @property
    def advised(self) -> list[Move]:
        return [move for move in self.moves if move not in self.repeats]

    def own_chance(self, move: Move) -> float | None:
        return self.plans[move].chance if self.plans and tuned_game(self.view) else None

    def line(self, move: Move) -> list[Move]:
        """The move, and those that are meant to follow it."""
        return [move, *self.plans[move].moves] if self.plans else [move]

    def worth(self, move: Move) -> float:
        """The expert's estimate where it has one, and else the move's share of the guesses."""
        return self.wins.share(move) if self.wins else self.plans[move].chance

    def reason(self, move: Move) -> str:
        if move in self.repeats:
            return "It only returns to an earlier position."
        words = reason(self.view, move, self.line(move)[1:])
        return words + " But it is much riskier than another move." * self._is_risky(move)

    def _is_risky(self, move: Move) -> bool:
        """It is said only where no percentage shows it."""
        if self.wins:
            return self.wins.is_risky(move)
        best = self.worth(self.moves[0])
        return not tuned_game(self.view) and best >= 0.05 and 2 * self.worth(move) < best


def rank_moves(view: View, earlier: Iterable[Table], avoid: Set[Move] = frozenset()) -> RankedMoves:
    """The advice for a checked view. The moves to `avoid` count as repeats."""
    if view.is_won or not view.legal_moves():  # A won game may still allow a take-back.
        return RankedMoves(view, [])
    found = Repeats(view, earlier)
    rank = _rank_by_plans if can_plan(view) else _rank_by_guesses
    mending = None if found.mending in avoid else found.mending
    return rank(view, found.moves | avoid, found.second_tries - avoid, mending)


def _rank_by_plans(
    view: View, repeats: set[Move], second_tries: set[Move], mending: Move | None
) -> RankedMoves:
    """The expert's move, and then the others by their own chance."""
    moves, plans = view.legal_moves(), plans_after(view, interactive_effort())
    fresh = [move for move in moves if move not in repeats]
    line = plan(view, fresh).moves if fresh else []
    if not line and (back := [m for m in moves if m in second_tries and plans[m].chance]):
        line = plan(view, fresh + back).moves
    if not tuned_game(view) and (win := _solvers_win(view, line, fresh)):
        line, plans[win[0]] = win, Plan(win[1:], 1.0)
    line = line or by_appeal(view, fresh)[:1]
    if mending and mending != line[0]:
        line = [mending]
    if line:
        if line[1:] or after(view, line[0]).waiting:
            plans[line[0]] = plans[line[0]]._replace(moves=line[1:])
        repeats = repeats - {line[0]}

    def rank(move: Move) -> tuple[bool, bool, float, int]:
        return move in repeats, move not in line[:1], -plans[move].chance, len(plans[move].moves)

    return RankedMoves(view, sorted(moves, key=rank), repeats, plans)


def _solvers_win(view: View, line: list[Move], fresh: list[Move]) -> list[Move]:
    """With nothing left to guess, the solver is fair. It sees further than the expert's `line`."""
    if view.unseen or reduce(after, line, view).is_won:
        return []
    searcher = Searcher(min(SEARCH, interactive_budget(view.rules)))
    win = searcher.solution(next(guesses(view))).moves
    # A redeal hides the cards again, so a plan ends there.
    win = win[: next((at + 1 for at, move in enumerate(win) if move.is_redeal), None)]
    return win if win and win[0] in fresh else []


def _rank_by_guesses(
    view: View, repeats: set[Move], second_tries: set[Move], mending: Move | None
) -> RankedMoves:
    """The sampler's order, from as many guesses as a person will wait for."""
    moves, cost = view.legal_moves(), costs(view.rules)
    effort = min(SOLVER_EFFORT, cost.interactive_in_all)
    searcher = Searcher(min(SEARCH, interactive_budget(view.rules)), effort, cost.setting_up)
    count = count_wins(view, searcher, effort * 3 // 4)  # The rest is for `_winning_move`.
    if not any(count.wins[move] for move in moves if move not in repeats):
        repeats = repeats - {move for move in second_tries if count.wins[move]}
    # When several moves are safe, the most appealing may be slow. Prefer a direct way to the win.
    direct = mending or _winning_move(view, searcher)

    def rank(move: Move) -> tuple[bool, bool, float, int]:
        score = count.wins[move] + appeal_bonus(view, move, count.winnable)
        return move in repeats, move != direct, -score, -appeal(view, move)

    return RankedMoves(view, sorted(moves, key=rank), repeats, wins=count)


def _winning_move(view: View, searcher: Searcher) -> Move | None:
    """With nothing left to guess, the solver's line is fair advice."""
    if len(view.unseen) > 1:
        return None
    return next(iter(searcher.solution(next(guesses(view))).moves), None)

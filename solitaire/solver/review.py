"""Where did I lose? Finds the move of a played game after which it could no longer be won."""

from dataclasses import dataclass
from itertools import pairwise

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.history import Game
from ..game.position import Position
from ..wording.narration import as_noun
from ..wording.words import quoted
from .searcher import Searcher, interactive_searcher
from .solving import Solution, check_position
from .verdicts import Verdict

# Each unknown uses up a whole budget, and a long game could have hundreds.
_MAX_UNKNOWNS = 8


@dataclass(frozen=True, repr=False)
class Review:
    """A game as it was played, judged with every card in sight."""

    outcome: str  # "won", "still winnable", "unwinnable deal", "mistake" or "unknown".
    positions: tuple[Position, ...]  # The start, and the position after each move.
    moves: tuple[Move, ...]
    verdicts: tuple[Verdict, ...]  # One for each position.
    mistake: int | None  # The index in `moves` of the one that lost the game.
    better: Move | None  # A move that would have kept the win in its place.
    sentence: str

    def __repr__(self) -> str:
        return self.sentence


def review(game: Game, max_positions: int | None = None, max_effort: int | None = None) -> Review:
    """Judge the moves played so far. The two limits are as in hints.py."""
    if not isinstance(game, Game):
        raise SolitaireError(f"A review needs a played game, a sol.Game, not {quoted(game)}.")
    check_position(game.start)
    searcher = interactive_searcher(game.start.rules, max_positions, max_effort)
    positions, moves = tuple(game.positions), tuple(game.moves)
    verdicts, last_win = _bisect(positions, searcher)
    mistake = better = None
    if positions[-1].is_won:
        outcome, sentence = "won", "You won this game, so no move lost it."
    elif verdicts[-1] == Verdict.WON:
        outcome, sentence = "still winnable", "Nothing is lost yet: this game can still be won."
    elif verdicts[0] == Verdict.LOST:
        outcome = "unwinnable deal"
        sentence = "This game could not be won from the start, however well you played."
    elif Verdict.UNKNOWN in verdicts:
        outcome, sentence = "unknown", _what_is_known(verdicts)
    else:
        outcome, mistake = "mistake", verdicts.index(Verdict.LOST) - 1
        before = positions[mistake]
        better = last_win.moves[0]
        played, other = as_noun(before, moves[mistake]), as_noun(before, better)
        sentence = (
            f"This game could be won until move {mistake + 1} ({played}). "
            f"Another move ({other}) would have kept the win."
        )
    return Review(outcome, positions, moves, verdicts, mistake, better, sentence)


def _bisect(
    positions: tuple[Position, ...], searcher: Searcher
) -> tuple[tuple[Verdict, ...], Solution]:
    """Binary search for the losing move. Once a game is lost, every later position is lost too.

    Each search is in the middle of the longest stretch that is still undecided.
    Returns a verdict for each position, and the solution of the last winnable one.
    """
    last_won, first_lost = -1, len(positions)
    unknown: set[int] = set()
    last_win = Solution(Verdict.UNKNOWN, 0, positions[0])
    while len(unknown) < _MAX_UNKNOWNS:
        tried = sorted({last_won, first_lost} | {n for n in unknown if last_won < n < first_lost})
        low, high = max(pairwise(tried), key=lambda stretch: stretch[1] - stretch[0])
        if high - low == 1:
            break
        # The two ends go first, since either may settle the whole game.
        if tried[-2] < len(positions) - 1 and first_lost == len(positions):
            at = len(positions) - 1
        elif tried[1] > 0 and last_won < 0:
            at = 0
        else:
            at = (low + high) // 2
        found = searcher.solution(positions[at], shares=3)
        if found.verdict == Verdict.WON:
            last_won, last_win = at, found
        elif found.verdict == Verdict.LOST:
            first_lost = at
        else:
            unknown.add(at)
    verdicts = tuple(
        Verdict.WON if at <= last_won else Verdict.LOST if at >= first_lost else Verdict.UNKNOWN
        for at in range(len(positions))
    )
    return verdicts, last_win


def _what_is_known(verdicts: tuple[Verdict, ...]) -> str:
    last_won = verdicts.count(Verdict.WON) - 1
    first_lost = len(verdicts) - verdicts.count(Verdict.LOST)
    if Verdict.WON in verdicts and Verdict.LOST in verdicts:
        return (
            f"One of moves {last_won + 1} to {first_lost} lost this game, "
            "but the solver could not tell which."
        )
    if Verdict.WON in verdicts:
        when = f"after move {last_won}" if last_won else "at the start"
        return f"This game could be won {when}. The solver could not tell whether it still can."
    if Verdict.LOST in verdicts:
        return (
            f"This game was lost after move {first_lost}. "
            "The solver could not tell whether it could ever have been won."
        )
    return "The solver could not tell whether this game can be won, or ever could."

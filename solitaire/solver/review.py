"""Where did I lose? Finds the move of a played game after which it could no longer be won."""

from dataclasses import dataclass
from itertools import pairwise

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.history import Game
from ..game.position import Position
from ..text.words import quoted
from .solving import DEFAULT_BUDGET, check_budget, check_position, decide, solve

# Each unknown uses up a whole budget, and a long game could have hundreds.
_MAX_UNKNOWNS = 8


@dataclass(frozen=True, repr=False)
class Review:
    """A game as it was played, judged with every card in sight."""

    outcome: str  # "won", "still winnable", "unwinnable deal", "mistake" or "unknown".
    positions: tuple[Position, ...]  # The start, and the position after each move.
    moves: tuple[Move, ...]
    verdicts: tuple[str, ...]  # One for each position.
    mistake: int | None  # The index in `moves` of the one that lost the game.
    better: Move | None  # A move that would have kept the win in its place.
    sentence: str

    def __repr__(self) -> str:
        return self.sentence


def review(game: Game, max_positions: int = DEFAULT_BUDGET) -> Review:
    """Judge the moves played so far. Each search may look at `max_positions` positions."""
    if not isinstance(game, Game):
        raise SolitaireError(f"A review needs a played game, a sol.Game, not {quoted(game)}.")
    check_position(game.start)
    max_positions = check_budget(max_positions)
    positions, moves = tuple(game.positions), tuple(game.moves)
    verdicts = _verdicts(positions, max_positions)
    mistake = better = None
    if positions[-1].is_won:
        outcome, sentence = "won", "You won this game, so no move lost it."
    elif verdicts[-1] == "won":
        outcome, sentence = "still winnable", "Nothing is lost yet: this game can still be won."
    elif verdicts[0] == "lost":
        outcome = "unwinnable deal"
        sentence = "This game could not be won from the start, however well you played."
    elif "unknown" in verdicts:
        outcome, sentence = "unknown", _what_is_known(verdicts)
    else:
        outcome, mistake = "mistake", verdicts.index("lost") - 1
        before = positions[mistake]
        better = solve(before, max_positions).moves[0]
        sentence = (
            f"This game could be won until move {mistake + 1} ({before.describe(moves[mistake])}). "
            f"Another move ({before.describe(better)}) would have kept the win."
        )
    return Review(outcome, positions, moves, verdicts, mistake, better, sentence)


def _verdicts(positions: tuple[Position, ...], max_positions: int) -> tuple[str, ...]:
    """Before a winnable position all are winnable, and after a lost one all are lost.

    So a few searches do, each in the middle of the longest stretch that is still in doubt.
    """
    last_won, first_lost = -1, len(positions)
    unknown: set[int] = set()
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
        verdict, _ = decide(positions[at], max_positions)
        if verdict == "won":
            last_won = at
        elif verdict == "lost":
            first_lost = at
        else:
            unknown.add(at)
    return tuple(
        "won" if at <= last_won else "lost" if at >= first_lost else "unknown"
        for at in range(len(positions))
    )


def _what_is_known(verdicts: tuple[str, ...]) -> str:
    last_won = verdicts.count("won") - 1
    first_lost = len(verdicts) - verdicts.count("lost")
    if "won" in verdicts and "lost" in verdicts:
        return (
            f"One of moves {last_won + 1} to {first_lost} lost this game, "
            "but the solver could not tell which."
        )
    if "won" in verdicts:
        when = f"after move {last_won}" if last_won else "at the start"
        return f"This game could be won {when}. The solver could not tell whether it still can."
    if "lost" in verdicts:
        return (
            f"This game was lost after move {first_lost}. "
            "The solver could not tell whether it could ever have been won."
        )
    return "The solver could not tell whether this game can be won, or ever could."

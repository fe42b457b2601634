"""Letting a player play a game to its end."""

import random
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import import_module
from types import ModuleType

from ..core.errors import IllegalMoveError, SolitaireError
from ..core.limits import MAX_MOVES
from ..core.moves import Move
from ..game.history import Game
from ..game.position import Position
from ..game.view import View
from ..notation.values import whole_number
from ..wording.words import counted, quoted
from .player_view import dice, player_view
from .repeats import MAX_IDLE_MOVES, Trail

Player = Callable[[View], Move | str]

ENDINGS = ("won", "no new move", "move limit")


class PlayerError(SolitaireError):
    """A player raised an error or chose a move that was not offered. `game` stops just there."""

    game: Game


def play_out(position: Position, player: Player, seed: int = 0) -> Game:
    """The game that `player` plays from `position`. The same seed gives the same game."""
    if not isinstance(position, Position):
        raise SolitaireError(
            "play_out needs a position with every card known, such as sol.deal(sol.RUSSIAN, 1), "
            f"not {type(position).__name__}."
        )
    trail = Trail(position)
    finish(trail, checked_player(player), checked_seed(seed))
    return trail.game()


def checked_player(player: object) -> Player:
    if not callable(player):
        raise SolitaireError(
            f"A player is a function such as sol.players.greedy, not {quoted(player)}. "
            "Give its name without quotes, and without () after it."
        )
    return player


def checked_seed(seed: object) -> int:
    return whole_number(seed, "seed", 0, 10**20, SolitaireError)


def name_of(player: Player) -> str:
    function = getattr(player, "func", player)  # A functools.partial has no name of its own.
    name = getattr(function, "__name__", type(function).__name__)
    return "your player" if name == "<lambda>" else name


def is_learners(player: Player) -> bool:
    """True unless it is one of the kit's own players."""
    return not str(getattr(player, "__module__", "")).startswith(f"{__package__}.")


def finish(trail: Trail, player: Player, seed: int) -> str:
    """Let the player go on until the game ends, and say which of the ENDINGS it came to."""
    with _seeded(trail.position, seed):
        while not trail.position.is_won:
            moves = trail.new_moves()
            if not moves:
                return "no new move"
            if trail.progress.idle_moves == MAX_IDLE_MOVES or len(trail.moves) == MAX_MOVES:
                return "move limit"
            trail.follow(_ask(player, trail, moves, seed))
    return "won"


@contextmanager
def _seeded(start: Position, seed: int) -> Iterator[None]:
    """Seed Python's and NumPy's global generators for one game, so `random.choice` repeats."""
    number = dice(player_view(start, (), seed)).getrandbits(32)
    with ExitStack() as afterward:
        afterward.callback(random.setstate, random.getstate())
        random.seed(number)
        if shared := _numpy_random():
            afterward.callback(shared.set_state, shared.get_state())
            shared.seed(number)
        yield


@cache
def _numpy_random() -> ModuleType | None:
    try:
        return import_module("numpy.random")
    except ImportError:
        return None


def _ask(player: Player, trail: Trail, offered: list[Move], seed: int) -> Move:
    """The player's choice, which must be one of the moves offered."""
    view = player_view(trail.position, offered, seed)
    try:
        answer = player(view)
    except Exception as error:
        fault = f"raised {type(error).__name__}: {error}"
        raise _report(player, trail, f"{fault}\n{_players_line(error)}".strip()) from error
    except KeyboardInterrupt as interrupt:
        if is_learners(player):
            interrupt.add_note(
                f"{_context(player, trail)} was stopped.\n{_players_line(interrupt)}"
            )
        raise
    if isinstance(answer, Move) and answer in offered:
        return offered[offered.index(answer)]
    if answer is None:
        raise _report(player, trail, "gave no move. Does it lack a return?")
    if not isinstance(answer, Move | str):
        raise _report(player, trail, f"gave {quoted(answer)}, which is not one move.")
    try:
        move = trail.position.checked(answer)
    except IllegalMoveError as error:
        raise _report(player, trail, f"chose an illegal move: {error}") from None
    except (ValueError, TypeError, AttributeError):  # Unreadable text, or a badly made Move.
        given = quoted(answer) if isinstance(answer, str) else "a Move with wrong fields"
        raise _report(player, trail, f"gave {given}, which is not a move.") from None
    if move not in offered:
        fault = f"chose {move}, which returns to an earlier position. Choose from {offered}."
        raise _report(player, trail, fault)
    return move


def _players_line(error: BaseException) -> str:
    """The last line of the player's own file or cell that an error passed through."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    if not own:
        return ""
    return f"It was at line {own[-1].lineno}, in {own[-1].name}. {own[-1].line}".strip()


def _context(player: Player, trail: Trail) -> str:
    deal = f" deal {trail.number}" if trail.number else ""
    moves = counted(len(trail.moves), "move")
    return f"In {trail.start.rules.name}{deal}, after {moves}, {name_of(player)}"


def _report(player: Player, trail: Trail, fault: str) -> PlayerError:
    error = PlayerError(
        f"{_context(player, trail)} {fault}\nThe position:\n{trail.position.to_text()}"
    )
    error.game = trail.game()
    return error

"""A daily game's result as one line. It names no card and no move, so it spoils nothing."""

from collections.abc import Iterable
from datetime import date

from ..game.history import Game
from ..wording.words import counted
from .record import Attempt, in_order

_SQUARES = 10


def result_line(day: date, game: Game, helped: bool, attempts: Iterable[Attempt]) -> str:
    name, is_won = game.start.rules.name, game.position.is_won
    failed = []  # The tries before the first win.
    for each in in_order(a for a in attempts if (a.what, a.deal) == (name, str(game.number))):
        if each.result == "won":
            break
        failed.append(each)
    done, words = _how_far(game)
    if helped or any(each.helped for each in failed):
        words += ", with help"
    elif is_won:
        words += ", on a second try" if failed else ", with no help"
    filled = _SQUARES if is_won else min(_SQUARES - 1, int(done * _SQUARES))
    return f"Daily {name} {day}: {'■' * filled}{'□' * (_SQUARES - filled)} {words}."


def _how_far(game: Game) -> tuple[float, str]:
    position, hidden = game.position, game.start.face_down
    if position.is_won:
        return 1, f"won in {counted(game.cursor, 'move')}"
    if hidden:
        turned = hidden - position.face_down
        return turned / hidden, f"{turned} of {hidden} cards turned up"
    return position.cards_home / 52, f"{counted(position.cards_home, 'card')} home"

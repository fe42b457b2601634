"""Tables for the drill "find every move", without end."""

from collections.abc import Iterable, Iterator
from itertools import count

from ..core.playing import after
from ..game.position import Position, deal
from ..game.rules import Rules
from ..players.scoring import effects_of_legal
from ..players.simple import by_appeal
from .record import Attempt, in_order, record
from .tasks import Task

KIND = "drill"  # In the record, with the game's name and the deal's number.
FIRST_DEAL = 3_000_001
MOVES = range(2, 7)  # How many there are to find.
_DEPTH = 25  # Moves into a game.


class DrillTask(Task):
    """There are too many drills to know by id, so the record has the game and the deal."""

    def __init__(self, rules: Rules, number: int) -> None:
        super().__init__(KIND, rules.name, number)
        self._name, self._number = rules.name, number

    def _write(self, result: str) -> None:
        record().add(KIND, self._name, result, self.helped, self._number)


def next_drill(
    rules: Rules, attempts: Iterable[Attempt], after_deal: int = 0
) -> tuple[int, Position]:
    """A new deal's number, and a table from it. There is more to find as the learner improves."""
    step = 0
    for each in in_order(each for each in attempts if (each.kind, each.what) == (KIND, rules.name)):
        change = -2 if each.result == "missed" else not each.helped
        step = min(2 * len(MOVES) - 1, max(0, step + change))
        if each.deal.isdecimal() and len(each.deal) < 9:
            after_deal = max(after_deal, int(each.deal))
    tables = (
        (number, position)
        for number in count(max(FIRST_DEAL, after_deal + 1))
        for position in _game(rules, number)
    )
    return next(each for each in tables if _suits(each[1], MOVES[step // 2]))


def _game(rules: Rules, number: int) -> Iterator[Position]:
    """The tables of a quick game, the last first: its long columns hide moves best."""
    positions = [deal(rules, number)]
    while len(positions) <= _DEPTH and (moves := positions[-1].legal_moves()):
        following = after(positions[-1], by_appeal(positions[-1].view(), moves)[0])
        if following in positions:
            break
        positions.append(following)
    return reversed(positions)


def _suits(position: Position, moves: int) -> bool:
    """Nobody looks for a move that takes a card back, or that only shifts a column."""
    legal = position.legal_moves()
    effects = (effects_of_legal(position, move) for move in legal)
    return len(legal) == moves and not any(
        each.takes_back or each.shifts_column for each in effects
    )

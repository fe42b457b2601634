"""Which task comes next. It all follows from the record, so there is nothing else to store."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from itertools import count

from ..core.playing import after
from ..game.catalog import GAMES
from ..game.position import Position, deal
from ..game.rules import Rules
from ..players.scoring import effects_of_legal
from ..players.simple import by_appeal
from .record import Attempt
from .task_bank import LEVELS, Entry, entries, entry_of

# An up-down staircase. It settles where two tasks in three are right.
STEPS_A_LEVEL, UP, DOWN = 3, 1, 2
RETURNS_AFTER = 5  # Tasks. A missed one also returns on any later day.

_FIRST_DRILL = 3_000_001  # Its deal number.
_DRILL_MOVES = range(2, 7)  # How many there are to find.
_DRILL_DEPTH = 25  # Moves into a game.


def trained_last(attempts: Sequence[Attempt]) -> str:
    tasks = (each for each in reversed(attempts) if each.kind == "task")
    return next((entry.game for each in tasks if (entry := entry_of(each.what))), "yukon")


class Schedule:
    """Where a learner stands in one game's bank. A retired task counts, but never returns."""

    def __init__(self, game: str, attempts: Iterable[Attempt]) -> None:
        self._bank = entries(game)
        self._step = 0
        self.first_tries: dict[str, bool] = {}  # For each task that was met: was it right?
        self._missed: dict[str, Attempt] = {}  # Those that are still to be put right.
        self._last_turn: dict[str, int] = {}
        self._turns = 0
        for attempt in attempts:
            if not (entry := entry_of(attempt.what)) or entry.game != game:
                continue
            if attempt.result == "missed" or not attempt.helped:
                self._take(attempt)
            elif self._last_turn.get(attempt.what) != self._turns:
                self._take(attempt)  # It came back on the day of its help, so it returns tomorrow.

    def _take(self, attempt: Attempt) -> None:
        task, is_right = attempt.what, attempt.result == "solved" and not attempt.helped
        if task not in self.first_tries:
            self.first_tries[task] = is_right
            highest = len(LEVELS) * STEPS_A_LEVEL - 1
            self._step = min(highest, max(0, self._step + (UP if is_right else -DOWN)))
        # Several wrong moves in a row are one turn.
        self._turns += is_right or self._last_turn.get(task) != self._turns
        self._last_turn[task] = self._turns
        self._missed.pop(task, None)
        if not is_right:
            self._missed[task] = attempt

    @property
    def level(self) -> int:
        return LEVELS[self._step // STEPS_A_LEVEL]

    def is_missed(self, task: str) -> bool:
        return task in self._missed

    def next_task(self, theme: str = "", level: int = 0, skipped: Collection[str] = ()) -> Entry:
        """A miss that is due, or a new task near the level, or else the one met longest ago.

        `skipped` has the oldest first. Those come only when nothing else is left.
        """
        skips = {task: at for at, task in enumerate(skipped, 1)}

        def order(entry: Entry) -> tuple[int, ...]:
            is_due = self._is_due(entry.id)
            last_turn = self._last_turn.get(entry.id, 0)
            distance = abs(entry.level - (level or self.level))
            if level:  # A level that was asked for matters more than being new.
                return distance, skips.get(entry.id, 0), not is_due, last_turn
            return skips.get(entry.id, 0), not is_due, last_turn, distance

        return min((each for each in self._bank.values() if theme in ("", each.theme)), key=order)

    def _is_due(self, task: str) -> bool:
        if not (miss := self._missed.get(task)):
            return False
        is_old = not miss.when.startswith(date.today().isoformat())
        has_waited = self._turns - self._last_turn[task] >= RETURNS_AFTER
        return is_old or (has_waited and miss.result == "missed")


def next_drill(game: str, attempts: Iterable[Attempt], after_deal: int = 0) -> tuple[int, Position]:
    """A new deal's number, and a table from it. There is more to find as the learner improves."""
    step = 0
    for each in (each for each in attempts if (each.kind, each.game) == ("drill", game)):
        change = -2 if each.result == "missed" else not each.helped
        step = min(2 * len(_DRILL_MOVES) - 1, max(0, step + change))
        if each.deal.isdecimal() and len(each.deal) < 9:
            after_deal = max(after_deal, int(each.deal))
    tables = (
        (number, position)
        for number in count(max(_FIRST_DRILL, after_deal + 1))
        for position in _game(GAMES[game], number)
    )
    return next(each for each in tables if _suits(each[1], _DRILL_MOVES[step // 2]))


def _game(rules: Rules, number: int) -> Iterator[Position]:
    """The tables of a quick game, the last first: its long columns hide moves best."""
    positions = [deal(rules, number)]
    while len(positions) <= _DRILL_DEPTH and (moves := positions[-1].legal_moves()):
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

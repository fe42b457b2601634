"""Fitting a table into a screen: where the small piles go, and how far each column is fanned out.

Columns tighten first, and only then do the cards shrink. So their size seldom changes in a game.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.piles import Pile

WIDTH, HEIGHT = 100, 140  # Of a card, in the units of a scene.
UP_STEP, DOWN_STEP = 30, 12  # How much of a covered card shows, face up and face down.
_FINGER_STEP = 56  # On a phone, a covered card has to show enough for a finger.
INDEX_STEP, LARGE_INDEX_STEP = 25, 35  # The rank and the suit only just show.
_LEAST_DOWN_STEP = 6
_FINGER_PIXELS = 28
LONG_COLUMN = 16  # Cards. Most games have one this long, so room is kept for it.


class Room(NamedTuple):
    """The pixels that a table may take."""

    width: float
    height: float
    least_step: float = INDEX_STEP
    long_column: int = LONG_COLUMN

    def scale(self, width: float, around: float, cards: int) -> float:
        """Pixels to a unit, for a table that needs `around` units over and under its columns."""
        # A puzzle with few cards will not have a long column, so its cards can be larger.
        column = min((self.long_column - 1) * self.least_step, 0.7 * cards * UP_STEP)
        return min(1, self.width / width, self.height / (around + HEIGHT + column))

    def fan(self, scale: float, around: float, columns: Iterable[Pile]) -> "Fan":
        tightest = (_length(pile, _LEAST_DOWN_STEP, self.least_step) for pile in columns)
        length = max(self.height / scale - around - HEIGHT, *tightest)
        widest = max(self.least_step, min(_FINGER_STEP, max(34, _FINGER_PIXELS / scale)))
        return Fan(widest, length, self.least_step)


class Fan(NamedTuple):
    widest: float = UP_STEP
    length: float | None = None  # The most that a column's last card may lie below its first.
    least_step: float = INDEX_STEP

    def steps(self, pile: Pile) -> tuple[float, float]:
        """How much shows of a column's covered cards: of the face-down ones, and of the others."""
        if self.length is None or _length(pile, DOWN_STEP, self.widest) <= self.length:
            return DOWN_STEP, self.widest
        # Both tighten together, from the widest at 0 to the tightest at 1.
        loose = _length(pile, DOWN_STEP, self.widest)
        share = (loose - self.length) / (loose - _length(pile, _LEAST_DOWN_STEP, self.least_step))
        return (
            DOWN_STEP - share * (DOWN_STEP - _LEAST_DOWN_STEP),
            self.widest - share * (self.widest - self.least_step),
        )


def _length(pile: Pile, down_step: float, up_step: float) -> float:
    return len(pile.down) * down_step + max(0, len(pile.up) - 1) * up_step

"""The layers that a lesson can put over a table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..core.cards import Card
from ..core.moves import Move
from ..core.steps import Group


@dataclass(frozen=True)
class Marks:
    """A Card marks every face-up copy of it, and a Group only the card that it points at."""

    highlight: tuple[Card | Group, ...] = ()
    lift: Card | Group | None = None  # Drawn raised, with its group.
    carry_to: int = 0  # The lifted group is in the air, on its way to this column.
    targets: tuple[Move, ...] = ()  # Where each of these moves lands lights up.
    arrows: Mapping[Move, str] = field(default_factory=dict)  # "plain", "faint" or "bad"
    # A line of moves: each one's number, and the card that it goes on. `arrows` has the first.
    plan: tuple[tuple[int, Move, Card | None], ...] = ()
    labels: Mapping[Card | int, str] = field(default_factory=dict)  # By card or column number.
    numbers: Mapping[tuple[int, int], int] = field(default_factory=dict)  # By column and depth.
    stock: bool = False  # The stock's place shows, even if a partial table has used it up.
    ghosts: bool = False  # Face-down cards show through.
    counts: bool = False  # Each column says how many cards it has, face down + face up.
    slow_motion: bool = False  # On a live table, the cards travel here slowly enough to follow.


def arrows_for(moves: Iterable[Move], style: str = "plain") -> dict[Move, str]:
    return dict.fromkeys(moves, style)

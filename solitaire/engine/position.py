"""The true state of a game, hidden cards and all."""

from .games import as_rules
from .moves import Move
from .notation import read_table
from .playing import after
from .rules import Rules
from .table import Table
from .view import View, view_of


class Position(Table):
    """A table on which every card is known. Get one from `sol.deal` or `from_text`."""

    @classmethod
    def from_text(cls, text: str | bytes, rules: Rules | str) -> "Position":
        """Read what `to_text` wrote, or what a person typed. See docs/formats.md."""
        return read_table(cls, text, as_rules(rules), unknown_allowed=False)

    def play(self, move: Move | str) -> "Position":
        """The position after a move. Raises IllegalMoveError, with the reason, if it is refused."""
        return after(self, self.checked(move))

    def view(self) -> View:
        """What a person at the table knows of this position."""
        return view_of(self)

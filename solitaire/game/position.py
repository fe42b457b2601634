"""The true state of a game, hidden cards and all."""

from collections.abc import Iterable

from ..core.dealing import lay_out
from ..core.errors import SolitaireError
from ..core.moves import Move
from ..core.playing import after_step, settled
from ..core.steps import Step
from ..notation.move_text import Moves, read_deal_number, read_moves
from ..notation.position_text import read_table
from ..wording.words import quoted
from .catalog import RUSSIAN, as_rules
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
        return after_step(self, self._step(move))

    def play_all(self, moves: Moves) -> "Position":
        """The position after several moves, given as a list or as one text."""
        position = self
        for move in read_moves(moves):
            position = after_step(position, position._step(move))
        return position

    def vetoes(self, steps: Iterable[Step]) -> dict[Step, str]:
        return self.view().vetoes(steps)

    def view(self) -> View:
        """What a person at the table knows of this position."""
        return view_of(self)


def deal(rules: Rules | str, number: int | str) -> Position:
    """The opening table of a numbered deal: `deal(RUSSIAN, 1)` or `deal("russian", 1)`."""
    return settled(lay_out(Position, as_rules(rules), read_deal_number(number)))


def as_position(given: object, rules: Rules | str | None = None) -> Position:
    """A position, or the one that a text states. Without `rules`, text is read as Russian."""
    if isinstance(given, str):
        return Position.from_text(given, rules or RUSSIAN)
    if not isinstance(given, Position):
        raise SolitaireError(f"A position is needed here, not {quoted(given)}.")
    return given.under(rules) if rules else given


def few_cards(
    rules: Rules | str,
    *columns: str,
    home: str = "",
    stock: str = "",
    cells: str = "",
    reserves: str | Iterable[str] = (),
) -> Position:
    """A small table that leaves the rest of the deck out: `few_cards("russian", "3S", "<9D> 2S")`.

    Give one text a column, and "" for a space. `home` names the last card of each foundation,
    `cells` the cards in cells, and `reserves` has one text a reserve.
    """
    # The columns come first, so that an error's line number is the column's number.
    lines = [f": {column}" for column in columns]
    lines += [f"Foundations: {home}", f"Stock: {stock}", "Partial: yes"]
    lines += [f"Freecells: {cells}"] if cells else []
    lines += [
        f"Reserve: {pile}" for pile in ([reserves] if isinstance(reserves, str) else reserves)
    ]
    return Position.from_text("\n".join(lines), rules)

"""What the kit raises when it is asked for something it cannot do."""


class SolitaireError(ValueError):
    """A mistake that one sentence explains."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, so the message is easy to find.
        return [f"{type(self).__name__}: {self}"]


class IllegalMoveError(SolitaireError):
    """The move is well written, but the rules forbid it."""


class NotationError(SolitaireError):
    """Text or a file that cannot be read as a card, a move, a position or a game."""


class RulesError(SolitaireError):
    """Rules that do not make a game."""


class LimitError(SolitaireError):
    """More than the kit accepts; docs/formats.md lists the limits."""

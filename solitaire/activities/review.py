"""`sol.review`: a board that opens on the fair review of a game."""

from typing import TYPE_CHECKING

from ..coach.review import GameReview, Moment
from ..game.display import plot
from ..game.history import Game
from .board import Board, game_of

if TYPE_CHECKING:
    from ..plots.picture import Picture


def review(game: Board | Game) -> "Review":
    """Your own chance move by move, with decisions told apart from luck. It never peeks."""
    return Review(game_of(game))


class Review(Board):
    def __init__(self, game: Game) -> None:
        super().__init__(game, offers_last_game=False)
        self._help.review()
        self._reviewed = game.copy()
        self._found = self._games.now.review or GameReview(self.status)

    @property
    def chances(self) -> tuple[float, ...]:
        """At the start, and after each move. Empty for a game that is not calibrated."""
        return self._found.chances

    @property
    def mistakes(self) -> tuple[Moment, ...]:
        return self._found.mistakes

    @property
    def bad_luck(self) -> tuple[Moment, ...]:
        return self._found.bad_luck

    def picture(self) -> "Picture":
        if not self.chances:
            return super().picture()
        picture: Picture = plot(
            "review_chart.review_chart", self._found, self._reviewed, repr(self)
        )
        return picture

    def __repr__(self) -> str:
        return "\n".join([self._found.summary, *(each.words for each in self._found.moments)])

"""Several players' surveys of the same deals."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..core.errors import SolitaireError
from ..game.display import Drawing
from ..players.playout import Player, name_of
from ..wording.words import listed, quoted
from .results import Difference, Row, Survey

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ..plots.picture import Picture

draw_race: Drawing[[Race, Axes | None]] = Drawing()


@dataclass(frozen=True, repr=False)
class Race:
    """Each player's survey of the same deals: `race["greedy"]`, `race[0]`, or `a, b = race`."""

    surveys: tuple[Survey, ...]

    def __iter__(self) -> Iterator[Survey]:
        return iter(self.surveys)

    def __len__(self) -> int:
        return len(self.surveys)

    def __getitem__(self, which: int | str | Player) -> Survey:
        if isinstance(which, int):
            return self.surveys[which]
        name = name_of(which) if callable(which) else which
        for survey in self.surveys:
            if survey.who == name:
                return survey
        names = listed(quoted(survey.who) for survey in self.surveys)
        raise SolitaireError(f"{quoted(name)} is not in this race. The players are {names}.")

    @property
    def lead(self) -> Difference | None:
        """The player with most wins against the next; None if there is only one player."""
        best, *others = sorted(self.surveys, key=lambda survey: -survey.won)
        return best.versus(others[0]) if others else None

    def rows(self) -> list[Row]:
        """A dict for each player and deal, ready for `pandas.DataFrame`."""
        return [row for survey in self.surveys for row in survey.rows()]

    def chart(self, ax: Axes | None = None) -> Picture:
        """Each player's rate, and whether the leader's edge is more than luck."""
        return draw_race(self, ax)

    def __repr__(self) -> str:
        lead = self.lead
        return "\n".join(map(repr, (*self.surveys, lead) if lead else self.surveys))

    def _repr_mimebundle_(self, **_: object) -> object:
        return self.chart()._repr_mimebundle_()

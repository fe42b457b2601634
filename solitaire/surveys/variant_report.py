"""Is a game any good? What `sol.report` finds: its odds, its room for skill, and its kin."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import median
from typing import TYPE_CHECKING

from ..game.catalog import CATALOG, known_game
from ..game.rules import Rules
from ..scene.picture import Picture
from ..wording.changes import what_changes
from ..wording.grid import Grid
from ..wording.words import counted
from .rate_chart import rate_chart
from .results import Difference, Survey, interruption

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, repr=False)
class Report:
    """Three surveys of the same deals, and what they say of the game."""

    winnable: Survey
    expert: Survey  # With several decks, where the expert does not plan, this is greedy's.
    random: Survey

    @property
    def rules(self) -> Rules:
        return self.winnable.rules

    @property
    def skill(self) -> Difference:
        """The room for skill: the expert's rate minus random's."""
        return self.expert.versus(self.random)

    @property
    def length(self) -> int:
        """The median number of moves in the expert's wins. With none, in its losses."""
        return self._moves("won") or self._moves("lost")

    @property
    def nearest(self) -> Rules:
        """The other game of the catalog that it differs from in the fewest ways."""
        rules = self.rules
        kin = [game for game in CATALOG.values() if (game, game.name) != (rules, rules.name)]
        return min(kin, key=lambda game: len(_differences(game, rules)))

    @property
    def differences(self) -> list[str]:
        """How it differs from the `nearest` game: ["1 cell"]."""
        return _differences(self.nearest, self.rules)

    def chart(self, ax: Axes | None = None) -> Picture:
        """The three rates, with their intervals."""
        return Picture(*rate_chart([self.winnable, self.expert, self.random]), ax)

    def _grid(self) -> Grid:
        kin = f"but: {', '.join(self.differences)}" if self.differences else "which plays the same"
        rows = (
            ("Can be won", _rate(self.winnable)),
            (f"{self.expert.who.capitalize()} wins", _rate(self.expert)),
            ("Random wins", _rate(self.random)),
            ("Room for skill", self._skill()),
            ("Length", self._length()),
            ("Nearest game", f"{self.nearest.name}, {kin}."),
        )
        note = (
            f"On {counted(self.winnable.total, 'deal')}, with 95% intervals. "
            f"The solver sees every card, and the players do not.{interruption(self.winnable)}"
        )
        return Grid((self.rules.name,), rows, note=note)

    def _skill(self) -> str:
        skill = self.skill
        gap, low, high = (f"{100 * each:+.0f}" for each in (skill.gap, *skill.interval))
        if skill.interval.low <= 0:
            meaning = "These deals do not show that skill pays."
        elif skill.gap > 0.6:
            meaning = "Skill decides most deals."
        else:
            meaning = f"Skill decides about 1 deal in {round(1 / skill.gap)}."
        return f"{gap} points ({low} to {high}). {meaning}"

    def _length(self) -> str:
        if won := self._moves("won"):
            return f"A win takes about {counted(won, 'move')}."
        return f"No game was won. A loss takes about {counted(self._moves('lost'), 'move')}."

    def _moves(self, verdict: str) -> int:
        moves = [int(row["moves"]) for row in self.expert.rows() if row["verdict"] == verdict]
        return round(median(moves or [0]))

    def __repr__(self) -> str:
        return repr(self._grid())

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return self._grid()._repr_mimebundle_()


def _rate(survey: Survey) -> str:
    rate = f"{survey.interval.percent(survey.rate)} ({survey.interval})"
    return f"At least {rate}: {survey.unknown:,} undecided." if survey.unknown else f"{rate}."


def _differences(game: Rules, rules: Rules) -> list[str]:
    if known_game(rules) == game:
        return []
    return what_changes(game, rules) or ["other cards fit"]

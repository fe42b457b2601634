"""The worth of each tip, as tests/benchmarks/tips.py measured it."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ..game.catalog import CATALOG
from ..players.tips import IDEAS, TIPS, TITLES
from ..scene.drawing import BLUE, GRAY, Bars, Chart, Row, points_axis
from ..scene.picture import Picture
from ..surveys.intervals import Interval, paired
from ..wording.words import choose

RESULTS = Path(__file__).with_name("tips.json")
AHEAD = "thinking ahead"  # In Yukon, on top of its tips.


class Worth(NamedTuple):
    """The share of all deals that a tip wins, and its 95% interval."""

    tip: str
    gain: float
    interval: Interval

    def __str__(self) -> str:
        decimals = 1 if self.interval.high - self.interval.low > 0.01 else 2
        gain, low, high = (f"{100 * each:+.{decimals}f}" for each in (self.gain, *self.interval))
        return f"{gain} wins in 100 games ({low} to {high})".replace("-", "−")


class TipsWorth(NamedTuple):
    game: str
    deals: int
    won: int
    worths: list[Worth]

    def __repr__(self) -> str:
        lines = [f"{TITLES[each.tip]}: {each}" for each in self.worths]
        return "\n".join(
            [f"{self.game}: the tips win {self.won:,} of {self.deals:,} deals.", *lines]
        )

    def _repr_mimebundle_(self, **options: Any) -> object:
        rows = [
            Row(
                TITLES[tip]
                + ("" if tip in (*TIPS[self.game.lower()], *IDEAS) else " (also tried)"),
                "",
                100 * gain,
                (100 * low, 100 * high),
                BLUE if low > 0 else GRAY,
            )
            for tip, gain, (low, high) in self.worths
        ]
        ends = [end for row in rows for end in row.interval]
        bars = Bars(
            f"{self.game}, on {self.deals:,} deals",
            points_axis(min(ends), max(ends)),
            rows,
            caption=["More wins in 100 games, with 95% intervals. Gray: no clear gain."],
        )
        return Picture(Chart([bars]), repr(self), dpi=140)._repr_mimebundle_(**options)


def worth_of_tips(game: str) -> TipsWorth:
    """For "russian", "yukon", "dnieper" or "thinking ahead". In a notebook it shows as a chart."""
    results = json.loads(RESULTS.read_text(encoding="utf-8"))
    key = choose(game, results, "a game whose tips were measured")
    deals, worths = results[key]["deals"], []
    for tip, counts in results[key]["tips"].items():
        gained, lost = counts["only_with"], counts["only_without"]
        worths.append(Worth(tip, (gained - lost) / deals, paired(gained, lost, deals)))
    return TipsWorth(
        CATALOG["yukon" if key == AHEAD else key].name, deals, results[key]["won"], worths
    )

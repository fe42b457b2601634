"""Games too slow to play in a lesson, as tests/benchmarks/player_strength.py recorded them."""

import json
from array import array
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from .. import players
from ..game.catalog import GAMES
from ..players.repeats import Trail
from ..surveys.results import Survey
from ..surveys.trials import LOST, WON, Outcome, PlayerTrial

RECORD = Path(__file__).with_name("long_run.json")


@dataclass(frozen=True)
class _RecordedTrial(PlayerTrial):
    """The record says only whether each game was won. A replay plays it again, and checks that."""

    width: ClassVar[int] = 1

    def details(self, outcome: Outcome) -> dict[str, int | str]:
        return {}

    def _play(self, number: int) -> tuple[Trail, Outcome]:
        trail, outcome = super()._play(number)
        return trail, outcome[:1]


def long_run() -> list[Survey]:
    """Each of the kit's players at Russian and at Dnieper, on deals not used to tune them."""
    surveys = []
    for run in json.loads(RECORD.read_text(encoding="utf-8")):
        name, won = run["player"], set(run["won"])
        trial = _RecordedTrial(GAMES[run["game"]], getattr(players, name), name, seed=0)
        deals = range(run["first"], run["first"] + run["deals"])
        outcomes = array("q", [WON if number in won else LOST for number in deals])
        surveys.append(Survey(trial, deals, outcomes, asked=len(deals)))
    return surveys

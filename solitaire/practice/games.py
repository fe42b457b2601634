"""The games in a record. One game may have several lines: lost, and then won after all."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from .record import Attempt, in_order

Outcome = Literal["won", "won otherwise", "not won"]


class PlayedGame(NamedTuple):
    name: str
    deal: str  # Empty if the table had no deal number.
    outcome: Outcome  # "won" is at the first try and with no help.
    helped: bool  # At the first try.
    when: str  # The end of the first try.


def games_of(attempts: Iterable[Attempt]) -> list[PlayedGame]:
    """One game for each name and deal number, oldest first. A line with no deal counts alone."""
    games: dict[object, PlayedGame] = {}
    for each in in_order(attempt for attempt in attempts if attempt.kind == "game"):
        key = (each.what, each.deal) if each.deal else each.id
        is_first = key not in games
        if is_first:
            games[key] = PlayedGame(each.what, each.deal, "not won", each.helped, each.when)
        if each.result == "won" and games[key].outcome == "not won":
            outcome: Outcome = "won" if is_first and not each.helped else "won otherwise"
            games[key] = games[key]._replace(outcome=outcome)
    return list(games.values())

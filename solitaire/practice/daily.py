"""The daily deal. Its numbers are stored, so they do not depend on the solver or the machine."""

import datetime
import json
from functools import cache
from itertools import accumulate
from pathlib import Path

from ..core.errors import SolitaireError
from ..game.catalog import GAMES, key_among
from ..game.rules import Rules
from ..wording.words import quoted

DEALS = Path(__file__).with_name("daily_deals.json")
FIRST_DAY = datetime.date(2026, 1, 1)
BEFORE_FIRST_DEAL = 5_000_000  # The file holds the step from each day's deal to the next.


def daily_deal(game: Rules | str, date: datetime.date | str | None = None) -> int:
    """The number of a date's deal, which can be won. With no date, today's."""
    steps = _steps()[daily_key(game)]
    day = (as_date(date) - FIRST_DAY).days % len(steps)
    return BEFORE_FIRST_DEAL + sum(steps[: day + 1])


def is_daily(key: str, deal: str) -> bool:
    """Whether this is some date's deal."""
    return key in GAMES and deal in _all_deals(key)


@cache
def _all_deals(key: str) -> set[str]:
    return {str(BEFORE_FIRST_DEAL + step) for step in accumulate(_steps()[key])}


def daily_key(game: Rules | str) -> str:
    return key_among(GAMES, game, "There is a daily deal for")


def as_date(date: object) -> datetime.date:
    if date is None:
        return datetime.date.today()
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)  # It may hold a time too.
    try:
        return datetime.datetime.strptime(str(date).strip(), "%Y-%m-%d").date()
    except ValueError:
        raise SolitaireError(
            f'{quoted(date)} is not a date. Give the year, month and day, like "2027-01-05".'
        ) from None


@cache
def _steps() -> dict[str, list[int]]:
    return dict(json.loads(DEALS.read_text(encoding="utf-8")))

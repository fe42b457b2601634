"""`sol.progress`: what the record says about the learner."""

from collections import Counter
from datetime import date
from html import escape
from typing import Any

from ..game.catalog import GAMES
from ..practice.games import PlayedGame, games_of
from ..practice.record import record
from ..practice.rivals import Rivals, comparable, players_of
from ..practice.schedule import Schedule
from ..practice.standing import Theme, streak_of, themes_of
from ..practice.task_bank import BANKED
from ..surveys.intervals import paired, wilson
from ..wording.grid import StillWords
from ..wording.words import counted, listed
from .activity import Screen, Still
from .controls import Control, button, link
from .record_menu import WithRecordMenu

_PAUSE_MS = 30  # Between two games of the kit's players, so that the page stays quick.
_PLAYERS = {"random": "Random moves", "greedy": "Greedy player", "expert": "Expert player"}


def progress() -> "Progress":
    """Your games, your rate beside the kit's players, your themes and your streak."""
    return Progress()


class Progress(WithRecordMenu):
    goal = "Your progress"

    def __init__(self) -> None:
        super().__init__()
        self._rivals = Rivals()
        self._look()

    def screen(self) -> Screen:
        return super().screen() | {"tiles": self._tiles, "sheets": self._sheets()}

    def picture(self) -> Still:
        """The figures so far, as words and tables."""
        if not record().attempts():
            words = "Your games, your themes and your streak will show here."
            return StillWords(words, f"<p>{words}</p>")
        text = [f"{label}: {value}" for value, label in self._tiles]
        html = [f"<p>{escape('. '.join(text))}.</p>"]
        for sheet in self._sheets():
            rows = [sheet["heading"], *sheet["rows"]]
            text += ["", sheet["caption"], *map(" | ".join, rows), sheet["note"]]
            cells = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
            table = "".join(f"<tr>{row}</tr>" for row in cells)
            html += [f"<h4>{escape(sheet['caption'])}</h4><table>{table}</table>"]
            html += [f"<p>{escape(sheet['note'])}</p>"]
        return StillWords("\n".join(text), "".join(html))

    def __repr__(self) -> str:
        while self._waiting:
            self._play_one()
        return self.picture().text

    def _own_controls(self) -> list[Control]:
        is_paused = self._waiting and not self._next and not self._once.get("busy")
        return [
            link("practice", "Practice", "practice.ipynb"),
            link("daily", "Daily deal", "daily.ipynb"),
            *([button("compare", "Go on comparing", self._look)] if is_paused else []),
        ]

    def _read_record(self) -> str:
        attempts = record().attempts()
        self._games, self._themes = games_of(attempts), themes_of(attempts)
        self._compared = comparable(self._games)
        self._waiting = [
            (player, game)
            for name, games in self._compared.items()
            for game in games
            for player in players_of(name)
            if self._rivals.result(player, game) is None
        ]
        # They are taken from the end, and the slow expert should come last.
        self._waiting.sort(key=lambda each: each[0] != "expert")
        self._schedules = {GAMES[game].name: Schedule(game, attempts) for game in BANKED}
        streak = streak_of(attempts, date.today())
        solved = {each.what for each in attempts if (each.kind, each.result) == ("task", "solved")}
        drills = sum((each.kind, each.result) == ("drill", "solved") for each in attempts)
        self._tiles = [
            (counted(streak.days, "day"), "Streak"),
            (counted(streak.longest, "day"), "Longest streak"),
            (f"{len(solved) + drills:,}", "Tasks solved"),
            (f"{len(self._games):,}", "Games played"),
        ]
        if not attempts:
            return "Nothing is here yet. Solve a task, or finish a game."
        if streak.has_today:
            return "Today counts toward your streak. Come back tomorrow to make it longer."
        return f"One task or game today {'keeps your' if streak.days else 'starts a new'} streak."

    def _look(self, news: str = "", **once: Any) -> None:
        super()._look(news, **once)
        self._go_on(**once)

    def _go_on(self, **once: Any) -> None:
        """The kit's players play one deal at each tick, and the tables fill in as they go."""

        def play_one() -> None:
            self._repeat(busy=True)
            self._play_one()
            if self._waiting:
                return self._go_on()
            self._repeat()

        if self._waiting:
            self._say(
                self._status, self._tone, then=play_one, pause_ms=_PAUSE_MS, busy=True, **once
            )

    def _play_one(self) -> None:
        if self._waiting:
            self._rivals.play(*self._waiting[-1])
            self._waiting.pop()  # Only now, since a slow game can be stopped.

    def _sheets(self) -> list[Screen]:
        sheets = [_games_sheet(self._games)] if self._games else []
        sheets += [
            _rates_sheet(name, games, self._rivals) for name, games in self._compared.items()
        ]
        return sheets + ([_themes_sheet(self._themes, self._schedules)] if self._themes else [])


def _games_sheet(games: list[PlayedGame]) -> Screen:
    played = Counter(game.name for game in games)
    outcomes = Counter((game.name, game.outcome) for game in games)
    return {
        "caption": "Your games",
        "heading": ["Game", "Played", "Won without help", "Won with help"],
        "rows": [
            [
                name,
                *(
                    f"{each:,}"
                    for each in (count, outcomes[name, "won"], outcomes[name, "won otherwise"])
                ),
            ]
            for name, count in played.most_common()
        ],
        "note": "Each deal counts once. Help is advice, a peek, or a second try after a dead end.",
    }


def _rates_sheet(name: str, games: list[PlayedGame], rivals: Rivals) -> Screen:
    wins: dict[str, list[bool | None]] = {"You": [game.outcome == "won" for game in games]}
    for player in players_of(name):
        wins[_PLAYERS[player]] = [rivals.result(player, game) for game in games]
    rows, bars = [], list[dict[str, float] | None]()
    for who, results in wins.items():
        won, interval = results.count(True), wilson(results.count(True), len(games))
        if left := results.count(None):
            rows.append([who, "…", f"{counted(left, 'deal')} to play"])
            bars.append(None)
        else:
            rate = f"{won / len(games):.0%} ({interval.low:.0%} to {interval.high:.0%})"
            rows.append([who, f"{won:,}", rate])
            bars.append({"at": won / len(games), "low": interval.low, "high": interval.high})
    (_, yours), *_, (best, theirs) = wins.items()
    verdict = "" if None in theirs else _verdict(yours, theirs, best.lower())
    terms = "A dot is a rate, and its gray band the interval. "
    terms += "Games with help are left out. The kit's players do not peek, and have no Undo."
    return {
        "caption": f"{name}: you and the kit, on the same {counted(len(games), 'deal')}",
        "heading": ["Player", "Won", "Rate (95% interval)"],
        "rows": rows,
        "bars": bars,
        "note": f"{verdict} {terms}".strip(),
    }


def _verdict(yours: list[bool | None], theirs: list[bool | None], rival: str) -> str:
    pairs = Counter(zip(yours, theirs, strict=True))
    low, high = paired(pairs[True, False], pairs[False, True], len(yours))
    if low > 0 or high < 0:
        return f"You win clearly {'more' if low > 0 else 'less'} often than the {rival}."
    return f"These deals are too few to tell you apart from the {rival}."


def _themes_sheet(themes: list[Theme], schedules: dict[str, Schedule]) -> Screen:
    levels = [f"{each.level} in {name}" for name, each in schedules.items() if each.first_tries]
    return {
        "caption": f"Practice: you are at level {listed(levels)}",
        "heading": ["Theme", "Right at the first try"],
        "rows": [
            [each.title, f"{each.right} of {each.tried}" + (each.verdict and f", {each.verdict}")]
            for each in themes
        ],
        "bars": [{"at": each.rate} for each in themes],
        "note": "A theme is called strong or weak once it clearly differs from your others. "
        "To train one, open Choose in Practice.",
    }

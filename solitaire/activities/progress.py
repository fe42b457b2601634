"""`sol.progress`: what the record says about the learner."""

from collections import Counter
from datetime import date
from html import escape

from ..coach.faults import KINDS
from ..game.catalog import GAMES, NAMED
from ..practice.course import next_lesson
from ..practice.games import PlayedGame, games_of, names_of
from ..practice.learners import learners, store
from ..practice.own_mistakes import STEPS, kinds_made
from ..practice.progress import (
    Theme,
    comparable,
    keep_rival_result,
    play_rival,
    rival_results,
    rivals_in,
    streak_of,
    themes_of,
)
from ..practice.schedule import Schedule
from ..practice.task_bank import BANKED
from ..practice.tasks import solved_tasks
from ..surveys.intervals import paired, wilson
from ..wording.grid import Bar, Grid, StillWords
from ..wording.words import counted, listed
from .controls import Control, button, link
from .loop import SOON, Job, Loop, Status
from .protocol import Parts
from .record_menu import record_menu

_PLAYERS = {"random": "Random moves", "greedy": "Greedy player", "expert": "Expert player"}


def progress() -> "Progress":
    """Your games, your rate beside the kit's players, your themes and your streak."""
    return Progress()


class Progress:
    def __init__(self) -> None:
        self.loop, self.hands_in_all = Loop(self), False
        self.look()

    def look(self, news: str = "") -> None:
        attempts = store().attempts()
        self._games, self._themes = games_of(attempts), themes_of(attempts)
        self._faults = kinds_made()
        self._compared = comparable(self._games)
        self._schedules = {GAMES[game].name: Schedule(game, attempts) for game in BANKED}
        streak = streak_of(attempts, date.today())
        solved = solved_tasks()
        drills = sum((each.kind, each.result) == ("drill", "solved") for each in attempts)
        self._tiles = [
            (counted(streak.days, "day"), "Streak"),
            (counted(streak.longest, "day"), "Longest streak"),
            (f"{len(solved) + drills:,}", "Tasks solved"),
            (f"{len(self._games):,}", "Games played"),
        ]
        words = f"One task or game today {'keeps your' if streak.days else 'starts a new'} streak."
        if streak.has_today:
            words = "Today counts toward your streak. Come back tomorrow to make it longer."
        elif not attempts:
            words = "Nothing is here yet. Press Start here, and learn the rule in three moves."
        self._is_empty, self._lesson = not attempts, next_lesson()

        self._waiting = []
        for key, games in self._compared.items():
            for player in rivals_in(key):
                known = rival_results(player, key)
                self._waiting += [(player, key, g.deal) for g in games if g.deal not in known]
        self._waiting.sort(key=lambda each: each[0] == "expert")  # It is the slowest by far.
        self.loop.work(self._compare() if self._waiting else None, is_long=True)
        self.loop.say(Status(words, news=news), *self._sheets())

    def _compare(self) -> Job:
        """The kit's players play one deal at each tick, and the tables fill in as they go."""
        while self._waiting:
            with self.loop.thinking(""):
                result = play_rival(*self._waiting[0])
            if store().about(*self._waiting[0][1:]):  # Or the record was erased meanwhile.
                keep_rival_result(*self._waiting[0], result)
            del self._waiting[0]
            self.loop.sheets = self._sheets()
            yield SOON if self._waiting else 0

    def controls(self) -> list[Control]:
        is_stopped = self._waiting and not self.loop.has_work
        label = "Start here" if self._is_empty else "Next lesson"
        daily = (
            link("practice", "Practice", "practice.ipynb"),
            link("daily", "Daily deal", "daily.ipynb"),
        )
        return [
            *([link("lesson", label, self._lesson.file)] if self._lesson else []),
            *(() if self._is_empty else daily),
            *(
                link("treat", "Learn from your mistakes", STEPS[kind])
                for kind, _ in self._faults[:1]
            ),
            *([button("compare", "Go on comparing", self.look)] if is_stopped else []),
            record_menu(self),
        ]

    def parts(self) -> Parts:
        heading = f"Progress of {name}" if (name := learners().name) else "Your progress"
        return {"heading": heading, "tiles": [] if self._is_empty else self._tiles}

    def still(self) -> StillWords:
        """The figures so far, as words and tables."""
        if not store().attempts():
            words = "Your games, your themes and your streak will show here."
            return StillWords.of(words)
        tiles, sheets = [f"{label}: {value}" for value, label in self._tiles], self.loop.sheets
        html = f"<p>{escape('. '.join(tiles))}.</p>" + "".join(each.to_html() for each in sheets)
        return StillWords("\n\n".join(["\n".join(tiles), *map(repr, sheets)]), html)

    def catch_up(self, is_idle: bool) -> bool:
        if is_idle:
            self.look(self.loop.status.news)
        return False

    def _sheets(self) -> list[Grid]:
        names = names_of(self._games)
        at_random = [game for game in self._games if game.dealt == "random"]
        chosen = [game for game in self._games if game.dealt != "random"]
        sheets = [
            _faults_sheet(self._faults),
            _games_sheet("Random deals", at_random, names, _COUNTING),
            *(_rates_sheet(key, games) for key, games in self._compared.items()),
            _games_sheet("Daily and chosen deals", chosen, names, _CHOSEN),
            _themes_sheet(self._themes, self._schedules),
        ]
        return [sheet for sheet in sheets if sheet.rows]


_COUNTING = (
    "A deal counts from its first move, even if you leave it. "
    '"Won otherwise" is with help, or at a second try.'
)
_CHOSEN = "Many of these were picked because they can be won, so they stay out of your rate."


def _games_sheet(caption: str, games: list[PlayedGame], names: dict[str, str], note: str) -> Grid:
    outcomes = Counter((game.game, game.outcome) for game in games)
    rows = tuple(
        (
            names[key],
            *(f"{n:,}" for n in (count, outcomes[key, "won"], outcomes[key, "won otherwise"])),
        )
        for key, count in Counter(game.game for game in games).most_common()
    )
    return Grid(("Game", "Played", "Won without help", "Won otherwise"), rows, caption, note)


def _rates_sheet(key: str, games: list[PlayedGame]) -> Grid:
    results = {"You": ["won" if game.outcome == "won" else "lost" for game in games]}
    for player in rivals_in(key):
        known = rival_results(player, key)
        results[_PLAYERS[player]] = [known.get(game.deal, "") for game in games]
    rows, bars = [], list[Bar | None]()
    for who, each in results.items():
        won, (low, high) = each.count("won"), wilson(each.count("won"), len(games))
        if left := each.count(""):
            rows.append((who, "…", f"{counted(left, 'deal')} to play"))
            bars.append(None)
        else:
            rows.append((who, f"{won:,}", f"{won / len(games):.0%} ({low:.0%} to {high:.0%})"))
            bars.append(Bar(won / len(games), (low, high)))
    (_, yours), *_, (best, theirs) = results.items()
    verdict = "" if "" in theirs else _verdict(yours, theirs, best.lower())
    note = (
        f"{verdict} A dot is a rate. The true rate very likely lies in its gray band, which "
        "narrows as you play more. Only wins with no help count. The computer's players do not "
        "peek, and have no Undo."
    )
    caption = f"{NAMED[key].name}: you and the computer, on the same {counted(len(games), 'deal')}"
    heading = "Player", "Won", "Rate (95% interval)"
    return Grid(heading, tuple(rows), caption, note.strip(), tuple(bars))


def _verdict(yours: list[str], theirs: list[str], rival: str) -> str:
    pairs = Counter(zip(yours, theirs, strict=True))
    low, high = paired(pairs["won", "lost"], pairs["lost", "won"], len(yours))
    if low > 0 or high < 0:
        return f"You win clearly {'more' if low > 0 else 'less'} often than the {rival}."
    return f"These deals are too few to tell you apart from the {rival}."


def _faults_sheet(faults: list[tuple[str, int]]) -> Grid:
    total = sum(count for _, count in faults)
    most = f"Your commonest is this: {KINDS[faults[0][0]].lower()}. " if faults else ""
    return Grid(
        ("Mistake", "Times"),
        tuple((KINDS[kind], f"{count:,}") for kind, count in faults),
        "Mistakes in the games that you reviewed",
        f"{most}Learn from your mistakes opens the step that treats it. The clear ones come back "
        "in Practice.",
        tuple(Bar(count / total) for _, count in faults),
    )


def _themes_sheet(themes: list[Theme], schedules: dict[str, Schedule]) -> Grid:
    levels = [f"{each.level} in {name}" for name, each in schedules.items() if each.first_tries]
    return Grid(
        ("Theme", "Right at the first try"),
        tuple(
            (each.title, f"{each.right} of {each.tried}" + (each.verdict and f", {each.verdict}"))
            for each in themes
        ),
        f"Practice: you are at level {listed(levels)}",
        "A theme is called strong or weak once it clearly differs from your others. "
        "To train one, open Choose in Practice.",
        tuple(Bar(each.rate) for each in themes),
    )

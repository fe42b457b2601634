"""The activities of one web page. This runs on Pyodide, and web/site/worker.js is its other end."""

import ast
import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from ..activities.board.board import Board, first_dealt
from ..activities.board.daily import Daily
from ..activities.board.menus import FreePlay
from ..activities.board.play import Play
from ..activities.board.real_table import RealTable
from ..activities.board.workshop import Workshop
from ..activities.loop import Activity
from ..activities.protocol import Screen
from ..activities.tasks.trainer import Trainer, train
from ..core.errors import SolitaireError
from ..game.catalog import NAMED
from ..game.history import Game
from ..game.links import read_game, read_link, write_link
from ..practice.contents import lessons
from ..practice.course import keep_place, next_lesson, places
from ..practice.learners import FIRST, Learners, learners, store, use_learners
from ..practice.sets import set_from_code
from ..practice.task_bank import bank_key
from ..practice.tasks import solved_tasks
from ..practice.your_games import unfinished


class Browser:
    """Every learner's files, in memory. The worker keeps them in step with the database."""

    def __init__(self) -> None:
        self.folders: dict[str, dict[str, str]] = defaultdict(dict)
        self.changes: dict[str, str | None] = {}  # By path. None is a deletion.
        self.is_erased = False


class BrowserFolder:
    def __init__(self, browser: Browser, name: str) -> None:
        self._browser, self._name, self._files = browser, name, browser.folders[name]

    def names(self) -> Iterable[str]:
        return self._files

    def read(self, name: str) -> str:
        return self._files[name]

    def write(self, name: str, text: str) -> None:
        self._files[name] = self._browser.changes[f"{self._name}/{name}"] = text

    def delete(self, name: str) -> None:
        self._files.pop(name, None)
        self._browser.changes[f"{self._name}/{name}"] = None

    def erase(self) -> None:
        for name in list(self._files):
            self.delete(name)
        self._browser.is_erased = True


class Host:
    def __init__(
        self, address: str, post: Callable[[str, bool], object], on_busy: Callable[[bool], object]
    ) -> None:
        """`address` is the site's. `post` takes each screen, and whether it is urgent."""
        self._address, self._post, self._on_busy = address, post, on_busy
        self._tables: dict[int, list[Activity]] = {}
        self._browser = Browser()
        use_learners(Learners(partial(BrowserFolder, self._browser)))

    # The store

    def take_changes(self, changes: str) -> None:
        """What other tabs, or earlier visits, wrote and deleted."""
        for path, text in json.loads(changes).items():
            folder, _, name = path.partition("/")
            if text is None:
                self._browser.folders[folder].pop(name, None)
            else:
                self._browser.folders[folder][name] = text

    def give_changes(self) -> str:
        browser = self._browser
        changes = {"files": browser.changes, "isErased": browser.is_erased}
        browser.changes, browser.is_erased = {}, False
        return json.dumps(changes)

    def take_over(self, files: str) -> None:
        """Take in what version 0.1.0 stored in this browser, as pairs of a name and a text."""
        from ..practice.migration import as_record

        for name, text in json.loads(files):
            with suppress(SolitaireError):  # It stays where it was.
                learners().store_of(FIRST).take_in(as_record(name, text.encode()))

    def progress(self) -> str:
        """What the map of the course and a lesson's dots show. web/site/course.js reads it."""
        solved, left_at, ahead = solved_tasks(), places(), next_lesson()
        rows = {
            lesson.file: {
                "solved": [task for task in lesson.tasks if task in solved],
                "total": len(lesson.tasks),
                "isNext": lesson == ahead,
                "place": left_at.get(lesson.file, ""),
            }
            for lesson in lessons()
        }
        everyone = learners()
        learner = {"key": everyone.current, "name": everyone.name}
        return json.dumps({**rows, "learner": learner})

    keep_place = staticmethod(keep_place)

    # The tables

    def open(self, table: int, source: str, fit: str, link: str | None, memo: str) -> str:
        """Set a table up, and post its first screens. Returns what is wrong with `link`.

        `fit` is a "fit" message. Only a page's main table has a link. `memo` is what this tab
        noted about it before a reload.
        """
        activity, problem = _run_cells(source), ""
        if link is not None:
            try:
                activity = _follow(link, memo, activity)
            except SolitaireError as error:
                activity, problem = (
                    _follow("", "", activity),
                    f"This link cannot be opened. {error}",
                )
        elif isinstance(activity, Board | RealTable):
            activity.resume()
        self.set_up(table, activity, json.loads(fit))
        return problem

    def set_up(self, table: int, activity: Activity, fit: dict[str, Any] | None = None) -> None:
        self._tables[table] = parts_of(activity)
        for each in self._tables[table]:
            loop = each.loop
            loop.site, loop.on_busy = self._address, self._on_busy
            if fit and loop.cards.table:
                loop.cards.fit(fit)
            if isinstance(each, RealTable):
                loop.finish()  # With its advice, so that the table has its full height.
            loop.on_screen = partial(self._show, each)
            loop.update()

    def handle(self, table: int, part: int, message: str) -> None:
        if table in self._tables:  # Or its cell has run again since.
            self._tables[table][part].loop.handle(json.loads(message))

    def _show(self, activity: Activity, screen: Screen) -> None:
        """Two cells may show the same activity."""
        ending, memo = _bookmark(activity)
        for table, parts in self._tables.items():
            if activity in parts:
                news = {"table": table, "part": parts.index(activity), "screen": screen}
                news |= {"ending": ending, "memo": memo}
                self._post(json.dumps(news, separators=(",", ":")), screen["is_busy"])


def parts_of(activity: Activity) -> list[Activity]:
    return [activity, activity.board] if isinstance(activity, Workshop) else [activity]


def _run_cells(source: str) -> Activity:
    """The activity that the last line gives. `source` is a lesson's own, and never a link's."""
    *steps, last = ast.parse(source).body
    names: dict[str, Any] = {}
    exec(compile(ast.Module(steps, []), "<lesson>", "exec"), names)
    activity: Activity = eval(ast.unparse(last), names).activity
    return activity


def _follow(link: str, memo: str, usual: Activity) -> Activity:
    """A page's activity as its address asks for it."""
    if isinstance(usual, Trainer):
        if link.startswith("set="):
            # After a reload the same learner goes on. Anyone else may have followed the link.
            usual.open_set(set_from_code(link), asks_who=memo != learners().current)
        elif link == "assignment":
            usual.go_on_with_set()
        elif (game := read_game(link)) and bank_key(game) != usual.bank.game:
            return train(game)
    elif isinstance(usual, Board) and isinstance(usual.occasion, Daily):
        usual.occasion.choose_game(read_game(link) or usual.occasion.key)
    elif isinstance(usual, RealTable):
        usual.resume()
    elif isinstance(usual, Board):
        return _linked_board(link, memo, usual)
    return usual


def _linked_board(link: str, memo: str, usual: Board) -> Board:
    """This tab's own game, or else the link's, or else the last one that was played here."""
    asked, (how, _, key) = read_link(link), memo.partition(" ")
    played_here = [each for each in store().kept("game") if each.value.get("page") == "play"]
    own = next(iter(store().kept("game", key)), None)
    kept = own or (None if asked else unfinished(played_here))
    if not asked and not kept:  # Only a newcomer gets the page's own deal.
        chosen = store().setting("game").get("key")
        asked = NAMED.get(chosen or "") or (usual.rules if played_here else None)
    board = usual
    if isinstance(asked, Game):
        dealt_as = "random" if how == "random" else "chosen"
        board = Board(Play(asked, dealt_as, is_aided=bool(asked.turns)), FreePlay)
    elif asked:
        board = Board(first_dealt(asked), FreePlay)
    board.page = "play"
    if kept:
        with suppress(SolitaireError):  # Then the deal simply starts again.
            board.reopen(kept)
    board.resume()
    return board


def _bookmark(activity: Activity) -> tuple[str | None, str]:
    """What the address should end in, and a memo, so that a reload comes back to the same table."""
    if isinstance(activity, Trainer):
        puzzles = activity.puzzles
        if not puzzles:
            return f"?game={activity.bank.game}", ""
        return f"#set={puzzles.code}", "" if activity.is_asking else learners().current
    if not isinstance(activity, Board):
        return None, ""
    if isinstance(activity.occasion, Daily):
        return f"?game={activity.occasion.key}", ""
    own = activity.own
    return (
        f"?{write_link(own.game, with_moves=not own.kept)}",
        f"{own.dealt} {own.kept.key if own.kept else ''}",
    )

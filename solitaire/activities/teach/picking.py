"""Picking things for a set: a lesson of the unit, tasks, steps, deals and simulations."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import partial

from ...core.errors import SolitaireError
from ...game.catalog import CATALOG, GAMES
from ...game.position import deal
from ...game.view import view_of
from ...notation.move_text import read_deal_number
from ...players.difficulty import LEVELS as DEAL_LEVELS
from ...players.difficulty import deal_of_level, warm_up_rating
from ...practice import draft
from ...practice.contents import lessons, steps_of
from ...practice.items import EVENTS, Deals, LessonStep, Simulation
from ...practice.set_text import AnyPuzzle
from ...practice.sets import UNIT, PuzzleSet, unit_lesson
from ...practice.task_bank import BANKED, LEVELS, entries, themes_in
from ...scene.geometry import scene_of
from ...solver.solving import decide
from ...wording.words import counted
from ..board.board import any_number
from ..controls import Control, button, entry, text
from ..loop import Loop, Status
from ..protocol import Details
from .form import Form
from .writing import Writing

_A_PAGE = 12  # Tasks.
_UNIT = {
    1: "Students learn the rule, guess how often they will win, and play five games each.",
    2: "They work out two chances, test them on 1,000 deals, and simulate one too hard to count.",
    3: "They weigh chances on the table, and learn to judge a choice apart from its result.",
}
_WHICH_DEALS = {
    **{level: f"One {level} deal, which can be won" for level in DEAL_LEVELS},
    "lost": "One deal that cannot be won",
    "number": "One deal, by its number",
    "random": "Random deals, different for each student",
}


def picture_of(puzzle: AnyPuzzle) -> Details:
    table = puzzle.position
    return {"scene": asdict(scene_of(view_of(table)))} if table else {}


class Picking:
    def __init__(self, loop: Loop, replace: Callable[[PuzzleSet], None]) -> None:
        self._loop, self._replace, self._page = loop, replace, 0
        self._form = Form(on_change=self._to_first_page)
        writing = Writing(loop, self.add)
        self._sources: Mapping[str, Callable[[], tuple[list[Control], list[Control]]]] = {
            "A ready lesson": self._unit,
            "Tasks from the bank": self._bank,
            "A question": writing.question,
            "A position from your own game": writing.position,
            "Steps of the lessons": self._steps,
            "Deals to play": self._deals,
            "A simulation": self._simulations,
        }

    def entries(self) -> list[Control]:
        source = self._form.choice("source", "Add", {each: each for each in self._sources})
        filters, found = self._sources[self._form["source"]]()
        return [entry("filters", "", source, *filters, is_wide=True), *found]

    def add(self, puzzle: AnyPuzzle) -> None:
        draft.add(puzzle)
        self._loop.say(Status(f"Added. Your set has {counted(len(draft.ids()), 'task')}."))

    def _to_first_page(self) -> None:
        self._page = 0

    def _offer(self, at: int, puzzle: AnyPuzzle, label: str, about: str = "") -> Control:
        if puzzle.id in draft.ids():
            act = button(f"add {at}", "✓ Added", partial(draft.remove, puzzle.id), pressed=True)
        else:
            act = button(f"add {at}", "Add", partial(self.add, puzzle))
        details: Details = {"about": about}
        return entry(f"found {at}", label, act, **(details | picture_of(puzzle)))

    def _unit(self) -> tuple[list[Control], list[Control]]:
        return [], [
            entry(
                f"unit {number}",
                f"Lesson {number}: {unit_lesson(number).title}",
                button(
                    f"use {number}",
                    f"Use lesson {number}",
                    partial(self._replace, unit_lesson(number)),
                    look="primary",
                ),
                about=f"{_UNIT[number]} 45 minutes.",
            )
            for number in UNIT
        ]

    def _bank(self) -> tuple[list[Control], list[Control]]:
        form, order = self._form, sorted(BANKED, key=lambda key: key != "yukon")
        filters = [form.choice("game", "Game", {key: GAMES[key].name for key in order})]
        themes = {"": "Any"} | {each: each for each in themes_in(form["game"])}
        levels = {0: "Any"} | {each: str(each) for each in LEVELS}
        filters += [form.choice("theme", "Theme", themes), form.choice("level", "Level", levels)]
        found = [
            each
            for each in entries(form["game"]).values()
            if form["theme"] in ("", each.theme) and form["level"] in (0, each.level)
        ]
        first = self._page * _A_PAGE
        shown = found[first : first + _A_PAGE]
        offers = [
            self._offer(at, each.task, f"Level {each.level}: {each.theme}", each.task.why)
            for at, each in enumerate(shown)
        ]
        pages = entry(
            "pages",
            f"{first + 1} to {first + len(shown)} of {len(found)}" if found else "There are none.",
            button("earlier", "Previous", partial(self._turn, -1), disabled=not first),
            button("later", "More", partial(self._turn, 1), disabled=not found[first + _A_PAGE :]),
            is_wide=True,
        )
        return filters, [*offers, pages]

    def _turn(self, pages: int) -> None:
        self._page = max(0, self._page + pages)

    def _steps(self) -> tuple[list[Control], list[Control]]:
        taught = {each.file: each for each in lessons() if each.steps}
        titles = {file: lesson.title for file, lesson in taught.items()}
        which = self._form.choice("lesson", "Lesson", titles)
        lesson = taught[self._form["lesson"]]
        offers = []
        for at, step in enumerate(steps_of(lesson)):
            about = lesson.tasks.get(step.task, "To read or to watch.")
            about = about.rpartition(f"{step.title}: ")[2]
            offers.append(self._offer(at, LessonStep(step), step.title, about))
        return [which], offers

    def _game(self) -> Control:
        return self._form.choice("rules", "Game", {key: it.name for key, it in CATALOG.items()})

    def _deals(self) -> tuple[list[Control], list[Control]]:
        form = self._form
        filters, more = [self._game(), form.choice("which", "Deals", _WHICH_DEALS)], []
        if form["which"] == "random":
            more = [form.choice("games", "How many", {n: str(n) for n in (5, 1, 2, 3, 10, 20)})]
        if form["which"] == "number":
            return [*filters, text("number", "Number", self._add_number, submit="Add")], []
        return [*filters, *more, button("add deal", "Add", self._add_deals, look="primary")], []

    def _add_number(self, typed: str) -> None:
        self.add(Deals(CATALOG[self._form["rules"]], read_deal_number(typed)))

    def _add_deals(self) -> None:
        rules, which = CATALOG[self._form["rules"]], self._form["which"]
        if which == "random":
            return self.add(Deals(rules, None, self._form["games"]))
        numbers = range(first := any_number(), first + 100_000)
        with self._loop.thinking() as say:
            warm_up_rating(rules, say)
            # A deal that is lost at once would be no game to play.
            tries = ((number, decide(deal(rules, number), 20_000)) for number in numbers[:300])
            lost = (number for number, (verdict, seen) in tries if verdict == "lost" and seen > 30)
            number = next(lost, None) if which == "lost" else deal_of_level(rules, which, numbers)
        if not number:
            raise SolitaireError(f"A short search found no {which} deal of {rules.name}.")
        self.add(Deals(rules, number))

    def _simulations(self) -> tuple[list[Control], list[Control]]:
        which = self._game()
        rules = CATALOG[self._form["rules"]]
        found = [Simulation(rules, event) for event in EVENTS]
        return [which], [self._offer(at, each, each.question) for at, each in enumerate(found)]

"""`sol.teach`: all that a teacher does, with no code."""

import json
from dataclasses import asdict
from functools import partial

from ...classroom.printing import printed
from ...core.errors import SolitaireError
from ...notation.addresses import read_site
from ...practice import draft
from ...practice.learners import store
from ...practice.sets import PuzzleSet, heading_of
from ...wording.grid import StillWords
from ...wording.names import file_name
from ...wording.words import counted
from ..controls import Control, button, check, entry, text, upload
from ..loop import Loop, Status
from ..protocol import Parts
from .picking import Picking, picture_of
from .reporting import Reporting

_MOST_IN_A_QR_CODE = 2_900  # Letters. The densest code holds 2,953.
_TABS = {
    "Pick": "Choose what your class will do.",
    "Arrange": "Give your set a title, and put it in order.",
    "Hand out": "Students need only the link. It holds the whole set, with its answers.",
    "Report": "Drop in the files that your class handed in. Nothing leaves this computer.",
}


def teach() -> "Teach":
    """Make a set for a class, hand it out as a link or on paper, and see the class's work."""
    return Teach()


class Teach:
    def __init__(self) -> None:
        self.loop = Loop(self)
        self._picking, self._reporting = Picking(self.loop, self._replace), Reporting(self.loop)
        self._has_key = True
        self._replaced: PuzzleSet | None = None  # So that a slip of the hand loses no work.
        self._open("Pick")

    def _open(self, tab: str, news: str = "") -> None:
        self._tab = tab
        sheets = self._reporting.sheets if tab == "Report" else ()
        self.loop.say(Status(_TABS[tab], news=news), *sheets)

    def controls(self) -> list[Control]:
        count = len(draft.ids())
        tabs = [
            button(
                tab,
                f"{tab} ({count})" if tab == "Arrange" else tab,
                partial(self._open, tab),
                pressed=tab == self._tab,
            )
            for tab in _TABS
        ]
        show = {
            "Pick": self._picking.entries,
            "Arrange": self._arranging,
            "Hand out": self._handing_out,
            "Report": self._reporting.entries,
        }
        return tabs + show[self._tab]()

    def parts(self) -> Parts:
        parts: Parts = {"layout": "page"}
        if self._tab == "Report" and (chart := self._reporting.chart):
            parts["picture"] = asdict(chart.drawing), chart.text
        return parts

    def still(self) -> StillWords:
        return StillWords.of("Pick tasks, arrange them, hand them out, and read the report.")

    def catch_up(self, is_idle: bool) -> bool:
        return False

    # Arranging

    def _replace(self, new: PuzzleSet) -> None:
        self._replaced = draft.as_set() if draft.ids() else self._replaced
        draft.replace_with(new)
        self._open("Arrange", f"Your set is now {new.title or 'this'}." if new else "It is empty.")

    def _arranging(self) -> list[Control]:
        puzzles, before = draft.puzzles(), self._replaced
        back = before and button("back", "Bring the last set back", partial(self._replace, before))
        top = entry(
            "set",
            "" if puzzles else "Your set is empty. Add to it under Pick.",
            text("title", "Title", draft.rename, value=draft.title(), live=True),
            upload("open", "Open a set's file…", lambda it: self._replace(PuzzleSet.from_text(it))),
            button("empty", "Empty it", lambda: self._replace(PuzzleSet(())), disabled=not puzzles),
            *([back] if back else []),
            is_wide=True,
        )
        entries = [
            entry(
                f"item {at}",
                f"{at}. {heading_of(each)}",
                button(f"up {at}", "Earlier", partial(draft.move, each.id, -1), disabled=at == 1),
                button(
                    f"down {at}",
                    "Later",
                    partial(draft.move, each.id, 1),
                    disabled=at == len(puzzles),
                ),
                button(f"remove {at}", "Take out", partial(draft.remove, each.id)),
                **picture_of(each),
            )
            for at, each in enumerate(puzzles, 1)
        ]
        return [top, *entries]

    # Handing out

    def _handing_out(self) -> list[Control]:
        if not (count := len(draft.ids())):
            return [entry("none", "Your set is empty. Add to it under Pick.", is_wide=True)]
        loop, address = self.loop, store().setting("site").get("address", "")
        done = "Hand out this link. It asks each student for a name."
        where = text("site", "Your site's address", _keep_site, value=address, live=True)
        return [
            entry(
                "link",
                f"{draft.title() or 'Your set'}: {counted(count, 'task')}",
                *([] if loop.site else [where]),
                button("qr", "Show a QR code", self._show_code, look="primary"),
                button("copy", "Copy the link", lambda: loop.hand_over(self._link(), done)),
                about="Project the code, or post the link where your class will find it.",
                is_wide=True,
            ),
            entry(
                "paper",
                "On paper",
                button("print", "Print the worksheet", self._print),
                check("key", "With its answer key", self._has_key, self._choose_key),
                about="It needs no color. To keep it, choose Save as PDF when you print.",
                is_wide=True,
            ),
            entry(
                "file",
                "As a file",
                button("download", "Download the set", self._download),
                about="Keep it for next year. Students can also open it under Sets, in Practice.",
                is_wide=True,
            ),
        ]

    def _link(self) -> str:
        if not (site := self.loop.site or store().setting("site").get("address")):
            raise SolitaireError("First type the address of your copy of the kit's site.")
        return draft.as_set().link(read_site(site))

    def _show_code(self) -> None:
        if len((link := self._link()).encode()) > _MOST_IN_A_QR_CODE:
            raise SolitaireError("This set is too long for a QR code. Copy its link, or split it.")
        self.loop.hand_over_as("qr", link, draft.title())

    def _choose_key(self, is_wanted: bool) -> None:
        self._has_key = is_wanted

    def _print(self) -> None:
        puzzles = draft.as_set()
        paper = json.dumps(printed(puzzles.title, puzzles, self._has_key))
        self.loop.hand_over_as("paper", paper, "The worksheet has gone to your browser, to print.")

    def _download(self) -> None:
        name = file_name(draft.title().lower() or "set", ".toml")
        self.loop.hand_over(draft.as_set().to_text(), f"Your browser is saving {name}.", name)


def _keep_site(typed: str) -> None:
    store().set("site", {"address": typed[:2000]})

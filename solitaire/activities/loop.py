"""What every activity shares: a message comes in, and a screen goes out.

Both are plain data, so an activity runs alike in a notebook, in a web page and in a test.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol, cast

from ..core.errors import SolitaireError
from ..practice.learners import store
from ..wording.grid import Grid
from . import protocol
from .controls import Control, Dialog, Garbled
from .gestures import GESTURES, Cards
from .protocol import Event, Parts, Reply, Screen, Tone
from .stills import Frame, Still

SOON = 30  # Milliseconds. It lets the page draw, and lets a message from the player get in.

Job = Iterator[int]  # Work in steps. After each step it yields how long to wait for the next.


@dataclass(frozen=True)
class Status:
    """`protocol.Status` explains the parts."""

    words: str = ""
    tone: Tone = ""
    news: str = ""
    story: str = ""
    outlook: str = ""
    how_to: str = ""

    def __str__(self) -> str:
        return " ".join(
            filter(None, (self.news, self.story, self.words, self.outlook, self.how_to))
        )


class Activity(Protocol):
    loop: "Loop"

    def controls(self) -> list[Control]: ...

    def parts(self) -> Parts: ...

    def still(self) -> Still:
        """What a notebook stores in place of the live table."""

    def catch_up(self, is_idle: bool) -> bool:
        """Follow what happened elsewhere: in another tab, or overnight.

        It is called before each message, and when the table comes into sight (`is_idle`).
        If it returns True, the message is dropped, since it was meant for another table.
        """


class Loop:
    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self.cards = Cards()
        self.status = Status()
        self.sheets: Sequence[Grid] = ()
        self.dialog: Dialog | None = None
        self.errors: list[Exception] = []  # The kit's own faults, which a notebook would hide.

        # The host sets these.
        self.site = ""  # The site's address. A notebook has none.
        self.on_screen: Callable[[Screen], object] | None = None
        self.on_busy: Callable[[bool], object] = lambda _: None

        self._serial = 0
        self._shown: Screen | None = None
        self._events: list[Event] = []
        self._reply: Reply | None = None  # While a message is being answered.
        self._show: Job | None = None
        self._work: Job | None = None
        self._wait_ms = 0
        self._is_busy = self._is_long = self._is_showing = False

    # What an activity calls

    def say(self, status: Status, *sheets: Grid | None, events: Iterable[Event] = ()) -> None:
        """Change the words, and the sheets under the cards. That ends a show."""
        self.status, self.sheets = status, [sheet for sheet in sheets if sheet]
        self._events += events
        if not self._is_showing:
            self._show = None
        self.update()

    def update(self) -> None:
        """Send a screen. The answer to a message is sent once, when all of it is done."""
        if self._reply is None and not self._is_showing:
            self._send({})

    def show(self, steps: Job) -> None:
        """Play steps for the player to watch, until anything else is said."""
        self._show = steps
        self._step()
        self.update()

    def work(self, job: Job | None, is_long: bool = False) -> None:
        """Work between messages, in place of any earlier work. Long work has a Stop button."""
        self._work, self._is_long, self._wait_ms = job, is_long, SOON

    def finish(self) -> None:
        """Do the rest of the work now. That is for Python's calls: a page sends ticks instead."""
        if self._reply is None and self._work:
            job, self._work = self._work, None
            for _ in job:
                pass
            self.update()

    @property
    def has_show(self) -> bool:
        return self._show is not None

    @property
    def has_work(self) -> bool:
        return self._work is not None

    @contextmanager
    def thinking(self, words: str = "Thinking…") -> Iterator[Callable[[str], None]]:
        """Say at once that long work has begun, and let Stop end it. Gives a way to say more."""

        def say(words: str) -> None:
            self.status = Status(words) if words else self.status
            self._send({"working_on": (self._reply or {}).get("to", "")})

        self._is_busy = True
        try:
            say(words)
            self.on_busy(True)
            yield say
        finally:
            self.on_busy(False)
            self._is_busy = False

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Send one screen at the end of this, and none before."""
        listener, self.on_screen = self.on_screen, None
        try:
            yield
        finally:
            self.on_screen = listener
        self.update()

    def hand_over(self, text: str, done: str, name: str = "") -> None:
        """Give the player a file, or with no name, text to copy. Only then is `done` said."""
        if self._reply is not None:
            self._reply["file"] = {"name": name, "text": text, "done": done}

    def hand_over_as(self, form: Literal["paper", "qr"], text: str, done: str) -> None:
        """Have the page print a worksheet, or fill the screen with a link's QR code."""
        if self._reply is not None:
            self._reply["file"] = {"name": "", "text": text, "done": done, "shows_as": form}

    def frame(self, heading: str = "") -> Frame:
        """The cards and the words as they stand, for a picture."""
        assert self.cards.table
        caption = f"{heading}\n{replace(self.status, how_to='')}".strip()
        return Frame(self.cards.table, caption, self.cards.marks)

    # What a host calls

    def screen(self) -> Screen:
        activity, dialog = self._activity, self.dialog
        screen: dict[str, Any] = {
            "serial": self._serial,
            "status": dict(vars(self.status)),
            "events": [],
            "controls": [each.as_data() for each in activity.controls()],
            "dialog": dialog and _dialog(dialog),
            "table": self.cards.as_data(),
            "sheets": [as_sheet(grid) for grid in self.sheets],
            "warning": store().trouble,
            "tick_ms": self._wait_ms if self._show or self._work else 0,
            "is_busy": self._is_busy or bool(self._work and self._is_long),
            "reply": {},
        }
        return cast(Screen, screen | activity.parts())

    def handle(self, message: object) -> None:
        """Act on a message, and answer it, if only to say what went wrong."""
        asked = message if isinstance(message, dict) else {}
        do = asked.get("do")
        if do == "tick" and asked.get("serial") != self._serial:
            return  # A newer screen overtook it, or a second view sent it too.
        self._reply = reply = Reply(to=asked["id"]) if isinstance(asked.get("id"), str) else Reply()
        try:
            self._obey(asked)
        except Garbled:
            self.say(Status("The table did not understand that. Nothing has changed.", "bad"))
        except SolitaireError as error:
            self.say(Status(str(error), "bad"), *self.sheets)
            reply["is_refused"] = True
        except KeyboardInterrupt:
            self._stop()
        except Exception as error:
            self.errors.append(error)
            self.say(Status(f"Something went wrong: {type(error).__name__}: {error}", "bad"))
        self._reply = None
        if do != "look" or self.screen() != self._shown:
            self._send(reply)

    def _obey(self, message: dict[str, Any]) -> None:
        do, value = message.get("do"), message.get("value")
        if do == "tick":
            self._step()
        elif do == "stop":
            self._stop()
        elif do == "fit":
            self.cards.fit(message)
        elif self._activity.catch_up(is_idle=do == "look") or do == "look":
            pass
        elif do in GESTURES:
            self.dialog = None
            self.cards.read(message)
        elif do == "close":
            self.dialog = None
        else:
            controls = self._activity.controls() + list(self.dialog.controls if self.dialog else ())
            everything = (each for control in controls for each in (control, *control.items))
            if not (act := next((each.act for each in everything if each.name == do), None)):
                raise Garbled
            act(value)

    def _step(self) -> None:
        """One step of the show, if there is one, or else of the work."""
        if job := self._show:
            self._is_showing = True
            try:
                self._wait_ms = next(job, 0)
            finally:
                self._is_showing = False
            self._show = job if self._wait_ms else None
        elif (job := self._work) and not next(job, 0) and self._work is job:
            self._work = None
        self._wait_ms = self._wait_ms if self._show else SOON

    def _stop(self) -> None:
        self._work = None if self._is_long else self._work
        self.say(Status("Stopped."), *self.sheets)

    def _send(self, reply: Reply) -> None:
        self._serial += 1
        self.cards.note_screen(self._serial)
        events, self._events = self._events, []
        if self.on_screen:
            self._shown = self.screen()
            self.on_screen({**self._shown, "events": events, "reply": reply})


def _dialog(dialog: Dialog) -> protocol.Dialog:
    return {
        "title": dialog.title,
        "is_summary": dialog.is_summary,
        "sheets": [as_sheet(dialog.sheet)] if dialog.sheet else [],
        "controls": [each.as_data() for each in dialog.controls],
    }


def as_sheet(grid: Grid) -> protocol.Sheet:
    return {
        "caption": grid.caption,
        "heading": list(grid.heading),
        "rows": [list(row) for row in grid.rows],
        "bars": list(grid.bars),
        "note": grid.note,
        "has_code": grid.has_code,
    }

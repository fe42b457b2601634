"""What every activity shares: a message comes in, and a screen goes out.

Both are plain data, so an activity runs alike in a notebook, in a web page and in a test.
"""

import re
from collections.abc import Callable
from typing import Any, Protocol

from ..core.errors import SolitaireError
from ..notation.move_text import read_card
from ..practice.record import record
from ..practice.tasks import Task
from .controls import Control, Garbled, flattened

Screen = dict[str, Any]

_PAUSE_BEFORE_WORK_MS = 30  # Lets the page draw first.


class Still(Protocol):
    """What a notebook stores in place of a live activity: a picture, or some words."""

    @property
    def text(self) -> str: ...

    def _repr_mimebundle_(self) -> tuple[dict[str, Any], dict[str, Any]]: ...


class Activity:
    """A subclass lists its `controls`, and changes the screen with `_say`."""

    goal = ""  # A heading.
    task: Task | None = None  # If the learner's record follows it.

    def __init__(self) -> None:
        self.errors: list[Exception] = []  # The kit's own faults, which a notebook would hide.
        self.on_screen: Callable[[], object] = lambda: None  # The host hears of each new screen.
        self._serial = 0
        self._status = self._tone = ""
        self._once: Screen = {}  # Parts that belong to this screen only.
        self._next: Callable[[], object] | None = None  # What the next tick does.
        self._pause_ms = 0

    @property
    def status(self) -> str:
        """The words on the status line, once any work that they wait for is done."""
        while self._next and not self._pause_ms:
            self._tick()
        return self._status

    def controls(self) -> list[Control]:
        return []

    def picture(self) -> Still:
        raise NotImplementedError

    def screen(self) -> Screen:
        return {
            "serial": self._serial,
            "status": self._status,
            "spoken": re.sub(r"(10|[2-9AJQK])[♣♦♥♠]", lambda m: read_card(m[0]).name, self._status),
            "tone": self._tone,
            "goal": self.goal,
            "done": self.task.tick if self.task else "",
            "warning": record().trouble if self.task and self.task.tick else "",
            "tick": (self._pause_ms or _PAUSE_BEFORE_WORK_MS) if self._next else 0,
            "controls": [control.as_data() for control in self.controls()],
            **self._once,
        }

    def handle(self, message: object) -> None:
        """Act on a message. Each but a late tick is answered, if only to say what went wrong."""
        asked = message if isinstance(message, dict) else {}
        if asked.get("do") == "tick" and not (self._next and asked.get("serial") == self._serial):
            return  # A newer screen overtook it, or a second view sent it too.
        serial = self._serial
        try:
            self._obey(asked)
        except Garbled:
            self._say("The table did not understand that. Nothing has changed.", "bad")
        except SolitaireError as error:
            self._say(str(error), "bad", problem=asked["do"])
        except KeyboardInterrupt:
            self._say("Stopped.")
        except Exception as error:
            self.errors.append(error)
            self._say(f"Something went wrong: {type(error).__name__}: {error}", "bad")
        if serial == self._serial:
            self._repeat()

    def _obey(self, message: dict[str, Any]) -> None:
        if message.get("do") == "tick":
            self._tick()
            return
        for control in flattened(self.controls()):
            if control.name == message.get("do") and control.act:
                control.act(message.get("value"))
                return
        raise Garbled

    def _tick(self) -> None:
        action, self._next = self._next, None
        if action:
            action()

    def _say(
        self,
        status: str,
        tone: str = "",
        *,
        then: Callable[[], object] | None = None,
        pause_ms: int = 0,
        **once: Any,
    ) -> None:
        """Change the status line. `tone` is "", "good" or "bad".

        Unless something else is said first, `then` follows. With no pause it counts as work
        that the status waits for; with one, as the next step of a show.
        """
        self._status, self._tone, self._next, self._pause_ms = status, tone, then, pause_ms
        self._once = once
        self._publish()

    def _repeat(self, **once: Any) -> None:
        """Send the screen again, with the same words."""
        self._once = once
        self._publish()

    def _publish(self) -> None:
        self._serial += 1
        self.on_screen()

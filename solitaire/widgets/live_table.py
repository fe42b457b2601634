"""A table in the browser, with a status line and buttons."""

import re
from collections.abc import Callable
from typing import Any

import ipywidgets

from ..core.autoplay import obvious_step
from ..core.cards import SUITS, Card
from ..core.errors import IllegalMoveError, SolitaireError
from ..core.moves import DEAL, HOME, Move, move_of
from ..game.table import Table
from ..plots.figures import Panel, picture_of
from ..plots.picture import Picture
from ..scene.geometry import UP_STEP, landing, scene_of
from ..scene.marks import Marks
from ..text.move_text import read_card
from .felt import Felt
from .kit_widget import STILL, KitWidget

_GARBLED = "The board did not understand that. Nothing has changed."


class LiveTable(KitWidget):
    """A subclass shows tables with `_show`, and hears the player through the `_on_` methods."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[Exception] = []  # The kit's own faults, which a notebook would hide.
        self._felt = Felt()
        self._felt.on_msg(lambda _, message, buffers: self._receive(message))
        self._scene: dict[str, Any] = {"serial": 0, "showing": 0}

    @property
    def status(self) -> str:
        """The words on the status line."""
        return self._scene["status"]

    def picture(self) -> Picture:
        title = "\n".join(filter(None, (self._scene["goal"], self.status)))
        return picture_of([Panel(self._table, self._marks, title)], STILL)

    def __repr__(self) -> str:
        return f"{self.status}\n{self._table}"

    def _show(
        self,
        table: Table,
        status: str,
        *,
        tone: str = "",
        marks: Marks | None = None,
        goal: str = "",
        playable: bool = False,
        strip: dict[str, Any] | None = None,
        fresh: bool = False,
        tick: int = 0,
    ) -> None:
        """Put a table on screen. With `fresh` it appears at once; otherwise cards glide there."""
        scene = vars(scene_of(table, marks))
        self._table, self._marks = table, marks
        targets: dict[str, list[str]] = {}
        for move in table.legal_moves() if playable else ():
            if move.card:
                targets.setdefault(move.card.code, []).append(landing(move))
        self._scene |= scene | {
            "showing": self._scene["showing"] + fresh,
            "height": scene["height"] + UP_STEP * playable,  # Room to drag.
            "goal": goal,
            "targets": targets if playable else None,
            "strip": strip or {},
            "won": table.is_won and tone == "good",
        }
        self._say(status, tone, tick)

    def _say(self, status: str, tone: str = "", tick: int = 0) -> None:
        """Change the status line. `tone` is "", "good" or "bad".

        Unless something else is said first, `_on_tick` follows after `tick` milliseconds.
        """
        spoken = re.sub(r"(10|[2-9AJQK])[♣♦♥♠]", lambda card: read_card(card[0]).name, status)
        self._scene |= {"status": status, "spoken": spoken, "tone": tone, "tick": tick}
        # The serial makes even a repeated refusal a change, so that the browser hears of it.
        self._scene["serial"] += 1
        self._felt.scene = dict(self._scene)

    def _guarded(self, action: Callable[[], object]) -> None:
        """Run a handler. A notebook shows no exception from one, so the status line must."""
        try:
            action()
        except SolitaireError as error:
            self._say(str(error), "bad")
        except KeyboardInterrupt:
            self._say("Stopped.")
        except Exception as error:
            self.errors.append(error)
            self._say(f"Something went wrong: {type(error).__name__}: {error}", "bad")

    def _button(self, words: str, action: Callable[[], object], tip: str = "") -> ipywidgets.Button:
        button = ipywidgets.Button(description=words, tooltip=tip or words)
        button.on_click(lambda _: self._guarded(action))
        return button

    def _receive(self, message: object) -> None:
        # A tick that a newer scene overtook, or that a second view of this board sent too.
        is_tick = isinstance(message, dict) and message.get("do") == "tick"
        is_due = self._scene["tick"] and message == {"do": "tick", "count": self._scene["serial"]}
        if is_due or not is_tick:
            self._guarded(lambda: self._obey(message))

    def _obey(self, message: object) -> None:
        """Act on a message from the browser. Moves go through the engine, like any others."""
        match message:
            case {"do": "tick"}:
                self._on_tick()
            case _ if self._scene["targets"] is None:
                raise SolitaireError(_GARBLED)
            case {"do": "move", "card": str(card), "pile": str(pile)}:
                self._on_move(Move(read_card(card), _destination(pile)))
            case {"do": "obvious", "card": str(card)}:
                self._on_move(self._obvious(read_card(card)))
            case {"do": "deal"}:
                self._on_move(DEAL)
            case {"do": "face-down"}:
                raise IllegalMoveError("A face-down card cannot move. Uncover it, and it turns up.")
            case {"do": "undo"}:
                self.undo()
            case {"do": "redo"}:
                self.redo()
            case {"do": "rewind", "count": int(count)}:
                self._on_rewind(count)
            case _:
                raise SolitaireError(_GARBLED)

    def _obvious(self, card: Card) -> Move:
        found = self._table.locate(card)
        if step := found and obvious_step(self._table, *found):
            return move_of(self._table, step)
        if self._table.is_home(card):
            raise IllegalMoveError(f"{card} is already home.")
        raise IllegalMoveError(f"{card} has nowhere to go. Drag it onto a column to hear why.")

    def _on_move(self, move: Move) -> None: ...

    def _on_tick(self) -> None: ...

    def _on_rewind(self, count: int) -> None: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


def _destination(pile: str) -> int:
    # Any foundation will do: the card finds its own.
    if pile in (*SUITS, "home"):
        return HOME
    if not re.fullmatch("[1-9][0-9]?", pile):
        raise SolitaireError(_GARBLED)
    return int(pile)

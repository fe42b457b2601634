"""A slider and a play button that step through a deal, a move or a whole game."""

import ipywidgets

from ..activities.frames import Frame, deal_frames, game_frames, move_frames
from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.catalog import as_rules
from ..game.history import Game
from ..game.position import Position, as_position
from ..game.rules import Rules
from ..game.table import Table
from ..text.move_text import Moves, read_deal_number, read_moves
from ..text.values import whole_number
from .game_table import GameTable, game_of
from .kit_widget import row
from .live_table import LiveTable


def deal_by_hand(rules: Rules | str, number: int | str = 1, *, step: int = 0) -> "Stepper":
    """A deal, card by card as a person deals it. `step` cards are down to begin with."""
    return Stepper(deal_frames(as_rules(rules), read_deal_number(number)), "Cards", 450, step)


def slow_move(position: Position, move: Move | str, *, step: int = 0) -> "Stepper":
    """One move in slow steps: the target, the card, the lift, the landing, the card turned up."""
    start = as_position(position)
    return Stepper(move_frames(start, start.checked(move)), "Step", 2200, step, first=1)


def replay(game: GameTable | Game | Position, moves: Moves = ()) -> "Stepper":
    """A game to step through: a Game or a board's, or a position and the moves to play from it."""
    played = game_of(game)
    for move in read_moves(moves):
        played.play(move)
    return Stepper(game_frames(played), "Move", 1100)


class Stepper(LiveTable):
    def __init__(
        self, frames: list[Frame], label: str, pace_ms: int, step: int = 0, first: int = 0
    ) -> None:
        step = whole_number(step or first, "step", first, len(frames) - 1 + first, SolitaireError)
        super().__init__()
        self._frames, self._pace_ms, self._first, self._playing = frames, pace_ms, first, False
        self._slider = ipywidgets.IntSlider(
            step, min=first, max=len(frames) - 1 + first, description=label
        )
        self._slider.observe(lambda _: self._guarded(self._draw), "value")
        self._play = self._button("▶ Play", self._toggle)
        back = self._button("Back", lambda: self._jump(-1))
        ahead = self._button("Next", lambda: self._jump(1))
        self.children = row(self._play, back, ahead, self._slider), self._felt
        self._draw()

    @property
    def tables(self) -> list[Table]:
        """The table at each step."""
        return [frame.table for frame in self._frames]

    def _jump(self, steps: int) -> None:
        self._playing = False
        self._move_slider(steps)

    def _toggle(self) -> None:
        self._playing = not self._playing
        if not self._playing:
            self._draw()
        elif self._slider.value == self._slider.max:
            self._move_slider(self._first - self._slider.value)
        else:
            self._move_slider(1)

    def _move_slider(self, steps: int) -> None:
        """A slider that moves draws by itself. One that cannot still has its button to update."""
        before = self._slider.value
        self._slider.value += steps
        if self._slider.value == before:
            self._draw()

    def _on_tick(self) -> None:
        self._slider.value += 1

    def _draw(self) -> None:
        frame = self._frames[self._slider.value - self._first]
        if frame.pause or self._slider.value == self._slider.max:
            self._playing = False
        self._play.description = "❚❚ Pause" if self._playing else "▶ Play"
        self._show(
            frame.table,
            frame.caption,
            tone="good" if frame.pause or frame.table.is_won else "",
            marks=frame.marks,
            tick=self._pace_ms * self._playing,
        )

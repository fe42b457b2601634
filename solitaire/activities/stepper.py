"""A slider and a play button that step through a deal, a move or a whole game."""

from collections.abc import Mapping

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.catalog import as_rules
from ..game.history import Game
from ..game.position import Position, as_position
from ..game.rules import Rules
from ..game.table import Table
from ..notation.move_text import Moves, read_deal_number, read_moves
from ..notation.values import whole_number
from .board import Board, game_of
from .card_table import CardTable
from .controls import Control, button, slider
from .frames import Frame, game_frames, move_frames
from .hand_deal import HandDeal, card_by_card, rounds

_MAX_STILLS = 12


def deal_by_hand(rules: Rules | str, number: int | str = 1, *, step: int = 0) -> "Stepper":
    """A deal, card by card as a person deals it. `step` cards are down to begin with."""
    deal = HandDeal(as_rules(rules), read_deal_number(number))
    return Stepper(card_by_card(deal), "Cards", 450, step, filmstrip=rounds(deal))


def slow_move(position: Position, move: Move | str, *, step: int = 0) -> "Stepper":
    """One move in slow steps: choose, lift, carry, land, turn up."""
    start = as_position(position)
    return Stepper(move_frames(start, start.checked(move)), "Step", 2200, step, first=1)


def replay(
    game: Board | Game | Position, moves: Moves = (), *, notes: Mapping[int, str] | None = None
) -> "Stepper":
    """A game to step through: a Game or a board's, or a position and the moves to play from it.

    notes: a sentence for some moves, by their numbers. Play stops before each.
    """
    played = game_of(game)
    for move in read_moves(moves):
        played.play(move)
    if not isinstance(notes, Mapping | None):
        raise SolitaireError('notes must be a dict such as {3: "This turns up a card."}.')
    noted = {
        whole_number(number, "A note's move", 1, played.cursor, SolitaireError): str(words)
        for number, words in (notes or {}).items()
    }
    frames = game_frames(played, noted)
    spread = sorted({round(played.cursor * third / 3) for third in range(4)})
    filmstrip = [frame for frame in frames if frame.pause] or [frames[at] for at in spread]
    return Stepper(frames, "Move", 1100, filmstrip=filmstrip[:_MAX_STILLS])


class Stepper(CardTable):
    playable = False

    def __init__(
        self,
        frames: list[Frame],
        label: str,
        pace_ms: int,
        step: int = 0,
        first: int = 0,
        filmstrip: list[Frame] | None = None,
    ) -> None:
        super().__init__()
        self._frames, self._label, self._pace_ms = frames, label, pace_ms
        self._steps = steps = range(first, first + len(frames))
        step = whole_number(step or first, "step", first, steps[-1], SolitaireError)
        # Opened at its start, it is stored as the whole story; further on, as that one step.
        self._filmstrip = [frames[step - first]] if step > 1 else filmstrip or frames
        self._go_to(step)

    @property
    def tables(self) -> list[Table]:
        """The table at each step."""
        return [frame.table for frame in self._frames]

    def stills(self) -> list[Frame]:
        return self._filmstrip

    def controls(self) -> list[Control]:
        at, steps = self._step, self._steps
        return [
            button("play", "Pause" if self._next else "Play", self._toggle, look="primary"),
            button("back", "Back", lambda: self._go_to(at - 1), disabled=at == steps[0]),
            button("next", "Next", lambda: self._go_to(at + 1), disabled=at == steps[-1]),
            slider("step", self._label, steps, at, self._go_to),
        ]

    def _toggle(self) -> None:
        if self._next:
            self._go_to(self._step)
        else:
            self._go_to(self._steps[0] if self._step == self._steps[-1] else self._step + 1, True)

    def _go_to(self, step: int, playing: bool = False) -> None:
        self._step = step = max(self._steps[0], min(step, self._steps[-1]))
        frame = self._frames[step - self._steps[0]]
        goes_on = playing and not frame.pause and step < self._steps[-1]
        self._lay(frame.table, frame.marks)
        self._say(
            frame.caption,
            "good" if frame.pause or frame.table.is_won else "",
            then=(lambda: self._go_to(step + 1, True)) if goes_on else None,
            pause_ms=self._pace_ms,
        )

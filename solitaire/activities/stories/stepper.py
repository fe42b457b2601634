"""A slider and a play button that step through a deal, a move or a whole game."""

from collections.abc import Mapping
from dataclasses import asdict

from ...core.errors import LimitError, SolitaireError
from ...core.moves import Move
from ...game.catalog import as_rules
from ...game.history import Game
from ...game.position import Position, as_position
from ...game.rules import Rules
from ...game.table import Table
from ...notation.move_text import Moves, read_deal_number, read_moves
from ...notation.values import whole_number
from ..board.board import Board
from ..board.menus import game_of
from ..controls import Control, button, slider
from ..loop import Job, Loop, Status
from ..protocol import Parts, Tone
from ..stills import Filmstrip, Frame, Still
from .frames import game_frames, move_frames
from .hand_deal import HandDeal, card_by_card, rounds
from .search_tree import SearchTree, Trail

MAX_TRAIL = 2_000
_MAX_STILLS = 12


def deal_by_hand(rules: Rules | str, number: int | str = 1, *, step: int = 0) -> "Stepper":
    """A deal, card by card as a person deals it. `step` cards are down to begin with."""
    deal = HandDeal(as_rules(rules), read_deal_number(number))
    return dealing(deal, range(len(deal.placings) + 1), step)


def dealing(deal: HandDeal, counts: range, step: int) -> "Stepper":
    """The part of a deal in which the number of cards that are down runs through `counts`."""
    frames = card_by_card(deal)[counts.start : counts.stop]
    if counts.start:  # The part before has said what this table is.
        frames[0] = frames[0]._replace(caption=f"{counts.start} cards are dealt.", pause=False)
    return Stepper(frames, "Cards", 450, step, counts.start, rounds(deal, counts))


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


def watch_search(trail: Trail) -> "Stepper":
    """Step through a search, given as a list of (parent, position); the start's parent is None."""
    if not isinstance(trail, list | tuple) or not trail or not all(map(_is_step, trail)):
        raise SolitaireError("A trail is a list of (parent, position) pairs, with one at least.")
    if len(trail) > MAX_TRAIL:
        raise LimitError(f"A trail can have at most {MAX_TRAIL:,} positions. Try trail[:500].")
    tree = SearchTree(trail)
    steps = zip(trail, tree.points, tree.kinds, strict=True)
    frames = [
        Frame(position, f"Position {count:,}, at depth {depth}: {kind}.")
        for count, ((_, position), (depth, _), kind) in enumerate(steps, 1)
    ]
    return Stepper(frames, "Positions", 600, len(frames), first=1, tree=tree)


def _is_step(step: object) -> bool:
    match step:
        case (Position() | None, Position()):
            return True
    return False


class Stepper:
    def __init__(
        self,
        frames: list[Frame],
        label: str,
        pace_ms: int,
        step: int = 0,
        first: int = 0,
        filmstrip: list[Frame] | None = None,
        tree: SearchTree | None = None,
    ) -> None:
        """The steps are numbered from `first`. A search has a `tree`, drawn over its table."""
        self.loop = Loop(self)
        self._frames, self._label, self._pace_ms, self._tree = frames, label, pace_ms, tree
        self._steps = steps = range(first, first + len(frames))
        step = whole_number(step or first, "step", first, steps[-1], SolitaireError)
        # A notebook stores the whole story, unless the author asked for one step of it.
        self._filmstrip = [frames[step - first]] if step > max(1, first) else filmstrip or frames
        self._step = step
        self._go_to(step)

    @property
    def tables(self) -> list[Table]:
        """The table at each step."""
        return [frame.table for frame in self._frames]

    def controls(self) -> list[Control]:
        at, steps = self._step, self._steps
        is_playing, go_to = self.loop.has_show, self._go_to
        controls = [
            button("play", "Pause" if is_playing else "Play", self._toggle, look="primary"),
            button("back", "Earlier", lambda: go_to(at - 1), icon="left", disabled=at == steps[0]),
            button("next", "Later", lambda: go_to(at + 1), icon="right", disabled=at == steps[-1]),
            slider("step", self._label, steps, at, go_to),
        ]
        return controls if steps[1:] else []

    def parts(self) -> Parts:
        parts: Parts = {"is_over": self._step == self._steps[-1]}
        if self._tree:
            picture = self._tree.picture(self._step)
            parts["layout"] = "game"
            parts["picture"] = asdict(picture.drawing), picture.text
        return parts

    def still(self) -> Still:
        return self._tree.picture(self._step) if self._tree else Filmstrip(self._filmstrip)

    def catch_up(self, is_idle: bool) -> bool:
        return False

    def _toggle(self) -> None:
        if self.loop.has_show:
            self._go_to(self._step)
        else:
            self.loop.show(self._play())

    def _play(self) -> Job:
        step = self._steps[0] if self._step == self._steps[-1] else self._step + 1
        while not self._go_to(step).pause and step < self._steps[-1]:
            yield self._pace_ms
            step += 1

    def _go_to(self, step: int) -> Frame:
        step = max(self._steps[0], min(step, self._steps[-1]))
        frame, is_next = self._frames[step - self._steps[0]], step == self._step + 1
        self._step = step
        self.loop.cards.lay(frame.table, frame.marks)
        tone: Tone = "good" if frame.pause or frame.table.is_won else ""
        status = Status(
            frame.caption, tone, how_to="Press Play." * (frame.pause and step < self._steps[-1])
        )
        self.loop.say(status, events=frame.events if is_next else ())
        return frame

"""The cards on the screen. A tap, a drag or a key on them becomes a move, or a reason."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..core.cards import UNKNOWN, Card
from ..core.errors import IllegalMoveError, RulesError
from ..core.judge import Refusal, Why
from ..core.moves import CELL, DEAL, HOME, REDEAL, Move, long_move, move_of
from ..core.piles import Kind, Place
from ..core.steps import Group
from ..game.table import Table
from ..scene.fit import INDEX_STEP, LARGE_INDEX_STEP, LONG_COLUMN, UP_STEP, Fan, Room
from ..scene.geometry import key_of, scene_of
from ..scene.marks import Marks
from ..wording.refusals import explain
from . import protocol
from .aids import address_of, obvious_step, steps_by_group, what_fits, why_stuck
from .controls import Garbled
from .settings import settings

GESTURES = ("move", "obvious", "deal", "point", "rewind")
HOW_TO_MOVE = "Drag a card, or click it and then its target."
HOW_TO_TAP = "Click a card to move it, or drag it."


class Cards:
    """An activity lays a table out, and says which gestures it takes."""

    def __init__(self) -> None:
        self.table: Table | None = None
        self.marks = Marks()
        self.on_move: Callable[[Move], object] | None = None
        self.on_point: Callable[[Place | None, Card], object] | None = None
        self.on_rewind: Callable[[int], object] | None = None  # A click in the list of moves.
        self.is_task = True  # Then no tap chooses a place for the learner.
        self._room: tuple[float, float] | None = None
        self._had_stock = False
        self._laid_at: int | None = None  # The serial of the first screen that had this table.
        self._deals = 0

    def lay(self, table: Table | None, marks: Marks | None = None, new_deal: bool = False) -> None:
        """Put out a table, which shows with the next screen."""
        if new_deal or table != self.table:
            self._laid_at = None
        self.table, self.marks = table, marks or Marks()
        self._deals += new_deal
        if table:  # Dealing the last row must not make a small table jump.
            self._had_stock = bool(table.stock) or (
                self._had_stock and table.partial and not new_deal
            )

    def note_screen(self, serial: int) -> None:
        self._laid_at = self._laid_at or serial

    def fit(self, message: dict[str, Any]) -> None:
        """The page says how much room the cards have."""
        match message:
            case {"room": [int(width), int(height)]} if 0 < min(width, height) < 100_000:
                self._room = width, height
            case _:
                raise Garbled

    def as_data(self) -> protocol.Table | None:
        if not (table := self.table):
            return None
        chosen, steps = settings(), {}
        least = LARGE_INDEX_STEP if chosen["large indices"] else INDEX_STEP
        marks = replace(self.marks, stock=self._had_stock)
        # Cards that are only looked at need less room to grow in.
        long_column = LONG_COLUMN if self.on_move or table.partial or not self.is_task else 10
        room = self._room and Room(*self._room, least, long_column)
        scene = scene_of(table, marks, room or Fan(max(UP_STEP, least)))
        can_move = self.on_move and not table.is_won  # A late tap must not spoil a win.
        with suppress(RulesError):  # A faulty `allow` function is reported on the status line.
            by_group = steps_by_group(table) if can_move else {}
            steps = {"{} {}".format(*address_of(table, g)): each for g, each in by_group.items()}
        obvious = {card: obvious_step(table, each, self.is_task) for card, each in steps.items()}
        return {
            "width": scene.width,
            # Rounded, since at the least change the page sizes every card again.
            "height": round(scene.height, 1),
            "piles": scene.piles,
            "spots": scene.spots,
            "notes": scene.notes,
            "arrows": scene.arrows,
            "hand": "move" if can_move else "point" if self.on_point else "",
            "targets": {card: [key_of(s.target) for s in each] for card, each in steps.items()},
            "obvious": {card: key_of(step.target) for card, step in obvious.items() if step},
            "one_tap": chosen["tap to move"] and not self.is_task,
            "fits": what_fits(table) if self.on_move else {},
            "four_colors": chosen["four colors"],
            "large_indices": chosen["large indices"],
            "laid_at": self._laid_at or 0,
            "deals": self._deals,
            "is_small": table.partial,
            "slow_motion": marks.slow_motion,
        }

    def read(self, message: dict[str, Any]) -> None:
        table = self.table
        match message:
            case {"do": "move" | "obvious", "serial": int(seen)} if seen < (self._laid_at or 0):
                pass  # It points at cards that have moved since.
            case {"do": "rewind", "value": int(count)} if self.on_rewind:
                self.on_rewind(count)
            case {"do": "point", "to": ["stock", _]} if self.on_point:
                self.on_point(None, UNKNOWN)
            case {"do": "point", "to": [key, depth]} if table and self.on_point:
                self.on_point(_place(table, key), _card_at(table, key, depth))
            case _ if table and self.on_move:
                self.on_move(_move_meant(table, message, self.is_task))
            case _:
                raise Garbled


def _move_meant(table: Table, message: dict[str, Any], is_task: bool) -> Move:
    match message:
        case {"do": "deal"}:
            is_used_up = not (table.stock or table.waste)
            return REDEAL if is_used_up and table.rules.redeals else DEAL
        case {"do": "move", "from": [key, depth], "to": ["home" | "cell" as to, _]}:
            return _move(table, _group(table, key, depth), HOME if to == "home" else CELL)
        case {"do": "move", "from": [key, depth], "to": [target, aim]}:
            onto = _card_at(table, target, aim)
            return _dropped(table, _group(table, key, depth), _place(table, target), onto)
        case {"do": "obvious", "from": [key, depth]}:
            return _obvious(table, _group(table, key, depth), is_task)
    raise Garbled


def _place(table: Table, key: object) -> Place:
    for place, _ in table.piles():
        if key_of(place) == key:
            return place
    raise Garbled


def _card_at(table: Table, key: object, depth: object) -> Card:
    """A card as the player sees it. UNKNOWN also stands for no card at all."""
    down, up = table.pile(_place(table, key))
    if depth is None:
        return UNKNOWN
    if not isinstance(depth, int) or not 0 <= depth < len(down + up):
        raise Garbled
    return UNKNOWN if depth < len(down) else up[depth - len(down)]


def _group(table: Table, key: object, depth: Any) -> Group:
    if _card_at(table, key, depth) == UNKNOWN:
        raise IllegalMoveError("A face-down card cannot move. Uncover it, and it turns up.")
    down, up = table.pile(place := _place(table, key))
    return Group(place, len(down + up) - depth)


def _move(table: Table, group: Group, to: int) -> Move:
    """The move of the very card in the hand, whatever other copies of it could do."""
    if table.rules.copies == 1:
        return Move(table.cards_of(group)[0], to)
    return table.checked(long_move(table, group, to))


def _dropped(table: Table, group: Group, place: Place, aimed_at: Card) -> Move:
    """Anywhere on a pile that takes the card will do. A refusal names the card that was meant."""
    if place.kind is Kind.WASTE:
        raise IllegalMoveError("Cards come to the waste only from the stock.")
    if place.kind is Kind.RESERVE:
        raise IllegalMoveError("A reserve only gives cards. None may go there.")
    if place.kind is not Kind.COLUMN:  # Any foundation or cell will do: the card finds its own.
        return _move(table, group, CELL if place.kind is Kind.CELL else HOME)

    card, column = table.cards_of(group)[0], table.pile(place)
    # A dragged card hides what is under it, so the aim is often a little off.
    fitting = [each for each in column.up if table.rules.fits(card, each)]
    meant = fitting[-1] if fitting and aimed_at not in fitting else aimed_at
    is_own = place == group.place
    needs_naming = meant not in (UNKNOWN, card) and (is_own or meant != column.uncovered)
    if needs_naming and (reason := table.why_not(long_move(table, group, place.number))):
        reason = reason if is_own else explain(table, Refusal(Why.TARGET_COVERED, meant))
        raise IllegalMoveError(f"{card} cannot go on {meant}. {reason}")
    return _move(table, group, place.number)


def _obvious(table: Table, group: Group, is_task: bool) -> Move:
    if not (steps := steps_by_group(table).get(group)):
        raise IllegalMoveError(why_stuck(table, group).strip())
    if not (step := obvious_step(table, steps, is_task)):
        raise IllegalMoveError(f"Choose where {table.cards_of(group)[0]} should go.")
    return move_of(table, step._replace(target=table.first_alike(step.target)))

"""An activity with cards on it. It turns what a hand did into a move."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..core.autoplay import obvious_step
from ..core.cards import UNKNOWN, Card
from ..core.errors import IllegalMoveError, RulesError
from ..core.judge import Refusal, Why, legal_steps
from ..core.moves import CELL, DEAL, HOME, Move, long_move, move_of
from ..core.piles import Kind, Place
from ..core.steps import Group
from ..game.display import plot
from ..game.table import Table
from ..game.view import view_of
from ..scene.geometry import FINGER_STEP, UP_STEP, key_of, scene_of
from ..scene.marks import Marks
from ..wording.refusals import explain
from .activity import Activity, Screen
from .controls import Garbled
from .frames import Frame

if TYPE_CHECKING:
    from ..plots.picture import Picture

HOW_TO_MOVE = "Drag a card, or click it and then its target."


class CardTable(Activity):
    """A subclass puts a table out with `_lay`, and hears of moves through `_on_move`."""

    playable = True
    how_to = HOW_TO_MOVE  # A picture cannot be dragged, so it leaves this sentence out.
    _table: Table

    def __init__(self) -> None:
        super().__init__()
        self._marks = Marks()
        self._up_step, self._had_stock = UP_STEP, False
        self._laid_at = 0  # The serial of the first screen that had this table.
        self._deals = 0  # Within one deal the cards glide; a new deal appears at once.

    def stills(self) -> list[Frame]:
        """What a picture should show in place of the live table."""
        caption = self.status.replace(self.how_to, "").strip()
        return [Frame(self._table, f"{self.goal}\n{caption}".strip(), self._marks)]

    def picture(self) -> "Picture":
        picture: Picture = plot("stills.picture_of_stills", self.stills(), "A still picture")
        return picture

    def _answer_key(self, title: str, first: Frame, *others: Frame) -> "Picture":
        first = first._replace(caption=f"{title}: {first.caption}" if title else first.caption)
        picture: Picture = plot("stills.picture_of_stills", [first, *others])
        return picture

    def __repr__(self) -> str:
        return "\n\n".join(f"{each.caption}\n{view_of(each.table)}" for each in self.stills())

    def screen(self) -> Screen:
        table = self._table
        scene = vars(scene_of(table, replace(self._marks, stock=self._had_stock), self._up_step))
        targets: dict[str, list[str]] = {}
        with suppress(RulesError):  # A faulty `allow` function is reported on the status line.
            targets = self._targets() if self.playable else {}
        return super().screen() | {
            "scene": scene | {"height": scene["height"] + UP_STEP * self.playable},  # Room to drag.
            "hand": "move" if self.playable else "",
            "targets": targets,
            "laid_at": self._laid_at,
            "deals": self._deals,
            "for_fingers": self._up_step == FINGER_STEP,
            "won": table.is_won and self._tone == "good",
        }

    def _targets(self) -> dict[str, list[str]]:
        """For each card that can move, the piles that take it. Piles that are alike all count."""
        table = self._table
        alike: dict[Place, list[str]] = {}
        for place, _ in table.piles():
            alike.setdefault(table.first_alike(place), []).append(key_of(place))
        targets: dict[str, list[str]] = {}
        for source, cards, target in legal_steps(table):
            for key in alike[source] if cards else ():
                down, up = table.pile(source)
                targets.setdefault(f"{key} {len(down + up) - cards}", []).extend(alike[target])
        return targets

    def _lay(self, table: Table, marks: Marks | None = None, *, new_deal: bool = False) -> None:
        """Put out a table, which shows with the next thing that is said."""
        if new_deal or not self._serial or table != self._table:
            self._laid_at = self._serial + 1
        self._table, self._marks = table, marks or Marks()
        # Dealing the last row must not make the table jump.
        self._had_stock = bool(table.stock) or (self._had_stock and table.partial and not new_deal)
        self._deals += new_deal

    def _mirror(self, other: "CardTable", before: str, after: str, *, new_deal: bool) -> None:
        """Show another activity, which runs inside this one, with words around its own."""
        self._lay(other._table, other._marks, new_deal=new_deal)
        words, once = (
            f"{before} {other._status} {after}".strip(),
            {"reveal": new_deal} | other._once,
        )
        then = other._tick if other._next else None
        self._say(words, other._tone, then=then, pause_ms=other._pause_ms, **once)

    def _on_move(self, move: Move) -> None:
        raise Garbled

    def _on_point(self, key: object, depth: object) -> None:
        raise Garbled

    def _obey(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "fit", "for_fingers": bool(wanted)}:
                self._up_step = FINGER_STEP if wanted else UP_STEP
            case {"do": "move" | "obvious", "serial": int(serial)} if serial < self._laid_at:
                pass  # It points at cards that have moved since.
            case {"do": "move", "from": [source, depth], "to": ["home" | "cell" as to, _]}:
                group = self._mover(source, depth)
                self._on_move(self._move(group, HOME if to == "home" else CELL))
            case {"do": "move", "from": [source, depth], "to": [target, aim]}:
                self._on_move(self._aimed(self._mover(source, depth), target, aim))
            case {"do": "obvious", "from": [source, depth]}:
                self._on_move(self._obvious(source, depth))
            case {"do": "point", "at": [key, depth]}:
                self._on_point(key, depth)
            case {"do": "deal"}:
                self._on_move(DEAL)
            case _:
                super()._obey(message)

    def _place(self, key: object) -> Place:
        for place, _ in self._table.piles():
            if key_of(place) == key:
                return place
        raise Garbled

    def _card_at(self, key: object, depth: object) -> Card:
        """A card as the player sees it."""
        down, up = self._table.pile(self._place(key))
        if not isinstance(depth, int) or not 0 <= depth < len(down + up):
            raise Garbled
        return UNKNOWN if depth < len(down) else up[depth - len(down)]

    def _mover(self, key: object, depth: Any) -> Group:
        if self._card_at(key, depth) == UNKNOWN:
            raise IllegalMoveError("A face-down card cannot move. Uncover it, and it turns up.")
        down, up = self._table.pile(place := self._place(key))
        return Group(place, len(down + up) - depth)

    def _move(self, group: Group, to: int) -> Move:
        """The move of the very card in the hand, whatever other copies of it could do."""
        if self._table.rules.decks == 1:
            return Move(self._table.cards_of(group)[0], to)
        return self._table.checked(long_move(self._table, group, to))

    def _aimed(self, group: Group, key: object, aim: object) -> Move:
        """Anywhere on a pile that takes the card will do. A refusal names the card aimed at."""
        table, place = self._table, self._place(key)
        if place.kind is Kind.WASTE:
            raise IllegalMoveError("Cards come to the waste only from the stock.")
        if place.kind is Kind.RESERVE:
            raise IllegalMoveError("A reserve only gives cards. None may go there.")
        if place.kind is not Kind.COLUMN:  # Any foundation or cell will do: the card finds its own.
            return self._move(group, CELL if place.kind is Kind.CELL else HOME)
        card, (down, up) = table.cards_of(group)[0], table.pile(place)
        onto = UNKNOWN if aim is None else self._card_at(key, aim)
        reason = onto not in (UNKNOWN, card) and table.why_not(
            long_move(table, group, place.number)
        )
        if reason and place == group.place:
            raise IllegalMoveError(f"{card} cannot go on {onto}. {reason}")
        if reason and aim != len(down + up) - 1:
            reason = explain(table, Refusal(Why.TARGET_COVERED, onto))
            raise IllegalMoveError(f"{card} cannot go on {onto}. {reason}")
        return self._move(group, place.number)

    def _obvious(self, key: object, depth: object) -> Move:
        group = self._mover(key, depth)
        if step := obvious_step(self._table, *group):
            return move_of(self._table, step)
        card = self._table.cards_of(group)[0]
        if group.place.kind is Kind.FOUNDATION:
            raise IllegalMoveError(f"{card} is already home.")
        raise IllegalMoveError(f"{card} has nowhere to go. Drag it onto a column to hear why.")

"""An activity with cards on it. It turns what a hand did into a move."""

from typing import TYPE_CHECKING, Any

from ..core.autoplay import obvious_step
from ..core.cards import UNKNOWN, Card
from ..core.errors import IllegalMoveError
from ..core.judge import legal_steps
from ..core.moves import DEAL, HOME, Move, move_of
from ..core.piles import Kind, Place
from ..game.display import plot
from ..game.table import Table
from ..game.view import view_of
from ..scene.geometry import FINGER_STEP, UP_STEP, key_of, scene_of
from ..scene.marks import Marks
from ..text.move_text import Onto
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
        self._up_step = UP_STEP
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
        scene = vars(scene_of(table, self._marks, self._up_step))
        targets: dict[str, list[str]] = {}
        for step in legal_steps(table) if self.playable else ():
            if step.cards:
                down, up = table.pile(step.source)
                spot = f"{key_of(step.source)} {len(down) + len(up) - step.cards}"
                targets.setdefault(spot, []).append(key_of(step.target))
        return super().screen() | {
            "scene": scene | {"height": scene["height"] + UP_STEP * self.playable},  # Room to drag.
            "hand": "move" if self.playable else "",
            "targets": targets,
            "laid_at": self._laid_at,
            "deals": self._deals,
            "for_fingers": self._up_step == FINGER_STEP,
            "won": table.is_won and self._tone == "good",
        }

    def _lay(self, table: Table, marks: Marks | None = None, *, new_deal: bool = False) -> None:
        """Put out a table, which shows with the next thing that is said."""
        if new_deal or not self._serial or table != self._table:
            self._laid_at = self._serial + 1
        self._table, self._marks = table, marks or Marks()
        self._deals += new_deal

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
            case {"do": "move", "from": [source, depth], "to": ["home", _]}:
                self._on_move(Move(self._mover(source, depth), HOME))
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

    def _mover(self, key: object, depth: object) -> Card:
        if (card := self._card_at(key, depth)) == UNKNOWN:
            raise IllegalMoveError("A face-down card cannot move. Uncover it, and it turns up.")
        return card

    def _aimed(self, card: Card, key: object, aim: object) -> Move:
        """Anywhere on a pile that takes the card will do. A refusal names the card aimed at."""
        place = self._place(key)
        if place.kind is Kind.WASTE:
            raise IllegalMoveError("Cards come to the waste only from the stock.")
        if place.kind is Kind.FOUNDATION:
            return Move(card, HOME)  # Any foundation will do: the card finds its own.
        move, pile = Move(card, place.number), self._table.pile(place)
        onto = UNKNOWN if aim is None else self._card_at(key, aim)
        if onto not in (UNKNOWN, card) and (reason := self._table.why_not(move)):
            if card in pile.up:
                raise IllegalMoveError(f"{card} cannot go on {onto}. {reason}")
            if onto != pile.uncovered:
                reason = self._table.why_not(Onto(card, onto))
                raise IllegalMoveError(f"{card} cannot go on {onto}. {reason}")
        return move

    def _obvious(self, key: object, depth: object) -> Move:
        card, place = self._mover(key, depth), self._place(key)
        up = self._table.pile(place).up
        if step := obvious_step(self._table, place, len(up) - up.index(card)):
            return move_of(self._table, step)
        if place.kind is Kind.FOUNDATION:
            raise IllegalMoveError(f"{card} is already home.")
        raise IllegalMoveError(f"{card} has nowhere to go. Drag it onto a column to hear why.")

"""Where everything on a table goes. The still figures and the live board both draw a Scene.

Units are hundredths of a card's width, and y grows down the page.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.cards import RANK_LETTERS, SUIT_SIGNS, SUITS, UNKNOWN, Card
from ..core.errors import SolitaireError
from ..core.judge import judge
from ..core.moves import DEAL_STEP, Move
from ..core.piles import Kind, Pile, Place
from ..core.state import State
from ..text.words import counted
from .marks import Marks

WIDTH, HEIGHT = 100, 140
BACK = "back"
_MARGIN, _PITCH = 16, 112
# A face-up card always shows its whole corner: a long column makes the table taller.
UP_STEP, _DOWN_STEP = 30, 12
FINGER_STEP = 56  # On a phone, a covered card has to show enough for a finger.
_LIFT = (8, 34)
_NOTE_SIZE = 17


class Slot(NamedTuple):
    """A place for cards. Its key is a column's number, a suit, "stock" or "waste"."""

    key: str
    name: str
    x: float
    y: float
    sign: str  # Shown while it is empty.
    lit: bool


class Spot(NamedTuple):
    """A card in its place. A face-down card's face is BACK, so a Scene holds no secret."""

    face: str
    name: str
    pile: str
    depth: int
    x: float
    y: float
    look: str  # "", "highlight", "target", "lifted" or "ghost"


class Note(NamedTuple):
    text: str
    x: float  # Of its middle, or with "label" of its left end.
    y: float
    style: str  # "plain", "badge" or "label"


class Arrow(NamedTuple):
    shaft: str  # All three in SVG's path notation.
    head: str
    cross: str  # On a bad move, to say so without color.
    style: str


@dataclass
class Scene:
    width: float = 0
    height: float = 0
    piles: list[Slot] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)  # In painting order.
    notes: list[Note] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)


def landing(move: Move) -> str:
    """The key of the pile that a move ends on; for a deal, the one to click."""
    if move.card is None:
        return "stock"
    return move.card.suit if move.goes_home else str(move.to)


def key_of(place: Place) -> str:
    if place.kind is Kind.FOUNDATION:
        return SUITS[place.number - 1]
    return str(place.number if place.kind is Kind.COLUMN else place.kind)


def scene_of(table: State, marks: Marks | None = None, up_step: int = UP_STEP) -> Scene:
    return _Builder(table, marks or Marks(), up_step).build()


class _Builder:
    def __init__(self, table: State, marks: Marks, up_step: int) -> None:
        self.table, self.marks, self.scene, self.up_step = table, marks, Scene(), up_step
        self.lit = {landing(move) for move in marks.targets}
        self.lifted = table.group(marks.lift) if marks.lift else ()
        self.movers = {move.card for move, style in marks.arrows.items() if style != "faint"}
        self.places: dict[Card, Spot] = {}
        self.ends: dict[str, tuple[float, float]] = {}  # Where each pile's last card lies.

    def build(self) -> Scene:
        table, scene = self.table, self.scene
        has_stock = bool(table.stock or table.waste or (table.rules.leftover and not table.partial))
        has_waste = has_stock and table.rules.stock == "waste"
        # A few cards with no Ace in sight are clearer without four empty foundations.
        aces = any(card.rank == 1 for column in table.columns for card in column.up)
        aces = aces and not self.marks.numbers
        has_top_row = has_stock or aces or table.cards_home > 0 or not table.partial

        x, y = float(_MARGIN), _MARGIN + 26 + (HEIGHT + 12) * has_top_row
        for number, column in enumerate(table.columns, 1):
            x += self._column(number, column, x, y)
        slots = (4 + has_stock + 2 * has_waste) * has_top_row
        scene.width = max(x, _MARGIN + slots * _PITCH) - _PITCH + WIDTH + _MARGIN
        if has_top_row:
            self._foundations()
        if has_stock:
            self._stock()
        if has_waste:
            self._waste()
        scene.spots.sort(key=lambda spot: spot.look == "lifted")
        if self.marks.carry_to and self.lifted:
            self._carry()
        self._annotate()
        return scene

    def _carry(self) -> None:
        """Move the lifted group most of the way to where it will land."""
        first, (x, y) = self.places[self.lifted[0]], self.ends[str(self.marks.carry_to)]
        across, down = 0.7 * (x - first.x), y + 0.6 * HEIGHT - first.y
        spots = self.scene.spots
        for at in range(-len(self.lifted), 0):
            spots[at] = spots[at]._replace(x=spots[at].x + across, y=spots[at].y + down)
        self.scene.height = max(self.scene.height, spots[-1].y + HEIGHT + _MARGIN)

    def _pile(self, key: str, name: str, x: float, y: float, sign: str = "") -> None:
        self.scene.piles.append(Slot(key, name, x, y, sign, False))
        self.ends[key] = x, y

    def _card(self, card: Card, pile: str, depth: int, x: float, y: float, look: str = "") -> None:
        self.ends[pile] = x, y
        if look == BACK:
            spot = Spot(BACK, "face-down card", pile, depth, x, y, "")
        else:
            if card in self.lifted:
                look, x, y = "lifted", x + _LIFT[0], y + _LIFT[1]
            elif card in self.marks.highlight or card in self.movers:
                look = "highlight"
            spot = self.places[card] = Spot(card.code, card.name, pile, depth, x, y, look)
        self.scene.spots.append(spot)

    def _light_last(self, pile: str, cards: int) -> None:
        if pile in self.lit and cards:
            self.scene.spots[-1] = self.scene.spots[-1]._replace(look="target")
        elif pile in self.lit:
            self.scene.piles[-1] = self.scene.piles[-1]._replace(lit=True)

    def _column(self, number: int, column: Pile, x: float, y: float) -> float:
        """Lay out one column, and say how much width it takes."""
        marks, key, cards = self.marks, str(number), column.down + column.up
        rules = self.table.rules
        king = RANK_LETTERS[rules.ranks].replace("T", "10") if rules.spaces == "kings" else ""
        self._pile(key, f"column {number}", x, y, "" if cards or marks.counts else king)
        self.scene.notes.append(Note(key, x + WIDTH / 2, y - 14, "plain"))
        for depth, card in enumerate(cards):
            hidden = depth < len(column.down)
            ghost = hidden and marks.ghosts and card != UNKNOWN
            self._card(card, key, depth, x, y, "ghost" if ghost else BACK if hidden else "")
            if count := marks.numbers.get((number, depth)):
                self.scene.spots[-1] = self.scene.spots[-1]._replace(look="highlight")
                self.scene.notes.append(Note(str(count), x + WIDTH - 21, y + 16, "badge"))
            y += _DOWN_STEP if hidden and not ghost else self.up_step
        self._light_last(key, len(cards))

        end = self.ends[key][1] + HEIGHT + _LIFT[1] * (marks.lift in column.up)
        captions = [f"{len(column.down)} + {len(column.up)}"] if marks.counts else []
        for line in captions + marks.labels.get(number, "").splitlines():
            self.scene.notes.append(Note(line, x + WIDTH / 2, end + 17, "plain"))
            end += 24
        self.scene.height = max(self.scene.height, end + _MARGIN)
        longest = max((len(marks.labels.get(card, "")) for card in cards), default=0)
        label_room = (0.62 * _NOTE_SIZE * longest + 24) * (longest > 0)
        return _PITCH + label_room

    def _foundations(self) -> None:
        x = self.scene.width - _MARGIN - WIDTH - 3 * _PITCH
        for suit, reached in zip(SUITS, self.table.home, strict=True):
            self._pile(suit, f"foundation of {suit}", x, _MARGIN, SUIT_SIGNS[suit])
            for rank in range(1, reached + 1):
                self._card(Card(rank, suit), suit, rank - 1, x, _MARGIN)
            self._light_last(suit, reached)
            x += _PITCH

    def _stock(self) -> None:
        table = self.table
        sign = "↻" if table.waste and not judge(table, DEAL_STEP) else ""
        self._pile("stock", f"stock, {counted(len(table.stock), 'card')}", _MARGIN, _MARGIN, sign)
        if table.stock:
            self._card(UNKNOWN, "stock", 0, _MARGIN, _MARGIN, BACK)
        self._light_last("stock", len(table.stock))
        count = str(len(table.stock))
        self.scene.notes.append(Note(count, _MARGIN + WIDTH / 2, _MARGIN + HEIGHT - 22, "badge"))

    def _waste(self) -> None:
        waste, x = self.table.waste, _MARGIN + _PITCH
        self._pile("waste", "waste", x, _MARGIN)
        fanned_from = max(0, len(waste) - min(self.table.rules.draw, 3))
        for depth, card in enumerate(waste):
            self._card(card, "waste", depth, x + 54 * max(0, depth - fanned_from), _MARGIN)

    def _place(self, card: Card) -> Spot:
        if card not in self.places:
            raise SolitaireError(f"{card} cannot be marked: it is not in sight on this table.")
        return self.places[card]

    def _annotate(self) -> None:
        for card in (*self.marks.highlight, *self.lifted):
            self._place(card)
        for key, text in self.marks.labels.items():
            if isinstance(key, Card):
                spot = self._place(key)
                self.scene.notes.append(Note(text, spot.x + WIDTH + 4, spot.y + 15, "label"))
        for move, style in self.marks.arrows.items():
            if landing(move) not in self.ends:
                continue  # This table shows no stock, or no foundations.
            x, y = self.ends[landing(move)]
            if move.card is None:
                start, end = (x + WIDTH - 15, y + 50), (x + WIDTH + 70, y + HEIGHT + 14)
            else:
                spot = self._place(move.card)
                # From the nearer end of the card's strip, clear of its rank and suit.
                start = spot.x + (84 if x >= spot.x else 0), spot.y + 15
                end = x + WIDTH / 2, y + 0.55 * HEIGHT
            self.scene.arrows.append(_arrow(start, end, style))


def _arrow(start: tuple[float, float], end: tuple[float, float], style: str) -> Arrow:
    """A gentle curve, bowed down the page so that it crosses few corners."""
    a, b = complex(*start), complex(*end)
    bend = (a + b) / 2 + (b - a) * math.copysign(0.18, (b - a).real) * 1j
    ahead = (b - bend) / abs(b - bend)
    neck = b - 20 * ahead

    def at(point: complex) -> str:
        return f"{point.real:.0f} {point.imag:.0f}"

    head = f"M {at(b)} L {at(neck + 11j * ahead)} L {at(neck - 11j * ahead)} Z"
    middle = neck - min(24, abs(b - a) / 4) * ahead  # Near the target, where it hides no corner.
    cross = " ".join(f"M {at(middle - arm)} L {at(middle + arm)}" for arm in (9 + 9j, 9 - 9j))
    return Arrow(f"M {at(a)} Q {at(bend)} {at(neck)}", head, cross * (style == "bad"), style)

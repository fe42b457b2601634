"""Where everything on a table goes. The still figures and the live board both draw a Scene.

Units are hundredths of a card's width, and y grows down the page.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from ..core.cards import RANK_LETTERS, SUIT_SIGNS, SUITS, UNKNOWN, Card
from ..core.errors import SolitaireError
from ..core.judge import Refusal, judge_piles
from ..core.moves import Move, groups_meant, meaning, target_of
from ..core.piles import COLUMNS, RESERVES, WASTE, Kind, Place
from ..core.state import State
from ..core.steps import DEAL_STEP, REDEAL_STEP, Group
from ..wording.narration import redeals_left
from ..wording.words import counted
from .fit import HEIGHT, WIDTH, Fan, Room
from .marks import Marks

BACK = "back"
_MARGIN, _PITCH = 16, 112
_ROW = HEIGHT + 26  # From one row of small piles to the next, with room for a word over each.
_LIFT = (8, 34)
_NOTE_SIZE = 17


class Slot(NamedTuple):
    """A place for cards. Its key is "stock", or comes from `key_of`."""

    key: str
    name: str
    x: float
    y: float
    sign: str  # Shown while it is empty.
    lit: bool


class Spot(NamedTuple):
    """A card in its place. A face-down card's face is BACK, so a Scene reveals nothing."""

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


def key_of(place: Place) -> str:
    """A column's number, "waste", "cell1", "reserve1", or a suit: "clubs", and then "clubs2"."""
    kind, number = place
    if kind is Kind.FOUNDATION:
        deck, suit = divmod(number - 1, 4)
        return f"{SUITS[suit]}{deck + 1 if deck else ''}"
    return str({Kind.COLUMN: number, Kind.WASTE: kind}.get(kind, f"{kind}{number}"))


def scene_of(table: State, marks: Marks | None = None, fit: Fan | Room | None = None) -> Scene:
    """With no Room to fit, a long column makes the table taller."""
    return _Builder(table, marks or Marks()).build(fit or Fan())


class _Builder:
    def __init__(self, table: State, marks: Marks) -> None:
        self.table, self.marks, self.scene, self.fan = table, marks, Scene(), Fan()
        self.lit = {self._landing(move) for move in marks.targets}
        self.lifted = {
            Group(place, above)
            for place, cards in self._groups(marks.lift)
            for above in (range(1, cards + 1) if place.kind is Kind.COLUMN else [cards])
        }
        self.bright = {group for mark in marks.highlight for group in self._groups(mark)}
        for move, style in marks.arrows.items():
            self.bright.update(self._movers(move) if style != "faint" else ())
        self.places: dict[Group, Spot] = {}
        self.ends: dict[str, tuple[float, float]] = {}  # Where each pile's last card lies.

    def _groups(self, mark: Card | Group | None) -> list[Group]:
        """The cards that a mark is about. It may be on a face-down one, if those show through."""
        if not isinstance(mark, Card):
            return [mark] if mark else []
        groups = self.table.groups_of(mark)
        if self.marks.ghosts:
            for place, (down, up) in zip(COLUMNS, self.table.columns, strict=False):
                groups += [
                    Group(place, len(down + up) - at) for at, c in enumerate(down) if c == mark
                ]
        if not groups:
            raise SolitaireError(f"{mark} cannot be marked: it is not in sight on this table.")
        return groups

    def _movers(self, move: Move) -> list[Group]:
        """The copy of the card that a move takes. If the move is ambiguous, every candidate."""
        if move.card is None:
            return []
        if len(groups := groups_meant(self.table, move)) < 2:
            return groups or self._groups(move.card)
        meant = meaning(self.table, move)
        if not isinstance(meant, Refusal):
            return [meant.group]
        return [step.group for step in meant.choices] or groups

    def _landing(self, move: Move) -> str:
        """The key of the pile that a move ends on; for a deal, the one to click."""
        if move.card is None:
            return "stock"
        place = target_of(self.table, move.card, move.to)
        return key_of(place) if place else ""

    def build(self, fit: Fan | Room) -> Scene:
        table, scene, rules = self.table, self.scene, self.table.rules
        has_stock = bool(table.stock or table.waste or (rules.leftover and not table.partial))
        has_stock |= self.marks.stock
        has_waste = has_stock and rules.stock == "waste"
        has_stock |= rules.redeals > 0  # A redeal starts from the stock's place.
        reserves = RESERVES[: len(table.reserves)]
        # A reserve that shows several cards is fanned out beside the columns.
        fanned = [
            place
            for place, size in zip(reserves, rules.reserves, strict=True)
            if (size > 1 and not rules.reserves_hidden) or len(table.pile(place).up) > 1
        ]
        singles = [*rules.cell_places, *(place for place in reserves if place not in fanned)]
        # A few cards with no Ace in sight are clearer without four empty foundations.
        aces = any(card.rank == rules.base for _, pile in table.piles() for card in pile.up)
        has_home = has_stock or (aces and not self.marks.numbers) or not table.partial
        foundations = rules.foundation_places if has_home or table.cards_home else ()
        columns = [*fanned, *COLUMNS[: len(table.columns)]]
        # Each lays out one small pile, at the x and y that it is given. None leaves a gap.
        small: list[Callable[[float, float], None] | None] = [self._stock] * has_stock
        small += [self._waste] * has_waste
        # With several decks the foundations need the room, so the waste may get only one slot.
        small += [None] * (has_waste and (rules.draw > 1 or rules.decks == 1))
        small += [partial(self._single, place) for place in singles]
        by_suit = rules.foundations != "runs"
        homes = sorted(foundations, key=lambda place: by_suit * SUITS.index(rules.suit_of(place)))
        home = [partial(self._foundation, place) for place in homes]

        top = _MARGIN + 22 * bool(singles)  # Room for the words over them.
        x, y = float(_MARGIN), top + 26 + (HEIGHT + 12) * bool(small or home)
        left, right = _block([each for each in small if each]), _block(home)
        is_beside = False  # On a wide screen, the small piles stand at the sides of the columns.
        if isinstance(fit, Room):
            slots = len(columns) + 0.2 * len(fanned)
            cards = len(table.stock) + sum(len(down + up) for _, (down, up) in table.piles())
            cards -= table.cards_home * table.partial
            over = fit.scale(_across(max(slots, len(small + home))), y + _MARGIN, cards)
            beside = fit.scale(_across(slots + len(left) + len(right) + 0.5), 3 * _MARGIN, cards)
            # A lesson's few cards keep the layout that a beginner knows, while they are large.
            gain = 1.3 if table.partial and over > 0.45 else 1.05
            if is_beside := beside > over * gain:
                x, y = x + (len(left) + 0.25 * bool(left)) * _PITCH, 2 * _MARGIN
            fit = fit.fan(beside if is_beside else over, y + _MARGIN, map(table.pile, columns))
            scene.height = y + (fit.length or 0) + HEIGHT + _MARGIN
        self.fan, self.is_beside = fit, is_beside

        for place in columns:
            x += self._column(place, x, y) + 16 * (place in fanned)
        if is_beside:
            x += 0.25 * _PITCH * bool(right)
            scene.width = x + len(right) * _PITCH - _PITCH + WIDTH + _MARGIN
            self._beside(right, x, y)
            self._beside(left, _MARGIN, y)
        else:
            scene.width = max(x - _PITCH + WIDTH + _MARGIN, _across(len(small + home)))
            for slot, lay in enumerate(home, -len(home)):
                lay(scene.width - _MARGIN - WIDTH + (slot + 1) * _PITCH, top)
            for slot, each in enumerate(small):
                if each:
                    each(_MARGIN + slot * _PITCH, top)
        scene.spots.sort(key=lambda spot: spot.look == "lifted")
        if self.marks.carry_to and self.lifted:
            self._carry()
        self._annotate()
        return scene

    def _beside(self, block: list[list[Any]], x: float, y: float) -> None:
        for across, piles in enumerate(block):
            for down, lay in enumerate(piles):
                lay(x + across * _PITCH, y + down * _ROW)
            self.scene.height = max(self.scene.height, y + len(piles) * _ROW - 10)

    def _carry(self) -> None:
        """Move the lifted group most of the way to where it will land."""
        spots = self.scene.spots
        first, (x, y) = spots[-len(self.lifted)], self.ends[str(self.marks.carry_to)]
        across, down = 0.7 * (x - first.x), y + 0.6 * HEIGHT - first.y
        for at in range(-len(self.lifted), 0):
            spots[at] = spots[at]._replace(x=spots[at].x + across, y=spots[at].y + down)
        self.scene.height = max(self.scene.height, spots[-1].y + HEIGHT + _MARGIN)

    def _pile(self, key: str, name: str, x: float, y: float, sign: str = "") -> None:
        self.scene.piles.append(Slot(key, name, x, y, sign, False))
        self.ends[key] = x, y

    def _back(self, key: str, depth: int, x: float, y: float) -> None:
        self.ends[key] = x, y
        self.scene.spots.append(Spot(BACK, "face-down card", key, depth, x, y, ""))

    def _card(self, place: Place, depth: int, x: float, y: float, look: str = "") -> None:
        key, (down, up) = key_of(place), self.table.pile(place)
        card, group = (down + up)[depth], Group(place, len(down) + len(up) - depth)
        self.ends[key] = x, y
        if group in self.lifted:
            look, x, y = "lifted", x + _LIFT[0], y + _LIFT[1]
        elif group in self.bright:
            look = "highlight"
        self.places[group] = Spot(card.code, card.name, key, depth, x, y, look)
        self.scene.spots.append(self.places[group])

    def _light_last(self, pile: str, cards: int) -> None:
        if pile in self.lit and cards:
            self.scene.spots[-1] = self.scene.spots[-1]._replace(look="target")
        elif pile in self.lit:
            self.scene.piles[-1] = self.scene.piles[-1]._replace(lit=True)

    def _column(self, place: Place, x: float, y: float) -> float:
        """Lay out one column or open reserve, and say how much width it takes."""
        marks, key, column = self.marks, key_of(place), self.table.pile(place)
        rules, cards, is_column = (
            self.table.rules,
            column.down + column.up,
            place.kind is Kind.COLUMN,
        )
        king = RANK_LETTERS[rules.ranks].replace("T", "10") if rules.spaces == "kings" else ""
        sign = king if is_column and not cards and not marks.counts else ""
        self._pile(key, f"{place.kind} {place.number}", x, y, sign)
        self.scene.notes.append(
            Note(key if is_column else "reserve", x + WIDTH / 2, y - 14, "plain")
        )
        down_step, up_step = self.fan.steps(column)
        for depth, card in enumerate(cards):
            hidden = depth < len(column.down)
            shows = not hidden or (marks.ghosts and card != UNKNOWN)
            if shows:
                self._card(place, depth, x, y, "ghost" if hidden else "")
            else:
                self._back(key, depth, x, y)
            if is_column and (count := marks.numbers.get((place.number, depth))):
                self.scene.spots[-1] = self.scene.spots[-1]._replace(look="highlight")
                self.scene.notes.append(Note(str(count), x + WIDTH - 21, y + 16, "badge"))
            y += up_step if shows else down_step
        self._light_last(key, len(cards))

        end = self.ends[key][1] + HEIGHT + _LIFT[1] * (Group(place, 1) in self.lifted)
        captions = [f"{len(column.down)} + {len(column.up)}"] if marks.counts else []
        captions += marks.labels.get(place.number, "").splitlines() if is_column else []
        for line in captions:
            self.scene.notes.append(Note(line, x + WIDTH / 2, end + 17, "plain"))
            end += 24
        self.scene.height = max(self.scene.height, end + _MARGIN)
        longest = max((len(marks.labels.get(card, "")) for card in cards), default=0)
        label_room = (0.62 * _NOTE_SIZE * longest + 24) * (longest > 0)
        return _PITCH + label_room

    def _foundation(self, place: Place, x: float, y: float) -> None:
        key, rules = key_of(place), self.table.rules
        suit = rules.suit_of(place)
        if rules.base != 1:
            first = Card(rules.base, suit)
            self._pile(key, f"foundation of {suit}, from the {first.name}", x, y, str(first))
        elif rules.foundations != "runs":
            self._pile(key, f"foundation of {suit}", x, y, SUIT_SIGNS[suit])
        else:
            self._pile(key, f"foundation {place.number}", x, y, "★")
        cards = len(self.table.pile(place).up)
        for depth in range(cards):
            self._card(place, depth, x, y)
        self._light_last(key, cards)

    def _single(self, place: Place, x: float, y: float) -> None:
        """A cell, or a reserve that shows one card."""
        key, (down, up) = key_of(place), self.table.pile(place)
        self._pile(key, f"{place.kind} {place.number}", x, y)
        self.scene.notes.append(Note(str(place.kind), x + WIDTH / 2, y - 14, "plain"))
        if down:
            self._back(key, len(down) - 1, x, y)
            self._badge(len(down + up), x, y)
        if up:
            self._card(place, len(down), x, y)
        self._light_last(key, len(up))

    def _badge(self, count: int, x: float, y: float) -> None:
        self.scene.notes.append(Note(str(count), x + WIDTH / 2, y + HEIGHT - 22, "badge"))

    def _stock(self, x: float, y: float) -> None:
        table = self.table
        if table.rules.redeals and not (table.stock or table.waste):
            sign = "" if judge_piles(table, REDEAL_STEP) else "↻"
            self._pile("stock", redeals_left(table), x, y, sign)
            self._light_last("stock", 0)
            self.scene.notes.append(Note("redeal", x + WIDTH / 2, y + 22, "plain"))
            return self._badge(table.redeals_left, x, y)
        sign = "↻" if table.waste and not judge_piles(table, DEAL_STEP) else ""
        self._pile("stock", f"stock, {counted(len(table.stock), 'card')}", x, y, sign)
        if table.stock:
            self._back("stock", 0, x, y)
        self._light_last("stock", len(table.stock))
        self._badge(len(table.stock), x, y)

    def _waste(self, x: float, y: float) -> None:
        cards = len(self.table.waste)
        self._pile("waste", "waste", x, y)
        fanned_from = max(0, cards - min(self.table.rules.draw, 3))
        for depth in range(cards):
            out = max(0, depth - fanned_from)
            self._card(WASTE, depth, *((x, y + 35 * out) if self.is_beside else (x + 54 * out, y)))

    def _annotate(self) -> None:
        for key, text in self.marks.labels.items():
            for group in self._groups(key) if isinstance(key, Card) else ():
                spot = self.places[group]
                self.scene.notes.append(Note(text, spot.x + WIDTH + 4, spot.y + 15, "label"))
        for move, style in self.marks.arrows.items():
            if self._landing(move) not in self.ends:
                continue  # This table shows no stock, no cells or no foundations.
            x, y = self.ends[self._landing(move)]
            if move.card is None:
                start, end = (x + WIDTH - 15, y + 50), (x + WIDTH + 70, y + HEIGHT + 14)
                self.scene.arrows.append(_arrow(start, end, style))
            for group in self._movers(move):
                spot = self.places[group]
                # From the nearer end of the card's strip, clear of its rank and suit.
                start = spot.x + (84 if x >= spot.x else 0), spot.y + 15
                self.scene.arrows.append(_arrow(start, (x + WIDTH / 2, y + 0.55 * HEIGHT), style))
        for step, (number, move, onto) in enumerate(self.marks.plan):
            self._plan_step(str(number), move, onto, has_arrow=step > 0)

    def _plan_step(self, number: str, move: Move, onto: Card | None, has_arrow: bool) -> None:
        """A later move's arrow joins its two cards where they lie now."""
        movers = self.table.groups_of(move.card) if move.card else []
        targets = self.table.groups_of(onto) if onto else []
        if not movers or not (targets or self._landing(move) in self.ends):
            return
        spot = self.places[movers[0]]
        x, y = self.places[targets[0]][4:6] if targets else self.ends[self._landing(move)]
        start = spot.x + (84 if x >= spot.x else 0), spot.y + 15
        if has_arrow:
            self.scene.arrows.append(_arrow(start, (x + 0.6 * WIDTH, y + 18), "later"))
        self.scene.notes.append(Note(number, spot.x + 78, spot.y + 15, "badge"))


def _across(slots: float) -> float:
    """The width of a table with this many piles in a row."""
    return 2 * _MARGIN + (slots - 1) * _PITCH + WIDTH


def _block(piles: list[Any]) -> list[list[Any]]:
    """Small piles in stacks, to stand beside the columns."""
    rows = 2 if len(piles) <= 4 else 3 if len(piles) <= 6 else 4
    return [piles[at : at + rows] for at in range(0, len(piles), rows)]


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

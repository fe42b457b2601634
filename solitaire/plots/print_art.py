"""A Scene with no color, for a printer or a photocopier.

A card shows only its rank and suit, large. Red suits are hollow and black suits are solid.
"""

from collections.abc import Iterator
from functools import cache

from matplotlib.path import Path

from ..core.cards import DECK, SUIT_SIGNS, UNKNOWN, Card
from ..game.table import Table
from ..scene.fit import Fan
from ..scene.geometry import BACK, HEIGHT, WIDTH, Note, Scene, Slot, scene_of
from ..scene.marks import Marks
from .card_art import SIGNS
from .paper import Block
from .shapes import Shape, lettering, outline, placed, rounded, width_of

LEGEND = "Hollow suits (♥ ♦) are red, and solid suits (♣ ♠) are black. Gray cards are face down."
RANK_SIZE = 34  # In the Scene's units, as are these two.
_STEP = 38
_SHORT = 76  # A card's height. The rest of a real card would only use up paper.
_CARDS = {card.code: card for card in DECK}
_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}


class PrintedTable:
    """Its `width` and `height` are in the Scene's units."""

    def __init__(self, table: Table, marks: Marks | None = None) -> None:
        self._scene: Scene = scene_of(table, marks, Fan(_STEP))
        # Arrows aim at cards of the full height.
        self._tall = HEIGHT if self._scene.arrows else _SHORT
        has_top_row = any(pile.y > HEIGHT for pile in self._scene.piles)
        self._lift = (HEIGHT - self._tall) * has_top_row
        self.width = self._scene.width
        self.height = self._scene.height - self._lift - (HEIGHT - self._tall)

    def block(self, scale: float, width: float) -> Block:
        """The table at `scale` points to a unit."""
        shapes = [
            each._replace(path=placed(each.path, 0, 0, scale), width=each.width * scale)
            for each in self._shapes()
        ]
        return Block(width, self.height * scale, shapes=shapes)

    def _y(self, y: float) -> float:
        """The top row's cards are printed short, so everything below them moves up."""
        return y - self._lift if y > HEIGHT - 30 else y

    def _shapes(self) -> Iterator[Shape]:
        scene = self._scene
        # Of a squared-up pile, only the last card shows.
        spots = list({(spot.x, spot.y): spot for spot in scene.spots}.values())
        filled = {spot.pile for spot in spots}
        for pile in scene.piles:
            if pile.key not in filled:
                yield from _moved(_space(pile, self._tall), pile.x, self._y(pile.y))
        for spot, following in zip(spots, [*spots[1:], None], strict=False):
            is_fanned = bool(following and (following.pile, following.y) == (spot.pile, spot.y))
            yield from _moved(_card(spot.face, self._tall, is_fanned), spot.x, self._y(spot.y))
        for note in scene.notes:
            yield from _moved(_note(note), note.x, self._y(note.y) - 4 * (note.style == "badge"))
        for arrow in scene.arrows:
            yield Shape(outline(arrow.shaft), edge="white", width=10)
            yield Shape(outline(arrow.shaft), edge="black", width=4)
            yield Shape(outline(arrow.head), "black")


def _moved(shapes: tuple[Shape, ...], x: float, y: float) -> Iterator[Shape]:
    return (shape._replace(path=placed(shape.path, x, y)) for shape in shapes)


@cache
def _card(face: str, height: int, is_fanned: bool) -> tuple[Shape, ...]:
    paper = Shape(rounded(0, 0, WIDTH, height), "white", "black", 1.8)
    if face in (BACK, UNKNOWN.code):
        # Plain, since a pattern would make a pile of them hard to count.
        return (Shape(paper.path, "#bbbbbb", "black", 2.2),)
    shrink = 0.58 if is_fanned else 1  # The next card of the waste covers its right half.
    index = (each._replace(path=placed(each.path, 0, 0, shrink)) for each in _index(_CARDS[face]))
    return paper, *index


def _index(card: Card) -> tuple[Shape, Shape]:
    """A card's rank and suit. The suit is always in one place, so a column is easy to scan."""
    rank = lettering(str(card)[:-1], RANK_SIZE)
    if card.rank in (11, 12):
        rank = placed(rank, 0, -2.4, 0.92)  # J and Q have tails.
    middle = _STEP / 2 + 0.5
    return (
        Shape(placed(rank, 52 - width_of(rank) - 5 * (card.rank != 10), middle), "black"),
        _sign(card.suit, 73, middle, 0.3),
    )


def _sign(suit: str, x: float, y: float, scale: float) -> Shape:
    if Card(1, suit).color == "red":
        return Shape(placed(SIGNS[suit], x, y, scale * 0.94), "white", "black", 2.6)
    return Shape(placed(SIGNS[suit], x, y, scale), "black")


def _space(pile: Slot, height: int) -> tuple[Shape, ...]:
    """A dotted outline, which cannot pass for a card."""
    across = [f"M {x} {y} L {x + 3} {y}" for x in range(3, WIDTH, 10) for y in (0, height)]
    down = [f"M {x} {y} L {x} {y + 3}" for y in range(5, height - 3, 10) for x in (0, WIDTH)]
    dots = Shape(outline(" ".join(across + down)), edge="black", width=1.6)
    if pile.sign in _SUITS:
        home = Shape(_centered("home", 22, WIDTH / 2, height / 2 + 17), "black")
        return dots, _sign(_SUITS[pile.sign], WIDTH / 2, height / 2 - 14, 0.24), home
    words = "space" if pile.key.isdigit() else {"★": "home"}.get(pile.sign, pile.sign)
    # In a space of full height the word goes near the bottom, where no arrow covers it.
    return dots, Shape(_centered(words, 22, WIDTH / 2, height - _SHORT / 2), "black")


def _note(note: Note) -> tuple[Shape, ...]:
    words = Shape(_centered(note.text, 24, 0, -1), "black")
    if note.style == "badge":
        return Shape(rounded(-28, -16, 56, 30), "white", "black", 1.4), words
    return (words,)


def _centered(words: str, size: float, x: float, y: float) -> Path:
    path = lettering(words, size, bold=False)
    return placed(path, x - width_of(path) / 2, y)

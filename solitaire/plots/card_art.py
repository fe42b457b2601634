"""What each card looks like. The still figures and the live board both use these shapes."""

from functools import cache

from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from ..core.cards import DECK, UNKNOWN, Card
from ..scene.geometry import BACK, HEIGHT, WIDTH
from .courts import portrait
from .shapes import Shape, lettering, outline, placed, rounded, width_of

_INK = {"red": "#d3222a", "black": "#17171c"}
_CARDS = {card.code: card for card in DECK}
FACES = (*_CARDS, BACK, UNKNOWN.code)

# Each sign is 100 high and centered on 0, 0. Their outlines tell them apart in gray too.
SIGNS = {
    "hearts": outline(
        "M 0 48 C -18 20 -48 4 -48 -22 C -48 -52 -8 -56 0 -24 C 8 -56 48 -52 48 -22 "
        "C 48 4 18 20 0 48 Z"
    ),
    "diamonds": outline("M 0 -52 Q 17 -23 40 0 Q 17 23 0 52 Q -17 23 -40 0 Q -17 -23 0 -52 Z"),
    "spades": outline(
        "M 0 -52 C 14 -26 44 -12 44 12 C 44 36 14 40 4 20 Q 6 40 17 50 L -17 50 Q -6 40 -4 20 "
        "C -14 40 -44 36 -44 12 C -44 -12 -14 -26 0 -52 Z"
    ),
    "clubs": outline(
        "M -8 -4 C -36 -22 -20 -50 0 -50 C 20 -50 36 -22 8 -4 C 30 -20 50 -6 50 12 "
        "C 50 38 14 44 4 14 Q 4 40 17 50 L -17 50 Q -4 40 -4 14 C -14 44 -50 38 -50 12 "
        "C -50 -6 -30 -20 -8 -4 Z"
    ),
}

# The rows (0 is the highest, 1 the lowest) of the two side files of pips, and of the middle one.
_THIRDS = (0, 1 / 3, 2 / 3, 1)
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.25,)),
    8: ((0, 0.5, 1), (0.25, 0.75)),
    9: (_THIRDS, (0.5,)),
    10: (_THIRDS, (1 / 6, 5 / 6)),
}


@cache
def card_shapes(face: str) -> tuple[Shape, ...]:
    """The art for a card's code, for BACK, or for "??", a card still to be named."""
    paper = Shape(rounded(0.5, 0.5, WIDTH - 1, HEIGHT - 1), "#ffffff", "#59625d", 1)
    if face == BACK:
        return (paper, *_back())
    if face == UNKNOWN.code:
        return (paper, Shape(placed(lettering("?", 70), 30, 70), "#59625d"))
    card = _CARDS[face]
    return (paper, *_corners(card), *_middle(card))


def _corners(card: Card) -> list[Shape]:
    """Rank and suit side by side, so that both show in the strip of a covered card."""
    rank = lettering(str(card)[:-1], 27)
    if card.rank == 10:
        rank = rank.transformed(Affine2D().scale(0.84, 1))
    if card.rank in (11, 12):
        rank = placed(rank, 2 if card.rank == 11 else 0, -1.8, 0.9)  # J and Q have tails.
    index = [placed(rank, 6, 15.5), placed(SIGNS[card.suit], width_of(rank) + 20, 15.5, 0.215)]
    upside_down = [placed(path, WIDTH - 2, HEIGHT - 1, 0.68, turn=180) for path in index]
    return [Shape(path, _INK[card.color]) for path in index + upside_down]


def _middle(card: Card) -> list[Shape]:
    sign, ink = SIGNS[card.suit], _INK[card.color]
    if card.rank > 10:
        return portrait(card.rank, card.color)
    if card.rank == 1:
        return [Shape(placed(sign, 50, 74, 0.54), ink)]
    sides, middle = _PIPS[card.rank]
    pips = [(x, row) for x in (27, 73) for row in sides] + [(50, row) for row in middle]
    size = 0.19 if card.rank > 8 else 0.225
    return [Shape(placed(sign, x, 44 + 62 * row, size, 180 * (row > 0.5)), ink) for x, row in pips]


def _back() -> list[Shape]:
    diamond = outline("M 0 -6.4 L 5.5 0 L 0 6.4 L -5.5 0 Z")
    lattice = [placed(diamond, 14 + 12 * i, 14 + 14 * j) for i in range(7) for j in range(9)]
    return [
        Shape(rounded(4, 4, WIDTH - 8, HEIGHT - 8, 5), "#24468c"),
        Shape(Path.make_compound_path(*lattice), "#5d84cf"),
        Shape(placed(diamond, 50, 70, 4), "#24468c", "#ffffff", 1.5),
        Shape(placed(diamond, 50, 70, 2), "#f2b92c"),
    ]

"""What each card looks like. The still figures and the live board both use these shapes."""

from functools import cache

from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from ..core.cards import DECK, UNKNOWN, Card
from ..scene.fit import HEIGHT, WIDTH
from ..scene.geometry import BACK
from .shapes import Shape, circle, lettering, outline, placed, rounded, width_of

# The colors of the felt and its marks. The live board gets them too, as CSS variables.
COLORS = {
    "felt": "#1e6b47",
    "band": "#14492f",
    "chalk": "#e6f3ea",
    "highlight": "#ffc400",
    "target": "#35d6ff",
    "plain": "#ff9d1e",
    "faint": "#cfd8d3",
    "later": "#ffe08a",
    "bad": "#ff5468",
    "ink": "#1c1c22",
}
_LINE, _SKIN, _GOLD, _WHITE = "#33292b", "#fbdcbc", "#f2b92c", "#ffffff"
_INK = {"red": "#d3222a", "black": "#17171c"}
# With four colors, diamonds stay warm and clubs cool, since Yukon builds red on black.
FOUR_COLORS = {"D": (_INK["red"], "#d96c00"), "C": (_INK["black"], "#1352c9")}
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

# For each rank, the heights of the pips at the two sides, and of those in the middle. 0 is the top.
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
        return (paper, Shape(placed(lettering("?", 27), 8, 15.5), "#59625d"))
    card = _CARDS[face]
    return (paper, *_corners(card), *_middle(card))


def large_card_shapes(card: Card) -> tuple[Shape, ...]:
    """A face for small screens and tired eyes: its rank and suit take the whole width."""
    rank, sign, ink = lettering(str(card)[:-1], 40), SIGNS[card.suit], _INK[card.color]
    if card.rank == 10:
        rank = rank.transformed(Affine2D().scale(0.84, 1))
    if card.rank in (11, 12):
        rank = placed(rank, 3 if card.rank == 11 else 0, -2.5, 0.88)
    middle = [Shape(placed(sign, 50, 88, 0.66), ink)]
    if card.rank > 10:
        portrait = _portrait(card.rank, card.color)
        middle = [part._replace(path=placed(part.path, 0, 14)) for part in portrait]
    index = Shape(placed(rank, 6, 19), ink), Shape(placed(sign, 77, 19, 0.31), ink)
    return (card_shapes(card.code)[0], *index, *middle)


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
        return _portrait(card.rank, card.color)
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


def _portrait(rank: int, color: str) -> list[Shape]:
    """A framed head and shoulders, dressed in the suit's color."""
    robe, trim = ("#c8252f", "#2b559c") if color == "red" else ("#2b559c", "#c8252f")
    behind, in_front = {11: _jack, 12: _queen, 13: _king}[rank](robe, trim)
    return [
        Shape(rounded(12, 32, 76, 84, 4), "#fdf3d7", "#c9a54a", 1),
        *behind,
        _part("M 17 115.5 C 17 99 27 94 42 90 L 58 90 C 73 94 83 99 83 115.5 Z", robe),
        _part("M 41 91 L 59 91 L 56 115.5 L 44 115.5 Z", _GOLD),
        *(Shape(circle(50, y, 1.7), trim) for y in (104, 110)),
        _part("M 44 82 L 56 82 L 57 91 Q 50 99 43 91 Z", _SKIN),
        _part("M 37 60 L 63 60 L 63 72 C 63 92 37 92 37 72 Z", _SKIN),
        Shape(circle(44.5, 70, 1.5), _LINE),
        Shape(circle(55.5, 70, 1.5), _LINE),
        _part("M 41.5 66.5 Q 44.5 65 47 66.3 M 53 66.3 Q 55.5 65 58.5 66.5"),
        _part("M 50 71 L 48.6 76 L 51 76.3"),
        *in_front,
    ]


def _part(steps: str, fill: str = "none") -> Shape:
    return Shape(outline(steps), fill, _LINE, 0.8)


def _king(robe: str, trim: str) -> tuple[list[Shape], list[Shape]]:
    hair = _part("M 35 58 L 65 58 C 70 70 72 82 64 88 L 36 88 C 28 82 30 70 35 58 Z", "#dedee2")
    return [hair], [
        _part("M 37 73 Q 41 80 50 78 Q 59 80 63 73 Q 65 92 50 101 Q 35 92 37 73 Z", "#ececf0"),
        _part("M 41 82 Q 46 76 50 79 Q 54 76 59 82 Q 54 83 50 81 Q 46 83 41 82 Z", _WHITE),
        _part("M 47 85 Q 50 86.5 53 85"),
        _part("M 36 56 C 36 40 64 40 64 56 Z", robe),
        _part("M 34 61 L 30 42 L 41 52 L 50 39 L 59 52 L 70 42 L 66 61 Z", _GOLD),
        *(Shape(circle(x, y, 2.2), _GOLD, _LINE, 0.7) for x, y in ((30, 41), (50, 38), (70, 41))),
        *(Shape(circle(x, 57, 1.9), trim) for x in (41, 50, 59)),
        _part("M 77 100 L 77 56 L 79.5 49 L 82 56 L 82 100 Z", "#dfe6ee"),
        _part(
            "M 73 99 L 86 99 L 86 103 L 81.5 103 L 81.5 113 L 77.5 113 L 77.5 103 L 73 103 Z", _GOLD
        ),
    ]


def _queen(robe: str, trim: str) -> tuple[list[Shape], list[Shape]]:
    hair = "#b8662a"
    petals = ((80, 74), (84, 78), (80, 82), (76, 78))
    return [_part("M 50 51 C 22 51 35 80 25 98 L 75 98 C 65 80 78 51 50 51 Z", hair)], [
        _part("M 50 58 Q 46 66 36 67 C 33 47 67 47 64 67 Q 54 66 50 58 Z", hair),
        Shape(outline("M 46 80.5 Q 50 78.5 54 80.5 Q 50 84.5 46 80.5 Z"), "#c8252f"),
        _part(
            "M 38 56 L 35 45 Q 42 52 43 43 Q 48 49 50 39 Q 52 49 57 43 Q 58 52 65 45 L 62 56 Z",
            _GOLD,
        ),
        Shape(circle(50, 51.5, 2), robe),
        *(
            Shape(circle(50 + x, 97 - x * x / 14, 1.6), _WHITE, _LINE, 0.4)
            for x in range(-9, 10, 3)
        ),
        Shape(outline("M 80 80 Q 81 96 74 108"), "none", "#2f7d3c", 1.6),
        *(Shape(circle(x, y, 3), trim) for x, y in petals),
        Shape(circle(80, 78, 2.2), _GOLD),
    ]


def _jack(robe: str, trim: str) -> tuple[list[Shape], list[Shape]]:
    hair = _part("M 36 58 L 64 58 C 68 68 71 80 62 81 L 38 81 C 29 80 32 68 36 58 Z", "#e8b64c")
    return [hair], [
        _part("M 46 80 Q 50 83 54 80"),
        _part("M 42 88 L 50 97 L 58 88 L 66 94 L 57 102 L 50 97 L 43 102 L 34 94 Z", _WHITE),
        _part("M 56 54 C 58 40 70 35 82 37 C 78 46 70 53 56 54 Z M 58 53 L 76 41", _WHITE),
        _part("M 35 60 C 20 54 36 44 52 45 C 66 45 72 53 65 60 Z", robe),
        _part("M 35 58 L 65 58 L 65 62.5 L 35 62.5 Z", trim),
        _part("M 19 115 L 19 62 L 21.5 62 L 21.5 115 Z", "#8a5a2b"),
        _part("M 20.2 46 L 24.5 58 L 20.2 65 L 16 58 Z", "#dfe6ee"),
    ]

"""The portraits on the Jack, Queen and King."""

from .shapes import Shape, circle, outline, rounded

_LINE, _SKIN, _GOLD, _WHITE = "#33292b", "#fbdcbc", "#f2b92c", "#ffffff"


def portrait(rank: int, color: str) -> list[Shape]:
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

"""The card art as a file, for the live table, which has no matplotlib to draw it."""

import json
from pathlib import Path

import numpy as np

from ..core.cards import DECK
from .card_art import COLORS, FACES, FOUR_COLORS, card_shapes, large_card_shapes
from .shapes import placed, svg_steps

ART_FILE = Path(__file__).parents[1] / "scene" / "card_art.json"


def art_as_json() -> str:
    """Each outline once, and each face as a list of [outline, x, y, fill, edge, edge's width]."""
    outlines: dict[str, int] = {}
    faces = {}
    large = {f"large {card.code}": large_card_shapes(card) for card in DECK}
    for face, shapes in ({face: card_shapes(face) for face in FACES} | large).items():
        parts = []
        for path, *paint in shapes:
            x, y = map(float, np.asarray(path.vertices)[0])
            outline = outlines.setdefault(svg_steps(placed(path, -x, -y)), len(outlines))
            parts.append([outline, round(x, 1), round(y, 1), *paint])
        faces[face] = parts
    art = {"colors": COLORS, "four_colors": FOUR_COLORS, "outlines": list(outlines), "faces": faces}
    return json.dumps(art, separators=(",", ":")) + "\n"


if __name__ == "__main__":
    ART_FILE.write_text(art_as_json(), encoding="utf-8")

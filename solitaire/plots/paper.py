"""Pages to print: black on white, A4 or Letter. Units are points, and y grows down the page."""

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from typing import NamedTuple

from matplotlib import style
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from ..notation.files import write_file
from ..wording.words import choose
from .lettering import (
    FONT,
    missing_letters,
    no_glyph_warnings,
    note_missing,
    width_of_words,
    wrapped,
)
from .shapes import Shape, Shapes, outline, placed

MARGIN = 36  # Half an inch, which any printer reaches.
LEADING = 1.3  # A line's height, in sizes of its type.
# With no color, the red suits are hollow, in the words as on the cards.
_HOLLOW = str.maketrans("♥♦", "♡♢")


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def inner(self) -> float:
        """The width between the margins."""
        return self.width - 2 * MARGIN


_PAPERS = {"A4": Paper(595.28, 841.89), "Letter": Paper(612, 792)}


def paper_named(name: object) -> Paper:
    return _PAPERS[choose(name, _PAPERS, "a size of paper", {"US Letter": "Letter"})]


class Line(NamedTuple):
    words: str
    x: float
    y: float  # Of its baseline.
    size: float
    bold: bool


@dataclass
class Block:
    """Words and shapes that stay together. Each call adds something at the bottom."""

    width: float
    height: float = 0
    lines: list[Line] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)

    def write(self, words: str, size: float = 10, *, bold: bool = False) -> "Block":
        # On a screen each letter is rounded to whole pixels, so a line needs a little slack.
        for line in wrapped(_printable(words), 0.98 * self.width, size, bold):
            self.lines.append(Line(line, 0, self.height + size, size, bold))
            self.height += LEADING * size
        return self

    def skip(self, height: float) -> "Block":
        self.height += height
        return self

    def rule(self, x: float = 0, thickness: float = 0.5) -> "Block":
        line = outline(f"M {x} {self.height} L {self.width} {self.height}")
        self.shapes.append(Shape(line, edge="black", width=thickness))
        return self

    def blank(self, label: str = "") -> "Block":
        """A line to write on by hand."""
        self.skip(22)
        if label:
            self.lines.append(Line(label, 0, self.height - 1, 10, False))
        return self.rule(width_of_words(f"{label} ", 10) if label else 0)

    def add(self, *blocks: "Block", gap: float = 0) -> "Block":
        """Put these side by side."""
        x, y = 0.0, self.height
        for block in blocks:
            self.lines += [line._replace(x=line.x + x, y=line.y + y) for line in block.lines]
            self.shapes += [each._replace(path=placed(each.path, x, y)) for each in block.shapes]
            x += block.width + gap
        return self.skip(max(block.height for block in blocks))


def figure_of(page: Block, paper: Paper) -> Figure:
    """A block as a whole page, inside the margins."""
    with style.context("default"):  # A notebook's own style may be white on black.
        figure = Figure((paper.width / 72, paper.height / 72), facecolor="white")
        ax = figure.add_axes((0, 0, 1, 1))
        ax.set(xlim=(-MARGIN, paper.width - MARGIN), ylim=(paper.height - MARGIN, -MARGIN))
        ax.set_axis_off()
        ax.add_artist(Shapes(page.shapes))
        for words, x, y, size, bold in page.lines:
            weight = "bold" if bold else "normal"
            ax.text(x, y, words, size=size, weight=weight, family=FONT, parse_math=False)
    return figure


def save_pdf(path: str | PathLike[str], pages: Iterable[Block], paper: Paper) -> None:
    file, missing = io.BytesIO(), ""
    # With no date in it, the same pages make the same file.
    with (
        style.context("default"),
        no_glyph_warnings(),
        PdfPages(file, metadata={"CreationDate": None}) as pdf,
    ):
        for page in pages:
            missing += missing_letters("".join(line.words for line in page.lines))
            pdf.savefig(figure_of(page, paper))
    write_file(path, file.getvalue())
    note_missing(missing)


def _printable(words: str) -> str:
    words = re.sub("[\ufe0e\ufe0f]", "", words.translate(_HOLLOW))  # Phones add these to a suit.
    return "".join(letter if letter.isprintable() else " " for letter in words)

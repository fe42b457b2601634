"""Words in a picture: how wide they are, how they wrap, and which letters the font lacks.

Widths are in the units of the type's size, which are usually points.
"""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice

from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.textpath import text_to_path

from ..wording.notes import note
from ..wording.words import quoted

FONT = "DejaVu Sans"  # It comes with matplotlib.


def font(bold: bool = False) -> FontProperties:
    return FontProperties(family=FONT, weight="bold" if bold else "normal", size=1)


def width_of_words(words: str, size: float, bold: bool = False) -> float:
    return size * sum(_width_of_letter(letter, bold) for letter in words)


@cache
def _width_of_letter(letter: str, bold: bool) -> float:
    def width(words: str) -> float:
        return float(text_to_path.get_text_width_height_descent(words, font(bold), ismath=False)[0])

    with no_glyph_warnings():
        return width(f"|{letter}|") - width("||")  # Alone, only its ink would be measured.


def wrapped(words: str, width: float, size: float, bold: bool = False) -> Iterator[str]:
    """Lines that fit. Unlike textwrap, this knows that a W is wider than an i."""
    line = ""
    for letter in " ".join(words.split()):
        line += letter
        if letter != " " and len(line) > 1 and width_of_words(line, size, bold) > width:
            full, _, line = line.rpartition(" ") if " " in line else (line[:-1], "", letter)
            yield full
    if line:
        yield line


def fitted(words: str, width: float, size: float, lines: int = 1, bold: bool = False) -> str:
    """The words in at most so many lines. If there are more, the last line ends in "…"."""
    found = list(islice(wrapped(words, width, size, bold), lines + 1))
    if len(found) > lines:
        last = " ".join(found[-2:])
        while last and width_of_words(f"{last}…", size, bold) > width:
            last = last[:-1]
        found[-2:] = [f"{last.rstrip()}…"]
    return "\n".join(found)


def missing_letters(words: str, look: FontProperties | None = None) -> str:
    """The letters that none of the fonts of `look` has. The default is the kit's own font."""
    look, missing = (look or font()).copy(), words.replace("\n", "")
    for family in look.get_family() if missing else ():
        look.set_family(family)
        found = get_font(findfont(look))
        missing = "".join(each for each in missing if not found.get_char_index(ord(each)))
    return missing


def note_missing(letters: str) -> None:
    if letters := "".join(filter(str.isprintable, dict.fromkeys(letters))):
        note(f"The font lacks {quoted(letters)}, so those letters show as boxes.")


@contextmanager
def no_glyph_warnings() -> Iterator[None]:
    """matplotlib warns of each missing letter many times. `note_missing` says it once."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        yield

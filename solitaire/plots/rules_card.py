"""A game's rules on one card: its deal, an example of its moves, and its rule sheet."""

import textwrap

from matplotlib.figure import Figure

from ..game.catalog import as_rules
from ..game.examples import example_of
from ..game.kinship import parent_of
from ..game.position import deal
from ..game.rules import Rules
from ..scene.geometry import scene_of
from ..scene.marks import Marks, arrows_for
from ..text.changes import what_changes
from ..text.rule_sheet import rule_sheet
from .painter import COLORS, paint
from .picture import Picture

# In inches.
_WIDTH, _MARGIN, _GAP, _LINE, _TOPICS = 8.0, 0.25, 0.14, 0.19, 1.15
_LETTERS_AN_INCH = 13.5
_PAPER = "#fbfaf5"


def rules_card(rules: Rules | str) -> Picture:
    """Any game's rules in words and a picture, to read or to print: `.save("card.pdf")`."""
    rules = as_rules(rules)
    example, sheet, inner = example_of(rules), rule_sheet(rules), _WIDTH - 2 * _MARGIN
    arrows = arrows_for(example.legal)
    scenes = scene_of(deal(rules, 1)), scene_of(example.table, Marks(arrows=arrows))
    # The example keeps its size, however wide the deal is.
    widths = 0.62 * inner - _GAP, 0.38 * inner
    scales = [min(width / scene.width, 0.0062) for width, scene in zip(widths, scenes, strict=True)]
    lefts = _MARGIN, _MARGIN + widths[0] + _GAP

    figure = Figure(facecolor=_PAPER)
    page = figure.add_axes((0, 0, 1, 1), frameon=False, xticks=(), yticks=())
    y = _MARGIN

    def write(
        words: str, x: float, y: float, inches: float, size: float = 10, **look: str
    ) -> float:
        """Write from `y` inches down the card. Gives where the words end."""
        for line in textwrap.wrap(words, int(inches * _LETTERS_AN_INCH * 10 / size)):
            style = {"color": COLORS["ink"], "size": size} | look
            page.text(x, y, line, style, va="top", parse_math=False)
            y += _LINE * size / 10
        return y

    y = write(rules.name, _MARGIN, y, 0.85 * inner, 17, weight="bold")
    kinship = _kinship(rules)
    y = write(kinship, _MARGIN, y, inner, color="#55605a") + _GAP
    top, ends = y, []
    captions = "Deal 1, as it starts.", example.words
    for scene, scale, left, width, words in zip(
        scenes, scales, lefts, widths, captions, strict=True
    ):
        ends.append(write(words, left, top + scene.height * scale + 0.06, width, 9))
    y = max(ends) + _GAP
    for topic, words in sheet.rows:
        write(topic, _MARGIN, y, _TOPICS, weight="bold")
        y = write(words, _MARGIN + _TOPICS, y, inner - _TOPICS) + 0.06

    height = y + _MARGIN - 0.06
    figure.set_size_inches(_WIDTH, height)
    page.set(xlim=(0, _WIDTH), ylim=(height, 0))
    for scene, scale, left in zip(scenes, scales, lefts, strict=True):
        wide, tall = scene.width * scale, scene.height * scale
        box = left / _WIDTH, 1 - (top + tall) / height, wide / _WIDTH, tall / height
        paint(figure.add_axes(box), scene, scene.width, [], [])
    return Picture(figure, "\n".join(filter(None, (str(sheet), kinship, example.words))))


def _kinship(rules: Rules) -> str:
    if not (parent := parent_of(rules)):
        return ""
    changes = what_changes(parent, rules)
    return f"Like {parent.name}, but: {', '.join(changes)}." if changes else ""

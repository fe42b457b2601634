"""One game's rules as a card, and as a page to print."""

from dataclasses import dataclass, field
from os import PathLike

from matplotlib.figure import Figure

from ..game.catalog import as_rules
from ..game.examples import example_of
from ..game.kinship import parent_of
from ..game.position import deal
from ..game.rules import Rules
from ..scene.geometry import scene_of
from ..scene.marks import Marks, arrows_for
from ..wording.changes import what_changes
from ..wording.rule_sheet import rule_sheet
from .card_art import COLORS
from .chart_parts import PAPER, POINTS
from .figures import paint
from .lettering import wrapped
from .painting import Painting
from .paper import MARGIN, Block, Paper, paper_named, save_pdf
from .print_art import LEGEND, PrintedTable

# The card's measures, in inches.
_WIDTH, _MARGIN, _GAP, _LINE, _TOPICS = 8.0, 0.25, 0.14, 0.19, 1.15


@dataclass(frozen=True, repr=False)
class RulesCard(Painting):
    rules: Rules = field(kw_only=True)
    paper: Paper = field(kw_only=True)

    def save(self, path: str | PathLike[str]) -> None:
        """A PDF is one white page, to print. A PNG or an SVG is the card as a notebook shows it."""
        if isinstance(path, str | PathLike) and str(path).lower().endswith(".pdf"):
            save_pdf(path, [rules_page(self.rules, self.paper)], self.paper)
        else:
            super().save(path)


def rules_card(rules: Rules | str, paper: str = "A4") -> RulesCard:
    """Any game's rules in words and a picture, to read or to print: `.save("card.pdf")`.

    paper: "A4" or "Letter", for the PDF.
    """
    rules, size = as_rules(rules), paper_named(paper)
    example, sheet, inner = example_of(rules), rule_sheet(rules), _WIDTH - 2 * _MARGIN
    arrows = arrows_for(example.legal)
    scenes = scene_of(deal(rules, 1)), scene_of(example.table, Marks(arrows=arrows))
    # The example keeps its size, however wide the deal is.
    widths = 0.62 * inner - _GAP, 0.38 * inner
    scales = [min(width / scene.width, 0.0062) for width, scene in zip(widths, scenes, strict=True)]
    lefts = _MARGIN, _MARGIN + widths[0] + _GAP

    figure = Figure(facecolor=PAPER)
    page = figure.add_axes((0, 0, 1, 1), frameon=False, xticks=(), yticks=())
    y = _MARGIN

    def write(
        words: str, x: float, y: float, inches: float, size: float = 10, **look: str
    ) -> float:
        """Write from `y` inches down the card. Gives where the words end."""
        for line in wrapped(words, POINTS * inches, size, "weight" in look):
            style = {"color": COLORS["ink"], "size": size} | look
            page.text(x, y, line, style, va="top", parse_math=False)
            y += _LINE * size / 10
        return y

    y = write(rules.name, _MARGIN, y, inner, 17, weight="bold")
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
    text = "\n".join(filter(None, (str(sheet), kinship, example.words)))
    return RulesCard(figure, text, rules=rules, paper=size)


def rules_page(rules: Rules, paper: Paper) -> Block:
    """The words take the room that they need, and the two tables share the rest."""
    example, inner = example_of(rules), paper.inner
    page = Block(inner).write(rules.name, 20, bold=True).write(_kinship(rules)).skip(6)
    page.rule(thickness=1).skip(4)
    for topic, words in rule_sheet(rules).rows:
        name = Block(85).write(topic, 10.5, bold=True)
        page.skip(4).add(name, Block(inner - name.width).write(words, 10.5))
    page.skip(8).rule(thickness=1).skip(8)

    start = PrintedTable(deal(rules, 1))
    move = PrintedTable(example.table, Marks(arrows=arrows_for(example.legal)))
    beside = Block(0.55 * inner).skip(12).write("A move", 10.5, bold=True)
    beside.write(example.words, 10.5).skip(8).write(LEGEND, 9)
    page.write("Deal 1, as it starts", 10.5, bold=True)
    room = paper.height - 2 * MARGIN - page.height
    scale = min(0.45, room / (start.height + move.height), (room - beside.height) / start.height)
    page.add(start.block(min(scale, inner / start.width), inner))
    width = inner - beside.width - 12
    return page.add(beside, move.block(min(scale, width / move.width), width), gap=12)


def _kinship(rules: Rules) -> str:
    if not (parent := parent_of(rules)):
        return ""
    changes = what_changes(parent, rules)
    return f"Like {parent.name}, but: {', '.join(changes)}." if changes else ""

"""Pictures of rules: one game's card, two games compared, and the family as a tree."""

from dataclasses import dataclass, field
from os import PathLike

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ..core.judge import legal_steps
from ..core.moves import step_of
from ..game.catalog import RUSSIAN, as_rules
from ..game.examples import example_of
from ..game.kinship import SHELVES, Branch, branches, parent_of, shelf_of
from ..game.position import deal
from ..game.rules import Rules
from ..game.table import Table
from ..scene.geometry import scene_of
from ..scene.marks import Marks, arrows_for
from ..wording.changes import what_changes
from ..wording.grid import Grid
from ..wording.rule_sheet import differences, rule_sheet
from ..wording.words import counted, listed
from .card_art import COLORS
from .chart_parts import SMALL, WIDTH
from .figures import Panel, checked_table, paint, picture_of
from .lettering import fitted, width_of_words, wrapped
from .paper import MARGIN, Block, Paper, paper_named, save_pdf
from .picture import Picture
from .print_art import LEGEND, PrintedTable

# The card's measures, in inches.
_WIDTH, _MARGIN, _GAP, _LINE, _TOPICS = 8.0, 0.25, 0.14, 0.19, 1.15
_POINTS = 70  # In an inch of a line. There are 72, but a screen rounds each letter to pixels.
_PAPER = "#fbfaf5"
_MOVES_NAMED = 6
_FILLS = dict(
    zip(SHELVES, ("#ffd75e", "#cdebd6", "#cfe3fa", "#f8d5cf", "#e3d7f5", "#ffffff"), strict=True)
)


@dataclass(frozen=True, repr=False)
class RulesCard(Picture):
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

    figure = Figure(facecolor=_PAPER)
    page = figure.add_axes((0, 0, 1, 1), frameon=False, xticks=(), yticks=())
    y = _MARGIN

    def write(
        words: str, x: float, y: float, inches: float, size: float = 10, **look: str
    ) -> float:
        """Write from `y` inches down the card. Gives where the words end."""
        for line in wrapped(words, _POINTS * inches, size, "weight" in look):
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


def compare(first: Rules | str, second: Rules | str, table: Table | None = None) -> Grid | Picture:
    """The rules in which two games differ; or, given a table, its legal moves under each."""
    if table is None:
        return differences(as_rules(first), as_rules(second))
    table = checked_table(table)
    one, other = table.under(first), table.under(second)
    return picture_of([_panel(one, other), _panel(other, one)])


def _panel(table: Table, other: Table) -> Panel:
    """A table with faint arrows for the moves that both games allow, and bold ones for its own."""
    moves, others = table.legal_moves(), legal_steps(other)
    own = [move for move in moves if step_of(table, move) not in others]
    words = [table.describe(move) for move in own[:_MOVES_NAMED]]
    if len(own) > _MOVES_NAMED:
        words.append(f"{len(own) - _MOVES_NAMED} more")
    title = f"{table.rules.name}: {counted(len(moves), 'move')}"
    if own:
        title += f"\nNot in {other.rules.name}: {listed(words)}"
    return Panel(table, Marks(arrows=arrows_for(moves, "faint") | arrows_for(own)), title)


def family_tree(start: Rules | str = RUSSIAN) -> Picture:
    """All the known games, or those that descend from one: `family_tree("scorpion")`."""
    width, margin, indent, row, leading, legend = WIDTH, 0.14, 0.16, 0.28, 0.18, 1.1  # In inches.
    tree = list(branches(as_rules(start)))
    figure = Figure(facecolor=_PAPER)
    ax = figure.add_axes((0, 0, 1, 1), frameon=False, xticks=(), yticks=())
    y, rows = margin + legend, {}  # `rows` has the y of the latest game at each depth.
    for game, depth, changes in tree:
        x, rows[depth] = margin + depth * indent, y
        box = {
            "boxstyle": "round,pad=0.25",
            "fc": _FILLS[shelf_of(game)],
            "ec": "#77827c",
            "lw": 0.6,
        }
        name = fitted(game.name, 0.6 * _POINTS * width, SMALL, bold=True)
        ax.text(
            x, y, name, size=SMALL, weight="bold", va="center", bbox=box, parse_math=False,
            color=COLORS["ink"],
        )  # fmt: skip
        if depth:
            trunk = x - indent + 0.04
            ax.plot((trunk, trunk, x), (rows[depth - 1], y, y), color="#77827c", lw=1, zorder=0)
        left = x + width_of_words(name, SMALL, bold=True) / _POINTS + 0.14
        if left + width_of_words(changes, SMALL) / _POINTS > width - margin:
            left, y = x + indent, y + leading + 0.05  # Many changes go under the name.
        for line in wrapped(changes, (width - margin - left) * _POINTS, SMALL) if changes else [""]:
            ax.text(left, y, line, size=SMALL, va="center", color="#39423d")
            y += leading
        y += row - leading
    ax.set(xlim=(0, width), ylim=(y, 0))
    figure.set_size_inches(width, y)
    shown = {shelf_of(branch.game) for branch in tree}
    keys = [Patch(fc=_FILLS[s], ec="#77827c", lw=0.6, label=s) for s in SHELVES if s in shown]
    ax.legend(
        handles=keys, loc="upper center", ncols=2, frameon=False, fontsize=SMALL, columnspacing=1.2,
        title="Each game is the one it hangs from, with these changes", title_fontsize=SMALL,
    )  # fmt: skip
    return Picture(figure, "\n".join(map(_as_text, tree)))


def _as_text(branch: Branch) -> str:
    return f"{'  ' * branch.depth}{branch.game.name}: {branch.changes}".removesuffix(": ")

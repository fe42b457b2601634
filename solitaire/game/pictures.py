"""Pictures of tables, of two games compared, and of the family."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..core.cards import Card
from ..core.errors import SolitaireError
from ..core.judge import legal_steps
from ..core.moves import step_of
from ..notation.move_text import Moves
from ..scene.drawing import Panel, Tables, Tree, Twig
from ..scene.geometry import scene_of
from ..scene.marks import Marks, arrows_for
from ..scene.picture import DPI, Picture
from ..wording.grid import Grid
from ..wording.rule_sheet import differences
from ..wording.words import counted, listed, quoted
from .catalog import RUSSIAN, as_rules
from .kinship import SHELVES, branches, shelf_of
from .mark_options import Cards, read_marks
from .rules import Rules
from .table import Table
from .view import view_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOVES_NAMED = 6
_FILLS = dict(
    zip(SHELVES, ("#ffd75e", "#cdebd6", "#cfe3fa", "#f8d5cf", "#e3d7f5", "#ffffff"), strict=True)
)


class Marked(NamedTuple):
    """One table of a picture."""

    table: Table
    marks: Marks | None = None
    title: str = ""

    def __str__(self) -> str:
        arrows = " ".join(map(str, self.marks.arrows)) if self.marks else ""
        return f"{self.title}\n{self.table.to_text()}".strip() + (arrows and f"\nArrows: {arrows}")


def picture_of(
    tables: Sequence[Marked], footer: str = "", ax: Axes | None = None, dpi: int = DPI
) -> Picture:
    panels = [Panel(scene_of(table, marks), title) for table, marks, title in tables]
    return Picture(Tables(panels, footer), "\n\n".join(map(str, tables)), ax, dpi)


def draw(
    table: object,
    ax: Axes | None = None,
    *,
    title: str = "",
    highlight: Cards = (),
    lift: Card | str | None = None,
    targets: Card | str | None = None,
    arrows: Moves = (),
    labels: Mapping[Card | str | int, str] | None = None,
    ghosts: bool = False,
    counts: bool = False,
) -> Picture | Axes:
    """Draw a table, as a Picture or onto the Axes `ax` (which is then returned).

    A game, a board or a puzzle is drawn as it now stands.

    highlight: cards to mark, such as "2S 3S".
    lift: a card to raise, with its group.
    targets: a card whose legal landing places light up.
    arrows: moves to point out. An illegal one is crossed through.
    labels: words beside cards or under columns, such as {"3S": "target", 2: "a space"}.
    ghosts: let the face-down cards show through.
    counts: write under each column how many cards it has, face down + face up.
    """
    is_in_play, table = not isinstance(table, Table), checked_table(table)
    if is_in_play and not ghosts:
        table = view_of(table)  # The picture's text must not give away a puzzle's hidden cards.
    marks = read_marks(table, highlight, lift, targets, arrows, labels, ghosts, counts)
    picture = picture_of([Marked(table, marks, str(title or ""))], ax=ax)
    return picture if ax is None else ax


def side_by_side(
    tables: Mapping[str, object], *, arrows: Moves = (), counts: bool = False
) -> Picture:
    """Several tables in one picture, each under its title. The options are those of `draw`."""
    if not isinstance(tables, Mapping) or not tables:
        raise SolitaireError('Give titles and tables, like {"Before": table, "After": other}.')
    panels = [
        Marked(table, read_marks(table, arrows=arrows, counts=counts), str(title))
        for title, table in zip(tables, map(checked_table, tables.values()), strict=True)
    ]
    return picture_of(panels)


def checked_table(thing: object) -> Table:
    """A table, or the one that a game, a board or a puzzle stands at."""
    for table in (thing, getattr(thing, "position", None), getattr(thing, "view", None)):
        if isinstance(table, Table):
            return table
    what = quoted(thing) if isinstance(thing, str | int | None) else f"a {type(thing).__name__}"
    raise SolitaireError(
        f'Only a position or a view can be drawn, such as sol.deal("russian", 1), not {what}.'
    )


def compare(first: Rules | str, second: Rules | str, table: Table | None = None) -> Grid | Picture:
    """The rules in which two games differ; or, given a table, its legal moves under each."""
    if table is None:
        return differences(as_rules(first), as_rules(second))
    table = checked_table(table)
    one, other = table.under(first), table.under(second)
    return picture_of([_panel(one, other), _panel(other, one)])


def _panel(table: Table, other: Table) -> Marked:
    """A table with faint arrows for the moves that both games allow, and bold ones for its own."""
    moves, others = table.legal_moves(), legal_steps(other)
    own = [move for move in moves if step_of(table, move) not in others]
    words = [table.describe(move) for move in own[:_MOVES_NAMED]]
    if len(own) > _MOVES_NAMED:
        words.append(f"{len(own) - _MOVES_NAMED} more")
    title = f"{table.rules.name}: {counted(len(moves), 'move')}"
    if own:
        title += f"\nNot in {other.rules.name}: {listed(words)}"
    return Marked(table, Marks(arrows=arrows_for(moves, "faint") | arrows_for(own)), title)


def family_tree(start: Rules | str = RUSSIAN) -> Picture:
    """All the known games, or those that descend from one: `family_tree("scorpion")`."""
    twigs = [
        Twig(game.name, depth, changes, _FILLS[shelf_of(game)])
        for game, depth, changes in branches(as_rules(start))
    ]
    used = {twig.color for twig in twigs}
    legend = [(color, shelf) for shelf, color in _FILLS.items() if color in used]
    lines = (f"{'  ' * depth}{name}: {words}".removesuffix(": ") for name, depth, words, _ in twigs)
    title = "Each game is the one it hangs from, with these changes"
    return Picture(Tree(title, twigs, legend), "\n".join(lines))

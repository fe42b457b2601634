"""Two games compared: in words, and on one table."""

from ..core.judge import legal_steps
from ..core.moves import step_of
from ..game.catalog import as_rules
from ..game.rules import Rules
from ..game.table import Table
from ..scene.marks import Marks, arrows_for
from ..wording.grid import Grid
from ..wording.rule_sheet import differences
from ..wording.words import counted, listed
from .figures import Panel, checked_table, picture_of
from .picture import Picture

_MOVES_NAMED = 6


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

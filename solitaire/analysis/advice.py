"""Fair advice: what to play, judged only from what a person at the table can see."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from ..engine.moves import Move
from ..engine.position import Position
from ..engine.view import View
from ..engine.words import listed
from .players.offers import as_view
from .players.sampling import weigh
from .players.scoring import effects
from .players.simple import appeal

EFFORT = 1_000_000


class Option(NamedTuple):
    """One legal move, and what can be said for it."""

    move: Move
    words: str  # "8♣ on 9♣".
    chance: float  # From 0 to 1; `Advice.meaning` says of what.
    reason: str


@dataclass(frozen=True, repr=False)
class Advice:
    """The legal moves, best first. Loop over it, or take `advice[0]`."""

    options: tuple[Option, ...]
    meaning: str  # What the chances estimate, or why there is no move.

    def __iter__(self) -> Iterator[Option]:
        return iter(self.options)

    def __len__(self) -> int:
        return len(self.options)

    def __getitem__(self, index: int) -> Option:
        return self.options[index]

    def __repr__(self) -> str:
        width = max((len(option.words) for option in self), default=0)
        lines = [f"{o.words:<{width}}  {o.chance:>4.0%}  {o.reason}" for o in self]
        return "\n".join([*lines, self.meaning])

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        left = 'style="text-align: left"'
        rows = "".join(
            f"<tr><td {left}>{escape(option.words)}</td><td>{option.chance:.0%}</td>"
            f"<td {left}>{escape(option.reason)}</td></tr>"
            for option in self
        )
        head = f"<thead><tr><th {left}>Move</th><th>Chance</th><th {left}>Why</th></tr></thead>"
        table = f"<table>{head}<tbody>{rows}</tbody></table>" if rows else ""
        return {"text/plain": repr(self), "text/html": f"{table}<p>{escape(self.meaning)}</p>"}


def advise(view: View | Position, avoid: Iterable[Move | str] = ()) -> Advice:
    view = as_view(view)
    moves = view.legal_moves()
    if not moves:
        return Advice((), "There is no legal move.")
    avoided = {view.checked(move) for move in avoid}
    tally = weigh(view, moves, EFFORT)
    moves.sort(key=lambda move: (move in avoided, -tally.won[move], -appeal(view, move)))
    options = [
        Option(m, view.describe(m), tally.won[m] / tally.guesses, listed(_deeds(view, m)))
        for m in moves
    ]
    return Advice(tuple(options), "The share of guesses at the hidden cards that can be won.")


def _deeds(view: View, move: Move) -> list[str]:
    """What a move does, good things first."""
    does = effects(view, move)
    if does.deals:
        if view.rules.stock == "rows":
            return ["brings out new cards", "buries the columns' uncovered cards"]
        return ["draws from the stock" if view.stock else "starts another pass"]
    home = "finishes a suit" if view.rules.foundations == "suits" else "sends a card home"
    deeds = [
        (does.turns_up, f"turns up a card in a column with {does.face_down} face down"),
        (does.goes_home, home),
        (does.empties_column, "makes a space"),
        (does.opens_home, f"frees {does.uncovers} to go home"),
        (does.opens_build and not does.opens_home, f"uncovers {does.uncovers} to build on"),
        (does.from_waste, "plays from the waste"),
        (does.fills_space, "uses up a space"),
        (does.splits_run and not does.goes_home, "splits cards that already fit"),
        (does.takes_back, "takes a card back from home"),
        (does.shifts_column, "only shifts a column"),
    ]
    return [words for holds, words in deeds if holds] or ["joins two cards that fit"]

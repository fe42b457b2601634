"""A numbered deal, put down in the order that a person would deal it."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ...core.cards import UNKNOWN
from ...core.dealing import lay_out
from ...core.piles import EMPTY, Pile
from ...game.catalog import KLONDIKE
from ...game.rules import Rules
from ...game.table import Table
from ...scene.marks import Marks
from ...wording.words import counted
from ..protocol import Event, Trip
from ..stills import Frame


class Placing(NamedTuple):
    """Where one card goes. Rounds and columns count from 1."""

    round: int
    column: int
    depth: int
    face_up: bool
    is_extra: bool  # It comes after every column has a face-up card.


class HandDeal:
    def __init__(self, rules: Rules, number: int) -> None:
        self.rules, self._final = rules, lay_out(Table, rules, number)
        sizes, hidden = [down + up for down, up in rules.shape], [down for down, _ in rules.shape]
        # Rows up to each column's first face-up card, and then the rest.
        first = [min(size, down + 1) for size, down in zip(sizes, hidden, strict=True)]
        if rules.layout.order == "rows":
            first = sizes
        self.placings = sorted(
            Placing(
                1 + depth + (max(first) - rows if depth >= rows else 0),
                column,
                depth,
                depth >= down,
                depth >= rows,
            )
            for column, (size, rows, down) in enumerate(zip(sizes, first, hidden, strict=True), 1)
            for depth in range(size)
        )

    def table_after(self, done: list[Placing]) -> Table:
        """The cards that are not down yet wait in the stock. Cells and reserves come last."""
        if len(done) == len(self.placings):
            return self._final
        final, sizes = self._final, Counter(card.column for card in done)
        columns = tuple(
            Pile(down[: sizes[column]], up[: max(0, sizes[column] - len(down))])
            for column, (down, up) in enumerate(final.columns, 1)
        )
        waiting = [
            sum(final.columns[card.column - 1], ())[card.depth]
            for card in self.placings
            if card.depth >= sizes[card.column]
        ]
        waiting += filter(None, final.cells)
        waiting += [card for down, up in final.reserves for card in down + up]
        return replace(
            final,
            columns=columns,
            stock=(*waiting, *final.stock),
            cells=(None,) * len(final.cells),
            reserves=(EMPTY,) * len(final.reserves),
        )

    def flight(self, card: Placing) -> Event:
        """One card goes from the deck to its column."""
        _, up = column = self._final.columns[card.column - 1]
        face = up[card.depth - len(column.down)] if card.face_up else UNKNOWN
        trip = Trip(card=face.code, source=("stock", 0), target=(str(card.column), card.depth))
        return Event(kind="dealt", words="", trips=[trip])

    @property
    def the_others(self) -> str:
        """A sentence, after a space, on the cards that the cells and reserves get; or ""."""
        cells, reserves = self.rules.cells_dealt, self.rules.reserves
        parts = [f"{counted(cells, 'card')} in the cells"] if cells else []
        if reserves:
            piles = "reserves" if reserves[1:] else "reserve"
            parts.append(f"{counted(sum(reserves), 'card')} in the {piles}")
        return f" Then put {' and '.join(parts)}." if parts else ""


def card_by_card(deal: HandDeal) -> list[Frame]:
    table = deal.table_after([])
    frames = [Frame(table, f"A shuffled deck of {len(table.stock)} cards.", Marks(counts=True))]
    for count, card in enumerate(deal.placings, 1):
        table = deal.table_after(deal.placings[:count])
        way, left = "up" if card.face_up else "down", counted(len(table.stock), "card")
        caption = f"Card {count}, round {card.round}: face {way} on column {card.column}."
        if count == len(deal.placings):
            caption += deal.the_others
            caption += f" Done: the other {left} are the stock." if table.stock else " Done."
        elif _is_klondike(table):
            caption += (
                f" Klondike, the best-known solitaire, stops here with {left} in hand. "
                f"{deal.rules.name} deals on."
            )
        down = enumerate(deal.placings[:count], 1)
        this_round = {(it.column, it.depth): at for at, it in down if it.round == card.round}
        marks = Marks(numbers=this_round, counts=True)
        frames.append(Frame(table, caption, marks, _is_klondike(table), [deal.flight(card)]))
    return frames


def rounds(deal: HandDeal, counts: range) -> list[Frame]:
    """A frame for each round that ends within `counts`. The extra cards share the last one."""
    frames, done = [], 0
    for number, group in groupby(deal.placings, lambda card: 0 if card.is_extra else card.round):
        placings = list(group)
        numbers = {(card.column, card.depth): at for at, card in enumerate(placings, done + 1)}
        done += len(placings)
        if done not in counts[1:]:
            continue
        table, up = deal.table_after(deal.placings[:done]), sum(card.face_up for card in placings)
        parts = [
            f"{up} face up" if up else "",
            f"{len(placings) - up} face down" * (up < len(placings)),
        ]
        name = f"Round {number}" if number else "The rest, row by row"
        caption = f"{name}: {', '.join(filter(None, parts))}."
        caption += deal.the_others if done == len(deal.placings) else ""
        if _is_klondike(table) and done < len(deal.placings):
            caption += " Klondike stops here."
        elif done == len(deal.placings) and table.stock:
            caption += f" The other {len(table.stock)} are the stock."
        # Without the deck and the foundations, the columns can be drawn larger.
        frames.append(
            Frame(replace(table, stock=(), partial=True), caption, Marks(numbers=numbers))
        )
    return frames


def _is_klondike(table: Table) -> bool:
    shape = [(len(down), len(up)) for down, up in table.columns]
    return table.rules.copies == 1 and shape == list(
        zip(KLONDIKE.layout.down, KLONDIKE.layout.up, strict=True)
    )

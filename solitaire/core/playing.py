"""What a legal move does to the table."""

from dataclasses import replace

from .cards import Card
from .moves import Move, Step, step_of
from .piles import COLUMNS, FOUNDATION_OF, Pile
from .state import S


def after(state: S, move: Move) -> S:
    """The table after a move. The move must be legal: `Position.play` is the one that checks."""
    return after_step(state, step_of(state, move))


def after_step(state: S, step: Step) -> S:
    if not step.cards:
        return settled(_deal_row(state) if state.rules.stock == "rows" else _draw(state))
    source, target = state.pile(step.source), state.pile(step.target)
    landed = Pile(target.down, target.up + source.up[-step.cards :])
    return settled(state.with_piles({step.source: _cut(source, step.cards), step.target: landed}))


def settled(state: S) -> S:
    """The table once every finished suit has gone home, in games that send whole suits."""
    if state.rules.foundations != "suits":
        return state
    ranks = state.rules.ranks
    for place, column in zip(COLUMNS, state.columns, strict=False):
        if len(column.up) < ranks or column.up[-1].rank != 1 or column.up[-ranks].rank != ranks:
            continue
        suit = column.up[-1].suit
        cards = tuple(Card(rank, suit) for rank in range(1, ranks + 1))
        if column.up[-ranks:] == cards[::-1]:
            changed = {place: _cut(column, ranks), FOUNDATION_OF[suit]: Pile((), cards)}
            return settled(state.with_piles(changed))
    return state


def _cut(pile: Pile, cards: int) -> Pile:
    """A pile without its last cards. An uncovered face-down card turns up at once."""
    if cards < len(pile.up):
        return Pile(pile.down, pile.up[:-cards])
    return Pile(pile.down[:-1], pile.down[-1:])


def _deal_row(state: S) -> S:
    columns = tuple(
        Pile(down, up + state.stock[index : index + 1])
        for index, (down, up) in enumerate(state.columns)
    )
    return replace(state, columns=columns, stock=state.stock[len(columns) :])


def _draw(state: S) -> S:
    if state.stock:
        draw = state.rules.draw
        return replace(state, stock=state.stock[draw:], waste=state.waste + state.stock[:draw])
    # With endless passes the count stops at 1, so that positions can repeat.
    passes = state.passes + 1 if state.rules.passes else 1
    return replace(state, stock=state.waste, waste=(), passes=passes)

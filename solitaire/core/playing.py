"""What a legal move does to the table."""

from dataclasses import replace

from .cards import Card
from .moves import Move, step_of
from .piles import COLUMNS, Pile
from .state import S
from .steps import REDEAL_STEP, Step


def after(state: S, move: Move) -> S:
    """The table after a move. The move must be legal: `Position.play` is the one that checks."""
    return after_step(state, step_of(state, move))


def after_step(state: S, step: Step) -> S:
    if not step.cards:
        if step == REDEAL_STEP:
            return settled(_redeal(state))
        return settled(_deal_row(state) if state.rules.stock == "rows" else _draw(state))
    source, target = state.pile(step.source), state.pile(step.target)
    landed = Pile(target.down, target.up + source.up[-step.cards :])
    return settled(state.with_piles({step.source: _cut(source, step.cards), step.target: landed}))


def settled(state: S) -> S:
    """The table once every finished suit or run has gone home, in games that send them whole."""
    rules = state.rules
    if rules.foundations in ("cards", "none"):
        return state
    ranks = rules.ranks
    for place, column in zip(COLUMNS, state.columns, strict=False):
        if len(column.up) < ranks or column.up[-1].rank != 1 or column.up[-ranks].rank != ranks:
            continue
        if rules.is_finished(cards := column.up[-ranks:]):
            rest = state.with_piles({place: _cut(column, ranks)})
            return settled(with_foundation(rest, cards[::-1]))
    return state


def with_foundation(state: S, cards: tuple[Card, ...]) -> S:
    """The table with these cards, in their order, on a free foundation. One is always free."""
    place = next(at for at in state.rules.foundations_for(cards[0]) if not state.pile(at).up)
    return state.with_piles({place: Pile((), cards)})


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


def _redeal(state: S) -> S:
    """Pick up the columns from the left, and lay them out as a new deal, as far as they last."""
    rules, columns = state.rules, []
    cards = [card for down, up in state.columns for card in down + up]
    for places, (down, _) in zip(rules.layout.places, rules.shape, strict=True):
        pile = tuple([cards[place] for place in places if place < len(cards)])
        down = min(down, max(0, len(pile) - 1))  # An uncovered card turns up.
        columns.append(Pile(pile[:down], pile[down:]))
    stock = tuple(cards[rules.layout.cards :])  # Nobody has been through this stock yet.
    return replace(
        state, columns=tuple(columns), stock=stock, passes=0, redeals=state.redeals + 1
    ).forgetting()


def _draw(state: S) -> S:
    if state.stock:
        draw = state.rules.draw
        return replace(state, stock=state.stock[draw:], waste=state.waste + state.stock[:draw])
    # With endless passes the count stops at 1, so that positions can repeat.
    passes = state.passes + 1 if state.rules.passes else 1
    return replace(state, stock=state.waste, waste=(), passes=passes)

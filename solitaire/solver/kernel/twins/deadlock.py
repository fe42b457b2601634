"""A quick proof that a position is lost, by the delete relaxation of ../deadlock.py.

An uncovered card stays free to build on, however many cards go there. Each round finds the cards
that can then leave their places. If some card is never *done*, the real game is lost.
"""

from ..bits import has
from ..records import ACES, BY_CARDS, NO_HOME
from ..runtime import compiled, wide
from .finding_moves import may_carry
from .making_moves import due_at, may_turn_over
from .records import NO_CARD, Desk, Game, Node

NEVER = 255
_ANY_ROUND = 254  # A proof needs no count of rounds, so it uses what it learns at once.


@compiled
def is_deadlocked(game: Game, desk: Desk, node: Node) -> bool:
    # The rounds do not follow dealt cards, cells, or a finished suit that comes back.
    if (node.stock and not game.draw) or node.redeals < game.redeals:
        return False
    if game.first_home > game.first_cell or (game.take_back and game.foundations != BY_CARDS):
        return False
    begin(game, desk, node)
    while next_round(game, desk, node, wide(_ANY_ROUND)):
        pass
    done = 0
    for card in range(game.cards):
        done += desk.outlook.is_done[card]
    return done < game.cards


@compiled
def begin(game: Game, desk: Desk, node: Node) -> None:
    outlook = desk.outlook
    for card in range(game.cards):
        outlook.wait[card], outlook.is_clear[card], outlook.is_done[card] = NEVER, 0, 0
    outlook.clear = outlook.clear_twice = outlook.wanted = outlook.into_space = 0
    outlook.due = outlook.done = 0
    for column in range(game.columns):
        _uncover(game, desk, wide(node.last[column]))
    for home in range(game.first_home, game.waste):
        card = wide(node.last[home])
        if game.foundations == BY_CARDS:
            outlook.due |= due_at(game, desk, node, home)
        while card != NO_CARD:
            outlook.is_done[card] = 1
            if game.take_back:  # A twin may then take its place.
                outlook.due |= 1 << desk.face[card]
            card = wide(node.under[card])


@compiled
def next_round(game: Game, desk: Desk, node: Node, number: int) -> bool:
    """Each card that can now leave its place waits `number`. False if nothing has changed."""
    outlook = desk.outlook
    outlook.changes = 0
    known = _known(desk)
    for column in range(game.columns):
        known = _known(desk) if number == _ANY_ROUND else known
        _try_column(game, desk, node, column, number, known)
    for pile in range(game.columns, game.waste + 2):
        if game.take_back or not game.first_home <= pile < game.waste:
            in_order = pile < game.first_cell or (
                pile == game.waste and not may_turn_over(game, node)
            )
            _try_other_pile(game, desk, node, pile, number, known, in_order)
    return outlook.changes > 0


_Known = tuple[int, int, int, int, int]


@compiled
def _known(desk: Desk) -> _Known:
    outlook = desk.outlook
    return outlook.clear, outlook.clear_twice, outlook.wanted, outlook.into_space, outlook.due


@compiled
def _try_column(
    game: Game, desk: Desk, node: Node, column: int, number: int, known: _Known
) -> None:
    outlook, (clear, clear_twice, wanted, into_space, due) = desk.outlook, known
    card = end = wide(node.last[column])  # `end` is the last card that has to travel with it.
    cover, count, may_move, is_clear, is_up = NO_CARD, 1, True, True, True
    while card != NO_CARD:
        face, under = wide(desk.face[card]), wide(node.under[card])
        has_left = outlook.wait[card] != NEVER
        if not outlook.is_done[card]:
            if game.foundations == BY_CARDS:
                is_done = is_clear and has(due, face)
            else:
                is_done = (is_clear and _ends_a_run(game, desk, face)) or (
                    is_up
                    and cover != NO_CARD
                    and outlook.is_done[cover] > 0
                    and has(game.follows[face], desk.face[cover])
                )
            if is_done:
                _finish(game, desk, card)
        if not has_left:
            # Its own group's last card is the only clear one that it cannot reach.
            holders = clear & ~(1 << desk.face[end]) | clear_twice
            has_place = has(into_space, face) or (
                has(wanted, face) and game.fits[face] & holders != 0
            )
            goes_home = outlook.is_done[card] > 0 and (
                game.foundations == BY_CARDS
                or (game.foundations != NO_HOME and face % 13 == game.ranks - 1)
            )
            if goes_home or (has_place and may_move and (is_up or is_clear)):
                _leave(game, desk, card, number)
                _uncover(game, desk, under)
        is_up = is_up and under != node.hidden[column]
        if has_left:
            end, count, may_move = under, 1, True
        else:
            may_move = may_move and may_carry(game, desk, count, card, under)
            count += 1
        cover, card, is_clear = card, under, has_left


@compiled
def _try_other_pile(
    game: Game, desk: Desk, node: Node, pile: int, number: int, known: _Known, in_order: bool
) -> None:
    """With `in_order`, a card can be played only when those on it have left."""
    outlook, (_, _, wanted, into_space, due) = desk.outlook, known
    card = wide(node.last[pile])
    while card != NO_CARD:
        face, has_left = wide(desk.face[card]), outlook.wait[card] != NEVER
        if not outlook.is_clear[card] and has(wanted | into_space, face):
            _leave(game, desk, card, number)
            _uncover(game, desk, card)
        if not outlook.is_done[card] and (
            has(due, face)
            if game.foundations == BY_CARDS
            else outlook.is_clear[card] > 0 and _ends_a_run(game, desk, face)
        ):
            _finish(game, desk, card)
            _leave(game, desk, card, number)
        if in_order and not has_left:
            return
        card = wide(node.under[card])


@compiled
def _ends_a_run(game: Game, desk: Desk, face: int) -> bool:
    """Is it an Ace, or can the rest of a finished run come to lie on it?"""
    return has(ACES, face) or game.follows[face] & desk.outlook.done != 0


@compiled
def _uncover(game: Game, desk: Desk, card: int) -> None:
    outlook = desk.outlook
    if card == NO_CARD:
        outlook.into_space |= game.space_takes
    else:
        face = wide(desk.face[card])
        outlook.is_clear[card] = 1
        outlook.clear_twice |= outlook.clear & 1 << face
        outlook.clear |= 1 << face
        outlook.wanted |= game.takes[face]
    outlook.changes += 1


@compiled
def _leave(game: Game, desk: Desk, card: int, number: int) -> None:
    outlook = desk.outlook
    outlook.wait[card] = min(wide(outlook.wait[card]), number)
    if outlook.is_done[card]:
        outlook.done |= 1 << desk.face[card]
    outlook.changes += 1


@compiled
def _finish(game: Game, desk: Desk, card: int) -> None:
    outlook, face = desk.outlook, wide(desk.face[card])
    outlook.is_done[card] = 1
    if face % 13 + 1 < game.ranks:
        outlook.due |= 2 << face
    if outlook.wait[card] != NEVER:
        outlook.done |= 1 << face
    outlook.changes += 1

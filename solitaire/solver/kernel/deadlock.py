"""A quick proof that a position is lost.

This is a *delete relaxation*: an easier game in which an uncovered card stays free to build on,
however many cards go there. No move is a mistake in that game, so one sweep finds everything
that can happen. If some card cannot get home even then, the real game is lost.
"""

from typing import Protocol

from .bits import has, pop_first
from .making_moves import next_for_home
from .records import ACES, BY_CARDS, BY_RUNS, BY_SUITS, COLUMN, Game, Node, Search
from .runtime import compiled, wide
from .talon import buried_in_waste, cards_to_deal, free_in_reserves


@compiled
def is_deadlocked(game: Game, search: Search, node: Node) -> bool:
    if cards_to_deal(game, node):
        return False  # Dealt cards can be carried about in ways that the sweep does not follow.
    if game.cells:
        return False  # A cell that never filled up would free every card.
    scan, home = search.scan, node.home
    comes_back = home if game.take_back else 0
    clear = node.uncovered  # The cards that can ever be uncovered in a column.
    moved = 0  # The cards that can leave the place where they are now.
    wanted = game.space_takes if scan.other_spaces else 0  # Those with somewhere to go.
    into_space = wanted
    newly_clear = clear
    while True:
        while newly_clear:
            card, newly_clear = pop_first(newly_clear)
            wanted |= game.takes[card]

        # What can go home now?
        drawn = node.talon and node.talon & ~buried_in_waste(game, search, node, clear | home)
        drawn |= free_in_reserves(search, node, clear | home)
        placed = moved | ~scan.in_columns  # These can go wherever they fit.
        if game.foundations == BY_CARDS:
            going = leaving = next_for_home(game, home) & (clear | drawn)
        elif game.foundations == BY_SUITS:
            going = leaving = _finished_suits(game, node, clear, placed) & ~home
        else:
            going, kings = _in_runs(game, node, clear, placed) & ~home, ACES << (game.ranks - 1)
            leaving = going & kings if game.foundations == BY_RUNS else 0
            if game.foundations != BY_RUNS:  # The run stays, so its King must start a column.
                going &= ~kings | placed | scan.first_cards
        home |= going
        if home == game.deck:
            return False

        # What else can move?
        leaving &= scan.in_columns & ~moved
        cards = wanted & scan.in_columns & ~moved & (clear | ~node.face_down)
        while cards:
            card, cards = pop_first(cards)
            if scan.run[card] & clear and (
                has(into_space, card) or has_holder(game, scan, card, clear, moved)
            ):
                leaving |= 1 << card

        # What does all that uncover?
        newly_clear = wanted & (drawn | comes_back)
        moved |= leaving
        progress = going | leaving
        while leaving:
            card, leaving = pop_first(leaving)
            left = wide(node.place[card])
            if left < COLUMN:
                newly_clear |= 1 << left
            else:
                into_space = game.space_takes
                wanted |= into_space
        newly_clear &= ~clear
        clear |= newly_clear
        if not progress and not newly_clear:
            return True


class _HasGroups(Protocol):
    """The solver's Scan, or the expert's."""

    group: list[int]


@compiled
def has_holder(game: Game, scan: _HasGroups, card: int, clear: int, moved: int) -> bool:
    """Is there a card to go onto that is not stuck in this card's own group?"""
    holders = game.fits[card] & clear
    if holders & ~scan.group[card]:
        return True
    while holders:
        holder, holders = pop_first(holders)
        # It gets out if it moves, or if a card between the two does.
        if moved & (scan.group[card] & ~scan.group[holder] | 1 << holder):
            return True
    return False


@compiled
def _finished_suits(game: Game, node: Node, clear: int, placed: int) -> int:
    """The suits in which every card lies on the next one, or can get there."""
    finished = 0
    for ace in range(0, 52, 13):
        card, king = ace, ace + game.ranks - 1
        if has(clear, ace):
            while card < king and (
                (has(clear, card + 1) and has(placed, card))
                or (node.place[card] == card + 1 and not has(node.face_down, card + 1))
            ):
                card += 1
        if card == king:
            finished |= ((1 << game.ranks) - 1) << ace
    return finished


@compiled
def _in_runs(game: Game, node: Node, clear: int, placed: int) -> int:
    """The cards on which a run could be built all the way down to an Ace."""
    found = cards = clear & ACES
    for rank in range(1, game.ranks):
        holders = 0
        while cards:
            card, cards = pop_first(cards)
            if has(placed, card):
                holders |= game.fits[card] & clear
            if has(node.fitted, card):
                holders |= 1 << wide(node.place[card])
        cards = holders & ACES << rank
        found |= cards
    return found

"""Finds the groups, runs and spaces of a position, once, before the search expands it."""

from .bits import count, has, pop_first
from .records import ANY_COLUMN, ANY_GROUP, COLUMN, RUNS, Game, Node, Scan
from .runtime import compiled, wide
from .talon import cards_to_deal


@compiled
def scan_columns(game: Game, node: Node, scan: Scan) -> None:
    scan.in_columns = scan.first_cards = scan.movable = 0
    scan.dealt_spaces = (1 << min(game.columns, cards_to_deal(game, node))) - 1
    carried = -1 if game.groups == ANY_GROUP else node.fitted if game.groups == RUNS else 0
    ends = node.uncovered
    while ends:
        card, ends = pop_first(ends)
        group, run, farthest = 0, 0, card
        while card < COLUMN:
            group |= 1 << card
            run |= 1 << card
            if count(run) > game.largest_group:
                run ^= 1 << farthest
                farthest = wide(node.place[farthest])
            scan.group[card], scan.run[card] = group, run
            if run == group:
                scan.movable |= 1 << card
            if not has(carried, card):
                run = 0
            cover, card = card, wide(node.place[card])
            if card < COLUMN:
                scan.cover[card] = cover
            else:
                scan.first_cards |= 1 << cover
        scan.in_columns |= group
        if card != ANY_COLUMN:
            scan.dealt_spaces ^= 1 << (card - COLUMN)
    scan.movable &= ~node.face_down
    scan.in_cells = game.deck & ~(scan.in_columns | node.home | node.talon | node.face_down)
    scan.other_spaces = game.columns - count(node.uncovered) - count(scan.dealt_spaces)

"""A position as a list of facts, as in ../features.py. Some of the facts are about the rules.

After any change here, train the weights again: tools/train_expert.py general.
"""

from itertools import accumulate

from ....solver.kernel.bits import count, has, pop_first
from ....solver.kernel.records import BY_CARDS
from ....solver.kernel.runtime import compiled, wide
from ....solver.kernel.twins import deadlock
from ....solver.kernel.twins.making_moves import due_at, may_turn_over
from ....solver.kernel.twins.records import DEAL, NO_CARD, REDEAL, UNSEEN, Game, Node
from ..features import ON_FACE_DOWN, ON_FITTING, ON_HIGHER, ON_LOWER, ON_TABLE
from ..outlook import LATER, NEVER, NOW, SOON, WAITS, WITH_LUCK
from .records import Sight

# Where a card lies, if not in a column.
IN_CELL, ENDS_RESERVE, IN_RESERVE, ENDS_WASTE, IN_LAST_WASTE, IN_TALON = range(6)
_LUCKY_ROUND = 100
_SUIT = (1 << 13) - 1

_SIZES = [
    13 * 5 * WAITS * 3,  # CARD
    4 * WAITS * 3 * 3 * 2,  # LOOSE_CARD
    3 * 2 * 3 * 3 * 2 * 2,  # HOLDERS
    13 * 5 * 3,  # HIDDEN_CARD
    13 * 3 * 2 * 2,  # COLUMN_END
    7 * (WAITS + 1) * 2 * 3,  # COLUMN_START
    7 * 8,  # BREAKS
    14 * 4,  # FOUNDATION
    6 * WAITS * 4 * 2,  # OUTSIDE
    27,  # FACE_DOWN
    3 * 13,  # STOCK
    3 * 4 * 3,  # SPACES
    4 * 5,  # CELLS
    4 * 5,  # OPENINGS
    3 * 6,  # STUCK
    16 * 6,  # RULE
]
(
    CARD,
    LOOSE_CARD,
    HOLDERS,
    HIDDEN_CARD,
    COLUMN_END,
    COLUMN_START,
    BREAKS,
    FOUNDATION,
    OUTSIDE,
    FACE_DOWN,
    STOCK,
    SPACES,
    CELLS,
    OPENINGS,
    STUCK,
    RULE,
    FEATURES,
) = accumulate(_SIZES, initial=0)


@compiled
def find_features(game: Game, sight: Sight, node: Node) -> int:
    """Fill in `sight.features`, and return the stage of the game."""
    _look(game, sight, node)
    _find_waits(game, sight, node)
    sight.feature_count = 0
    # No row is left to deal, or one is, or it is being dealt.
    dealing = 0 if game.draw or not node.stock else 2 if node.move == DEAL else 1
    face_down = spaces = openings = stuck = turning = 0
    for column in range(game.columns):
        down, start, never = _note_column(game, sight, node, column, dealing)
        face_down, stuck = face_down + down, stuck + never
        spaces += node.last[column] == NO_CARD
        turning += down > 0 and start == WAITS
        openings += down > 0 and start <= LATER
    _note_unseen(game, sight, dealing)
    free_cells = _note_other_piles(game, sight, node)
    _note_rules(game, sight, node)

    stage = min(3, sight.unseen_count // 7)
    is_drawing = 2 if node.move == DEAL else 1 if may_turn_over(game, node) and game.draw else 0
    _note(sight, FACE_DOWN + min(26, face_down))
    _note(sight, STOCK + is_drawing * 13 + min(12, (wide(node.stock) + 1) // 2))
    _note(sight, SPACES + (dealing * 4 + min(3, spaces)) * 3 + _space_rule(game))
    _note(sight, CELLS + stage * 5 + min(4, free_cells))
    _note(sight, OPENINGS + stage * 5 + (1 + min(3, openings) if turning else 0))
    _note(sight, STUCK + dealing * 6 + min(5, stuck))
    return stage + 4 * dealing


@compiled
def _look(game: Game, sight: Sight, node: Node) -> None:
    face = sight.desk.face
    sight.uncovered = sight.free = sight.holding = sight.at_hand = 0
    for column in range(game.columns):
        card, faces = wide(node.last[column]), 0
        sight.uncovered |= 1 << face[card]
        while face[card] != UNSEEN:
            faces |= 1 << face[card]
            under = wide(node.under[card])
            if has(game.fits[face[card]], face[under]):
                sight.holding |= 1 << face[under]
            else:
                sight.free |= 1 << face[under]
            card = under
        sight.in_column[column] = faces
    for pile in range(game.columns, game.waste + 2):
        card = wide(node.last[pile])
        while face[card] != UNSEEN and not game.first_home <= pile < game.waste:
            sight.at_hand |= 1 << face[card]
            card = wide(node.under[card])


@compiled
def _find_waits(game: Game, sight: Sight, node: Node) -> None:
    """How soon each card could move: first by the cards in sight, and then with the unseen too."""
    desk, outlook, number = sight.desk, sight.desk.outlook, wide(0)
    deadlock.begin(game, desk, node)
    while deadlock.next_round(game, desk, node, number):
        number += 1
    outlook.clear |= sight.unseen
    outlook.clear_twice |= sight.unseen
    outlook.done |= sight.unseen
    outlook.into_space |= 1 << UNSEEN
    cards = sight.unseen
    while cards:
        face, cards = pop_first(cards)
        outlook.wanted |= game.takes[face]
    while True:
        while outlook.due & sight.unseen & ~(outlook.due >> 1):  # Unseen cards go home too.
            outlook.due |= (outlook.due & sight.unseen) << 1
        if not deadlock.next_round(game, desk, node, wide(_LUCKY_ROUND)):
            return


@compiled
def _wait(sight: Sight, card: int) -> int:
    rounds = sight.desk.outlook.wait[card]
    if rounds >= _LUCKY_ROUND:
        return NEVER if rounds == deadlock.NEVER else WITH_LUCK
    return NOW if not rounds else SOON if rounds < 3 else LATER


@compiled
def _note_column(
    game: Game, sight: Sight, node: Node, column: int, dealing: int
) -> tuple[int, int, int]:
    """Returns how many cards it hides, its first face-up card's wait, and how many are stuck."""
    desk, down = sight.desk, 0
    card = wide(node.last[column])
    while card != NO_CARD:
        down += desk.face[card] == UNSEEN
        card = wide(node.under[card])

    card, under_it = wide(node.last[column]), sight.in_column[column]
    wait, may_start, breaks, stuck = wide(WAITS), False, 0, 0
    if desk.face[card] != UNSEEN:
        _note_column_end(game, sight, node, column)
    while desk.face[card] != UNSEEN:
        face, seat = wide(desk.face[card]), wide(node.under[card])
        wait, may_start = _wait(sight, card), has(game.space_takes, face)
        under_it &= ~(1 << face)
        if desk.face[seat] == UNSEEN:
            lies = ON_FACE_DOWN if down else ON_TABLE
        elif has(game.fits[face], desk.face[seat]):
            lies = ON_FITTING
        else:
            lies = ON_HIGHER if desk.face[seat] % 13 >= face % 13 else ON_LOWER
        detail = dealing
        if game.foundations == BY_CARDS:  # Does it bury a lower card of its suit?
            detail = 2 if under_it & (1 << face) - (1 << face - face % 13) else min(1, dealing)
        _note(sight, CARD + ((_rank(game, face) * 5 + lies) * WAITS + wait) * 3 + detail)
        if lies != ON_FITTING:
            holders = min(2, count(game.fits[face]) * game.copies // 2)
            kind = ((lies - 1) * WAITS + wait) * 3 + holders
            _note(sight, LOOSE_CARD + (kind * 3 + dealing) * 2 + may_start)
            _note_holders(game, sight, column, face, max(0, lies - ON_LOWER), down > 0)
            breaks += lies != ON_TABLE
            stuck += lies != ON_TABLE and wait == NEVER
        card = seat
    depth = min(6, down)
    _note(sight, COLUMN_START + ((depth * (WAITS + 1) + wait) * 2 + may_start) * 3 + dealing)
    _note(sight, BREAKS + depth * 8 + min(7, breaks))
    return down, wait, stuck


@compiled
def _note_holders(game: Game, sight: Sight, column: int, face: int, lies: int, hides: bool) -> None:
    """Where the cards are that it fits on."""
    holders = game.fits[face]
    elsewhere = holders & ~sight.in_column[column]
    kind = lies * 2 + (elsewhere & sight.uncovered != 0)
    kind = kind * 3 + min(2, count(elsewhere & sight.free | holders & sight.at_hand))
    kind = kind * 3 + min(2, count(holders & sight.unseen))
    _note(sight, HOLDERS + (kind * 2 + (holders != elsewhere)) * 2 + hides)


@compiled
def _note_column_end(game: Game, sight: Sight, node: Node, column: int) -> None:
    face = wide(sight.desk.face[node.last[column]])
    takes, others = game.takes[face], sight.uncovered | sight.free | sight.holding
    in_sight = takes & (others & ~sight.in_column[column] | sight.at_hand) != 0
    is_dealt_on = node.move == DEAL and not game.draw and column < node.stock
    kind = _rank(game, face) * 3 + min(2, count(takes & sight.unseen))
    _note(sight, COLUMN_END + (kind * 2 + in_sight) * 2 + is_dealt_on)


@compiled
def _note_unseen(game: Game, sight: Sight, dealing: int) -> None:
    """For each unseen face, the best that can be said of the cards that it fits on."""
    faces = sight.unseen
    while faces:
        face, faces = pop_first(faces)
        holders = game.fits[face]
        if holders & sight.uncovered:
            state = 0
        elif holders & sight.unseen:
            state = 1
        elif holders & (sight.free | sight.at_hand):
            state = 2
        else:
            state = 3 if holders & sight.holding else 4
        _note(sight, HIDDEN_CARD + (_rank(game, face) * 5 + state) * 3 + dealing)


@compiled
def _note_other_piles(game: Game, sight: Sight, node: Node) -> int:
    """Returns how many cells are free."""
    desk, free_cells = sight.desk, 0
    for pile in range(game.columns, game.waste + 2):
        card = wide(node.last[pile])
        if game.first_home <= pile < game.waste:
            height = 0 if card == NO_CARD else _rank(game, wide(desk.face[card])) + 1
            due = due_at(game, desk, node, pile) if game.foundations == BY_CARDS else 0
            _note(sight, FOUNDATION + height * 4 + min(3, count(sight.unseen & 15 * due)))
            continue
        if pile < game.first_cell:
            place, later = ENDS_RESERVE, IN_RESERVE
        elif pile < game.first_home:
            place = later = IN_CELL
            free_cells += card == NO_CARD
        elif pile == game.waste and not may_turn_over(game, node):
            place, later = IN_LAST_WASTE if node.move == DEAL else ENDS_WASTE, IN_LAST_WASTE
        else:
            place = later = IN_TALON
        while desk.face[card] != UNSEEN:
            face = wide(desk.face[card])
            kind = (place * WAITS + _wait(sight, card)) * 4 + min(3, _rank(game, face) // 3)
            _note(sight, OUTSIDE + kind * 2 + (game.foundations == BY_CARDS))
            card, place = wide(node.under[card]), later
    return free_cells


@compiled
def _note_rules(game: Game, sight: Sight, node: Node) -> None:
    ace, middle, king = 39, 39 + game.ranks // 2, 38 + game.ranks  # Every game has spades.
    rules = (
        count(game.fits[middle]) * game.copies,
        _space_rule(game),
        game.groups if game.largest_group > 12 else 3,
        game.foundations,
        wide(game.fits[king] & 1 << ace != 0),
        wide(game.takes[middle] & -1 << middle & _SUIT << ace != 0),
        wide(game.take_back),
        max(0, game.columns - 5),
        game.draw,
        game.passes - wide(node.passes) if game.passes and game.draw else 0,
        game.redeals - wide(node.redeals),
        wide(node.move == REDEAL),
        game.copies,
        13 - game.ranks,
        game.first_home - game.first_cell,
        sight.unseen_count // 6,
    )
    for index in range(len(rules)):
        _note(sight, RULE + 6 * index + min(5, rules[index]))


@compiled
def _space_rule(game: Game) -> int:
    """0 if a space takes nothing, 1 if about one rank, and 2 if more."""
    starters = count(game.space_takes) * game.copies
    return 0 if not starters else 1 if starters <= 8 else 2


@compiled
def _rank(game: Game, face: int) -> int:
    """From 0, for the first card home, to 12 for the last, in a deck of any size."""
    return face % 13 * 12 // (game.ranks - 1)


@compiled
def _note(sight: Sight, feature: int) -> None:
    sight.features[sight.feature_count] = feature
    sight.feature_count += 1

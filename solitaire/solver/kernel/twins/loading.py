"""From the engine's rules, tables and moves to the search's, and back."""

from functools import lru_cache
from itertools import chain

from ....core.autoplay import needed_home
from ....core.cards import UNKNOWN, Card
from ....core.judge import judge
from ....core.moves import DEAL as DEAL_MOVE
from ....core.moves import HOME, Move, move_of, step_of, target_of
from ....core.moves import REDEAL as REDEAL_MOVE
from ....core.piles import COLUMNS, RESERVES, WASTE, Kind, Place
from ....core.playing import after_step
from ....core.rules import RulesData
from ....core.state import S, State
from ....core.steps import Step
from ..rule_tables import FOUNDATIONS, GROUPS, as_set, numbers_for
from ..runtime import compiled, one_record, wide
from .records import DEAL, FIELD, NO_CARD, REDEAL, UNSEEN, Desk, Game, Node


def places_of(rules: RulesData) -> tuple[Place, ...]:
    """The engine's name for each pile but the stock, in the search's order."""
    piles = COLUMNS[: rules.layout.columns] + RESERVES[: len(rules.reserves)]
    return *piles, *rules.cell_places, *rules.foundation_places, WASTE


@lru_cache(maxsize=16)
def tables_for(rules: RulesData) -> list[Game]:
    """An array that holds one Game. Searches share it, and only read it."""
    tables, number = one_record(Game), numbers_for(rules)
    game, faces, layout = tables[0], rules.faces, rules.layout
    for card in faces:
        face = number[card]
        game.takes[face] = as_set(rules, rules.takes[card])
        game.fits[face] = as_set(rules, (onto for onto in faces if card in rules.takes[onto]))
        game.follows[face] = as_set(rules, _followers(rules, card))
        game.safe_after[face] = as_set(rules, needed_home(rules, card))
    game.space_takes = as_set(rules, rules.column_rule.starts.intersection(faces))
    for index, place in enumerate(rules.foundation_places):
        game.bases[index] = number[Card(rules.base, rules.suit_of(place))]
    game.ranks, game.copies, game.cards = rules.ranks, rules.copies, rules.cards
    game.columns = layout.columns
    game.first_cell = layout.columns + len(rules.reserves)
    game.first_home = game.first_cell + rules.cells
    game.waste = game.first_home + len(rules.foundation_places)
    game.groups, game.largest_group = GROUPS[rules.column_rule.gives], rules.column_rule.most
    game.foundations = FOUNDATIONS[rules.foundations]
    game.draw = rules.draw if rules.stock == "waste" else 0
    game.passes, game.redeals, game.take_back = rules.passes or 0, rules.redeals, rules.take_back
    game.laid_out = layout.cards
    for column, (turns, (down, _)) in enumerate(zip(layout.places, rules.shape, strict=True)):
        for depth, turn in enumerate(turns):
            game.dealt_to[turn], game.dealt_down[turn] = column, depth < down
    return tables


def _followers(rules: RulesData, card: Card) -> list[Card]:
    if rules.foundations == "suits":
        return list(rules.home_before(card)[-1:])
    return [each for each in rules.takes[card] if each.rank == card.rank - 1]


def as_bytes(table: State) -> bytes:
    """The passes and redeals. Then for each pile its two sizes, and its faces."""
    number = numbers_for(table.rules) | {UNKNOWN: UNSEEN}
    piles = [*map(table.pile, places_of(table.rules)), ((), table.stock[::-1])]
    rows = ((len(down), len(up), *map(number.__getitem__, down + up)) for down, up in piles)
    return bytes([table.passes, table.redeals, *chain.from_iterable(rows)])


@compiled
def load(game: Game, desk: Desk, node: Node, data: bytes) -> None:
    node.parent, node.move, node.depth = -1, 0, 0
    node.passes, node.redeals = data[0] if game.passes else 0, data[1]
    desk.face[NO_CARD] = UNSEEN
    at, card = 2, 0
    for pile in range(game.waste + 2):
        down, size = wide(data[at]), wide(data[at]) + wide(data[at + 1])
        if pile < game.first_cell:
            node.hidden[pile] = card + down - 1 if down else NO_CARD
        node.last[pile], node.stock = NO_CARD, size  # The last pile is the stock.
        for index in range(size):
            desk.face[card] = data[at + 2 + index]
            node.under[card], node.last[pile] = node.last[pile], card
            card += 1
        at += 2 + size


def as_number(table: State, move: Move) -> int:
    """A legal move as the search writes it."""
    if move.card is None:
        return REDEAL if move.is_redeal else DEAL
    (source, count, target), places = step_of(table, move), places_of(table.rules)
    face, count = numbers_for(table.rules)[move.card], 0 if source == WASTE else count
    return ((face * FIELD + places.index(source)) * FIELD + count) * FIELD + places.index(target)


def as_moves(table: S, numbers: list[int]) -> list[Move]:
    """The search's moves as the engine's, with each draw. They stop at one that is refused."""
    moves: list[Move] = []
    for number in numbers:
        for step in _steps(table, number):
            if judge(table, step):
                return moves
            moves.append(move_of(table, step))
            table = after_step(table, step)
    return moves


def _steps(table: State, number: int) -> list[Step]:
    if number < 0:
        return [step_of(table, REDEAL_MOVE if number == REDEAL else DEAL_MOVE)]
    rules = table.rules
    face, source, count, target = (number // FIELD**power % FIELD for power in (3, 2, 1, 0))
    card = next(card for card, its in numbers_for(rules).items() if its == face)
    start, end = places_of(rules)[source], places_of(rules)[target]
    # The engine keeps the foundations sorted, so there the search's numbers mean nothing.
    if start.kind is Kind.FOUNDATION:
        homes = rules.foundations_for(card)
        start = next((each for each in homes if table.pile(each).uncovered == card), start)
    if end.kind is Kind.FOUNDATION:
        end = target_of(table, card, HOME) or end
    if start == WASTE:
        return [step_of(table, DEAL_MOVE)] * count + [Step(start, 1, end)]
    return [Step(start, count, end)]

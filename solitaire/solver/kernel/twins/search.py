"""The search, as in ../search.py, and how Python runs it."""

from functools import partial

from ....game.catalog import POCKET
from ....game.position import Position, deal
from ....game.rules import Rules
from ...memory import within_memory
from ...verdicts import Finding, Verdict
from .. import frontier
from ..records import GOING, LOST, STAGES, UNKNOWN, WON
from ..running import Kernel, Run
from ..runtime import compiled, copy_record, entry_point, wide
from ..transpositions import remember
from .deadlock import is_deadlocked
from .finding_moves import keep_safe_move, list_moves
from .loading import as_bytes, as_moves, load, tables_for
from .making_moves import is_won, play
from .records import MAX_MOVES, NEAR_COPY_SLOTS, SCORES, Game, Node, Search
from .sizing_up import note_columns, size_up

_TURNS_A_CALL = 10_000  # Python sees an interrupt only between calls.
_GREEDY_TURNS = 3  # The latest stage gets this many turns for each turn of another stage.
# A test for deadlock is slow. So each move that is tried earns a credit, and a test that finds
# nothing costs many. The search thus tests often only while that pays.
_COST_OF_A_MISS = 150


@entry_point
def advance_twins(
    games: list[Game],
    searches: list[Search],
    nodes: list[Node],
    seen: list[int],
    start: bytes,
    max_positions: int,
) -> tuple[int, int]:
    """It answers as `advance` does."""
    game, search = games[0], searches[0]
    if search.positions == 0:
        load(game, search.desk, nodes[0], start)
        size_up(game, search.desk, nodes[0])
        search.cards_a_stage = search.desk.to_come // STAGES + 1
        if _keep(game, search, nodes[0]):
            return WON, search.positions

    for _ in range(_TURNS_A_CALL):
        while search.remembered < search.positions:  # The table is a new one.
            remember(seen, nodes[search.remembered].key)
            search.remembered += 1
        if not search.queue.stages:
            return LOST, search.positions
        if search.positions + MAX_MOVES >= len(nodes) or search.positions > len(seen) // 2:
            break
        parent = frontier.take(search.queue, nodes, wide(_GREEDY_TURNS))
        verdict = _try_moves(game, search, nodes, seen, parent, max_positions)
        if verdict != GOING:
            return verdict, search.positions
    return GOING, search.positions


@compiled
def _try_moves(
    game: Game, search: Search, nodes: list[Node], seen: list[int], parent: int, max_positions: int
) -> int:
    desk = search.desk
    list_moves(game, desk, nodes[parent])
    keep_safe_move(game, desk, nodes[parent])
    search.credit += desk.move_count
    if desk.move_count > 1 and search.credit > 0:
        if is_deadlocked(game, desk, nodes[parent]):
            return GOING
        search.credit -= _COST_OF_A_MISS
    note_columns(game, desk, nodes[parent])
    for index in range(desk.move_count):
        copy_record(nodes, parent, search.positions)
        node = nodes[search.positions]
        node.parent, node.move = parent, desk.moves[index]
        play(game, desk, node, node.move)
        size_up(game, desk, node)
        if remember(seen, node.key):
            if search.positions == max_positions:
                return UNKNOWN
            search.remembered += 1
            if _keep(game, search, node):
                return WON
    return GOING


@compiled
def _keep(game: Game, search: Search, node: Node) -> bool:
    """Add the position that was just sized up to the frontier. True if it is won."""
    desk = search.desk
    # Countless positions differ only in which twin holds a card. Each new one of those gets a
    # slightly worse score, so that they do not crowd out the rest.
    slot = desk.coarse_key % NEAR_COPY_SLOTS
    search.near_copies[slot] = min(255, search.near_copies[slot] + 1)
    score = desk.score + 2 * wide(search.near_copies[slot])
    # There may be more cards to come than stages. Within one, fewer count for much.
    stages_left, more = divmod(desk.to_come, search.cards_a_stage)
    stage, score = max(0, STAGES - 1 - stages_left), min(score + 64 * more, SCORES - 1)
    frontier.push(search.queue, node, search.positions, stage, score)
    search.positions += 1
    return desk.to_come == 0 and is_won(game, desk, node)


_KERNEL = Kernel(advance_twins, Search, Node, MAX_MOVES)


class TwinStrategy:
    """This kernel, set up for one game. It has the same methods as ../strategy.py's Strategy."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.game = rules, tables_for(rules)

    @within_memory
    def solve(self, start: Position, max_positions: int) -> Finding:
        run = Run(self.game, as_bytes(start), max_positions, _KERNEL)
        if run.verdict != Verdict.WON:
            return Finding(run.verdict, run.positions)
        numbers = [int(node.move) for node in run.nodes_to_the_win()[1:]]
        return Finding(run.verdict, run.positions, partial(as_moves, start, numbers))

    def decide(self, start: Position, max_positions: int) -> tuple[Verdict, int]:
        return self.solve(start, max_positions)[:2]

    def decide_deal(self, number: int, max_positions: int) -> tuple[Verdict, int]:
        return self.decide(deal(self.rules, number), max_positions)


def compile_twins() -> None:
    TwinStrategy(POCKET).decide_deal(1, 1)

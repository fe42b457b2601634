"""Which position to take up next. This affects how soon a win is found, never whether."""

from .bits import count, first, has
from .compiling import compiled
from .records import SCORES, Array, Game, Node, Queue


@compiled
def add(game: Game, queue: Queue, node: Node, index: int) -> None:
    stage = 52 - count(node.face_down | node.talon)
    score = min(count(game.deck & ~node.home & ~node.fitted), SCORES - 1)
    if not has(queue.stages, stage):
        queue.stages |= 1 << stage
        queue.scores[stage] = 0
    node.next_in_queue = queue.newest[stage, score] if has(queue.scores[stage], score) else -1
    queue.newest[stage, score] = index
    queue.scores[stage] |= 1 << score


@compiled
def take(queue: Queue, nodes: Array) -> int:
    later = queue.stages & (-2 << queue.stage)
    stage = queue.stage = first(later or queue.stages)
    score = first(queue.scores[stage])
    index = queue.newest[stage, score]
    queue.newest[stage, score] = nodes[index].next_in_queue
    if nodes[index].next_in_queue < 0:
        queue.scores[stage] ^= 1 << score
        if not queue.scores[stage]:
            queue.stages ^= 1 << stage
    return index

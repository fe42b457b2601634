"""How soon each face-up card could move, if no move ever blocked another.

This is the relaxation of the solver's deadlock.py, with the hidden cards left unknown.
"""

from ...solver.kernel.bits import pop_first
from ...solver.kernel.deadlock import has_holder
from ...solver.kernel.making_moves import next_for_home
from ...solver.kernel.records import Game
from ...solver.kernel.runtime import compiled, wide
from .records import COLUMN, Node, Scan

NOW, SOON, LATER, WITH_LUCK, NEVER = range(5)  # WITH_LUCK: only once hidden cards have turned up.
WAITS = 5


@compiled
def find_waits(game: Game, node: Node, scan: Scan) -> None:
    for card in range(52):
        scan.wait[card] = NEVER
    face_up, home = scan.face_up, node.home
    into_space = game.space_takes if scan.spaces else 0
    clear = moved = wanted = rounds = 0
    newly_clear, is_lucky = scan.uncovered, False
    opens_column = node.reveals
    while True:
        clear |= newly_clear
        while newly_clear:
            card, newly_clear = pop_first(newly_clear)
            wanted |= game.takes[card]

        going = 0 if game.whole_suits else next_for_home(game, home) & clear
        home |= going
        leaving = (going | into_space) & face_up & ~moved
        cards = wanted & face_up & ~moved & ~leaving
        while cards:
            card, cards = pop_first(cards)
            if has_holder(game, scan, card, clear, moved):
                leaving |= 1 << card

        if not going and not leaving:
            if is_lucky:
                return
            newly_clear, is_lucky = node.unseen, True
            if opens_column:
                into_space = game.space_takes
        moved |= leaving
        wait = WITH_LUCK if is_lucky else NOW if not rounds else SOON if rounds < 3 else LATER
        rounds += 1
        while leaving:
            card, leaving = pop_first(leaving)
            scan.wait[card] = wait
            seat = wide(node.place[card])
            if seat < COLUMN:
                newly_clear |= 1 << seat
            elif is_lucky or not node.down[seat - COLUMN]:
                into_space = game.space_takes
            else:
                opens_column = True

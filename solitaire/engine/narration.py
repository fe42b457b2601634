"""A move that was played, in words."""

from .cards import SUITS
from .moves import Move
from .table import Table
from .words import counted, listed


def what_happened(before: Table, move: Move, done: Table) -> str:
    """For example "2♠ on 3♠, carrying 4 cards. 9♦ turned up." """
    if move.card is None:
        dealt = before.stock[: len(before.stock) - len(done.stock)]
        story = f"Dealt {listed(dealt)}." if before.stock else "Turned the waste over."
    else:
        carried = len(before.group(move.card)) - 1
        story = (
            before.describe(move) + f", carrying {counted(carried, 'card')}" * (carried > 0) + "."
        )
    for suit, was, now in zip(SUITS, before.home, done.home, strict=True):
        if now > was and not move.goes_home:
            story += f" All the {suit} went home."
    pairs = zip(before.columns, done.columns, strict=True)
    turned = [card for was, now in pairs for card in was.down[len(now.down) :]]
    return story + f" {listed(turned)} turned up." * bool(turned)

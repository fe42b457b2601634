"""Moves in words."""

from ..core.cards import SUITS, Card
from ..core.moves import HOME, Move
from ..core.piles import Kind
from ..core.state import State
from .words import counted, listed


def describe(state: State, move: Move) -> str:
    """A legal move: "8♣ on 9♣"."""
    if move.card is None:
        return "deal" if state.stock else "turn the waste over"
    if move.to == HOME:
        return f"{move.card} home"
    onto = state.columns[move.to - 1].uncovered
    return f"{move.card} on {onto}" if onto else f"{move.card} to column {move.to}"


def as_noun(state: State, move: Move) -> str:
    """A legal move, to fit into "Try …" or "… keeps the win"."""
    if move.card is None:
        return "dealing" if state.stock else "turning the waste over"
    return describe(state, move)


def whereabouts(state: State, card: Card) -> str:
    """Where a card that is not hidden lies: "it is already home"."""
    if card.rank > state.rules.ranks:
        return f"it is not in a deck of {state.rules.ranks} ranks"
    if not (found := state.locate(card)):
        return "it was seen in the stock"
    place, group = found
    if place.kind is Kind.FOUNDATION:
        return "it is already home"
    if place.kind is Kind.WASTE:
        return "it is already in the waste"
    cover = f", covered by {state.group(card)[1]}" if group > 1 else ""
    return f"it is already face up in column {place.number}{cover}"


def what_happened(before: State, move: Move, done: State) -> str:
    """A move that was played: "2♠ on 3♠, carrying 4 cards. 9♦ turned up." """
    if move.card is None:
        dealt = before.stock[: len(before.stock) - len(done.stock)]
        story = [f"Dealt {listed(dealt)}." if before.stock else "Turned the waste over."]
    elif carried := len(before.group(move.card)) - 1:
        story = [f"{describe(before, move)}, carrying {counted(carried, 'card')}."]
    else:
        story = [f"{describe(before, move)}."]
    for suit, was, now in zip(SUITS, before.home, done.home, strict=True):
        if now > was and not move.goes_home:
            story.append(f"All the {suit} went home.")
    pairs = zip(before.columns, done.columns, strict=True)
    if turned := [card for was, now in pairs for card in was.down[len(now.down) :]]:
        story.append(f"{listed(turned)} turned up.")
    return " ".join(story)

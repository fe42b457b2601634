"""Moves in words."""

from collections import Counter

from ..core.cards import Card
from ..core.moves import Move, step_of
from ..core.piles import Kind, Place
from ..core.rules import RulesData
from ..core.state import State
from .words import counted, listed

_ORDINALS = {"2": "second", "3": "third", "4": "fourth"}


def pile_name(place: Place) -> str:
    """A pile, to follow "from" or "in": "column 3", "a cell"."""
    if place.kind is Kind.COLUMN:
        return f"column {place.number}"
    return f"{'a' if place.kind in (Kind.CELL, Kind.FOUNDATION) else 'the'} {place.kind}"


def describe(state: State, move: Move) -> str:
    """A legal move: "8♣ on 9♣". With twins it names a pile where that tells moves apart."""
    if move.card is None:
        return "redeal" if move.is_redeal else "deal" if state.stock else "turn the waste over"
    card = str(move.card)
    if move.at:
        nth = _ORDINALS.get(move.at.partition(".")[2])
        card += f" ({f'the {nth} ' if nth else ''}from {pile_name(step_of(state, move).source)})"
    if move.goes_home:
        return f"{card} home"
    if move.goes_to_cell:
        return f"{card} to a cell"
    if not (onto := state.columns[move.to - 1].uncovered):
        return f"{card} to column {move.to}"
    if state.rules.copies > 1 and [column.uncovered for column in state.columns].count(onto) > 1:
        return f"{card} on {onto} in column {move.to}"
    return f"{card} on {onto}"


def as_noun(state: State, move: Move) -> str:
    """A legal move, to fit into "Try …" or "… keeps the win"."""
    if move.card is None:
        return (
            "a redeal" if move.is_redeal else "dealing" if state.stock else "turning the waste over"
        )
    return describe(state, move)


def not_in_deck(rules: RulesData, card: Card) -> str:
    """Why a game has no such card, to follow "is"."""
    if card.rank > rules.ranks:
        return f"not in a deck of {rules.ranks} ranks"
    return f"not in a deck of {listed(rules.home_order)} alone"


def redeals_left(state: State) -> str:
    return f"{counted(state.redeals_left, 'redeal') if state.redeals_left else 'No redeal'} left"


def whereabouts(state: State, card: Card) -> str:
    """Where a card that is not hidden lies: "it is already home"."""
    if card not in state.rules.takes:
        return f"it is {not_in_deck(state.rules, card)}"
    if state.rules.copies > 1:
        return f"all {state.rules.copies} copies of it have been seen"
    if not (groups := state.groups_of(card)):
        return "it was seen in the stock"
    place, cards = groups[0].place, state.cards_of(groups[0])
    if place.kind is Kind.FOUNDATION:
        return "it is already home"
    if place.kind is not Kind.COLUMN:
        return f"it is already in {pile_name(place)}"
    cover = f", covered by {cards[1]}" if cards[1:] else ""
    return f"it is already face up in column {place.number}{cover}"


def what_happened(before: State, move: Move, done: State) -> str:
    """A move that was played: "2♠ on 3♠, carrying 4 cards. 9♦ turned up." """
    step = step_of(before, move)
    if move.is_redeal:
        story = [f"Picked up the columns and dealt them again. {redeals_left(done)}."]
    elif move.card is None:
        dealt = before.stock[: len(before.stock) - len(done.stock)]
        story = [f"Dealt {listed(dealt)}." if before.stock else "Turned the waste over."]
    elif carried := step.cards - 1:
        story = [f"{describe(before, move)}, carrying {counted(carried, 'card')}."]
    else:
        story = [f"{describe(before, move)}."]
    if before.rules.foundations == "suits":
        whole = [Counter(_whole_suits(state)) for state in (before, done)]
        if step.source.kind is Kind.FOUNDATION and move.card:
            whole[0][move.card.suit] -= move.card.rank == before.rules.ranks
        for suit in (whole[1] - whole[0]).elements():
            story.append(
                f"{'All the' if before.rules.copies == 1 else 'A suit of'} {suit} went home."
            )
    elif done.runs and done.cards_home > before.cards_home:
        story.append("A finished run went home.")
    pairs = zip(before.columns + before.reserves, done.columns + done.reserves, strict=False)
    turned = [card for was, now in pairs for card in was.down[len(now.down) :]]
    if turned and not move.is_redeal:
        story.append(f"{listed(turned)} turned up.")
    return " ".join(story)


def _whole_suits(state: State) -> list[str]:
    piles = (state.pile(place).up for place in state.rules.foundation_places)
    return [pile[0].suit for pile in piles if len(pile) == state.rules.ranks]

"""Moves that the board may make for the player."""

from collections.abc import Collection

from .cards import Card
from .judge import judge, legal_steps
from .moves import HOME, Move, move_of, target_of
from .piles import WASTE, Kind, Place
from .state import State
from .steps import Step


def safe_home_move(state: State, spared: Collection[Card] = ()) -> Move | None:
    """A move home that cannot cost the game, if there is one. `spared` cards are left alone."""
    if state.rules.allow:
        return None  # An `allow` function can do anything, so no move is surely safe.
    for place, pile in sorted(state.piles(), key=lambda each: each[0] != WASTE):
        card = pile.uncovered
        if card and card not in spared and (home := target_of(state, card, HOME)):
            step = Step(place, 1, home)
            if not judge(state, step) and _is_safe(state, card, place):
                return move_of(state, step)
    return None


def _is_safe(state: State, card: Card, place: Place) -> bool:
    rules = state.rules
    if place == WASTE and rules.draw > 1:
        return False  # Taking it changes which cards the next pass shows.
    if state.stock and rules.stock == "rows" and rules.groups not in ("runs", "none"):
        return False  # It may be needed to carry away the cards that are dealt on it.
    home = state.at_home
    home[card] += 1
    # Its own lower cards count too, or another copy might need this place on the foundation.
    needs = [*rules.takes[card], *_lower(card)]
    if rules.take_back:
        # A card that is home can come back to hold another, so follow the chain to its end.
        for holder in needs:
            needs += {*rules.takes[holder], *_lower(holder)}.difference(needs)
    return all(home[other] == rules.decks for other in needs)


def _lower(card: Card) -> list[Card]:
    return [Card(rank, card.suit) for rank in range(1, card.rank)]


def obvious_step(state: State, source: Place, cards: int) -> Step | None:
    """Where a double-click sends a group: home, else onto a card, a space, or a cell."""

    def preference(step: Step) -> tuple[bool, bool, bool]:
        kind = step.target.kind
        return kind is not Kind.FOUNDATION, kind is Kind.CELL, not state.pile(step.target).up

    group = state.first_alike(source), cards
    steps = [step for step in legal_steps(state) if step.group == group]
    return min(steps, key=preference, default=None)

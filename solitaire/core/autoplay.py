"""Moves that the board may make for the player."""

from collections.abc import Collection

from .cards import Card
from .judge import judge, legal_steps
from .moves import Move, Step, move_of
from .piles import FOUNDATION_OF, FOUNDATIONS, WASTE, Kind, Place
from .state import State


def safe_home_move(state: State, spared: Collection[Card] = ()) -> Move | None:
    """A move home that cannot cost the game, if there is one. `spared` cards are left alone."""
    for place, pile in sorted(state.piles(), key=lambda each: each[0] != WASTE):
        if (card := pile.uncovered) and card not in spared:
            step = Step(place, 1, FOUNDATION_OF[card.suit])
            if not judge(state, step) and _is_safe(state, card):
                return move_of(state, step)
    return None


def _is_safe(state: State, card: Card) -> bool:
    rules = state.rules
    if card in state.waste and rules.draw > 1:
        return False  # Taking it changes which cards the next pass shows.
    if state.stock and rules.stock == "rows" and rules.groups == "any":
        return False  # It may be needed to carry away the cards that are dealt on it.
    home = {other for place in FOUNDATIONS for other in state.pile(place).up}
    if not rules.take_back:
        return home.issuperset(rules.takes[card])
    # A card that is home can come back to hold another, so follow the chain to its end.
    # Lower cards of this suit count too: this one would cover them on the foundation.
    holders = [Card(rank, card.suit) for rank in range(1, card.rank + 1)]
    for holder in holders:
        holders += [other for other in rules.takes[holder] if other not in holders]
    return all(other == card or other in home for other in holders)


def obvious_step(state: State, source: Place, cards: int) -> Step | None:
    """Where a double-click sends a group: home, else onto a card, else into a space."""

    def preference(step: Step) -> tuple[bool, bool]:
        return step.target.kind is not Kind.FOUNDATION, not state.pile(step.target).up

    steps = [step for step in legal_steps(state) if (step.source, step.cards) == (source, cards)]
    return min(steps, key=preference, default=None)

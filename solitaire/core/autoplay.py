"""Moves that the board may make for the player."""

from collections.abc import Collection

from .cards import Card
from .judge import judge, legal_steps
from .moves import HOME, Move, move_of, target_of
from .piles import WASTE, Kind, Place
from .playing import after_step
from .rules import RulesData
from .state import State
from .steps import DEAL_STEP, Step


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
    if state.redeals_left:
        return False  # Taking it changes where a redeal puts all the later cards.
    if place == WASTE and rules.draw > 1:
        return False  # Taking it changes which cards the next pass shows.
    if state.stock and rules.stock == "rows" and rules.groups not in ("runs", "none"):
        return False  # It may be needed to carry away the cards that are dealt on it.
    home = state.at_home
    home[card] += 1
    return all(home[other] == rules.copies for other in needed_home(rules, card))


def needed_home(rules: RulesData, card: Card) -> list[Card]:
    """Once every copy of these is home, the card has nothing left to hold."""
    # Its own lower cards count too, or another copy might need this place on the foundation.
    needs = [*rules.takes[card], *rules.home_before(card)]
    if rules.take_back:
        # A card that is home can come back to hold another, so follow the chain to its end.
        for holder in needs:
            needs += {*rules.takes[holder], *rules.home_before(holder)}.difference(needs)
    return needs


def is_safe_home(state: State, place: Place) -> bool:
    """Whether a pile's uncovered card, which can go home, is of no more use on the table."""
    card = state.pile(place).uncovered
    return bool(card and not state.rules.allow and _is_safe(state, card, place))


def finishing_moves(state: State) -> list[Move]:
    """The rest of the game, if nothing is left to decide: cards only go home, or are drawn."""
    rules, moves, idle = state.rules, [], 0
    can_draw = rules.stock == "waste" and rules.passes is None
    # One card at a time reaches the whole stock, so its order does not matter.
    is_stock_known = can_draw and (rules.draw == 1 or state.passes)
    if state.face_down or rules.allow or (state.stock and not is_stock_known):
        return []
    while not state.is_won:
        steps = list(legal_steps(state))
        step = next((each for each in steps if each.target.kind is Kind.FOUNDATION), DEAL_STEP)
        idle = idle + 1 if step == DEAL_STEP else 0
        if idle and (
            not can_draw or idle > len(state.stock + state.waste) + 1 or step not in steps
        ):
            return []
        moves.append(move_of(state, step))
        state = after_step(state, step)
    return moves

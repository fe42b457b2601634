"""Whether a move is legal, and if not, why. `text/refusals.py` puts the reason in words.

Nothing here looks at a face-down card or into the stock, so no reason can give one away.
"""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from .cards import UNKNOWN, Card
from .moves import DEAL_STEP, HOME, Move, Step, step_of
from .piles import FOUNDATION_OF, WASTE, Gives, Kind, Place
from .state import State


class Why(Enum):
    NO_SUCH_COLUMN = auto()
    NOT_FACE_UP = auto()
    TARGET_NOT_IN_A_COLUMN = auto()
    TARGET_COVERED = auto()
    SAME_PILE = auto()
    PILE_GIVES_NOTHING = auto()
    COVERED = auto()
    NOT_A_RUN = auto()
    DOES_NOT_FIT = auto()
    STOCK_USED_UP = auto()
    NO_PASS_LEFT = auto()


class Refusal(NamedTuple):
    why: Why
    card: Card = UNKNOWN  # The card that the reason is about.
    step: Step = DEAL_STEP  # What was tried, if it got as far as naming two piles.
    column: int = 0  # The column that does not exist.


def judge(state: State, step: Step) -> Refusal | None:
    """May the source give these cards? May they travel together? Does the target take them?"""
    if not step.cards:
        return _judge_deal(state)
    source, target = state.rules.rule_of(step.source), state.rules.rule_of(step.target)
    group = state.pile(step.source).up[-step.cards :]
    card = group[0]
    if step.source == step.target:
        return Refusal(Why.SAME_PILE, card, step)
    if source.gives is Gives.NOTHING:
        return Refusal(Why.PILE_GIVES_NOTHING, card, step)
    if step.cards > 1 and (source.gives is Gives.LAST or target.one_at_a_time):
        return Refusal(Why.COVERED, card, step)
    if source.gives is Gives.RUNS:
        for covered, cover in pairwise(group):
            if not source.fits(cover, covered):
                return Refusal(Why.NOT_A_RUN, cover, step)
    if not target.fits(card, state.pile(step.target).uncovered):
        return Refusal(Why.DOES_NOT_FIT, card, step)
    return None


def _judge_deal(state: State) -> Refusal | None:
    if state.stock:
        return None
    if not state.waste:
        return Refusal(Why.STOCK_USED_UP)
    if state.rules.passes is not None and state.passes + 1 >= state.rules.passes:
        return Refusal(Why.NO_PASS_LEFT)
    return None


def judge_move(state: State, move: Move) -> Refusal | None:
    """Like `judge`, for a move that may name a card or a column that is not there."""
    if move.card is not None:
        if not 0 <= move.to <= len(state.columns):
            return Refusal(Why.NO_SUCH_COLUMN, column=move.to)
        if move.card == UNKNOWN or not state.locate(move.card):
            return Refusal(Why.NOT_FACE_UP, move.card)
    return judge(state, step_of(state, move))


def move_onto(state: State, card: Card, onto: Card) -> Move | Refusal:
    """The move that "card on onto" means."""
    place, group = state.locate(onto) or (WASTE, 0)
    if place == FOUNDATION_OF.get(card.suit) and card.rank == onto.rank + 1:
        return Move(card, HOME)
    if place.kind is not Kind.COLUMN:
        return Refusal(Why.TARGET_NOT_IN_A_COLUMN, onto)
    if group > 1:
        return Refusal(Why.TARGET_COVERED, onto)
    return Move(card, place.number)


def legal_steps(state: State) -> list[Step]:
    """Every legal step, found as a player finds them: from what each pile would take."""
    piles = [(place, pile.up, state.rules.rule_of(place)) for place, pile in state.piles()]
    wanted_by: dict[Card, list[Place]] = {}
    for place, up, rule in sorted(piles, key=lambda pile: not pile[1]):  # Empty piles last.
        for card in rule.takes.get(up[-1], ()) if up else rule.starts:
            wanted_by.setdefault(card, []).append(place)
    steps = [
        Step(source, len(up) - depth, target)
        for source, up, rule in piles
        if rule.gives is not Gives.NOTHING
        for depth, card in enumerate(up)
        if card in wanted_by
        for target in wanted_by[card]
    ]
    steps.sort(key=_turn)
    return [step for step in (*steps, DEAL_STEP) if not judge(state, step)]


def _turn(step: Step) -> int:
    """Moves home come first. A seeded player's games depend on this order, so it is fixed."""
    if step.target.kind is not Kind.FOUNDATION:
        return 2
    return 0 if step.source == WASTE else 1

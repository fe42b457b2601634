"""Whether a step is legal, and if not, why. `text/refusals.py` puts the reason in words.

Nothing here looks at a face-down card or into the stock, so no reason can give one away.
"""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from .cards import UNKNOWN, Card
from .piles import WASTE, Gives, Kind, Place
from .state import State
from .steps import DEAL_STEP, Step


class Why(Enum):
    """In the order in which they are looked for."""

    NO_SUCH_COLUMN = auto()
    NO_CELLS = auto()
    NO_FOUNDATIONS = auto()
    NOT_FACE_UP = auto()
    NOT_THERE = auto()
    TARGET_NOT_IN_A_COLUMN = auto()
    TARGET_COVERED = auto()
    SAME_PILE = auto()
    PILE_GIVES_NOTHING = auto()
    COVERED = auto()
    TOO_MANY = auto()
    NOT_A_RUN = auto()
    DOES_NOT_FIT = auto()
    STOCK_USED_UP = auto()
    NO_PASS_LEFT = auto()
    VETOED = auto()
    SEVERAL_FIT = auto()


class Refusal(NamedTuple):
    why: Why
    card: Card = UNKNOWN  # The card that the reason is about.
    step: Step = DEAL_STEP  # What was tried, if it got as far as naming two piles.
    column: int = 0  # The column that does not exist.
    words: str = ""  # What the game's `allow` function said.
    choices: tuple[Step, ...] = ()  # The legal steps that a move could mean.


def judge(state: State, step: Step) -> Refusal | None:
    """The piles' rules decide. A game's own `allow` function may then veto what they let pass."""
    refusal = judge_piles(state, step)
    if refusal or state.rules.allow is None:
        return refusal
    words = state.vetoes([step]).get(step)
    return None if words is None else Refusal(Why.VETOED, step=step, words=words)


def judge_piles(state: State, step: Step) -> Refusal | None:
    """May the source give these cards? May they travel together? Does the target take them?"""
    start, cards, end = step
    if not cards:
        return _judge_deal(state)
    source, target = state.rules.rule_of(start), state.rules.rule_of(end)
    group = state.pile(start).up[-cards:]
    card = group[0]
    if start == end or (source.alike and source is target):
        return Refusal(Why.SAME_PILE, card, step)
    if source.gives is Gives.NOTHING:
        return Refusal(Why.PILE_GIVES_NOTHING, card, step)
    if cards > 1:
        if source.gives is Gives.LAST or target.one_at_a_time:
            return Refusal(Why.COVERED, card, step)
        if cards > source.most:
            return Refusal(Why.TOO_MANY, card, step)
        if source.gives is Gives.RUNS:
            for covered, cover in pairwise(group):
                if not source.fits(cover, covered):
                    return Refusal(Why.NOT_A_RUN, cover, step)
    if not target.fits(card, state.pile(end).uncovered):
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


def legal_steps(state: State) -> list[Step]:
    """Every legal step, found as a player finds them: from what each pile would take."""
    rules = state.rules
    piles = [(place, pile.up, rules.rule_of(place)) for place, pile in state.piles()]
    if rules.earlier_twins:
        piles = [pile for pile in piles if state.first_alike(pile[0]) == pile[0]]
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
    steps = [step for step in (*steps, DEAL_STEP) if not judge_piles(state, step)]
    if rules.allow is None:
        return steps
    vetoed = state.vetoes(steps)
    return [step for step in steps if step not in vetoed]


def _turn(step: Step) -> int:
    """Moves home come first. A seeded player's games depend on this order, so it is fixed."""
    kind = step.target.kind
    if kind is Kind.FOUNDATION:
        return 0 if step.source == WASTE else 1
    return 2 if kind is Kind.COLUMN else 3

"""Whether a step is legal, and if not, why. `wording/refusals.py` puts the reason in words.

Nothing here looks at a face-down card or into the stock, so no reason can give one away.

Yukon's famous rule, that any face-up card may move with all that covers it, has no code of its
own. It is an absence: `_why_not_together` asks for a run only in games that move only runs.
"""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from .cards import UNKNOWN, Card
from .piles import COLUMN, COLUMNS, FOUNDATION, LAST, NOTHING, RUNS, WASTE, PileRule, Place
from .state import State
from .steps import DEAL_STEP, REDEAL_STEP, Step


class Why(Enum):
    """The reasons to refuse a move, in the order in which they are checked."""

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
    NO_REDEAL_LEFT = auto()
    REDEAL_TOO_SOON = auto()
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
    """Check the piles' rules first, and then the game's `allow` function. None means legal."""
    refusal = judge_piles(state, step)
    if refusal or state.rules.allow is None:
        return refusal
    words = state.vetoes([step]).get(step)
    return None if words is None else Refusal(Why.VETOED, step=step, words=words)


def judge_piles(state: State, step: Step) -> Refusal | None:
    """May the source give these cards? May they travel together? Does the target take them?"""
    start, cards, end = step
    if not cards:
        return _judge_redeal(state) if step == REDEAL_STEP else _judge_deal(state)
    source, target = state.rules.rule_of(start), state.rules.rule_of(end)
    group = state.pile(start).up[-cards:]
    if start == end or (source.alike and source is target):
        return Refusal(Why.SAME_PILE, group[0], step)
    if source.gives is NOTHING:
        return Refusal(Why.PILE_GIVES_NOTHING, group[0], step)
    if cards > 1 and (why := _why_not_together(group, source, target)):
        return Refusal(why, group[0], step)
    if not target.fits(group[0], state.pile(end).uncovered):
        return Refusal(Why.DOES_NOT_FIT, group[0], step)
    return None


def _why_not_together(group: tuple[Card, ...], source: PileRule, target: PileRule) -> Why | None:
    """Why several cards may not travel together."""
    if source.gives is LAST or target.one_at_a_time:
        return Why.COVERED
    if len(group) > source.most:
        return Why.TOO_MANY
    if source.gives is RUNS:
        for covered, cover in pairwise(group):
            if not source.fits(cover, covered):
                return Why.NOT_A_RUN
    return None


def _judge_deal(state: State) -> Refusal | None:
    if state.stock:
        return None
    if not state.waste:
        return Refusal(Why.STOCK_USED_UP)
    if state.rules.passes is not None and state.passes + 1 >= state.rules.passes:
        return Refusal(Why.NO_PASS_LEFT)
    return None


def _judge_redeal(state: State) -> Refusal | None:
    if not state.redeals_left:
        return Refusal(Why.NO_REDEAL_LEFT)
    return Refusal(Why.REDEAL_TOO_SOON) if state.stock or state.waste else None


def legal_steps(state: State) -> list[Step]:
    """Every step that `judge` allows. It starts from the cards that each pile would take."""
    rules = state.rules
    column = rules.column_rule
    piles = [(place, up, column) for place, (_, up) in zip(COLUMNS, state.columns, strict=False)]
    for place, rule in rules.other_piles.items():
        if place not in rules.earlier_alike or state.first_alike(place) == place:
            piles.append((place, state.pile(place).up, rule))
    wanted_by: dict[Card, list[tuple[Place, PileRule]]] = {}
    for place, up, rule in piles:
        for card in rule.takes.get(up[-1], ()) if up else ():
            wanted_by.setdefault(card, []).append((place, rule))
    for place, up, rule in piles:  # Empty piles come last.
        for card in () if up else rule.starts:
            wanted_by.setdefault(card, []).append((place, rule))
    steps = [
        Step(start, len(up) - depth, end)
        for start, up, source in piles
        if source.gives is not NOTHING
        for depth, card in enumerate(up)
        if card in wanted_by
        for end, target in wanted_by[card]
        if start != end and not (source.alike and source is target)
        if depth == len(up) - 1 or not _why_not_together(up[depth:], source, target)
    ]
    steps.sort(key=_sort_key)
    if state.stock or (state.waste and not _judge_deal(state)):
        steps.append(DEAL_STEP)
    elif rules.redeals and not _judge_redeal(state):
        steps.append(REDEAL_STEP)
    if rules.allow is None:
        return steps
    vetoed = state.vetoes(steps)
    return [step for step in steps if step not in vetoed]


def _sort_key(step: Step) -> int:
    """Moves home come first. A seeded player's games depend on this order, so it is fixed."""
    kind = step.target.kind
    if kind is FOUNDATION:
        return 0 if step.source == WASTE else 1
    return 2 if kind is COLUMN else 3

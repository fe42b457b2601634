"""The judge's reasons, in a learner's words."""

from typing import assert_never

from ..core.cards import SUITS, Card, rank_name
from ..core.judge import Refusal, Why
from ..core.moves import Step
from ..core.piles import Kind
from ..core.state import State
from .rule_sheet import a_king, how_it_builds
from .words import counted, listed


def explain(state: State, refusal: Refusal) -> str:
    why, card, step, column = refusal
    rules = state.rules
    match why:
        case Why.NO_SUCH_COLUMN:
            return f"There is no column {column}: they run from 1 to {len(state.columns)}."
        case Why.NOT_FACE_UP:
            return f"{card} is not face up on the table, and only face-up cards can move."
        case Why.TARGET_NOT_IN_A_COLUMN:
            return f"{card} is not face up in a column, so nothing can go on it."
        case Why.TARGET_COVERED:
            return f"{card} is covered, and only an uncovered card can be built on."
        case Why.SAME_PILE:
            return _same_pile(card, step)
        case Why.PILE_GIVES_NOTHING:
            return f"{card} is home, and {rules.name} never takes a card back from there."
        case Why.COVERED:
            return _covered(state, card, step)
        case Why.NOT_A_RUN:
            group = state.pile(step.source).up[-step.cards :]
            return (
                f"{group[0]} cannot move: {rules.name} moves a group only if it is a run, "
                f"and {card} does not fit {group[group.index(card, 1) - 1]}."
            )
        case Why.DOES_NOT_FIT if step.target.kind is Kind.FOUNDATION:
            return _not_home(state, card)
        case Why.DOES_NOT_FIT if step.target.kind is Kind.WASTE:
            return f"{card} cannot go on the waste: cards come there only from the stock."
        case Why.DOES_NOT_FIT:
            return _not_on_column(state, card, state.pile(step.target).uncovered)
        case Why.STOCK_USED_UP if not rules.leftover:
            return f"{rules.name} has no stock: every card is dealt at the start."
        case Why.STOCK_USED_UP:
            return "The stock is used up."
        case Why.NO_PASS_LEFT:
            allowed = "one pass" if rules.passes == 1 else f"{rules.passes} passes"
            return f"The stock is used up: {rules.name} allows only {allowed} through it."
    assert_never(why)


def _same_pile(card: Card, step: Step) -> str:
    if step.source.kind is Kind.FOUNDATION:
        return f"{card} is already home."
    if step.source.kind is Kind.WASTE:
        return f"{card} is already in the waste."
    column = step.source.number
    return f"{card} is already in column {column}: a group never moves within its own column."


def _covered(state: State, card: Card, step: Step) -> str:
    group = state.pile(step.source).up[-step.cards :]
    if step.source.kind is Kind.WASTE:
        return f"{card} is covered in the waste: only its last card, {group[-1]}, can move."
    if step.source.kind is Kind.FOUNDATION:
        return f"{card} is covered on its foundation: only {group[-1]} can be taken back."
    if step.target.kind is not Kind.FOUNDATION:
        return (
            f"{card} is covered by {counted(len(group) - 1, 'card')}: "
            f"{state.rules.name} moves only single, uncovered cards."
        )
    if state.rules.foundations == "suits":
        return _not_home(state, card)
    return f"{card} is covered by {group[1]}, and only an uncovered card can go home."


def _not_home(state: State, card: Card) -> str:
    rules = state.rules
    if rules.foundations == "suits":
        return (
            f"{card} cannot go home alone: in {rules.name} a whole suit goes home by itself, "
            f"once it lies in order from {rank_name(rules.ranks)} down to Ace."
        )
    wanted = Card(state.home[SUITS.index(card.suit)] + 1, card.suit)
    return (
        f"{card} cannot go home yet: a foundation goes up from the Ace, "
        f"and {card.suit} need {wanted} next."
    )


def _not_on_column(state: State, card: Card, onto: Card | None) -> str:
    rules = state.rules
    if onto is None:
        only = "a space stays empty" if rules.spaces == "none" else f"only {a_king(rules)} may"
        return f"{card} cannot go in a space: in {rules.name} {only}."
    taken = rules.takes.get(onto, ())
    takes = f"only {listed(taken, 'or')}" if taken else "nothing"
    how = how_it_builds(rules) if taken or callable(rules.build) else "builds down"
    return f"{card} cannot go on {onto}: {rules.name} {how}, so {onto} takes {takes}."

"""The judge's reasons, in a learner's words."""

from itertools import pairwise
from typing import assert_never

from ..core.cards import Card, rank_name
from ..core.judge import Refusal, Why
from ..core.moves import copies, move_of
from ..core.piles import Kind
from ..core.state import State
from ..core.steps import Step
from .narration import as_noun, not_in_deck
from .rule_sheet import allow_words, how_it_builds, space_takers
from .words import counted, listed


def explain(state: State, refusal: Refusal) -> str:
    why, card, step, column, words, choices = refusal
    rules = state.rules
    match why:
        case Why.NO_SUCH_COLUMN:
            return f"There is no column {column}: they run from 1 to {len(state.columns)}."
        case Why.NO_CELLS:
            return f"{card} cannot go to a cell: {rules.name} has none."
        case Why.NO_FOUNDATIONS:
            return (
                f"{card} cannot go home: {rules.name} has no foundations. It is won when every "
                f"card lies in a column that runs from {rank_name(rules.ranks)} down to Ace."
            )
        case Why.NOT_THERE:
            places = listed((f"{card.code}@{at}" for at in copies(state, card)), "or")
            return f"There is no such {card} face up there. On this table it is {places}."
        case Why.SEVERAL_FIT:
            spellings = listed((move_of(state, choice) for choice in choices), "or")
            return f"That could mean {len(choices)} moves of {card}. Write {spellings}."
        case Why.VETOED:
            free = state.unvetoed()  # Only a legal move can be put in words, so drop `allow`.
            move = as_noun(free, move_of(free, step))
            return words or f"In {rules.name}, {allow_words(rules)} forbids {move}."
        case Why.NOT_FACE_UP | Why.TARGET_NOT_IN_A_COLUMN if card.rank and card not in rules.takes:
            return f"{card} is {not_in_deck(rules, card)}."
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
        case Why.TOO_MANY:
            return (
                f"{card} would move as a group of {step.cards} cards, and {rules.name} moves "
                f"at most {counted(rules.column_rule.most, 'card')} at a time."
            )
        case Why.NOT_A_RUN:
            group = state.cards_of(step.group)
            onto, cover = next(two for two in pairwise(group) if two[1] not in rules.takes[two[0]])
            return (
                f"{group[0]} cannot move: {rules.name} moves a group only if it is a run, "
                f"and {cover} does not fit {onto}."
            )
        case Why.DOES_NOT_FIT if step.target.kind is Kind.FOUNDATION:
            return _not_home(state, card)
        case Why.DOES_NOT_FIT if step.target.kind is Kind.CELL:
            return f"{card} cannot go to a cell: a cell holds one card, and none is free."
        case Why.DOES_NOT_FIT:
            return _not_on_column(state, card, state.pile(step.target).uncovered)
        case Why.STOCK_USED_UP if state.redeals_left:
            return 'There is no card to deal. To pick up the columns, play "redeal".'
        case Why.STOCK_USED_UP if not rules.has_stock:
            return f"{rules.name} has no stock: every card is dealt at the start."
        case Why.STOCK_USED_UP:
            return "The stock is used up."
        case Why.NO_PASS_LEFT:
            allowed = "one pass" if rules.passes == 1 else f"{rules.passes} passes"
            return f"The stock is used up: {rules.name} allows only {allowed} through it."
        case Why.NO_REDEAL_LEFT if rules.redeals:
            return f"No redeal is left: {rules.name} allows only {rules.redeals}."
        case Why.NO_REDEAL_LEFT:
            again = ' To turn the waste over, play "deal".' * (rules.stock == "waste")
            return f"{rules.name} has no redeal, which picks up the columns.{again}"
        case Why.REDEAL_TOO_SOON:
            pile = "stock" if state.stock else "waste"
            return f"A redeal has to wait until the {pile} is empty."
    assert_never(why)


def _same_pile(card: Card, step: Step) -> str:
    if step.source.kind is Kind.FOUNDATION:
        return f"{card} is already home."
    if step.source.kind is Kind.CELL:
        return f"{card} is already in a cell, and one cell is as good as another."
    column = step.source.number
    return f"{card} is already in column {column}: a group never moves within its own column."


def _covered(state: State, card: Card, step: Step) -> str:
    group = state.cards_of(step.group)
    if (kind := step.source.kind) in (Kind.WASTE, Kind.RESERVE):
        return f"{card} is covered in the {kind}: only its last card, {group[-1]}, can move."
    if step.source.kind is Kind.FOUNDATION:
        return f"{card} is covered on its foundation: only {group[-1]} can be taken back."
    if step.target.kind is Kind.CELL:
        return f"{card} is covered by {group[1]}, and a cell takes only one uncovered card."
    if step.target.kind is not Kind.FOUNDATION:
        return (
            f"{card} is covered by {counted(len(group) - 1, 'card')}: "
            f"{state.rules.name} moves only single, uncovered cards."
        )
    if state.rules.foundations != "cards":
        return _not_home(state, card)
    return f"{card} is covered by {group[1]}, and only an uncovered card can go home."


def _not_home(state: State, card: Card) -> str:
    rules = state.rules
    if rules.foundations != "cards":
        whole = "a whole suit" if rules.foundations == "suits" else "a whole run"
        return (
            f"{card} cannot go home alone: in {rules.name} {whole} goes home by itself, "
            f"once it lies in order from {rank_name(rules.ranks)} down to Ace."
        )
    heights = sorted(set(state.heights(card)) - {rules.ranks})
    wanted = listed((rules.home_order[card.suit][height] for height in heights), "or")
    return (
        f"{card} cannot go home yet: a foundation goes up from the {rank_name(rules.base)}, "
        f"and {card.suit} need {wanted} next."
    )


def _not_on_column(state: State, card: Card, onto: Card | None) -> str:
    rules = state.rules
    if onto is None:
        takers = space_takers(rules)
        only = f"only {takers} may" if takers else "a space stays empty"
        return f"{card} cannot go in a space: in {rules.name} {only}."
    taken = rules.takes.get(onto, ())
    takes = f"only {listed(taken, 'or')}" if taken else "nothing"
    how = how_it_builds(rules) if taken or callable(rules.build) else "builds down"
    return f"{card} cannot go on {onto}: {rules.name} {how}, so {onto} takes {takes}."

"""A Move names a card, as people do. This module turns a Move into a Step, and back."""

from collections import Counter
from typing import NamedTuple, Self

from .cards import UNKNOWN, Card
from .judge import Refusal, Why, judge, judge_piles, legal_steps
from .piles import COLUMN, COLUMNS, Kind, Place
from .state import State
from .steps import DEAL_STEP, REDEAL_STEP, Group, Step

HOME, CELL, _ALL_COLUMNS = 0, -1, -2
_TO = {Kind.FOUNDATION: HOME, Kind.CELL: CELL}
_LETTERS = {Kind.FOUNDATION: "F", Kind.CELL: "C", Kind.RESERVE: "R", Kind.WASTE: "W"}


class Move(NamedTuple):
    """`card`, with its group, goes `to` a column (from 1), HOME or a CELL. A deal has no card."""

    card: Card | None
    to: int

    @property
    def is_deal(self) -> bool:
        """True for a redeal too."""
        return self.card is None

    @property
    def is_redeal(self) -> bool:
        return self.card is None and self.to == _ALL_COLUMNS

    @property
    def goes_home(self) -> bool:
        return self.card is not None and self.to == HOME

    @property
    def goes_to_cell(self) -> bool:
        return self.to == CELL

    @property
    def at(self) -> str:
        """Which copy of the card is meant, where that has to be said: the "3" of 8C@3>5."""
        return ""

    def __repr__(self) -> str:
        if self.card is None:
            return "redeal" if self.is_redeal else "deal"
        card = self.card.code if isinstance(self.card, Card) else self.card
        to = "F" if self.to == HOME else "C" if self.to == CELL else self.to
        return f"{card}@{self.at}>{to}" if self.at else f"{card}>{to}"


class LongMove(Move):
    """A move that names its source. It still unpacks as `card, to`."""

    _at: str

    def __new__(cls, card: Card, to: int, at: str) -> Self:
        move = super().__new__(cls, card, to)
        move._at = at
        return move

    @property
    def at(self) -> str:
        return self._at

    def __getnewargs__(self) -> tuple[object, ...]:
        return *self, self.at

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and (*self, self.at) == (*other, other.at)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self, self.at))


DEAL = Move(None, HOME)
REDEAL = Move(None, _ALL_COLUMNS)


def legal_moves(state: State) -> list[Move]:
    """Every legal move. A move names its source only if two moves would look the same."""
    steps = legal_steps(state)
    moves = [_short_move(state, step) for step in steps]
    if state.rules.copies == 1:
        return moves
    spelled = Counter(moves)
    return [
        move if spelled[move] == 1 else long_move(state, step.group, move.to)
        for move, step in zip(moves, steps, strict=True)
    ]


def move_of(state: State, step: Step) -> Move:
    """A legal step, spelled as `legal_moves` spells it."""
    move = _short_move(state, step)
    if state.rules.copies == 1 or isinstance(meaning(state, move), Step):
        return move
    return long_move(state, step.group, move.to)


def _short_move(state: State, step: Step) -> Move:
    source, cards, (kind, number) = step
    if not cards:
        return REDEAL if step == REDEAL_STEP else DEAL
    return Move(state.pile(source).up[-cards], number if kind is COLUMN else _TO[kind])


def long_move(state: State, group: Group, to: int) -> Move:
    """The move of just this group, legal or not."""
    card = state.cards_of(group)[0]
    names = {copy: at for at, copy in copies(state, card).items()}
    return LongMove(card, to, names[Group(state.first_alike(group.place), group.cards)])


def copies(state: State, card: Card) -> dict[str, Group]:
    """Each face-up copy of a card, by what follows the @ in a move: "3", "3.2", "C"."""
    found: dict[str, Group] = {}
    so_far: Counter[str] = Counter()
    for group in sorted(state.groups_of(card), key=lambda group: group.cards):
        if state.first_alike(group.place) == group.place:
            pile = _LETTERS.get(group.place.kind) or str(group.place.number)
            so_far[pile] += 1
            found[pile if so_far[pile] == 1 else f"{pile}.{so_far[pile]}"] = group
    return found


def groups_meant(state: State, move: Move) -> list[Group]:
    """The groups that a move could be about."""
    if move.card is None or move.card == UNKNOWN:
        return []
    if state.rules.copies == 1 and not move.at:
        return state.groups_of(move.card)
    return [group for at, group in copies(state, move.card).items() if move.at in ("", at)]


def target_of(state: State, card: Card, to: int) -> Place | None:
    """The pile that `to` means: the first cell or foundation that fits, or a column. Or None."""
    if to > 0:
        return COLUMNS[to - 1] if to <= len(state.columns) else None
    rules = state.rules
    places = rules.foundations_for(card) if to == HOME else rules.cell_places if to == CELL else ()
    for place in places:
        if len(places) == 1 or rules.rule_of(place).fits(card, state.pile(place).uncovered):
            return place
    return places[0] if places else None


def meaning(state: State, move: Move) -> Step | Refusal:
    """The one legal step that a move means, or why there is none."""
    if move.card is None:
        return judge(state, step := step_of(state, move)) or step
    if move.card != UNKNOWN and move.card.suit not in state.rules.home_order:
        return Refusal(Why.NOT_FACE_UP, move.card)
    if not (target := target_of(state, move.card, move.to)):
        why = {HOME: Why.NO_FOUNDATIONS, CELL: Why.NO_CELLS}.get(move.to, Why.NO_SUCH_COLUMN)
        return Refusal(why, move.card, column=move.to)
    legal, refusals = [], []
    for place, cards in groups_meant(state, move):
        if refusal := judge(state, step := Step(place, cards, target)):
            refusals.append(refusal)
        else:
            legal.append(step)
    if len(legal) > 1:
        return Refusal(Why.SEVERAL_FIT, move.card, choices=tuple(legal))
    if legal:
        return legal[0]
    if refusals:
        return max(refusals, key=lambda refusal: refusal.why.value)  # Passed the most checks.
    is_elsewhere = move.at and state.groups_of(move.card)
    return Refusal(Why.NOT_THERE if is_elsewhere else Why.NOT_FACE_UP, move.card)


def judge_move(state: State, move: Move) -> Refusal | None:
    meant = meaning(state, move)
    return meant if isinstance(meant, Refusal) else None


def step_of(state: State, move: Move) -> Step:
    """The step that a legal move means. It asks the judge only to tell copies apart."""
    if move.card is None:
        return REDEAL_STEP if move.is_redeal else DEAL_STEP
    groups, target = groups_meant(state, move), target_of(state, move.card, move.to)
    assert groups and target, f"{move} is not a move of this table."
    if len(groups) == 1:
        return Step(*groups[0], target)
    steps = [Step(*group, target) for group in groups]
    for test in (judge_piles, judge):
        if len(steps) > 1:
            steps = [step for step in steps if not test(state, step)] or steps
    return steps[0]


def move_onto(state: State, card: Card, onto: Card, at: str = "") -> Move | Refusal:
    """The move that "card on onto" means."""
    groups = state.groups_of(onto)
    in_columns = [group for group in groups if group.place.kind is Kind.COLUMN]
    ends = [place.number for place, cards in in_columns if cards == 1]
    is_home = any(place in state.rules.foundations_for(card) for place, _ in groups)
    ends += [HOME] * (is_home and card.rank == onto.rank % state.rules.ranks + 1)
    if not ends:
        return Refusal(Why.TARGET_COVERED if in_columns else Why.TARGET_NOT_IN_A_COLUMN, onto)
    moves = [LongMove(card, to, at) if at else Move(card, to) for to in ends]
    if len(moves) == 1:
        return moves[0]
    steps = [
        step
        for move in moves
        for group in groups_meant(state, move)
        if (target := target_of(state, card, move.to))
        and not judge(state, step := Step(*group, target))
    ]
    if len(steps) > 1:
        return Refusal(Why.SEVERAL_FIT, card, choices=tuple(steps))
    return move_of(state, steps[0]) if steps else moves[0]

"""What the cards in sight say: where each can go, where a tap sends it, and what fits on it."""

from ..core.autoplay import is_safe_home
from ..core.cards import Card
from ..core.judge import legal_steps
from ..core.moves import long_move
from ..core.piles import COLUMNS, Kind, Place
from ..core.steps import Group, Step
from ..game.table import Table
from ..scene.geometry import key_of
from ..wording.narration import pile_name
from ..wording.rule_sheet import space_takers
from ..wording.words import listed
from .protocol import Address, Fits


def address_of(table: Table, group: Group) -> Address:
    down, up = table.pile(group.place)
    return key_of(group.place), len(down) + len(up) - group.cards


def steps_by_group(table: Table) -> dict[Group, list[Step]]:
    """The legal steps of each card that can move. Piles that are alike all count."""
    alike: dict[Place, list[Place]] = {}
    for place, _ in table.piles():
        alike.setdefault(table.first_alike(place), []).append(place)
    found: dict[Group, list[Step]] = {}
    for source, cards, target in legal_steps(table):
        for place in alike[source] if cards else ():
            steps = found.setdefault(Group(place, cards), [])
            steps += [Step(source, cards, each) for each in alike[target]]
    return found


def obvious_step(table: Table, steps: list[Step], is_task: bool) -> Step | None:
    """Where a tap sends a card that has these legal steps. None if the places really differ.

    In a task the choice is the point, so there any two kinds of place differ.
    """

    def kind(step: Step) -> object:
        is_build = step.target.kind is Kind.COLUMN and table.pile(step.target).up
        return step.target if is_build else step.target.kind

    choices = {kind(step): step for step in reversed(steps)}
    if not is_task:
        source = steps[0].source
        if source.kind is Kind.FOUNDATION:
            return None  # Taking a card back is never obvious.
        if Kind.FOUNDATION in choices and is_safe_home(table, source):
            return choices[Kind.FOUNDATION]
        for last_resort in (Kind.CELL, Kind.COLUMN):  # A cell, and then a space.
            if len(choices) > 1:
                choices.pop(last_resort, None)
    return next(iter(choices.values())) if len(choices) == 1 else None


def why_stuck(table: Table, group: Group) -> str:
    """Why a card has no legal move."""
    card, rules = table.cards_of(group)[0], table.rules
    if group.place.kind is Kind.FOUNDATION:
        return f"{card} is already home."
    for place, column in zip(COLUMNS, table.columns, strict=False):
        fits = rules.column_rule.fits(card, column.uncovered)
        if fits and place != group.place:  # It has a place, so something else forbids the move.
            return table.why_not(long_move(table, group, place.number)) or ""
    needs = [
        f"{onto}, which is {_whereabouts(table, onto, group.place)}"
        for onto, taken in rules.takes.items()
        if card in taken
    ]
    needs = ["a space"] * (card in rules.column_rule.starts) + needs
    if rules.foundations == "cards" and card.rank == rules.base:
        needs.insert(0, "to be uncovered, to go home")
    if len(needs) > 3:
        return f"{card} cannot move. No uncovered card takes it."
    return f"{card} cannot move. " + (f"It needs {', or '.join(needs)}." if needs else "")


def _whereabouts(table: Table, card: Card, own: Place) -> str:
    places = [group.place for group in table.groups_of(card)]
    if any(place.kind is Kind.COLUMN and place != own for place in places):
        return "covered"
    if not places:
        return "not in sight"
    if own in places and own.kind is Kind.COLUMN:
        return "in its own column"
    return "home" if places[0].kind is Kind.FOUNDATION else f"in {pile_name(places[0])}"


def what_fits(table: Table) -> dict[str, Fits]:
    """For each column: the cards in sight that fit its uncovered card, or its space."""
    in_sight: dict[Card, list[Address]] = {}
    for place, (down, up) in table.piles():
        for depth, card in enumerate(up if place.kind is not Kind.FOUNDATION else (), len(down)):
            in_sight.setdefault(card, []).append((key_of(place), depth))
    found = {}
    for number, column in enumerate(table.columns, 1):
        onto, rule = column.uncovered, table.rules.column_rule
        taken = rule.takes.get(onto, ()) if onto else rule.starts
        names = listed(taken, "or") if onto else space_takers(table.rules)
        cards = [address for card in taken for address in in_sight.get(card, ())]
        words = f"{onto or 'A space'} takes {names or 'nothing'}."
        found[str(number)] = Fits(
            words=words + " None is in sight." * (bool(taken) and not cards), cards=cards
        )
    return found

"""Rules in plain English. Every sentence comes from the fields, so none can be out of date."""

from ..core.cards import Card, rank_name
from ..core.rules import RulesData
from .grid import Grid
from .words import counted, listed

_BUILDS = {
    "suit": "by suit",
    "alternate-color": "in alternate colors",
    "color": "by color",
    "other-suit": "on any other suit",
    "any": "whatever the suit",
}


def rule_sheet(rules: RulesData) -> Grid:
    return Grid((rules.name,), tuple(_sentences(rules).items()))


def differences(first: RulesData, second: RulesData) -> Grid:
    """The rows in which two rule sheets differ."""
    one, other = _sentences(first), _sentences(second)
    rows = [(topic, one[topic], other[topic]) for topic in one if one[topic] != other[topic]]
    onto = next((card for card in first.takes if first.takes[card] != second.takes.get(card)), None)
    if onto and first.ranks == second.ranks and one["Building"] == other["Building"]:
        # Two building functions can agree on the sheet's example, and differ elsewhere.
        rows.append(("Building", _example(first, onto), _example(second, onto)))
    same = [("All rules", "The same.", "The same.")]
    return Grid(("", first.name, second.name), tuple(rows or same))


def a_king(rules: RulesData) -> str:
    """The card that plays the King's part: "a King", or in a short deck "a 5"."""
    return ("an " if rules.ranks == 8 else "a ") + rank_name(rules.ranks)


def how_it_builds(rules: RulesData) -> str:
    """What follows a game's name: "builds by suit"."""
    if callable(rules.build):
        return "has a building rule of its own"
    return (
        f"builds {'up or down ' if rules.direction == 'up-or-down' else ''}{_BUILDS[rules.build]}"
    )


def _sentences(rules: RulesData) -> dict[str, str]:
    king = rank_name(rules.ranks)
    return {
        "Deck": f"{4 * rules.ranks} cards: four suits, Ace to {king}.",
        "Deal": (
            f"{counted(rules.layout.columns, 'column')}. Face down + face up: "
            + ", ".join(map("{}+{}".format, rules.layout.down, rules.layout.up))
            + "."
        ),
        "Building": _building(rules),
        "Moving": {
            "any": "Any face-up card may move, with every card that covers it.",
            "runs": "An uncovered card may move, or a run: cards that each fit the one they cover.",
            "none": "Only a single, uncovered card may move.",
        }[rules.groups],
        "Spaces": {
            "kings": f"Only {a_king(rules)} may go in a space.",
            "any": "Any card may go in a space.",
            "none": "No card may be moved into a space.",
        }[rules.spaces],
        "Stock": _stock(rules),
        "Going home": {
            "cards": f"Uncovered cards go home one at a time, by suit, from Ace up to {king}.",
            "suits": f"Only a whole suit goes home, once it lies in order from {king} down to Ace.",
        }[rules.foundations],
        "Take-back": (
            "The last card on a foundation may come back to a column that takes it."
            if rules.take_back
            else "A card that is home stays home."
        ),
    }


def _building(rules: RulesData) -> str:
    example = _example(rules, Card(min(7, rules.ranks - 1), "spades"))
    if callable(rules.build):
        pairs = sum(map(len, rules.takes.values()))
        return f"A rule of its own, which allows {counted(pairs, 'pair')} of cards. {example}"
    how = how_it_builds(rules).removeprefix("builds ")
    wrap = f" Building wraps: {_example(rules, Card(1, 'spades'))}" if rules.wrap else ""
    return f"Build {'down ' * (rules.direction == 'down')}{how}: {example}{wrap}"


def _example(rules: RulesData, onto: Card) -> str:
    return f"{onto} takes {listed(rules.takes.get(onto, ()), 'or')}."


def _stock(rules: RulesData) -> str:
    if not rules.leftover:
        return "None: every card is dealt at the start."
    cards = counted(rules.leftover, "card")
    if rules.stock == "rows":
        return f"{cards}. At any time, deal one face up on each column, spaces included."
    passes = {None: "as often as you like", 1: "only once"}.get(
        rules.passes, f"{rules.passes} times"
    )
    return (
        f"{cards}. Draw {rules.draw} at a time onto the waste, whose last card may be played. "
        f"Go through the stock {passes}."
    )

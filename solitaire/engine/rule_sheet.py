"""Rules in plain English. Every sentence comes from the fields, so none can be out of date."""

import json

from .cards import Card, rank_name
from .games import GAMES, NAMED
from .rule_words import a_king, how_it_builds
from .rules import FIELDS, Rules
from .sheet import Sheet
from .words import counted, listed

# The games that have a name of their own in the package, such as sol.RUSSIAN.
_CONSTANTS = ("russian", "yukon", "dnieper", "ukrainian", "easthaven", "klondike", "pocket")


def rule_sheet(rules: Rules) -> Sheet:
    return Sheet((rules.name,), tuple(_sentences(rules).items()))


def differences(first: Rules, second: Rules) -> Sheet:
    """The rows in which two rule sheets differ."""
    one, other = _sentences(first), _sentences(second)
    rows = [(topic, one[topic], other[topic]) for topic in one if one[topic] != other[topic]]
    onto = next((card for card in first.takes if first.takes[card] != second.takes.get(card)), None)
    if onto and first.ranks == second.ranks and one["Building"] == other["Building"]:
        # Two building functions can agree on the sheet's example, and differ elsewhere.
        rows.append(("Building", _example(first, onto), _example(second, onto)))
    same = [("All rules", "The same.", "The same.")]
    return Sheet(("", first.name, second.name), tuple(rows or same))


def family() -> Sheet:
    """All the known games, a row each."""
    heading = ("Game", "Down + up", "Builds", "Moves", "Spaces", "Stock", "Home", "Take-back")
    rows = [
        (
            game.name,
            f"{sum(game.layout.down)} + {sum(game.layout.up)}",
            how_it_builds(game).removeprefix("builds ") + ", wraps" * game.wrap,
            {"any": "any group", "runs": "runs", "none": "single cards"}[game.groups],
            {"any": "any card", "kings": "Kings", "none": "nothing"}[game.spaces],
            _stock_in_brief(game),
            {"cards": "card by card", "suits": "whole suits"}[game.foundations],
            "yes" if game.take_back else "no",
        )
        for game in GAMES.values()
    ]
    return Sheet(heading, tuple(rows))


def as_python(rules: Rules, parent: Rules) -> str:
    """The line of Python that makes `rules` from a known game."""
    key = next(key for key, game in NAMED.items() if game == parent)
    has_constant = key in _CONSTANTS
    changes = []
    for field in FIELDS:
        value = getattr(rules, field)
        if value == getattr(parent, field):
            continue
        if field == "name" and value == f"{parent.name} variant":
            continue
        if field == "layout":
            order = f', order="{value.order}"' * (value.order != "usual")
            changes.append(f"layout=sol.Layout(down={value.down}, up={value.up}{order})")
        elif callable(value):
            changes.append("build=my_build")  # Pairs have no short spelling.
        else:
            text = json.dumps(value, ensure_ascii=False) if isinstance(value, str) else value
            changes.append(f"{field}={text}")
    start = f"sol.{key.upper()}" if has_constant else f'sol.GAMES["{key}"]'
    return f"{start}.but({', '.join(changes)})" if changes else start


def _sentences(rules: Rules) -> dict[str, str]:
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


def _building(rules: Rules) -> str:
    example = _example(rules, Card(min(7, rules.ranks - 1), "spades"))
    if callable(rules.build):
        pairs = sum(map(len, rules.takes.values()))
        return f"A rule of its own, which allows {counted(pairs, 'pair')} of cards. {example}"
    how = how_it_builds(rules).removeprefix("builds ")
    wrap = f" Building wraps: {_example(rules, Card(1, 'spades'))}" if rules.wrap else ""
    return f"Build {'down ' * (rules.direction == 'down')}{how}: {example}{wrap}"


def _example(rules: Rules, onto: Card) -> str:
    return f"{onto} takes {listed(rules.takes.get(onto, ()), 'or')}."


def _stock(rules: Rules) -> str:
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


def _stock_in_brief(rules: Rules) -> str:
    if not rules.leftover:
        return "none"
    if rules.stock == "rows":
        return "dealt in rows"
    return f"draw {rules.draw}" + ", one pass" * (rules.passes == 1)

"""Rules in plain English. Every sentence comes from the fields, so none can be out of date."""

from types import FunctionType

from ..core.cards import Card, rank_name
from ..core.limits import MAX_NAME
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


_NUMBERS = {2: "Two", 3: "Three", 4: "Four"}
# A sheet has no row for a rule that its game lacks. A comparison needs a cell there.
_ABSENT = dict.fromkeys(("Cells", "Reserves", "Redeals", "Own rule", "Take-back"), "None.")


def rule_sheet(rules: RulesData) -> Grid:
    return Grid((rules.name,), tuple(_sentences(rules).items()))


def differences(first: RulesData, second: RulesData) -> Grid:
    """The rows in which two rule sheets differ."""
    topics = _sentences(first) | _sentences(second)
    one, other = _ABSENT | _sentences(first), _ABSENT | _sentences(second)
    rows = [(topic, one[topic], other[topic]) for topic in topics if one[topic] != other[topic]]
    if first.allow != second.allow and one["Own rule"] == other["Own rule"]:
        rows.append(("Own rule", one["Own rule"], "Another function of that name."))
    onto = next((card for card in first.takes if first.takes[card] != second.takes.get(card)), None)
    if onto and first.faces == second.faces and one["Building"] == other["Building"]:
        # Two building functions can agree on the sheet's example, and differ elsewhere.
        rows.append(("Building", _example(first, onto), _example(second, onto)))
    same = [("All rules", "The same.", "The same.")]
    return Grid(("", first.name, second.name), tuple(rows or same))


def space_takers(rules: RulesData) -> str:
    """What may go in a space: "a King", "a red card"; "" if nothing may."""
    starts, cards = rules.column_rule.starts, rules.faces
    kinds = {"": set(), "any card": set(cards)}
    kinds |= {f"a {hue} card": {c for c in cards if c.color == hue} for hue in ("red", "black")}
    for words, kind in kinds.items():
        if starts == kind:
            return words
    # Whole suits first, then whole ranks, then the cards that are left.
    suits = [suit for suit, whole in rules.home_order.items() if starts.issuperset(whole)]
    ranks = [r for r in range(rules.ranks, 0, -1) if starts >= {c for c in cards if c.rank == r}]
    rest = [c for c in cards if c in starts and c.suit not in suits and c.rank not in ranks]
    return listed([*(f"a {suit[:-1]}" for suit in suits), *map(_a_rank, ranks), *rest], "or")


def _a_rank(rank: int) -> str:
    return ("an " if rank in (1, 8) else "a ") + rank_name(rank)


def allow_name(rules: RulesData) -> str:
    """The name of a game's `allow` function, on one line."""
    name = str(getattr(rules.allow, "__name__", type(rules.allow).__name__))
    return " ".join(name.split())[:MAX_NAME]


def allow_words(rules: RulesData) -> str:
    """How a sentence refers to the `allow` function. A lambda has no name."""
    name = allow_name(rules)
    return f"the rule {name}" if name.isidentifier() else "your own rule"


def the_win(rules: RulesData) -> str:
    """A sentence that describes the won game."""
    return "Every column is one run" if rules.foundations == "none" else "Every card is home"


def how_it_builds(rules: RulesData) -> str:
    """What follows a game's name: "builds by suit"."""
    if callable(rules.build):
        return "has a building rule of its own"
    return (
        f"builds {'up or down ' if rules.direction == 'up-or-down' else ''}{_BUILDS[rules.build]}"
    )


def _sentences(rules: RulesData) -> dict[str, str]:
    king = rank_name(rules.ranks)
    finished = f"from {king} down to Ace"
    deal = ", ".join(f"{down}+{up}" for down, up in rules.shape)
    takers = space_takers(rules)
    sentences = {
        "Deck": _deck(rules),
        "Deal": f"{counted(rules.layout.columns, 'column')}. Face down + face up: {deal}.",
        "Building": _building(rules),
        "Moving": _moving(rules),
        "Spaces": {
            "any card": "Any card may go in a space.",
            "": "No card may be moved into a space.",
        }.get(takers, f"Only {takers} may go in a space."),
        "Cells": _cells(rules),
        "Reserves": _reserves(rules),
        "Stock": _stock(rules),
        "Redeals": _redeals(rules),
        "Going home": {
            "cards": f"Uncovered cards go home one at a time, by suit, {_upward(rules)}.",
            "suits": f"Only a whole suit goes home, once it lies in order {finished}.",
            "runs": f"Only a whole run goes home: {finished}, each card fitting the one it covers.",
            "none": f"Nothing goes home. You win when every column is one run {finished}.",
        }[rules.foundations],
        "Take-back": (
            "The last card on a foundation may come back to a column that takes it."
            if rules.take_back and rules.foundations != "none"
            else "A card that is home stays home."
        ),
        "Own rule": _own_rule(rules),
    }
    if rules.copies > 1 and rules.foundations in ("cards", "suits"):
        suit = "Each suit has" if rules.suits > 1 else "There are"
        sentences["Going home"] += f" {suit} {rules.copies} foundations."
    if rules.foundations == "none":
        del sentences["Take-back"]
    return {topic: words for topic, words in sentences.items() if words}


def _deck(rules: RulesData) -> str:
    ranks = f"Ace to {rank_name(rules.ranks)}"
    if rules.suits < 4:
        only = listed(rules.home_order)
        return (
            f"{rules.cards} cards: only {only}, {ranks}. Each card is there {rules.copies} times."
        )
    if rules.decks == 1:
        return f"{rules.cards} cards: four suits, {ranks}."
    return f"{_NUMBERS[rules.decks]} decks, shuffled together: {rules.cards} cards, {ranks}."


def _upward(rules: RulesData) -> str:
    base, king, last = map(rank_name, (rules.base, rules.ranks, rules.base - 1))
    if rules.base == 1:
        return f"from Ace up to {king}"
    first = f"from {base} up to {king}" if rules.base < rules.ranks else f"first the {king}"
    return f"{first}, and then {'the Ace' if rules.base == 2 else f'from Ace up to {last}'}"


def _redeals(rules: RulesData) -> str:
    if not rules.redeals:
        return ""
    often = {1: "Once", 2: "Twice"}.get(rules.redeals, f"{rules.redeals} times")
    empty = {"rows": "stock is", "waste": "stock and waste are"}[rules.stock]
    when = f"when the {empty} empty, " * rules.has_stock
    return (
        f"{often} in a game, {when}you may pick up the columns from the left and deal them "
        "again, with no shuffle."
    )


def _moving(rules: RulesData) -> str:
    if rules.groups in ("none", 1):
        return "Only a single, uncovered card may move."
    if rules.groups == "runs":
        return "An uncovered card may move, or a run: cards that each fit the one they cover."
    limit = "" if rules.groups == "any" else f" At most {rules.groups} cards move together."
    return f"Any face-up card may move, with every card that covers it.{limit}"


def _cells(rules: RulesData) -> str:
    if not rules.cells:
        return ""
    filled = f"with {counted(rules.cells_dealt, 'card')}" if rules.cells_dealt else "empty"
    return (
        f"{counted(rules.cells, 'cell')}, {filled} at the start. "
        "A cell holds any one uncovered card, until you play it on."
    )


def _reserves(rules: RulesData) -> str:
    if not (sizes := rules.reserves):
        return ""
    cards = counted(sizes[0], "card") if len(set(sizes)) == 1 else f"{listed(sizes)} cards"
    seen = "only the last card face up" if rules.reserves_hidden and max(sizes) > 1 else "face up"
    return (
        f"{counted(len(sizes), 'pile')} of {cards}, {seen}. "
        "A reserve's last card may be played, and no card may go there."
    )


def _own_rule(rules: RulesData) -> str:
    if rules.allow is None:
        return ""
    # A docstring is its author's own wording of the rule.
    said = rules.allow.__doc__ if isinstance(rules.allow, FunctionType) else ""
    first = " ".join((said or "").strip().split("\n\n")[0].split())
    return f"A move may also be refused by {allow_words(rules)}. {first}".strip()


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
    if not rules.has_stock:
        return "None: every card is dealt at the start."
    if not rules.leftover:
        return f"Only what a redeal leaves over. {how_to_deal(rules)}"
    return f"{counted(rules.leftover, 'card')}. {how_to_deal(rules)}"


def how_to_deal(rules: RulesData) -> str:
    if rules.stock == "rows":
        return "At any time, deal one face up on each column, spaces included."
    passes = {None: "as often as you like", 1: "only once"}.get(
        rules.passes, f"{rules.passes} times"
    )
    return (
        f"Draw {rules.draw} at a time onto the waste, whose last card may be played. "
        f"Go through the stock {passes}."
    )

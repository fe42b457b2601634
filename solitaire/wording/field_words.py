"""Help with the fields of the rules: other names for them, and when one does nothing."""

from ..core.rules import RulesData

_HINTS = {
    'For a shorter deck set "ranks": ranks=7 is Ace to 7, which is 28 cards. decks=2 is 104.': (
        "deck", "deck size", "cards",
    ),
    'Set "passes", which counts the first time through too: 2 more times are passes=3.': (
        "recycles", "rounds",
    ),
    'The columns and their cards are set by "layout".': (
        "columns", "piles", "tableau", "down", "up", "face up", "hidden", "order",
    ),
    'Did you mean "spaces"?': ("empty", "empty columns", "gaps", "kings"),
    'Did you mean "build"?': ("color", "fit"),
    'Did you mean "build", for what fits, or "suits", for how many there are?': ("suit",),
    'Did you mean "base"?': ("start", "starting rank", "first rank", "base rank"),
    "The kit has no Jokers.": ("joker", "jokers", "wild", "wild cards"),
    "The kit keeps no score.": ("score", "scores", "scoring", "points"),
    "The kit sets no limit on moves or time.": (
        "time", "timer", "time limit", "move limit", "max moves",
    ),
    'Foundations cannot build down. "base" sets the rank that they go up from.': (
        "foundation direction", "foundations down", "home direction",
    ),
    'Did you mean "stock"?': ("talon", "waste"),
    'Did you mean "foundations"?': ("home",),
    'Did you mean "groups"?': ("moves", "runs"),
    'Did you mean "take_back"?': ("worry back",),
    'Did you mean "cells"?': ("free cells", "freecells"),
    'Did you mean "allow"?': ("veto", "forbid", "legal", "rule"),
}  # fmt: skip

# What to say to a word that people try as a field.
FIELD_HINTS = {word: hint for hint, words in _HINTS.items() for word in words}


def idle_fields(rules: RulesData) -> dict[str, str]:
    """The fields that make no difference to this game, each with the reason."""
    idle: dict[str, str] = {}
    if callable(rules.build):
        idle |= dict.fromkeys(("direction", "wrap"), "the build function alone decides what fits")
    if not rules.has_stock:
        reason = "the layout deals every card, so there is no stock"
        idle |= dict.fromkeys(("stock", "draw", "passes"), reason)
    elif rules.stock != "waste":
        reason = 'the stock is dealt in rows. For a waste, add stock="waste"'
        idle |= dict.fromkeys(("draw", "passes"), reason)
    if rules.foundations == "none":
        idle["take_back"] = "nothing goes home"
    if max(rules.reserves, default=0) < 2:
        idle["reserves_hidden"] = "no reserve has a covered card"
    return idle

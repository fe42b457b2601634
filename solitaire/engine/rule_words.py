"""Phrases about the rules that refusals and the rule sheet share."""

from .cards import rank_name
from .rules import Rules

_BUILDS = {
    "suit": "by suit",
    "alternate-color": "in alternate colors",
    "color": "by color",
    "other-suit": "on any other suit",
    "any": "whatever the suit",
}


def a_king(rules: Rules) -> str:
    """The card that plays the King's part: "a King", or in a short deck "a 5"."""
    return ("an " if rules.ranks == 8 else "a ") + rank_name(rules.ranks)


def how_it_builds(rules: Rules) -> str:
    """What follows a game's name: "builds by suit"."""
    if callable(rules.build):
        return "has a building rule of its own"
    return (
        f"builds {'up or down ' if rules.direction == 'up-or-down' else ''}{_BUILDS[rules.build]}"
    )

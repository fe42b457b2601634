"""A table, as tasks.toml and stories.toml write one. It takes one of four forms:

{ game = "russian", columns = ["8H", "<QC> 7H"] }, with `home` and `stock` as in sol.few_cards
{ game = "russian", deal = 1 }, and perhaps the `moves` that were then made
{ game = "yukon", dealt = 7 }, which is deal 1 after that many cards
{ example = "Which King" }, from games.toml
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from ..activities.stories.hand_deal import HandDeal
from ..game.catalog import as_rules
from ..game.position import deal, few_cards
from ..game.table import Table
from . import examples


@cache
def read_data(file: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_name(file).read_text(encoding="utf-8"))


def read_table(written: dict[str, Any]) -> Table:
    match written:
        case {"game": game, "columns": columns, **piles}:
            return few_cards(game, *columns, **piles)
        case {"game": game, "deal": number}:
            return deal(game, number).play_all(written.get("moves", ""))
        case {"game": game, "dealt": count}:
            by_hand = HandDeal(as_rules(game), 1)
            return by_hand.table_after(by_hand.placings[:count])
    return examples.position(written["example"])


def read_options(written: dict[str, Any]) -> dict[str, Any]:
    """The arguments of a call, with their tables made. TOML's keys are text: "2" is a column."""
    options = dict(written)
    if "table" in options:
        options["table"] = read_table(options["table"])
    if labels := options.get("labels"):
        options["labels"] = {int(k) if k.isdecimal() else k: to for k, to in labels.items()}
    return options | {
        key: read_options(options[key]) for key in {"marks", "after"} & options.keys()
    }

"""Pick the easy deals that a newcomer gets first: `uv run python tools/pick_first_deals.py`.

Run it after any change to the casual player. A game with hardly any easy deals gets fewer, or none.
"""

import json

from solitaire import CATALOG, deal, difficulty
from solitaire.notation.files import write_file
from solitaire.players.difficulty import FIRST_DEALS, deal_of_level

WANTED, MOST_LOOKED_AT = 20, 30


def easiest(rules):
    """Of some easy deals, those with the highest rates."""
    numbers, rates = iter(range(1, 1_000_000)), {}
    while len(rates) < MOST_LOOKED_AT and (number := deal_of_level(rules, "easy", numbers)):
        rates[number] = difficulty(deal(rules, number)).rate
    return sorted(sorted(rates, key=rates.get, reverse=True)[:WANTED])


if __name__ == "__main__":
    deals = {key: easiest(rules) for key, rules in CATALOG.items()}
    write_file(FIRST_DEALS, json.dumps(deals, separators=(",", ":")).replace("],", "],\n") + "\n")

"""Give a game its daily deals: `uv run python tools/pick_daily_deals.py`.

A date keeps its deal for good, so a game that has its list already is left alone.
"""

import json
from itertools import islice, pairwise

from solitaire import GAMES, Rules, deal
from solitaire.notation.files import write_file
from solitaire.practice.daily import BEFORE_FIRST_DEAL, DEALS
from solitaire.solver.solving import decide

DAYS = 3_653  # Ten years. Then the list starts again.
MOST_DEALS = 1_000_000  # A game that can hardly ever be won gets a shorter list.
BUDGET = 5_000  # Less than a browser searches, so that Hint finds the win there too.


def steps_between_winnable_deals(rules: Rules) -> list[int]:
    numbers = range(BEFORE_FIRST_DEAL + 1, BEFORE_FIRST_DEAL + MOST_DEALS + 1)
    won = (number for number in numbers if decide(deal(rules, number), BUDGET)[0] == "won")
    return [later - earlier for earlier, later in pairwise([BEFORE_FIRST_DEAL, *islice(won, DAYS)])]


if __name__ == "__main__":
    steps = json.loads(DEALS.read_text(encoding="utf-8"))
    for key in (key for key in GAMES if key not in steps):
        print(key, flush=True)
        steps[key] = steps_between_winnable_deals(GAMES[key])
        write_file(DEALS, json.dumps(steps, separators=(",", ":")).replace("],", "],\n") + "\n")

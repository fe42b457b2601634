"""How many deals of each game can be won, with every card seen.

python -m tests.benchmarks.winnability [GAME ...] [--deals 200]

With no game named, it leaves out the three that player_strength measures.
"""

import argparse

import solitaire as sol
from solitaire.solver.solving import DEFAULT_BUDGET, warm_up
from tests.benchmarks import player_strength

BY_SUIT = sol.GAMES["klondike3"].but(build="suit", name="Klondike draw 3, by suit")
GAMES = {
    **sol.CATALOG,
    "klondike3-suit": BY_SUIT,
    "klondike3-suit-any": BY_SUIT.but(spaces="any", name=f"{BY_SUIT.name}, any card in a space"),
}
USUAL = [key for key in GAMES if key not in player_strength.DEALS]
DEALS = {"ukrainian": 100_000, "klondike3-suit": 10_000, "klondike3-suit-any": 10_000}
OTHERWISE = 1_000
# The other games get fewer deals. With several decks a position takes longer, too.
ONE_DECK, MORE_DECKS = (200, DEFAULT_BUDGET), (200, 250_000)

# Blake and Gent, doi:10.1613/jair.1.17167: the percentage, and half of its interval.
PUBLISHED = {
    "klondike": (90.480, 0.116),
    "klondike3": (81.945, 0.084),
    "klondike3-suit": (6.895, 0.050),
    "klondike3-suit-any": (40.762, 0.097),
}


def size_of(key: str) -> tuple[int, int]:
    """How many deals a game gets, and how many positions a deal."""
    if key in sol.GAMES or key in DEALS:
        return DEALS.get(key, OTHERWISE), DEFAULT_BUDGET
    return ONE_DECK if GAMES[key].decks == 1 else MORE_DECKS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--deals", type=int, help="survey deals 1 to this, in every game")
    parser.add_argument("--max-positions", type=int)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    if unknown := set(options.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")

    warm_up()
    print("| Game | Deals | Won | Undecided | Won, at least | 95% interval |")
    print("|---|--:|--:|--:|--:|---|")
    surveys = {}
    for key in options.games or USUAL:
        count, budget = size_of(key)
        deals, budget = range(1, (options.deals or count) + 1), options.max_positions or budget
        survey = surveys[key] = sol.winnability(
            GAMES[key], deals, max_positions=budget, jobs=options.jobs
        )
        print(
            f"| {survey.rules.name} | {survey.total:,} | {survey.won:,} | {survey.unknown:,} "
            f"| {survey.interval.percent(survey.rate)} | {survey.interval} |",
            flush=True,
        )
        if survey.interrupted:
            return 1

    agreed = True
    for key in filter(surveys.__contains__, PUBLISHED):
        (percent, margin), ours = PUBLISHED[key], surveys[key].interval
        overlap = 100 * ours.low <= percent + margin and percent - margin <= 100 * ours.high
        agreed &= overlap
        verdict = "agrees" if overlap else "DOES NOT AGREE"
        print(f"{GAMES[key].name} {verdict} with the published {percent:.3f}% ± {margin:.3f}.")
    return 0 if agreed else 1


if __name__ == "__main__":
    raise SystemExit(main())

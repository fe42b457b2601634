"""The expert against greedy, in ten games that it never trained on.

python -m tests.benchmarks.expert_in_variants
"""

import time

import solitaire as sol
from solitaire.solver.solving import decide
from tools.training.variants import HELD_OUT

FIRST = 1_000_001
# Where few deals can be won, it takes more of them to tell two players apart.
DEALS = {
    # The 2,000 deals from FIRST could not tell, so this game has a larger, separate sample.
    "Russian, any card in a space": range(2_000_001, 2_006_001),
    "Kiev": range(FIRST, FIRST + 2_000),
    "Scorpion": range(FIRST, FIRST + 2_000),
}
OTHERWISE, TIMED = range(FIRST, FIRST + 300), 30


def main():
    print("| Game | Deals | Expert | Greedy | Gap, with its 95% interval | Seconds a game |")
    ahead = behind = 0
    for rules in HELD_OUT:
        numbers = DEALS.get(rules.name, OTHERWISE)
        # Neither player can win a deal that is proved lost, so those are not played.
        deals = [n for n in numbers if decide(sol.deal(rules, n), 5_000)[0] != "lost"]
        expert, greedy = sol.race(rules, [sol.players.expert, sol.players.greedy], deals)
        began = time.process_time()
        sol.win_rate(rules, sol.players.expert, deals[:TIMED], jobs=1)
        seconds = (time.process_time() - began) / TIMED
        lead, share = expert.versus(greedy), 100 * len(deals) / len(numbers)
        gap, low, high = (f"{share * each:+.1f}" for each in (lead.gap, *lead.interval))
        ahead, behind = ahead + (lead.interval.low > 0), behind + (lead.interval.high < 0)
        rates = " | ".join(f"{each.won / len(numbers):.1%}" for each in (expert, greedy))
        row = f"{len(numbers):,} | {rates} | {gap} ({low} to {high}) | {seconds:.2f}"
        print(f"| {rules.name} | {row} |", flush=True)
    print(f"The expert is clearly ahead in {ahead}, and clearly behind in {behind}.")
    return 0 if ahead >= 7 and not behind else 1


if __name__ == "__main__":
    raise SystemExit(main())

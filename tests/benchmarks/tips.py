"""What each tip of the lesson "Play better" is worth: python -m tests.benchmarks.tips

A simple player follows all of a game's tips, and plays the same deals again without each one, and
with each traditional tip added. The results go to solitaire/lessons/tips.json. The tips and their
points were chosen on other deals. Deals that the solver proves lost count as lost, unplayed.
"""

import argparse
import json

import solitaire as sol
from solitaire.lessons.tips import RESULTS, worth_of_tips
from solitaire.players.tips import TIPS, TRADITIONS, tip_player, without

FIRST = 2_000_001
DEALS = {"russian": 20_000, "yukon": 1_200, "dnieper": 800}


def measure(game, deals, jobs):
    survey = sol.winnability(game, deals, max_positions=20_000, jobs=jobs)
    playable = sorted(survey.deals("won") + survey.deals("unknown"))
    tips = TIPS[game]
    players = {"all": tip_player(tips)}
    players |= {tip: tip_player(without(tips, tip)) for tip in tips}
    players |= {tip: tip_player((*tips, tip)) for tip in TRADITIONS[game]}
    race = sol.race(game, players, playable, jobs=jobs)
    usual, counts = set(race["all"].deals("won")), {}
    for tip in (*tips, *TRADITIONS[game]):
        other = set(race[tip].deals("won"))
        following, dropping = (usual, other) if tip in tips else (other, usual)
        counts[tip] = {
            "only_with": len(following - dropping),
            "only_without": len(dropping - following),
        }
    return {"first": deals[0], "deals": len(deals), "won": len(usual), "tips": counts}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int)
    jobs = parser.parse_args().jobs
    results = {game: measure(game, range(FIRST, FIRST + n), jobs) for game, n in DEALS.items()}
    RESULTS.write_text(json.dumps(json.loads(RESULTS.read_text()) | results, indent=1) + "\n")
    for game in results:
        print(worth_of_tips(game))

"""What each idea of the lesson "Think ahead" is worth: python -m tests.benchmarks.ideas

First it reviews games of the player that follows Yukon's tips, to see where the expert differs.
Then that player takes up the ideas one by one, on the deals of tips.py. The results go to
solitaire/lessons/tips.json.
"""

import json
from collections import Counter

import solitaire as sol
from solitaire.coach.review import review_game
from solitaire.lessons.tips import AHEAD, RESULTS, worth_of_tips
from solitaire.players.tips import IDEAS, TIPS, tip_player
from tests.benchmarks.tips import DEALS, FIRST

REVIEWED = range(5_000_001, 5_000_101)


def compare():
    tally = Counter()
    for number in REVIEWED:
        game = sol.players.play_out(sol.deal("yukon", number), tip_player(TIPS["yukon"]))
        for mistake in review_game(game).mistakes:
            does = sol.players.effects(game.positions[mistake.number - 1], mistake.move)
            tally.update(["mistakes", mistake.fault or "no reason", *["turned up"] * does.turns_up])
    print(dict(tally))


def measure():
    deals = range(FIRST, FIRST + DEALS["yukon"])
    survey = sol.winnability("yukon", deals, max_positions=20_000)
    playable = sorted(survey.deals("won") + survey.deals("unknown"))
    players = [tip_player((*TIPS["yukon"], *IDEAS[:count])) for count in range(len(IDEAS) + 1)]
    wins = [set(each.deals("won")) for each in sol.race("yukon", players, playable)]
    counts = {
        idea: {"only_with": len(then - before), "only_without": len(before - then)}
        for idea, before, then in zip(IDEAS, wins, wins[1:], strict=False)
    }
    expert = sol.win_rate("yukon", sol.players.expert, playable).won
    return {
        "first": FIRST,
        "deals": len(deals),
        "won": len(wins[-1]),
        "expert": expert,
        "tips": counts,
    }


if __name__ == "__main__":
    compare()
    results = json.loads(RESULTS.read_text()) | {AHEAD: measure()}
    RESULTS.write_text(json.dumps(results, indent=1) + "\n")
    print(worth_of_tips(AHEAD), f"The expert wins {results[AHEAD]['expert']}.", sep="\n")

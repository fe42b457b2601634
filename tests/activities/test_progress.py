from datetime import datetime, timedelta

import pytest

import solitaire as sol
from solitaire.practice.progress import EDITIONS
from tests.activities.hands import (
    controls,
    download,
    let_it_play,
    line,
    open_record,
    press,
    screen,
    sheets,
    tiles,
)

KEYS = {rules.name: key for key, rules in sol.CATALOG.items()}


def game(name, deal, result, dealt="random", helped=False):
    more = {"game": KEYS.get(name, name), "deal": str(deal), "dealt": dealt, "helped": helped}
    open_record(line("game", name, result, **more, when=datetime.now().astimezone().isoformat()))


def test_a_new_learner_is_told_what_to_do_first():
    progress = sol.progress()
    assert (
        sheets(progress) == {} and controls(progress)["Start here"]["href"] == "00-start-here.ipynb"
    )
    assert "Practice" not in controls(progress)


def test_only_unaided_wins_count_and_the_kit_plays_the_same_deals():
    deals = [1, 16, 44, 10**20]
    game("Russian", 1, "lost")
    game("Russian", 16, "won")
    game("Russian", 44, "won", helped=True)
    game("Russian", 10**20, "lost")
    game("Russian", 10**20, "won")
    game("Russian", 33, "won", "chosen")
    game("<b>Mine</b>", 3, "started")
    progress = sol.progress()
    games, rates, chosen = sheets(progress).values()
    assert games == {"Russian": ["4", "1", "2"], "<b>Mine</b>": ["1", "0", "0"]}
    assert chosen == {"Russian": ["1", "1", "0"]}
    yours, *theirs = rates.values()
    assert yours == ["1", "25% (5% to 70%)"]
    players = (sol.players.random, sol.players.greedy, sol.players.expert)
    wins = [sol.win_rate("russian", player, deals, jobs=1).won for player in players]
    assert [int(row[0]) for row in theirs] == wins and any(wins)
    assert "<b>" not in progress.picture().html


def test_a_clear_lead_is_called_one_and_a_few_games_are_not():
    def note():
        progress = sol.progress()
        let_it_play(progress)
        return screen(progress)["sheets"][1]["note"]

    game("Scorpion", 1, "won")
    assert "too few" in note()
    for deal in range(2, 12):
        game("Scorpion", deal, "won")
    assert "more often than the expert" in note()


def test_the_kit_plays_each_deal_once_and_only_when_it_is_asked_to():
    game("Russian", 16, "won")
    first = sol.progress()
    assert first.status and "to play" in repr(first) and screen(first)["tick_ms"]
    assert "to play" not in str(first)
    assert not screen(sol.progress())["tick_ms"]


def test_the_comparison_can_be_stopped_and_goes_on():
    game("Russian", 16, "won")
    progress = sol.progress()
    progress.handle({"do": "stop"})
    assert not screen(progress)["tick_ms"]
    press(progress, "Go on comparing")
    assert "to play" not in str(sheets(progress))


def test_kept_results_are_dropped_when_a_player_changes():
    """If the counts change, raise that player's edition too."""
    players = (sol.players.random, sol.players.greedy, sol.players.expert)
    starts = [sol.deal(name, 16) for name in ("russian", "yukon", "dnieper")]
    lengths = [
        sum(len(sol.players.play_out(s, player).moves) for s in starts) for player in players
    ]
    assert (list(EDITIONS.values()), lengths) == ([1, 1, 3], [553, 224, 248])


def test_strong_and_weak_themes_go_by_first_tries():
    def meet(theme, results):
        tasks = (task for task in sol.practice.bank("yukon") if task.theme == theme)
        for result, task in zip(results, tasks, strict=False):
            again = line("task", task.id, "solved", when="2028-01-01T10:00:00+01:00")
            open_record(line("task", task.id, result) + again)

    meet("Turn up cards early", ["solved"] * 5)
    meet("Value a space", ["solved"] + ["missed"] * 9)
    meet("Free a card that can go home", ["solved"] * 3 + ["missed"] * 2)
    meet("Prepare the next turn-up", ["missed"] * 2)
    assert list(sheets(sol.progress()).values()) == [
        {
            "Turn up cards early": ["5 of 5, strong"],
            "Free a card that can go home": ["3 of 5"],
            "Value a space": ["1 of 10, weak"],
            "Prepare the next turn-up": ["0 of 2"],
        }
    ]


@pytest.mark.parametrize(
    ("days_ago", "streak", "longest"),
    [([0], 1, 1), ([2, 1, 1], 2, 2), ([0, 1, 3, 4, 5], 2, 3), ([2, 3], 0, 2)],
)
def test_the_streak(days_ago, streak, longest):
    times = [(datetime.now() - timedelta(days)).isoformat() for days in days_ago]
    open_record("".join(line("task", "a", "missed", when=when) for when in [*times, "no time"]))
    shown = tiles(sol.progress())
    assert [int(shown[label].split()[0]) for label in ("Streak", "Longest streak")] == [
        streak,
        longest,
    ]


def test_the_record_can_be_erased_while_the_kit_still_plays():
    game("Russian", 16, "won")
    progress = sol.progress()
    press(progress, "Erase…")
    press(progress, "Erase it")
    assert sheets(progress) == {} and download() == ""

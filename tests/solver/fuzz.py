"""Holds the solver against the truth. The tests use a little of it; for much more, run

NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=$(mktemp -d) python -m tests.solver.fuzz FIRST_SEED LAST_SEED
"""

import random
import sys
from collections import Counter

import solitaire as sol
from solitaire.solver.kernel.loading import as_bytes
from solitaire.solver.kernel.rule_tables import strict_sets
from solitaire.solver.kernel.running import Run, relaxed_verdict
from solitaire.solver.kernel.winning_line import winning_line
from solitaire.solver.known_rules import is_one_deck_kernels, kernel_understands
from solitaire.solver.solving import decide, solve, solver_for
from tests.solver.oracle import GENERAL_KINDS, KINDS, TWIN_KINDS, tight_rules, truth, wins

ONE_DECK = [rules for rules in sol.CATALOG.values() if rules.decks == 1]


def check_small_game(start, dice, max_positions, samples):
    """Check some of the positions that can follow `start`. Returns a tally of what was checked."""
    tally = Counter()
    known = truth(start, max_positions)
    for winnable in (True, False):
        alike = [position for position in known if known[position] == winnable]
        for count, position in enumerate(dice.sample(alike, min(samples, len(alike)))):
            story = f"{position.rules!r}\n{position}"
            verdict = "won" if winnable else "lost"
            assert decide(position)[0] == verdict, story
            tally[verdict] += 1
            if winnable and count < 2:
                assert wins(position, solve(position).moves), story
            if is_one_deck_kernels(position.rules):
                tally += _check_later_searches(position, winnable, dice, story)
    return tally


def _check_later_searches(position, winnable, dice, story):
    """A small game is settled before these searches get their turn, so call them directly."""
    tally, rules, data = Counter(), position.rules, as_bytes(position)
    if sets := strict_sets(rules):
        game = solver_for(rules).game
        deck = int(game[0].deck)
        for strict in (*sets, deck, deck & dice.getrandbits(52)):
            if relaxed_verdict(game, data, strict, 2000)[0] == "lost":
                assert not winnable, story
                tally["lost in an easier game"] += 1
    if (inexact_game := solver_for(rules).inexact_game) is not None and dice.random() < 0.2:
        run = Run(inexact_game, data, 2000)
        if run.verdict == "won":
            assert wins(position, winning_line(position, run.path())), story
            tally["won by the inexact search"] += 1
    return tally


def check_large_game(position, dice, max_positions):
    """Too large to list, but no move may lead from a lost position to a winnable one."""
    tally = Counter()
    for _ in range(60):
        following = [position.play(move) for move in position.legal_moves()]
        if not following:
            break
        if decide(position, max_positions)[0] == "lost":
            for each in following:
                assert decide(each, max_positions)[0] != "won", f"{position.rules!r}\n{position}"
            tally["lost, and after every move"] += 1
            if tally.total() == 4:
                break
        position = dice.choice(following)
    return tally


def main(first, last):
    tally = Counter()
    for seed in range(first, last + 1):
        dice = random.Random(seed)
        kind = dice.choice([*KINDS.values(), *TWIN_KINDS.values(), *GENERAL_KINDS.values()])
        small = tight_rules(dice, 5 if kind in KINDS.values() else 4, **kind)
        samples = 100 if kernel_understands(small) else 5
        tally += check_small_game(sol.deal(small, seed), dice, 3000, samples)
        large = dice.choice([tight_rules(dice, 13, **kind), dice.choice(ONE_DECK)])
        if kernel_understands(large):
            tally += check_large_game(sol.deal(large, seed), dice, 3000)
    print(dict(tally))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))

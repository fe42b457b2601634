"""A task judged from scratch, with public names alone and none of the miner's code."""

import re
from random import Random

import solitaire as sol


def rearranged(position, dice):
    view = position.view()
    cards = [card.code for card in view.unseen]
    dice.shuffle(cards)
    return sol.Position.from_text(
        re.sub(r"\?\?", lambda _: cards.pop(), view.to_text()), view.rules
    )


def leads(task, arrangements):
    """The worst answer's lead over the best other move, and the spread among the answers.

    An undecided search counts as a loss for an answer, and as a win for any other move.
    """
    dice, wins = Random(f"fresh {task.id}"), dict.fromkeys(task.position.legal_moves(), 0)
    for _ in range(arrangements):
        position = rearranged(task.position, dice)
        for move in wins:
            verdict = sol.solve(position.play(move), 20_000).verdict
            wins[move] += verdict == "won" if move in task.answers else verdict != "lost"
    right = [wins.pop(move) for move in task.answers]
    return (min(right) - max(wins.values())) / arrangements, (
        max(right) - min(right)
    ) / arrangements

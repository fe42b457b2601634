"""The review that peeks, and why it may name another move than the fair one does."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.moves import Move
from ..game.position import Position
from ..players.suggestions import rank_moves
from ..solver.review import Review
from .answers import PEEK
from .decisions import matters
from .review import GameReview, moves_named


class Hindsight(NamedTuple):
    found: Review
    words: str
    brief: str  # One line, to stand over the graph.


def hindsight(found: Review, fair: GameReview | None) -> Hindsight:
    words, at, mistakes = [PEEK, found.sentence], found.mistake, fair.mistakes if fair else ()
    if at is not None:
        if any(each.number == at + 1 for each in mistakes):
            words.append("The cards in sight spoke against it too.")
        elif _could_not_be_known(found.positions[: at + 1], found.moves[at], found.better):
            words.append("You could not have known: on the cards in sight, it was no mistake.")
        if risks := moves_named(each for each in mistakes if each.number <= at):
            words.append(f"At {risks} you took a risk, and the hidden cards let you off.")
        if late := moves_named(each for each in mistakes if each.number > at + 1):
            words.append(f"By {late} it was lost already, though you could not see that.")
    elif mistakes and found.outcome == "unwinnable deal":
        words.append(f"With other hidden cards, {moves_named(mistakes)} could have mattered.")
    elif mistakes and found.outcome != "unknown":
        words.append(
            f"At {moves_named(mistakes)} you took a risk, and the hidden cards let you off."
        )
    return Hindsight(found, " ".join(words), f"{PEEK} {_brief(found)}")


def _brief(found: Review) -> str:
    if found.mistake is not None:
        return f"this deal could be won, until move {found.mistake + 1}."
    if found.outcome == "still winnable":
        return "this game can still be won."
    return {
        "won": "this deal could be won.",
        "lost": "this deal could never be won.",
        "unknown": "the solver cannot tell if this deal could be won.",
    }[found.verdicts[0]]


def _could_not_be_known(earlier: Sequence[Position], played: Move, better: Move | None) -> bool:
    """On the cards in sight, did the `better` move look no better than the one that was played?"""
    if better is None:
        return True
    ranked = rank_moves(earlier[-1].view(), earlier)
    if played in ranked.advised[:1]:
        return True
    return not matters(ranked.worth(better), ranked.worth(played), least=0.001)

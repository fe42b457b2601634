"""A review with no hindsight: what each decision cost, and what was only luck.

Every judgment is made from a view, so the cards that were never seen change nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import mean
from typing import NamedTuple

from ..core.moves import Move
from ..core.playing import after
from ..game.history import Game
from ..game.position import Position
from ..game.view import View
from ..players.chances import own_chance, own_chance_after
from ..players.player_view import dice
from ..players.suggestions import rank_moves
from ..wording.narration import as_noun
from ..wording.words import counted, listed
from .advice import percent

_MISTAKES_NAMED, _CANDIDATES, _BAD_LUCK_NAMED = 3, 6, 2
_RESAMPLES = 10
_MOVES_A_REPORT = 20


class Moment(NamedTuple):
    """A move at which the chance fell: by a decision if there is a `better` move, else by luck."""

    number: int  # Of the move, from 1.
    move: Move
    loss: float  # How far the chance fell.
    words: str
    better: Move | None = None


@dataclass(frozen=True)
class GameReview:
    summary: str
    chances: tuple[float, ...] = ()  # The player's own: at the start, and after each move.
    chosen: tuple[float, ...] = ()  # The chance after each move, before any new card showed.
    mistakes: tuple[Moment, ...] = ()  # The costliest first.
    bad_luck: tuple[Moment, ...] = ()

    @property
    def moments(self) -> list[Moment]:
        return sorted(self.mistakes + self.bad_luck)

    def moment_at(self, count: int) -> Moment | None:
        """The mistake, or else the bad luck, at move `count + 1`. None if it has neither."""
        return next(
            (each for each in self.mistakes + self.bad_luck if each.number == count + 1), None
        )

    def words_at(self, count: int) -> str:
        marked = [each.words for each in self.mistakes + self.bad_luck if each.number == count + 1]
        usual = f"After {counted(count, 'move')}, your chance was {percent(self.chances[count])}."
        return " ".join(marked) or usual


def review_game(game: Game, say: Callable[[str], object] = lambda _: None) -> GameReview:
    """`say` is told how far it has come."""
    views, turns = [position.view() for position in game.positions], game.turns[: game.cursor]
    if own_chance(views[0]) is None:
        return GameReview(
            "A fair review needs your own chance, which is measured only for whole deals of "
            'Russian, Yukon and Dnieper. "Where did I lose?" works for any game, but it peeks.'
        )
    if not turns:
        return GameReview("There is nothing to review yet. Make some moves first.")
    chances, chosen, luck = [own_chance(views[0]) or 0.0], [], []
    for at, turn in enumerate(turns):
        if at % _MOVES_A_REPORT == 0:
            say(f"Reviewing move {at + 1} of {len(turns)}…")
        chances.append(own_chance(views[at + 1]) or 0.0)
        chosen.append(chances[-1])
        if shown := _cards_shown(views[at], views[at + 1]):
            chosen[at] = own_chance_after(views[at], turn.move) or 0.0
            if _matters(chosen[at], chances[at + 1]):
                words = (
                    f"Bad luck at move {at + 1}: {shown} turned up, and your chance fell from "
                    f"{percent(chosen[at])} to {percent(chances[at + 1])}."
                )
                luck.append(Moment(at + 1, turn.move, chosen[at] - chances[at + 1], words))
    drops = [
        at
        for at, turn in enumerate(turns)
        if _matters(chances[at], chosen[at]) and not turn.automatic
    ]
    candidates = sorted(drops, key=lambda at: chosen[at] - chances[at])[:_CANDIDATES]
    judged = [_mistake(views[: at + 1], turns[at].move) for at in candidates]
    mistakes = _worst([each for each in judged if each], _MISTAKES_NAMED)
    bad_luck = _worst(luck, _BAD_LUCK_NAMED)
    summary = _summary(chances, mistakes, bad_luck, views[-1].is_won)
    return GameReview(summary, tuple(chances), tuple(chosen), mistakes, bad_luck)


def could_not_be_known(earlier: Sequence[Position], played: Move, better: Move | None) -> bool:
    """On the cards in sight, did the `better` move look no better than the one that was played?"""
    if better is None:
        return True
    ranked = rank_moves(earlier[-1].view(), earlier)
    if played in ranked.advised[:1]:
        return True
    return not _matters(ranked.worth(better), ranked.worth(played), least=0.001)


def _matters(was: float, now: float, least: float = 0.01) -> bool:
    """Did a chance fall by five points, or by a quarter? A smaller fall may be only noise."""
    return was - now >= max(least, min(0.05, was / 4))


def _cards_shown(before: View, then: View) -> str:
    shown = set(before.unseen) - set(then.unseen)
    return listed(sorted(shown)) if shown else ""


def _mistake(earlier: list[View], played: Move) -> Moment | None:
    """Judged by Fair advice itself, so that following it is never called a mistake."""
    view = earlier[-1]
    ranked = rank_moves(view, earlier)
    best = next(iter(ranked.advised), played)
    if best == played:
        return None
    could, did = ranked.worth(best), ranked.worth(played)
    if not (_matters(could, did) and _matters(could, _resampled_chance(view, played, did))):
        return None
    words = (
        f"Move {len(earlier)}, {as_noun(view, played)}, left you {percent(did)}. "
        f"Better was {as_noun(view, best)}, with {percent(could)}. {ranked.reason(best)}"
    )
    return Moment(len(earlier), played, could - did, words, best)


def _resampled_chance(view: View, move: Move, chance: float) -> float:
    """The mean chance after a move, over several cards that it might have turned up.

    The first estimate is too low for a move that only puts off a good move until later.
    """
    following = after(view, move)
    if not following.waiting:
        return chance
    unseen, sample = following.unseen, dice(view).sample
    tries = (following.turn_up(sample(unseen, following.waiting)) for _ in range(_RESAMPLES))
    return mean(chance if each.waiting else own_chance(each) or 0 for each in tries)


def _worst(moments: list[Moment], count: int) -> tuple[Moment, ...]:
    return tuple(sorted(moments, key=lambda each: -each.loss)[:count])


def _summary(
    chances: list[float], mistakes: Sequence[Moment], bad_luck: Sequence[Moment], is_won: bool
) -> str:
    def moves(moments: Sequence[Moment]) -> str:
        numbers = sorted(each.number for each in moments)
        return f"move{'s' if numbers[1:] else ''} {listed(numbers)}"

    end = "and you won" if is_won else f"and is {percent(chances[-1])} now"
    story = [f"Without peeking: your chance began at {percent(chances[0])}, {end}."]
    story.append(
        f"You could have done better at {moves(mistakes)}."
        if mistakes
        else "No decision cost you much."
    )
    if bad_luck:
        story.append(f"You had bad luck at {moves(bad_luck)}.")
    return " ".join(story)

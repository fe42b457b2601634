"""A review with no hindsight: what each decision cost, and what was only luck.

Every judgment is made from a view, so the cards that were never seen change nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from ..game.history import Game
from ..game.view import View
from ..players.chances import estimate, estimate_after, plans_after
from ..players.planning import can_plan, tuned_game
from ..wording.words import counted, listed
from .advice import percent
from .decisions import Decision, Moment, matters

_MISTAKES_NAMED, _BAD_LUCK_NAMED, _CLOSE_NAMED = 3, 2, 2
_CANDIDATES = 12  # For each kind of moment, at most this many decisions are judged in full.
_QUICK_LOOK = 150  # Positions, to pick those candidates.
_MOVES_A_REPORT = 20


@dataclass(frozen=True)
class GameReview:
    summary: str
    estimates: tuple[float, ...] = ()  # Of the player's chance: at the start, and after each move.
    chosen: tuple[float, ...] = ()  # The chance after each move, before any new card showed.
    mistakes: tuple[Moment, ...] = ()  # The costliest first.
    bad_luck: tuple[Moment, ...] = ()
    others: tuple[Moment, ...] = ()  # The best move, and with no mistake, the closest decisions.
    is_calibrated: bool = True  # If not, the estimates are rough, and no percentage is shown.

    @property
    def chances(self) -> tuple[float, ...]:
        return self.estimates if self.is_calibrated else ()

    @property
    def moments(self) -> list[Moment]:
        return sorted(self.mistakes + self.others + self.bad_luck, key=lambda each: each.number)

    def moment_at(self, count: int) -> Moment | None:
        """What there is to say of move `count + 1`. A decision comes before its luck."""
        return next((each for each in self.moments if each.number == count + 1), None)

    def words_at(self, count: int) -> str:
        marked = [each.words for each in self.moments if each.number == count + 1]
        chance = f", your chance was {percent(self.estimates[count])}" * self.is_calibrated
        return " ".join(marked) or f"After {counted(count, 'move')}{chance}."


def review_game(game: Game, say: Callable[[str], object] = lambda _: None) -> GameReview:
    """`say` is told how far it has come."""
    views, turns = [position.view() for position in game.positions], game.turns[: game.cursor]
    if not can_plan(views[0]):
        return GameReview(
            "A fair review needs the whole table of a game with one deck. "
            '"Where did I lose?" works with several decks too, but it peeks.'
        )
    if not turns:
        return GameReview("There is nothing to review yet. Make some moves first.")
    chances, chosen, luck = [estimate(views[0])], [], []
    is_calibrated = bool(tuned_game(views[0]))
    spreads: dict[int, tuple[float, float]] = {}  # Each decision's worst and best other move.
    for at, turn in enumerate(turns):
        if at % _MOVES_A_REPORT == 0:
            say(f"Reviewing move {at + 1} of {len(turns)}…")
        chances.append(estimate(views[at + 1]))
        chosen.append(chances[-1])
        if shown := _cards_shown(views[at], views[at + 1]):
            chosen[at] = estimate_after(views[at], turn.move)
            if matters(chosen[at], chances[-1]):
                how = f" from {percent(chosen[at])} to {percent(chances[-1])}" * is_calibrated
                words = f"Bad luck at move {at + 1}: {shown} turned up, and your chance fell{how}."
                luck.append(Moment(at + 1, turn.move, chosen[at] - chances[-1], words))
        if chances[at] and not turn.automatic:
            quick = plans_after(views[at], _QUICK_LOOK)
            if others := [each.chance for move, each in quick.items() if move != turn.move]:
                spreads[at] = min(others), max(others)

    @cache
    def decision(at: int) -> Decision:
        return Decision(views[: at + 1], turns[at].move)

    def judged(
        numbers: Iterable[int], key: Callable[[int], float], judge: Callable[..., Moment | None]
    ) -> Iterable[Moment]:
        return filter(None, (judge(decision(at)) for at in sorted(numbers, key=key)[:_CANDIDATES]))

    def fall(at: int) -> float:
        return chosen[at] - chances[at]

    by_hand = [at for at, turn in enumerate(turns) if not turn.automatic]
    drops = [at for at in by_hand if matters(chances[at], chosen[at])]
    mistakes = _worst(judged(drops, fall, Decision.as_mistake), _MISTAKES_NAMED)
    sound = [at for at in spreads if at not in drops]
    best = min(
        judged(sound, lambda at: spreads[at][0] - chosen[at], Decision.as_best),
        key=lambda each: each.loss,
        default=None,
    )
    rest = [] if mistakes else [at for at in spreads if not best or at + 1 != best.number]
    # The decisions that were most open come first: not those of a game already won or lost.
    close = judged(rest, lambda at: abs(spreads[at][1] - 0.5), Decision.as_close)
    found = (*sorted(close, key=lambda each: abs(each.loss))[:_CLOSE_NAMED], *filter(None, [best]))
    bad_luck = _worst(luck, _BAD_LUCK_NAMED)
    summary = _summary(chances * is_calibrated, [*mistakes, *found, *bad_luck], views[-1].is_won)
    lines = tuple(chances), tuple(chosen)
    return GameReview(summary, *lines, mistakes, bad_luck, found, is_calibrated)


def _cards_shown(before: View, then: View) -> str:
    shown = Counter(before.unseen) - Counter(then.unseen)
    return listed(sorted(shown)) if shown else ""


def _worst(moments: Iterable[Moment], count: int) -> tuple[Moment, ...]:
    return tuple(sorted(moments, key=lambda each: -each.loss)[:count])


def moves_named(moments: Iterable[Moment]) -> str:
    """Such as "moves 3 and 9". It is empty if there are none."""
    numbers = sorted(each.number for each in moments)
    return f"move{'s' if numbers[1:] else ''} {listed(numbers)}" if numbers else ""


def _summary(chances: list[float], moments: Sequence[Moment], is_won: bool) -> str:
    mistakes, close, best, luck = (
        moves_named(each for each in moments if each.kind == kind)
        for kind in ("mistake", "close", "best", "luck")
    )
    if chances:
        end = "and you won" if is_won else f"and is {percent(chances[-1])} now"
        story = [f"Without peeking: your chance began at {percent(chances[0])}, {end}."]
    else:
        story = ["Without peeking: this game has no measured chances, so the graph is rough."]
    if mistakes:
        story.append(f"You could have done better at {mistakes}.")
    elif close:
        story.append(f"No decision cost you much. It was closest at {close}.")
    else:
        story.append("No decision cost you much." if best else "No decision stood out either way.")
    story += [f"Your best was {best}."] * bool(best and not mistakes)
    story += [f"You had bad luck at {luck}."] * bool(luck)
    return " ".join(story)

"""One decision, judged from the cards in sight: was it a mistake, close, or well found?"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from ..core.cards import Card
from ..core.moves import Move
from ..core.playing import after
from ..game.view import View
from ..players.chances import estimate
from ..players.links import link_of, links_of, move_for
from ..players.planning import tuned_game
from ..players.player_view import dice
from ..players.scoring import effects_of_legal
from ..players.simple import by_appeal, up_to_spaces
from ..players.suggestions import RankedMoves, rank_moves
from ..wording.narration import as_noun
from .advice import percent
from .faults import Fault, commutes, fault_of, is_only_another_order
from .lines import gain_of, merit_of

NO_REASON = "There is no short reason: the coach's estimate is all that speaks against it."
ONLY_PUTS_OFF = "That does no harm, but the choice is still to come. Try another move."
_RESAMPLES = 10


@dataclass(frozen=True)
class Moment:
    """A move that a review has something to say about."""

    number: int  # Of the move, from 1.
    move: Move
    loss: float  # How far the chance fell.
    words: str
    kind: str = "luck"  # Or "mistake", "close" or "best".
    better: Move | None = None  # Only a mistake has this, a `plan` and the `good` moves.
    why: str = ""  # What the move spoiled. It is empty if there is no short reason.
    cards: tuple[Card, ...] = ()  # Those that `why` is about.
    plan: tuple[Move, ...] = ()  # The better line, from before the move.
    good: tuple[Move, ...] = ()  # Each move that would have been about as good as `better`.
    idle: tuple[Move, ...] = ()  # Those that do no harm, but only put the choice off.
    fault: str = ""  # A key of `faults.KINDS`.
    other: Move | None = None  # What a close move, or a best one, is compared with.


def matters(was: float, now: float, least: float = 0.01) -> bool:
    """Did a chance fall by five points, or by a quarter? A smaller fall may be only noise."""
    return was - now >= max(least, min(0.05, was / 4))


class Decision:
    """It rests on Fair advice itself, so that following that is never called a mistake."""

    def __init__(self, views: Sequence[View], played: Move) -> None:
        """`views` are the game's tables so far."""
        self.view, self.played, self.number = views[-1], played, len(views)
        self.ranked: RankedMoves = rank_moves(self.view, views)
        self.best = next(iter(self.ranked.advised), played)

    def fault(self, move: Move, better: Move) -> Fault | None:
        return fault_of(self.view, move, self.ranked.line(better))

    def is_worse(self, move: Move, other: Move) -> bool:
        worth = self.ranked.worth
        if not matters(worth(other), worth(move)):
            return False
        return not is_only_another_order(self.view, move, self.ranked.line(other))

    def _depths(self, move: Move, better: Move) -> str:
        """Turning up a card looks right, so it helps to hear what the other line turns up."""
        does = effects_of_legal(self.view, move)
        columns = gain_of(self.view, self.ranked.line(better)).columns
        hidden = max((len(self.view.columns[number - 1].down) for number in columns), default=0)
        if not does.turns_up or hidden <= does.face_down:
            return ""
        return f" Your column hid {does.face_down}, and the better line's hides {hidden}."

    def left_you(self, move: Move) -> str:
        """The chance after a move, as a percentage. It is empty where that is not calibrated."""
        return percent(self.ranked.worth(move)) if tuned_game(self.view) else ""

    def _with(self, move: Move, words: str) -> str:
        """The words, and then the chance after the move. Nothing, if there is no such figure."""
        return (chance := self.left_you(move)) and f"{words}{chance}"

    def as_mistake(self) -> Moment | None:
        view, played, best = self.view, self.played, self.best
        could, did = self.ranked.worth(best), self.ranked.worth(played)
        if not self.is_worse(played, best) or not matters(could, self._resampled(did)):
            return None
        fault = self.fault(played, best)
        # With nothing in sight to show for it, a small fall is as likely the estimate's error.
        if not fault and not matters(could, (could + did) / 2):
            return None
        kind, why, cards = fault or ("", "", ())
        why += self._depths(played, best) if why else ""
        words = (
            f"Move {self.number}, {as_noun(view, played)}, "
            f"{self._with(played, 'left you ') or 'cost you'}. {why or NO_REASON} "
            f"Better was {as_noun(view, best)}{self._with(best, ', with ')}."
        )
        plan = tuple(self.ranked.line(best))
        sound = [move for move in self.ranked.moves if not self.is_worse(move, best)]
        idle = tuple(move for move in sound if self._puts_off(move, plan))
        return Moment(
            self.number, played, could - did, words, "mistake", best, why, cards, plan,
            good=tuple(move for move in sound if move not in idle), idle=idle, fault=kind,
        )  # fmt: skip

    def _puts_off(self, move: Move, plan: Sequence[Move]) -> bool:
        """Is it no part of the better line, with the mistake still on offer after it?"""
        view = self.view
        is_open = move_for(after(view, move), link_of(view, self.played)) is not None
        return is_open and link_of(view, move) not in links_of(view, plan)

    def as_close(self) -> Moment | None:
        """The move is compared with the real choice that came nearest to it."""
        played, worth = self.played, self.ranked.worth
        if not (others := self._others()) or self.is_worse(played, self.best):
            return None
        other = min(others, key=lambda move: abs(worth(move) - worth(played)))
        how = "one of your closer choices" if self.is_worse(other, played) else "close"
        words = (
            f"Move {self.number} was {how}. Yours{self._with(played, ', ')}: "
            f"{self._leads_to(played)} The other{self._with(other, ', ')}: {self._leads_to(other)}"
        )
        return Moment(
            self.number, played, worth(other) - worth(played), words, "close", other=other
        )

    def as_best(self) -> Moment | None:
        """The move is compared with the most tempting of those that were clearly worse."""
        view, played = self.view, self.played
        worse = [move for move in self._others() if self.is_worse(move, played)]
        if not worse or self.is_worse(played, self.best):
            return None
        other = by_appeal(view, worse)[0]
        _, why, cards = self.fault(other, played) or ("", "", ())
        words = (
            f"Move {self.number}, {as_noun(view, played)}, was well found: "
            f"{self._with(played, 'it left you ') or 'it kept your chances'}, and "
            f"{as_noun(view, other)}{self._with(other, ' only ') or ' would have cost you'}."
        )
        words += f" After that one: {why}" if why else ""
        loss = self.ranked.worth(other) - self.ranked.worth(played)
        return Moment(self.number, played, loss, words, "best", cards=cards, other=other)

    def _leads_to(self, move: Move) -> str:
        line = self.ranked.line(move)
        return (
            merit_of(self.view, line)
            if gain_of(self.view, line).words
            else f"{as_noun(self.view, move)}."
        )

    def _others(self) -> list[Move]:
        """The moves that were a real choice against the one that was played, the best first."""
        view, played, line = self.view, self.played, self.ranked.line
        return [
            move
            for move in self.ranked.advised
            if up_to_spaces(view, move) != up_to_spaces(view, played)
            and not (commutes(view, played, line(move)) or commutes(view, move, line(played)))
        ]

    def _resampled(self, chance: float) -> float:
        """The mean chance after the move, over several cards that it might have turned up."""
        following = after(self.view, self.played)
        if not following.waiting:
            return chance
        unseen, sample = following.unseen, dice(self.view).sample
        tries = (following.turn_up(sample(unseen, following.waiting)) for _ in range(_RESAMPLES))
        return mean(chance if each.waiting else estimate(each) for each in tries)

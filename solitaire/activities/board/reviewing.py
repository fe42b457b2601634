"""The review on the board: its moments, the better line, the peek, and trying a mistake again."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from ...coach.answers import Answer, plan_marks
from ...coach.decisions import NO_REASON, ONLY_PUTS_OFF, Decision, Moment
from ...coach.hindsight import hindsight
from ...coach.lines import gain_of
from ...coach.review import GameReview, review_game
from ...core.moves import Move
from ...players.links import tables_along
from ...players.suggestions import warm_up_advice
from ...practice.own_mistakes import keep_mistake
from ...practice.your_games import is_own
from ...scene.marks import Marks, arrows_for
from ...solver.review import review as find_losing_move
from ...solver.solving import warm_up
from ...wording.narration import as_noun
from ..controls import Control, button
from ..events import events_of
from ..loop import Job

if TYPE_CHECKING:
    from .board import Board

_LABELS = {"luck": "Bad luck", "close": "Close", "best": "Best", "mistake": "Move"}
_QUICK_PEEK = 600_000  # Positions. "Where did I lose?" may take longer.
_offer = partial(button, look="offer")


@dataclass
class _Study:
    """The mistake that is on the table."""

    mistake: Moment
    step: int = 0  # How many moves of the better line have been shown.
    is_asked: bool = False  # The player is to find the better move.


class Reviewing:
    def __init__(self, board: "Board") -> None:
        self._board, self._loop = board, board.loop
        self.study: _Study | None = None  # The board ends it, whenever it shows anything else.

    # Making a review

    def review(self) -> GameReview:
        """A game that is over also gets the peek. In one that goes on, that would be a hint."""
        now = self._board.now
        found = self._judge_fairly()
        self._board.tell(Answer(found.summary))
        if found.estimates and not now.hindsight and found.estimates[-1] in (0, 1):
            self._loop.work(self._peek_meanwhile())
            self._loop.finish()
        return found

    def _peek_meanwhile(self) -> Job:
        status = self._loop.status
        self._peek(_QUICK_PEEK, "")
        self._loop.status = status  # The solver may have said that it is compiling.
        yield 0

    def where_did_i_lose(self) -> None:
        self._judge_fairly()
        self._peek(None)
        self._show_peek()

    def _judge_fairly(self) -> GameReview:
        now, game = self._board.now, self._board.now.as_judged()
        with self._loop.thinking() as say:
            warm_up_advice(game.position, say)
            found = now.review or review_game(game, say)
        if found.estimates:
            now.review = found
        if now.shown_from is None and is_own(game):
            for mistake in found.mistakes:
                keep_mistake(game.positions[mistake.number - 1], mistake)
        return found

    def _peek(self, effort: int | None, words: str = "Thinking…") -> None:
        now = self._board.now
        with self._loop.thinking(words) as say:
            warm_up(say, self._board.rules)
            now.hindsight = hindsight(find_losing_move(now.as_judged(), None, effort), now.review)

    # Going through it

    def offers(self) -> list[Control]:
        now, study, offers = self._board.now, self.study, list[Control]()
        if not (review := now.review):
            return []
        if study and study.is_asked:
            return [
                _offer("show better", "Show me", partial(self.explain, study.mistake.number - 1))
            ]
        if study:
            is_over = study.step == len(study.mistake.plan)
            label = "Better line" if study.step == 0 else "Next move"
            offers += [] if is_over else [_offer("better", label, self._step_on)]
            offers.append(_offer("played", "Your move", self._show_played))
        if untried := [each for each in review.mistakes if each.number not in now.studied]:
            label = "Try the next" if now.studied else "Try again"
            offers.append(_offer("try again", label, partial(self._ask, untried[0])))
        for number in dict.fromkeys(each.number for each in review.moments):
            moment = review.moment_at(number - 1)
            assert moment
            label = f"{_LABELS[moment.kind]} {number}"
            offers.append(_offer(f"moment {number}", label, partial(self.explain, number - 1)))
        peek = self._show_peek if now.hindsight else self.where_did_i_lose
        return [*offers, _offer("peek", "Peek", peek)]

    def explain(self, count: int, news: str = "") -> None:
        """Go to where a reviewed game stood after `count` moves, and say what the review saw."""
        now = self._board.now
        assert now.review
        now.game.go_to(count)
        moment, marks = now.review.moment_at(count), Marks()
        if moment and moment.better:
            arrows = arrows_for([moment.move], "bad") | arrows_for([moment.better])
            marks = Marks(highlight=moment.cards, arrows=arrows)
        elif moment and moment.other:
            style = "bad" if moment.kind == "best" else "faint"
            arrows = arrows_for([moment.other], style) | arrows_for([moment.move])
            marks = Marks(highlight=moment.cards, arrows=arrows)
        elif moment:
            marks = Marks(arrows=arrows_for([moment.move], "faint"))
        words = f"{news} {now.review.words_at(count)}".strip()
        self._board.tell(Answer(words, "good" if news else "", marks))
        if moment and moment.better:
            now.studied.add(moment.number)
            self.study = _Study(moment)

    def _show_peek(self) -> None:
        now, arrows = self._board.now, {}
        assert now.hindsight
        found = now.hindsight.found
        if found.mistake is not None:
            now.game.go_to(found.mistake)
            arrows = arrows_for([found.moves[found.mistake]], "bad")
            arrows |= arrows_for([found.better] if found.better else [])
        self._board.tell(Answer(now.hindsight.words, marks=Marks(arrows=arrows)))

    def _step_on(self) -> None:
        """The line is played on a view, so that it turns up no card that the player never saw."""
        study = self.study
        assert study
        plan, step, view = study.mistake.plan, study.step + 1, self._board.position.view()
        tables = tables_along(view, plan)
        words = f"Better, {step} of {len(plan)}: {tables[step - 1].describe(plan[step - 1])}."
        if gain := gain_of(view, plan).words:
            words += f" The line is {gain}." if gain.startswith("for") else f" The aim is {gain}."
        events = events_of(tables[step - 1], plan[step - 1], tables[step]) if step > 1 else []
        answer = Answer(words, marks=plan_marks(tables[step], plan[step:], step + 1))
        self._board.tell(answer, tables[step], events)
        self.study = replace(study, step=step)

    def _show_played(self) -> None:
        study = self.study
        assert study
        mistake, view = study.mistake, self._board.position.view()
        table = tables_along(view, [mistake.move])[-1]
        cards = tuple(card for card in mistake.cards if table.groups_of(card))
        words = f"After {as_noun(view, mistake.move)}: {mistake.why or NO_REASON}"
        self._board.tell(Answer(words, marks=Marks(highlight=cards)), table)
        self.study = replace(study, step=0)

    # Trying again

    def _ask(self, mistake: Moment, words: str = "", tried: Move | None = None) -> None:
        self._board.now.game.go_to(mistake.number - 1)
        played = as_noun(self._board.position, mistake.move)
        words = words or f"At move {mistake.number} you chose {played}. Find a better move."
        marks = Marks(arrows=arrows_for(filter(None, (mistake.move, tried)), "bad"))
        self._board.tell(Answer(words, "bad" if tried else "", marks))
        self.study = _Study(mistake, is_asked=True)

    def takes(self, move: Move) -> bool:
        """If a better move has been asked for, this is the answer, and the game stays as it is."""
        if not (self.study and self.study.is_asked):
            return False
        mistake, game = self.study.mistake, self._board.now.game
        move = game.position.checked(move)
        if move in mistake.good:
            news = (
                "Right!"
                if move == mistake.better
                else f"{game.position.describe(move)} is as good."
            )
            self.explain(mistake.number - 1, news)
            return True
        if move in mistake.idle:
            self._ask(mistake, ONLY_PUTS_OFF)
            return True
        decision = Decision([each.view() for each in game.positions], move)
        chance, fault = decision.left_you(move), decision.fault(move, decision.best)
        how = f"leaves you {chance}" if chance else "is not as good"
        words = f"{game.position.describe(move)} {how}. {fault.why if fault else ''}"
        self._ask(mistake, f"{words[0].upper()}{words[1:].strip()} Try again.", move)
        return True

"""A set's lesson steps and simulations, as tasks."""

import random
from collections.abc import Iterator
from functools import partial

from ...game.position import deal
from ...practice.items import EVENTS, SAMPLE, LessonStep, Simulation
from ...scene.drawing import GREEN, Axis, Chart, Plot, Series, count_ticks, percent_axis
from ...scene.picture import Picture
from ...solver.solving import warm_up
from ...surveys.intervals import wilson
from ...wording.grid import StillWords
from ...wording.words import listed
from ..controls import Control, button, link
from ..loop import SOON, Job, Status
from .screen import TaskScreen, Turn

_A_STEP = 25  # Deals, from one picture to the next.


class _WithNoCards:
    is_question, label, solved = True, "", False

    def __init__(self, data: LessonStep | Simulation) -> None:
        self.id, self.question = data.id, data.question

    def show(self) -> Iterator[Turn]:
        return iter(())

    def still(self) -> StillWords:
        return StillWords.of(self.question)


class GoToStep(_WithNoCards):
    def __init__(self, data: LessonStep) -> None:
        super().__init__(data)
        self.data = data

    def start(self) -> Turn:
        what = "solve its task" if self.data.step.task else "read it"
        return Turn(Status(f"This is a step of a lesson. Open it, {what}, and come back."), hand="")

    def play(self) -> Turn:
        self.solved = True
        return Turn(Status("Good.", "good"), hand="", result="solved")

    def controls(self, screen: TaskScreen) -> list[Control]:
        step = self.data.step
        opening = link("step", "Open the step", step.href)
        is_ticked = step.task or screen.tries.tick()
        return [opening] if is_ticked else [opening, button("read", "I have read it", screen.play)]


class Simulate(_WithNoCards):
    """The deals start from a random number, so each student has a sample of their own."""

    def __init__(self, data: Simulation) -> None:
        super().__init__(data)
        self.data = data
        self._earlier: list[int] = []

    def start(self) -> Turn:
        return Turn(Status("What do you expect? Then press the button."), hand="")

    def play(self) -> Turn:
        *_, last = self._turns()
        return last

    def controls(self, screen: TaskScreen) -> list[Control]:
        label = f"Deal {SAMPLE:,} {'more' if self._earlier else 'games'}"
        deal_them = partial(screen.loop.work, self._job(screen), is_long=True)
        return [button("deal them", label, deal_them, look="answer", disabled=screen.loop.has_work)]

    def _job(self, screen: TaskScreen) -> Job:
        if self.data.event == "winnable":
            with screen.loop.thinking("") as say:
                warm_up(say, self.data.rules)
        for turn in self._turns():
            screen.apply(turn)
            yield 0 if turn.result else SOON

    def _turns(self) -> Iterator[Turn]:
        event, first = EVENTS[self.data.event], random.SystemRandom().randint(10**6, 10**15)
        found: list[bool | None] = []
        for count in range(_A_STEP, SAMPLE + 1, _A_STEP):
            numbers = range(first + len(found), first + count)
            found += [event.holds(deal(self.data.rules, number)) for number in numbers]
            hits = found.count(True)
            if count < SAMPLE:
                words = f"{hits} of {count:,} so far…"
                yield Turn(Status(words), hand="", picture=_chart(found, words))
        interval = wilson(hits, SAMPLE, found.count(None))
        words = f"Your sample: {hits} of {SAMPLE:,}, or {hits / SAMPLE:.1%}. "
        words += f"The true share very likely lies from {interval}."
        words += f" {found.count(None)} were undecided." * (None in found)
        words += f" Before, you got {listed(self._earlier[-5:])}." if self._earlier else ""
        self._earlier.append(hits)
        self.solved, answer = True, f"{hits} of {SAMPLE}"
        yield Turn(
            Status(words, "good"), hand="", result="solved", answer=answer,
            picture=_chart(found, words),
        )  # fmt: skip


def _chart(found: list[bool | None], words: str) -> Picture:
    """The share as the deals add up, inside its narrowing interval."""
    counts = range(_A_STEP, len(found) + 1, _A_STEP)
    hits = {count: found[:count].count(True) for count in counts}
    shares: list[tuple[float, ...]] = [(count, hits[count] / count) for count in counts]
    band: list[tuple[float, ...]] = [
        (count, *wilson(hits[count], count, found[:count].count(None))) for count in counts
    ]
    plot = Plot(
        "Your share so far",
        Axis(0, SAMPLE, count_ticks(0, SAMPLE), "deals"),
        percent_axis(min(1, 1.05 * max(high for *_, high in band))),
        [Series("band", band, GREEN), Series("line", shares), Series("dot", shares[-1:], size=6)],
        caption=["The band is the 95% interval. It narrows as the deals add up."],
    )
    return Picture(Chart([plot]), words)

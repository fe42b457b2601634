"""Charts of surveys. Only the picture shows in a notebook, so each one carries its figures."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import ceil
from numbers import Real
from textwrap import fill, wrap
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

from ..analysis.comparisons import Difference, Race
from ..analysis.results import Survey
from ..engine import words
from ..engine.errors import LimitError, SolitaireError
from ..engine.rules import Rules
from .picture import Picture

MAX_ROWS = 100

_WIDTH = 7.6  # Inches; it fits a notebook's column without shrinking.
_ROW_HEIGHT = 0.42
_INK, _FAINT, _GRID = "#1f2933", "#5b6670", "#e3e7ea"
# Blue, green and orange of the Okabe-Ito set, which color-blind readers can tell apart.
_PLAYER, _SOLVER, _QUOTED = "#56b4e9", "#4cbb9b", "#c45500"
_HEADING: dict[str, Any] = {"color": _INK, "weight": "bold", "parse_math": False}
_PERCENT = FuncFormatter(lambda value, _: f"{100 * value:g}%")

Surveys = Survey | Iterable[Survey | Race] | Mapping[str, Survey]
Quotes = Mapping[Any, float | Mapping[str, float]]


class _Panel(NamedTuple):
    """Rows that share a scale. `heading` names their game when a chart has several panels."""

    heading: str
    rows: list[tuple[str, Survey]]


class _Mark(NamedTuple):
    """A quoted rate, for one game or (with `game` None) for every row."""

    label: str
    rate: float
    game: str | None

    def is_for(self, survey: Survey) -> bool:
        return self.game in (None, survey.rules.name)


def chart(
    surveys: Surveys, quoted: Quotes | None = None, title: str | None = None, ax: Axes | None = None
) -> Picture:
    """Surveys as rows, each with its 95% interval. Give a list, or a dict that labels them.

    When several games each have several rows, each game gets a panel with its own scale.
    `quoted={"rules pages": 1/30}` marks a rate across all rows. A game's name as the key marks
    only that game: `{"Russian": 1/30}`, or with a label `{"Russian": {"rules pages": 1/30}}`.
    """
    return _rates_chart(surveys, quoted, title, ax, remark="")


def race_chart(race: Race, ax: Axes | None = None) -> Picture:
    lead = race.lead
    remark = f"{' against '.join(lead.names)}: {_lowered(lead.conclusion)}" if lead else ""
    return Picture(_rates_chart(race, None, None, ax, remark).figure, repr(race))


def running_chart(survey: Survey, ax: Axes | None = None) -> Picture:
    figure, (ax,) = _axes(ax, [3.6])
    counts = np.unique(np.geomspace(min(10, survey.total), survey.total, 400).round().astype(int))
    rates, intervals = zip(*map(survey.running, counts), strict=True)
    lows, highs = zip(*intervals, strict=True)
    ax.fill_between(counts, lows, highs, color=_color(survey), alpha=0.45, lw=0)
    ax.plot(counts, rates, color=_INK, lw=1.3, marker="o", markevery=[-1], ms=4, clip_on=False)
    ax.set_xscale("log")
    ticks = [step * 10**power for power in range(8) for step in (1, 3)]
    ax.set_xticks([tick for tick in ticks if counts[0] <= tick <= counts[-1]] or counts[-1:])
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.xaxis.set_minor_locator(NullLocator())
    ax.margins(x=0)
    ax.set_ylim(0, min(1, 1.05 * max(highs)))
    ax.yaxis.set_major_formatter(_PERCENT)
    ax.grid(axis="y", color=_GRID)
    ax.set_ylabel("won so far", color=_FAINT)
    stages = sorted({count for count in (30, 300) if count < survey.total} | {survey.total})
    closing = "; ".join(
        f"after {words.counted(count, 'deal')}, {survey.running(count)[1]}" for count in stages
    )
    _title(ax, f"{survey.label}: won {survey.won:,} of {survey.total:,}")
    _caption(ax, "deals so far, on a log scale", f"The band is the 95% interval: {closing}.")
    return Picture(figure, f"{survey!r} The interval closes: {closing}.")


def batches_chart(survey: Survey, size: int = 30, ax: Axes | None = None) -> Picture:
    wins = survey.batches(size)
    tally, fewest, most = Counter(wins), min(wins), max(wins)
    figure, (ax,) = _axes(ax, [3.6])
    bars = ax.bar(list(tally), list(tally.values()), width=0.8, color=_color(survey))
    if most - fewest < 25:
        ax.bar_label(bars, fmt="{:,.0f}", padding=2, color=_INK, fontsize=9)
    ax.set_xlim(fewest - 0.9, most + 0.9)
    ax.margins(y=0.12)
    ax.xaxis.set_major_locator(MaxNLocator(12, integer=True, min_n_ticks=1))
    ax.xaxis.set_major_formatter(lambda won, _: f"{won:,.0f}\n{100 * won / size:.3g}%")
    ax.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    ax.set_ylabel("batches", color=_FAINT)
    batches = f"{len(wins):,} {'batch' if len(wins) == 1 else 'batches'}"
    heading = f"{survey.label}: {batches} of {words.counted(size, 'deal')}"
    spread = (
        f"The wins in a batch run from {fewest:,} to {most:,}"
        + (f", and {tally[0]:,} of the {batches} had none" if tally[0] else "")
        + f". All {words.counted(survey.total, 'deal')} together give {_rate(survey)}."
        + (" Undecided deals are not counted as won." if survey.unknown else "")
    )
    _title(ax, heading)
    _caption(ax, "wins in a batch, and the rate that this batch alone suggests", spread)
    return Picture(figure, f"{heading}. {spread}")


def difference_chart(difference: Difference, ax: Axes | None = None) -> Picture:
    figure, (ax,) = _axes(ax, [2.1])
    low, high = (100 * end for end in difference.interval)
    reach = 1.15 * max(-low, high)
    ax.axvline(0, color=_FAINT, lw=1, ls="--")
    _whisker(ax, low, high, 0)
    ax.plot(100 * difference.gap, 0, "o", color=_color(difference.first), mec=_INK, ms=9, zorder=4)
    ax.set(xlim=(-reach, reach), ylim=(-0.7, 1.2), yticks=[])
    ax.spines["left"].set_visible(False)
    first, second = (_short(name, 32) for name in difference.names)
    _text(ax, f"← {second} wins more", (-0.02 * reach, 0.8), ha="right", color=_FAINT)
    _text(ax, f"{first} wins more →", (0.02 * reach, 0.8), color=_FAINT)
    _title(ax, f"{first} against {second}")
    _caption(ax, "difference in percentage points", repr(difference))
    return Picture(figure, repr(difference))


def _rates_chart(
    surveys: Surveys, quoted: Quotes | None, title: str | None, ax: Axes | None, remark: str
) -> Picture:
    panels, shared = _arranged(surveys)
    rows = [row for panel in panels for row in panel.rows]
    marks = _marks(quoted, {survey.rules.name for _, survey in rows})
    heading = shared if title is None else str(title)
    notes = ["Black lines are 95% intervals."]
    if any(survey.unknown for _, survey in rows):
        notes.append("Hatched: undecided deals, which widen them.")
    if len(panels) > 1:
        notes.append("Each game has its own scale.")
    heights = [_ROW_HEIGHT * (len(panel.rows) + 0.6 * bool(marks)) + 0.6 for panel in panels]
    figure, axes = _axes(ax, heights, extra=0.3 + 0.35 * bool(remark))
    for panel, each in zip(panels, axes, strict=True):
        _draw_panel(each, panel, marks)
        _title(each, panel.heading)
    if heading and len(panels) > 1 and ax is None:
        figure.suptitle(fill(_short(heading, 130), 60), size=13, **_HEADING)
    elif heading:
        _title(axes[0], f"{heading}\n{panels[0].heading}".strip())
    _caption(axes[-1], " ".join(notes), remark)

    lines = [] if title is None else [heading]
    for label, survey in rows:
        named = isinstance(surveys, Mapping) and label not in survey.label
        lines.append(f"{label}: {survey!r}" if named else repr(survey))
    lines += [f"{f'{m.game}, ' if m.game else ''}{m.label}: {m.rate:.1%}" for m in marks]
    return Picture(figure, "\n".join(lines))


def _arranged(given: Surveys) -> tuple[list[_Panel], str]:
    """The rows in panels, and a title that says what they all have in common."""
    surveys = _flattened(given.values() if isinstance(given, Mapping) else given)
    games = Counter(survey.rules.name for survey in surveys)
    one_who = len({survey.who for survey in surveys}) == 1
    in_panels = len(games) > 1 and not one_who and min(games.values()) > 1
    if isinstance(given, Mapping) and len(given) == len(surveys):
        labels = [str(label) for label in given]
    elif len(games) == 1 or in_panels:
        labels = [survey.who for survey in surveys]
    else:
        labels = [survey.rules.name if one_who else survey.label for survey in surveys]
    rows = list(zip(labels, surveys, strict=True))
    if in_panels:
        return [_Panel(g, [row for row in rows if row[1].rules.name == g]) for g in games], ""
    if all(survey.peeks for survey in surveys):
        what = "deals that can be won" + (", all cards seen" if len(games) > 1 else "")
    else:
        what = f"deals won by {surveys[0].who}" if one_who and len(games) > 1 else "deals won"
    title = f"{surveys[0].rules.name}: {what}" if len(games) == 1 else f"D{what[1:]}"
    return [_Panel("", rows)], title


def _flattened(given: object) -> list[Survey]:
    surveys: list[Survey] = []
    for each in given if isinstance(given, Iterable) and not isinstance(given, str) else [given]:
        if not isinstance(each, Survey | Race):
            raise SolitaireError(
                "A chart shows the results of sol.winnability, sol.win_rate or sol.race, "
                f"not {words.quoted(each)}."
            )
        surveys += [each] if isinstance(each, Survey) else each.surveys
        if len(surveys) > MAX_ROWS:
            raise LimitError(f"A chart can have at most {MAX_ROWS} rows.")
    if not surveys:
        raise SolitaireError("A chart needs at least one survey.")
    return surveys


def _marks(quoted: Quotes | None, games: set[str]) -> list[_Mark]:
    if not isinstance(quoted, Mapping | None):
        raise SolitaireError(
            f'quoted must be a dict such as {{"rules pages": 1/30}}, not {words.quoted(quoted)}.'
        )
    marks: list[_Mark] = []
    for key, value in (quoted or {}).items():
        name = key.name if isinstance(key, Rules) else str(key)
        game = next((game for game in sorted(games) if game.casefold() == name.casefold()), None)
        if game is None and (isinstance(key, Rules) or isinstance(value, Mapping)):
            raise SolitaireError(
                f"quoted names {words.quoted(name)}, but this chart has "
                f"{words.listed(sorted(games))}."
            )
        rates = value if isinstance(value, Mapping) else {"quoted" if game else name: value}
        for label, rate in rates.items():
            if not isinstance(rate, Real) or not 0 <= float(rate) <= 1:
                raise SolitaireError(
                    f"A quoted rate is from 0 to 1, as 0.15 is for 15%, not {words.quoted(rate)}."
                )
            marks.append(_Mark(str(label), float(rate), game))
    return marks


def _draw_panel(ax: Axes, panel: _Panel, marks: list[_Mark]) -> None:
    labels, surveys = zip(*panel.rows, strict=True)
    marks = [mark for mark in marks if any(map(mark.is_for, surveys))]
    reach = min(1, 1.06 * max([s.interval.high for s in surveys] + [m.rate for m in marks]))
    for y, survey in enumerate(surveys):
        _draw_row(ax, y, survey)
    top = -0.5
    for mark in marks:
        places = [y for y, survey in enumerate(surveys) if mark.is_for(survey)]
        # A mark for all rows has its label over them; a game's own mark has it in the first row.
        if len(places) == len(surveys):
            top -= 0.5
            label_y, spans = top + 0.25, [(top + 0.05, len(surveys) - 0.5)]
        else:
            label_y, spans = places[0] - 0.42, [(y - 0.5, y + 0.4) for y in places]
        for span in spans:
            ax.plot([mark.rate] * 2, span, "--", color=_QUOTED, lw=1.3)
        side = -1 if mark.rate > 0.7 * reach else 1
        label, align = f"{_short(mark.label)} {mark.rate:.1%}", "left" if side > 0 else "right"
        _text(ax, label, (mark.rate, label_y), (4 * side, 0), ha=align, color=_QUOTED, size=8.5)
    ax.set(xlim=(0, reach), ylim=(len(surveys) - 0.5, top))
    ax.set_yticks(range(len(labels)), [fill(_short(x, 44), 24) for x in labels], parse_math=False)
    ax.tick_params(axis="y", length=0, labelcolor=_INK, labelsize=10)
    ax.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    ax.xaxis.set_major_formatter(_PERCENT)
    ax.grid(axis="x", color=_GRID)


def _draw_row(ax: Axes, y: int, survey: Survey) -> None:
    ax.barh(y, survey.rate, 0.52, color=_color(survey))
    counts = f"{survey.won:,} of {survey.total:,}"
    if survey.unknown:
        share = survey.unknown / survey.total
        ax.barh(y, share, 0.52, survey.rate, color="white", edgecolor="#9aa5ad", hatch="////", lw=0)
        counts += f", {survey.unknown:,} undecided"
    if survey.interrupted:
        counts += ", interrupted"
    _whisker(ax, *survey.interval, y)
    beside = {"xycoords": ax.get_yaxis_transform(), "annotation_clip": False}
    _text(ax, f"{_rate(survey)}  ({survey.interval})", (1, y), (10, 5.5), **beside)
    _text(ax, counts, (1, y), (10, -6), color=_FAINT, size=8, **beside)


def _axes(ax: Axes | None, heights: list[float], extra: float = 0) -> tuple[Figure, list[Axes]]:
    """One axes for each height in inches: in a new figure, or sharing the room of `ax`."""
    if ax is None:
        figure = Figure((_WIDTH, sum(heights) + extra), facecolor="white", layout="constrained")
        figure.set_layout_engine("constrained", w_pad=0.12, h_pad=0.08)
        axes = list(figure.subplots(len(heights), squeeze=False, height_ratios=heights)[:, 0])
    elif not isinstance(ax, Axes):
        raise SolitaireError(f"ax must be one matplotlib Axes, not {words.quoted(ax)}.")
    else:
        figure, axes = ax.get_figure(root=True), [ax]  # type: ignore[assignment]
        if len(heights) > 1:
            ax.set_axis_off()
            tops = 1 - np.cumsum([0, *heights]) / sum(heights)
            gap = 0.55 / sum(heights)
            boxes = [(0, low, 1, high - low - gap) for high, low in pairwise(tops)]
            axes = [ax.inset_axes(box) for box in boxes]
    for each in axes:
        each.set(facecolor="white", axisbelow=True)
        each.spines[["top", "right"]].set_visible(False)
        each.spines[["left", "bottom"]].set_color(_FAINT)
        each.tick_params(colors=_FAINT, labelsize=9)
    return figure, axes


def _whisker(ax: Axes, low: float, high: float, y: float) -> None:
    ax.plot([low, high], [y, y], "|-", color=_INK, lw=1.4, ms=8, mew=1.4, clip_on=False, zorder=3)


def _text(
    ax: Axes, text: str, at: tuple[float, float], nudge: tuple[float, float] = (0, 0), **style: Any
) -> None:
    style.setdefault("color", _INK)
    style.setdefault("size", 9.5)
    ax.annotate(text, at, nudge, textcoords="offset points", va="center", parse_math=False, **style)


def _title(ax: Axes, text: str) -> None:
    lines = "\n".join(fill(_short(line, 130), 50) for line in text.splitlines()[:3])
    ax.set_title(lines, loc="left", size=11, **_HEADING)


def _caption(ax: Axes, *paragraphs: str) -> None:
    lines = []
    for paragraph in filter(None, paragraphs):
        # Lines of about equal length, with no word left alone on the last.
        count = ceil(len(paragraph) / 95)
        lines += wrap(paragraph, len(paragraph) // count + 8)
    text = "\n".join(lines)
    ax.set_xlabel(text, color=_FAINT, size=9, labelpad=6, linespacing=1.4, parse_math=False)


def _color(survey: Survey) -> str:
    return _SOLVER if survey.peeks else _PLAYER


def _rate(survey: Survey) -> str:
    return ("≥ " if survey.unknown else "") + survey.interval.percent(survey.rate)


def _short(text: str, limit: int = 40) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]

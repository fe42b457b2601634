"""Surveys as rows of bars. Only the picture shows in a notebook, so it carries the figures."""

from collections import Counter
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..core.errors import LimitError, SolitaireError
from ..core.rules import FIELDS
from ..game.catalog import NAMED
from ..game.rules import Rules
from ..surveys.comparisons import Race
from ..surveys.results import Survey
from ..wording import words
from .chart_parts import (
    FAINT,
    GRID,
    HEADING,
    INK,
    PERCENT,
    QUOTED,
    SMALL,
    add_caption,
    add_row_words,
    add_text,
    add_title,
    add_whisker,
    chart_axes,
    color_of,
    lowered,
    make_room,
    rate_of,
)
from .lettering import fitted
from .picture import Picture

MAX_ROWS = 100
_ROW_HEIGHT = 0.62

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
    remark = f"{' against '.join(lead.names)}: {lowered(lead.conclusion)}" if lead else ""
    return Picture(_rates_chart(race, None, None, ax, remark).figure, repr(race))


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
    heights = [_ROW_HEIGHT * (len(panel.rows) + 0.4 * len(marks)) + 0.6 for panel in panels]
    figure, axes = chart_axes(ax, heights, extra=0.3 + 0.35 * bool(remark))
    for panel, each in zip(panels, axes, strict=True):
        _draw_panel(each, panel, marks)
        add_title(each, panel.heading)
    if heading and len(panels) > 1 and ax is None:
        above = fitted(heading, 310, 13, lines=3, bold=True)
        figure.suptitle(above, size=13, **HEADING)
        make_room(axes[0], 0.22 * above.count("\n"))
    elif heading:
        add_title(axes[0], f"{heading}\n{panels[0].heading}".strip())
    add_caption(axes[-1], " ".join(notes), remark)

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
    if not isinstance(given, Mapping):
        labels = _told_apart(labels, surveys)
    rows = list(zip(labels, surveys, strict=True))
    if in_panels:
        return [_Panel(g, [row for row in rows if row[1].rules.name == g]) for g in games], ""
    if all(survey.peeks for survey in surveys):
        what = "deals that can be won" + (", all cards seen" if len(games) > 1 else "")
    else:
        what = f"deals won by {surveys[0].who}" if one_who and len(games) > 1 else "deals won"
    title = f"{surveys[0].rules.name}: {what}" if len(games) == 1 else f"D{what[1:]}"
    return [_Panel("", rows)], title


def _told_apart(labels: list[str], surveys: list[Survey]) -> list[str]:
    """Games that share a name, as unnamed variants do, are labeled by their changes."""
    all_alike = len({survey.label for survey in surveys}) == 1  # Then the title has the name.
    told = []
    for label, survey in zip(labels, surveys, strict=True):
        namesakes = [each.rules for each in surveys if each.rules.name == survey.rules.name]
        changes = _changes(survey.rules, namesakes) if len(set(namesakes)) > 1 else []
        if changes and all_alike:
            label = ", ".join(changes)
        elif changes:
            label = ", ".join([label.replace(" variant", ""), *changes])
        told.append(label)
    return told


def _changes(rules: Rules, namesakes: list[Rules]) -> list[str]:
    """How a game differs from the one that it is named after, or else from its namesakes."""
    stem = rules.name.removesuffix(" variant")
    others = [game for game in NAMED.values() if game.name == stem] or namesakes
    changes = []
    for key in FIELDS:
        value = getattr(rules, key)
        if key == "name" or all(getattr(other, key) == value for other in others):
            continue
        if isinstance(value, str | int | None):
            changes.append(f"{key}={value}")
        else:  # A layout or a building function is too long to print, so it gets a number.
            values = dict.fromkeys(getattr(each, key) for each in (*others, *namesakes))
            changes.append(f"{key} {list(values).index(value) + 1}")
    return changes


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
    surveys = [survey for _, survey in panel.rows]
    marks = [mark for mark in marks if any(map(mark.is_for, surveys))]
    reach = min(1, 1.06 * max([s.interval.high for s in surveys] + [m.rate for m in marks]))
    for y, survey in enumerate(surveys):
        _draw_row(ax, y, survey)
    top = -0.5
    for mark in marks:
        places = [y for y, survey in enumerate(surveys) if mark.is_for(survey)]
        # A mark for all rows has its label over them; a game's own mark has it in the first row.
        if len(places) == len(surveys):
            top -= 0.4
            label_y, spans = top + 0.2, [(top + 0.05, len(surveys) - 0.5)]
        else:
            label_y, spans = places[0], [(y - 0.2, y + 0.2) for y in places]
        for span in spans:
            ax.plot([mark.rate] * 2, span, "--", color=QUOTED, lw=1.3)
        side = -1 if mark.rate > 0.7 * reach else 1
        label, align = (
            f"{fitted(mark.label, 110, SMALL)} {mark.rate:.1%}",
            "left" if side > 0 else "right",
        )
        add_text(ax, label, (mark.rate, label_y), (4 * side, 0), ha=align, color=QUOTED)
    ax.set(xlim=(0, reach), ylim=(len(surveys) - 0.5, top))
    # Each label stands over its bar, and leaves it the whole width.
    labels = [fitted(label, 240, SMALL, bold=True) for label, _ in panel.rows]
    ax.set_yticks([y - 0.29 for y in range(len(labels))], labels, ha="left", **HEADING)
    ax.tick_params(axis="y", length=0, pad=-3, labelcolor=INK)
    ax.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    ax.xaxis.set_major_formatter(PERCENT)
    ax.grid(axis="x", color=GRID)


def _draw_row(ax: Axes, y: int, survey: Survey) -> None:
    ax.barh(y, survey.rate, 0.24, color=color_of(survey))
    counts = f"{survey.won:,} of {survey.total:,}"
    if survey.unknown:
        share = survey.unknown / survey.total
        ax.barh(y, share, 0.24, survey.rate, color="white", edgecolor="#9aa5ad", hatch="////", lw=0)
        counts += f", {survey.unknown:,} undecided"
    if survey.interrupted:
        counts += ", interrupted"
    add_whisker(ax, *survey.interval, y)
    add_row_words(ax, y - 0.29, "", rate_of(survey), weight="bold")
    add_row_words(ax, y + 0.29, counts, str(survey.interval), color=FAINT)

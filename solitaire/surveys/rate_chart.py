"""Surveys as rows of bars."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.errors import SolitaireError
from ..core.rules import FIELDS
from ..game.catalog import NAMED
from ..game.rules import Rules
from ..scene.drawing import BLUE, GREEN, Bars, Chart, Quote, Row, percent_axis
from ..wording import words

if TYPE_CHECKING:
    from .results import Survey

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


def rate_chart(
    surveys: list[Survey],
    names: list[str] | None = None,
    quoted: Quotes | None = None,
    title: str | None = None,
    remark: str = "",
) -> tuple[Chart, str]:
    """The chart, and its text. `names` are the user's own labels."""
    panels, shared = _arranged(surveys, names)
    rows = [row for panel in panels for row in panel.rows]
    marks = _marks(quoted, {survey.rules.name for _, survey in rows})
    heading = shared if title is None else str(title)
    notes = ["Black lines are 95% intervals."]
    if any(survey.unknown for _, survey in rows):
        notes.append("Hatched: undecided deals, which widen them.")
    if len(panels) > 1:
        notes.append("Each game has its own scale.")
    bars = [_bars(panel, marks) for panel in panels]
    bars[-1].caption.extend(filter(None, [" ".join(notes), remark]))
    chart = Chart([*bars], heading) if bars[1:] else Chart([replace(bars[0], title=heading)])

    lines = [] if title is None else [heading]
    for label, survey in rows:
        named = names and label not in survey.label
        lines.append(f"{label}: {survey!r}" if named else repr(survey))
    lines += [f"{f'{m.game}, ' if m.game else ''}{m.label}: {m.rate:.1%}" for m in marks]
    return chart, "\n".join(lines)


def _arranged(surveys: list[Survey], names: list[str] | None) -> tuple[list[_Panel], str]:
    """The rows in panels, and a title that says what they all have in common."""
    games = Counter(survey.rules.name for survey in surveys)
    one_who = len({survey.who for survey in surveys}) == 1
    in_panels = len(games) > 1 and not one_who and min(games.values()) > 1
    if names and len(names) == len(surveys):
        labels = names
    elif len(games) == 1 or in_panels:
        labels = [survey.who for survey in surveys]
    else:
        labels = [survey.rules.name if one_who else survey.label for survey in surveys]
    if not names:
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


def _bars(panel: _Panel, marks: list[_Mark]) -> Bars:
    surveys, quotes = [survey for _, survey in panel.rows], []
    for mark in marks:
        if rows := [at for at, survey in enumerate(surveys) if mark.is_for(survey)]:
            quotes.append(Quote(mark.label, mark.rate, rows))
    reach = max([each.interval.high for each in surveys] + [each.value for each in quotes])
    axis = percent_axis(min(1, 1.06 * reach))
    return Bars(panel.heading, axis, [_row(*row) for row in panel.rows], quotes)


def _row(label: str, survey: Survey) -> Row:
    counts = f"{survey.won:,} of {survey.total:,}"
    counts += f", {survey.unknown:,} undecided" if survey.unknown else ""
    counts += ", interrupted" if survey.interrupted else ""
    notes, undecided = (counts, str(survey.interval)), survey.unknown / survey.total
    color = color_of(survey)
    return Row(label, rate_of(survey), survey.rate, survey.interval, color, notes, undecided)


def color_of(survey: Survey) -> str:
    return GREEN if survey.peeks else BLUE


def rate_of(survey: Survey) -> str:
    return ("≥ " if survey.unknown else "") + survey.interval.percent(survey.rate)

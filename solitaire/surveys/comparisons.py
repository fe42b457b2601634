"""Several surveys of one set of deals: the results of `race`, `sweep` and `what_matters`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.cards import rank_name
from ..core.errors import LimitError, RulesError, SolitaireError
from ..core.limits import MAX_CELLS, MAX_REDEALS
from ..game.rules import Rules
from ..players.playout import Player, name_of
from ..scene.picture import Picture
from ..solver.known_rules import kernel_understands
from ..wording.field_words import idle_fields
from ..wording.words import listed, quoted
from .charts import ranking_chart, sweep_chart
from .rate_chart import Quotes, rate_chart
from .results import Difference, Row, Survey, interruption, shared_deals

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_ROWS = 100
Surveys = Survey | Iterable["Survey | Race"] | Mapping[str, Survey]

_WORDS: dict[str, dict[object, str]] = {
    "build": {
        "suit": "build by suit",
        "alternate-color": "build by alternate color",
        "color": "build by color",
        "other-suit": "build on any other suit",
        "any": "build on any suit",
    },
    "direction": {"down": "build only down", "up-or-down": "build up or down"},
    "wrap": {True: "a King goes on an Ace", False: "no King goes on an Ace"},
    "groups": {
        "any": "any group moves",
        3: "at most three cards move",
        "runs": "only runs move",
        "none": "only single cards move",
    },
    "spaces": {
        "kings": "only Kings fill spaces",
        "any": "any card fills a space",
        "none": "nothing fills a space",
    },
    "stock": {"rows": "the stock deals rows", "waste": "the stock goes to a waste"},
    "draw": {1: "draw one card", 3: "draw three cards"},
    "passes": {1: "one pass", 2: "two passes", None: "endless passes"},
    "foundations": {
        "cards": "single cards go home",
        "suits": "only whole suits go home",
        "runs": "only whole runs go home",
        "none": "nothing goes home",
    },
    "take_back": {True: "cards may leave home", False: "cards stay home"},
    "face_down": {0: "every card face up", None: "cards dealt face down"},
    "suits": {4: "four suits", 2: "two suits"},
    "allow": {None: "without your own rule"},
}


class Change(NamedTuple):
    field: str
    value: object
    words: str
    rules: Rules  # The game with this change.

    @property
    def code(self) -> str:
        """The change as an argument of `but`, such as `cells=1`."""
        return f"{self.field}={self.value!r}".replace("'", '"')


def one_rule_changes(rules: Rules) -> list[Change]:
    """The games that differ from this one in one rule, and keep its shuffle and layout."""
    changes = []
    for field, value, words in _candidates(rules):
        try:
            changed = replace(rules, **{field: value})  # type: ignore[arg-type]
        except RulesError:  # Another base needs single cards to go home.
            continue
        # One change that needs the general search would take longer than all the others together.
        is_slow = kernel_understands(rules) and not kernel_understands(changed)
        if _makes_a_difference(field, rules, changed) and not is_slow:
            changes.append(Change(field, value, words, rules.but(**{field: value})))
    return changes


def _candidates(rules: Rules) -> Iterator[tuple[str, object, str]]:
    for field, choices in _WORDS.items():
        for value, words in choices.items():
            yield field, value, words
    base = 1 if rules.base > 1 else (rules.ranks + 1) // 2
    yield "base", base, f"foundations start from the {rank_name(base)}"
    if rules.redeals < MAX_REDEALS:
        yield "redeals", rules.redeals + 1, "one more redeal" if rules.redeals else "one redeal"
    if rules.redeals:
        yield "redeals", rules.redeals - 1, "one redeal fewer"
    if rules.cells < MAX_CELLS:
        yield "cells", rules.cells + 1, "one more cell" if rules.cells else "one free cell"
    if rules.cells > rules.cells_dealt:
        yield "cells", rules.cells - 1, "one cell fewer"


def _makes_a_difference(field: str, rules: Rules, changed: Rules) -> bool:
    if changed == rules or field in idle_fields(rules):
        return False
    if field == "face_down":
        return changed.shape != rules.shape
    if field == "foundations" and rules.build == "suit":
        # Built by suit, a whole run is a whole suit, so "runs" and "suits" are one rule.
        return changed.foundations != ("suits" if rules.foundations == "runs" else "runs")
    return True


@dataclass(frozen=True, repr=False)
class Race:
    """Each player's survey of the same deals: `race["greedy"]`, `race[0]`, or `a, b = race`."""

    surveys: tuple[Survey, ...]

    def __iter__(self) -> Iterator[Survey]:
        return iter(self.surveys)

    def __len__(self) -> int:
        return len(self.surveys)

    def __getitem__(self, which: int | str | Player) -> Survey:
        if isinstance(which, int):
            return self.surveys[which]
        name = name_of(which) if callable(which) else which
        for survey in self.surveys:
            if survey.who == name:
                return survey
        names = listed(quoted(survey.who) for survey in self.surveys)
        raise SolitaireError(f"{quoted(name)} is not in this race. The players are {names}.")

    @property
    def lead(self) -> Difference | None:
        """The player with most wins against the next; None if there is only one player."""
        best, *others = sorted(self.surveys, key=lambda survey: -survey.won)
        return best.versus(others[0]) if others else None

    def rows(self) -> list[Row]:
        """A dict for each player and deal, ready for `pandas.DataFrame`."""
        return [row for survey in self.surveys for row in survey.rows()]

    def chart(self, ax: Axes | None = None) -> Picture:
        """Each player's rate, and whether the leader's edge is more than luck."""
        remark = ""
        if (lead := self.lead) and not lead.first.plays_as(lead.second):
            said = lead.conclusion
            remark = f"{' against '.join(lead.names)}: {said[0].lower()}{said[1:]}"
        remark = " ".join(filter(None, [remark, *self._same_players()]))
        return Picture(rate_chart(list(self), remark=remark)[0], repr(self), ax)

    def __repr__(self) -> str:
        lead = self.lead
        leads = [lead] if lead and not lead.first.plays_as(lead.second) else []
        return "\n".join([*map(repr, (*self.surveys, *leads)), *self._same_players()])

    def _same_players(self) -> Iterator[str]:
        """A sentence for each player who is an earlier one over again."""
        for at, survey in enumerate(self.surveys):
            for first in [each for each in self.surveys[:at] if each.plays_as(survey)][:1]:
                yield (
                    f"{first.who} and {survey.who} are one player here: "
                    "they made the same moves in every deal."
                )

    def _repr_mimebundle_(self, **options: Any) -> object:
        return self.chart()._repr_mimebundle_(**options)


@dataclass(frozen=True, repr=False)
class Sweep:
    """A survey for each value of one rule. `sweep[value]` is one; a loop gives each in turn."""

    rules: Rules
    field: str
    values: tuple[object, ...]
    labels: tuple[str, ...]
    surveys: tuple[Survey, ...]

    def __iter__(self) -> Iterator[Survey]:
        return iter(self.surveys)

    def __len__(self) -> int:
        return len(self.surveys)

    def __getitem__(self, value: object) -> Survey:
        for known in (self.values, self.labels):
            if value in known:
                return self.surveys[known.index(value)]
        raise SolitaireError(
            f"{quoted(value)} is not in this sweep. Its values are {listed(self.labels)}."
        )

    @property
    def heading(self) -> str:
        return f"{self.rules.name}: deals that can be won, by {self.field}"

    def rows(self) -> list[Row]:
        """A dict for each value, ready for `pandas.DataFrame`."""
        return [
            {self.field: value if isinstance(value, int) else label, **_figures(survey)}
            for value, label, survey in zip(self.values, self.labels, self.surveys, strict=True)
        ]

    def chart(self, ax: Axes | None = None) -> Picture:
        """The rate at each value, with its interval."""
        return sweep_chart(self, the_deals(*self.surveys), ax)

    def __repr__(self) -> str:
        rows = [
            (label, _rate(survey), str(survey.interval), f"{survey.unknown:,}")
            for label, survey in zip(self.labels, self.surveys, strict=True)
        ]
        table = _aligned([(self.field, "can be won", "95% interval", "undecided"), *rows])
        return f"{self.heading}. {the_deals(*self.surveys)}\n{table}"

    def _repr_mimebundle_(self, **options: Any) -> object:
        return self.chart()._repr_mimebundle_(**options)


class Effect(NamedTuple):
    """What one change does. `difference` is the changed game's rate minus the game's own."""

    words: str  # "every card face up".
    code: str  # "face_down=0".
    survey: Survey
    difference: Difference

    def __repr__(self) -> str:
        found = f"{_rate(self.survey)}. {self.difference.conclusion}{interruption(self.survey)}"
        return f"{self.code}, {self.words}: {found}"


@dataclass(frozen=True, repr=False)
class Ranking:
    """Each one-rule change, from the one that helps most to the one that hurts most.

    Take `ranking[0]` or `ranking["face_down=0"]`, or loop over it.
    """

    base: Survey  # Of the game as it is.
    _changes: tuple[Change, ...]
    _surveys: tuple[Survey, ...]

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        effects = [
            Effect(change.words, change.code, survey, survey.versus(self.base))
            for change, survey in zip(self._changes, self._surveys, strict=True)
        ]
        return tuple(sorted(effects, key=lambda effect: -effect.difference.gap))

    def __iter__(self) -> Iterator[Effect]:
        return iter(self.effects)

    def __len__(self) -> int:
        return len(self._changes)

    def __getitem__(self, which: int | str) -> Effect:
        if isinstance(which, int | slice):
            return self.effects[which]
        for effect in self.effects:
            if _bare(which) in (_bare(effect.code), _bare(effect.words)):
                return effect
        codes = listed(effect.code for effect in self.effects)
        raise SolitaireError(f"{quoted(which)} is not in this ranking. The changes are {codes}.")

    @property
    def heading(self) -> str:
        return f"{self.base.rules.name}: what each change of one rule does"

    def rows(self) -> list[Row]:
        """A dict for each change, ready for `pandas.DataFrame`."""
        return [
            {"change": code, "words": words, **_figures(survey), "gap": difference.gap}
            for words, code, survey, difference in self.effects
        ]

    def chart(self, ax: Axes | None = None) -> Picture:
        """Each change's effect, with its interval."""
        return ranking_chart(self, the_deals(self.base, *self._surveys), ax)

    def __repr__(self) -> str:
        rows = [("change", "can be won", "points", "95% interval", "undecided")]
        for _, code, survey, difference in self.effects:
            gap, low, high = (f"{100 * x:+.1f}" for x in (difference.gap, *difference.interval))
            rows.append((code, _rate(survey), gap, f"{low} to {high}", f"{survey.unknown:,}"))
        as_it_is = f"As it is, {_rate(self.base)} can be won."
        return f"{self.heading}. {the_deals(self.base)} {as_it_is}\n{_aligned(rows)}"

    def _repr_mimebundle_(self, **options: Any) -> object:
        return self.chart()._repr_mimebundle_(**options)


def chart(
    surveys: Surveys, quoted: Quotes | None = None, title: str | None = None, ax: Axes | None = None
) -> Picture:
    """Surveys as rows, each with its 95% interval. Give a list, or a dict that labels them.

    When several games each have several rows, each game gets a panel with its own scale.
    `quoted={"rules pages": 1/30}` marks a rate across all rows. A game's name as the key marks
    only that game: `{"Russian": 1/30}`, or with a label `{"Russian": {"rules pages": 1/30}}`.
    """
    names = [str(name) for name in surveys] if isinstance(surveys, Mapping) else None
    rows = _flattened(surveys.values() if isinstance(surveys, Mapping) else surveys)
    return Picture(*rate_chart(rows, names, quoted, title), ax)


def _flattened(given: object) -> list[Survey]:
    surveys: list[Survey] = []
    for each in given if isinstance(given, Iterable) and not isinstance(given, str) else [given]:
        if not isinstance(each, Survey | Race):
            raise SolitaireError(
                "A chart shows the results of sol.winnability, sol.win_rate or sol.race, "
                f"not {quoted(each)}."
            )
        surveys += [each] if isinstance(each, Survey) else each.surveys
        if len(surveys) > MAX_ROWS:
            raise LimitError(f"A chart can have at most {MAX_ROWS} rows.")
    if not surveys:
        raise SolitaireError("A chart needs at least one survey.")
    return surveys


def the_deals(*surveys: Survey) -> str:
    deals = shared_deals(surveys[0].total, *surveys)
    return f"Each on {deals}, all cards seen.{interruption(*surveys)}"


def _rate(survey: Survey) -> str:
    return ("at least " if survey.unknown else "") + survey.interval.percent(survey.rate)


def _figures(survey: Survey) -> Row:
    counts = {key: getattr(survey, key) for key in ("total", "won", "lost", "unknown", "rate")}
    return counts | survey.interval._asdict()


def _bare(text: object) -> str:
    return "".join(letter for letter in str(text).casefold() if letter not in " \"'")


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, widths)]) for label, *cells in rows
    )

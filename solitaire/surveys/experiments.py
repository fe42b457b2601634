"""Experiments on many deals: how many can be won, what changes that, and what a player wins."""

import sys
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from itertools import islice
from time import monotonic
from typing import Any, TypeVar

from ..core.errors import LimitError, SolitaireError
from ..core.rules import FIELDS
from ..game.catalog import as_rules
from ..game.layout import Layout
from ..game.rules import Rules
from ..notation.move_text import read_deal_number
from ..players.planning import expert
from ..players.playout import Player, checked_player, checked_seed, is_learners, name_of
from ..players.simple import greedy, random
from ..solver.solving import DEFAULT_BUDGET, check_budget
from ..wording.field_words import FIELD_HINTS
from ..wording.words import choose, quoted
from . import stopping
from .comparisons import Race, Ranking, Sweep, one_rule_changes
from .results import Survey
from .trials import Outcome, PlayerTrial, SolverTrial, Trial
from .variant_report import Report
from .workers import answers, on_cluster, worker_count

MAX_DEALS = 10_000_000
MAX_PLAYERS = 20
MAX_VALUES = 60

R = TypeVar("R", Race, Sweep, Ranking, Report)


def winnability(
    rules: Rules | str,
    deals: Iterable[int],
    *,
    max_positions: int = DEFAULT_BUDGET,
    jobs: int | None = None,
    progress: bool = True,
) -> Survey:
    """How many of these deals can be won by someone who sees every card.

    A deal is undecided when its search needs more than `max_positions`. `jobs` is the number of
    workers; None uses every core if the job is long. An interrupt ends the survey early,
    and keeps the deals that were done; a later survey in the same cell then stops the cell.
    """
    rules = as_rules(rules)
    label = f"{rules.name}, {SolverTrial.who}"
    return _solve_all([rules], deals, max_positions, jobs, progress, label, Race)[0]


def sweep(
    rules: Rules | str,
    field: str,
    values: Iterable[object],
    deals: Iterable[int],
    *,
    max_positions: int = DEFAULT_BUDGET,
    jobs: int | None = None,
    progress: bool = True,
) -> Sweep:
    """`winnability` for each value of one rule: `sweep(RUSSIAN, "cells", range(4), deals)`.

    `values` may also be a dict, whose keys label them.
    """
    rules = as_rules(rules)
    field = choose(field, FIELDS[:-1], "a rule to vary", hints=FIELD_HINTS)
    labeled = _labeled(values, field)
    games = [rules.but(**{field: value}) for value in labeled.values()]
    result = partial(Sweep, rules, field, tuple(labeled.values()), tuple(labeled))
    return _solve_all(games, deals, max_positions, jobs, progress, f"{rules.name}, {field}", result)


def what_matters(
    rules: Rules | str,
    deals: Iterable[int],
    *,
    max_positions: int = DEFAULT_BUDGET,
    jobs: int | None = None,
    progress: bool = True,
) -> Ranking:
    """Every change of one rule, ranked by how many more of the same deals can then be won."""
    rules = as_rules(rules)
    changes = tuple(one_rule_changes(rules))
    games = [rules, *(change.rules for change in changes)]
    label = f"{rules.name}, {len(changes)} changes"

    def result(surveys: tuple[Survey, ...]) -> Ranking:
        return Ranking(surveys[0], changes, surveys[1:])

    return _solve_all(games, deals, max_positions, jobs, progress, label, result)


def win_rate(
    rules: Rules | str,
    player: Player,
    deals: Iterable[int],
    *,
    seed: int = 0,
    jobs: int | None = None,
    progress: bool = True,
) -> Survey:
    """How many of these deals a player wins, seeing only what a person at the table would."""
    players = [checked_player(player)]
    return race(rules, players, deals, seed=seed, jobs=jobs, progress=progress)[0]


def race(
    rules: Rules | str,
    players: Iterable[Player] | Mapping[str, Player],
    deals: Iterable[int],
    *,
    seed: int = 0,
    jobs: int | None = None,
    progress: bool = True,
) -> Race:
    """Several players on the same deals. Give a list, or a dict that names them."""
    rules, seed = as_rules(rules), checked_seed(seed)
    trials = [PlayerTrial(rules, player, name, seed) for name, player in _named(players).items()]
    label = f"{rules.name}, {' v. '.join(trial.who for trial in trials)}"
    return _survey(trials, _deal_numbers(deals), worker_count(jobs), jobs, progress, label, Race)


def report(
    rules: Rules | str,
    deals: Iterable[int] = range(1, 101),
    *,
    max_positions: int = 100_000,
    jobs: int | None = None,
    progress: bool = True,
) -> Report:
    """Is this game any good? Its odds, its room for skill, its length and its nearest kin."""
    rules = as_rules(rules)
    players = _named([expert if rules.decks == 1 else greedy, random])
    trials = [PlayerTrial(rules, player, name, 0) for name, player in players.items()]
    label = f"{rules.name}, a report"

    def result(surveys: tuple[Survey, ...]) -> Report:
        return Report(*surveys)

    return _solve_all([rules], deals, max_positions, jobs, progress, label, result, trials)


def _solve_all(
    games: Sequence[Rules],
    deals: Iterable[int],
    max_positions: int,
    jobs: int | None,
    progress: bool,
    label: str,
    as_result: Callable[[tuple[Survey, ...]], R],
    more: Sequence[Trial] = (),
) -> R:
    numbers, workers = _deal_numbers(deals), worker_count(jobs)
    for rules in games:
        budget = check_budget(max_positions, rules=rules)
        if not on_cluster():  # Only this machine's memory can be checked.
            while jobs is None and workers > 1 and not _memory_holds(budget, workers, rules):
                workers -= 1
            check_budget(budget, workers, rules)
    trials: list[Trial] = [SolverTrial(rules, budget) for rules in games]
    return _survey([*trials, *more], numbers, workers, jobs, progress, label, as_result)


def _survey(
    trials: Sequence[Trial],
    numbers: Sequence[int],
    workers: int,
    jobs: int | None,
    progress: bool,
    label: str,
    as_result: Callable[[tuple[Survey, ...]], R],
) -> R:
    """Run all the trials on one deal at a time, so after an interrupt they have the same deals."""
    stopping.check_not_stopped()
    tables, done, latest, stopped = [array("q") for _ in trials], 0, monotonic(), False
    task = partial(_try_all, trials)
    outcomes = answers(task, numbers, workers, jobs is None and not on_cluster())
    try:
        with _progress_bar(len(numbers), label, progress) as bar, closing(outcomes):
            for trial in trials:
                # Compile now, so that each worker finds it in the cache.
                trial.warm_up(bar.set_description_str)
            bar.set_description_str(label)
            for found in outcomes:
                for table, outcome in zip(tables, found, strict=True):
                    table.extend(outcome)
                done, latest = done + 1, monotonic()
                bar.update()
    except KeyboardInterrupt as interrupt:
        if monotonic() - latest > stopping.STUCK_SECONDS and any(map(_is_learners, trials)):
            where = stopping.whereabouts(interrupt)
            if not where and workers > 1:
                where = stopping.find_stuck_player(task, numbers[done:])
            if where:
                print(f"{where}\nDoes a loop there never end?", file=sys.stderr)
        if not done:
            raise
        stopped = True
    except stopping.WorkersDiedError as error:
        if not done:
            raise
        print(f"{error} The deals before it are kept.", file=sys.stderr)
    result = as_result(
        tuple(
            Survey(trial, numbers[:done], table[: done * trial.width], asked=len(numbers))
            for trial, table in zip(trials, tables, strict=True)
        )
    )
    if stopped:
        stopping.keep(result)
    return result


class _NoBar:
    def update(self) -> None:
        pass

    def set_description_str(self, words: str) -> None:
        pass


def _progress_bar(total: int, label: str, shown: bool) -> AbstractContextManager[Any]:
    if shown and stopping.site_bar:
        return stopping.site_bar(total, label)
    try:
        from .progress import bar_for
    except ImportError:  # The engine needs no library, not even tqdm.
        shown = False
    bar = bar_for(total, label) if shown else None
    return nullcontext(_NoBar()) if bar is None else bar


def _is_learners(trial: Trial) -> bool:
    return isinstance(trial, PlayerTrial) and is_learners(trial.player)


def _try_all(trials: Sequence[Trial], number: int) -> list[Outcome]:
    return [trial(number) for trial in trials]


def _memory_holds(budget: int, workers: int, rules: Rules) -> bool:
    try:
        check_budget(budget, workers, rules)
    except LimitError:
        return False
    return True


def _deal_numbers(deals: object) -> Sequence[int]:
    """The deal numbers, checked. A range stays a range, which takes no memory."""
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise SolitaireError(
            f"deals must be deal numbers, such as range(1, 1001) or [7, 16], not {quoted(deals)}."
        )
    given = deals if isinstance(deals, range) else list(islice(deals, MAX_DEALS + 1))
    if given[MAX_DEALS:]:
        raise LimitError(f"A survey can have at most {MAX_DEALS:,} deals.")
    if not given:
        raise SolitaireError("There are no deals to survey. Try range(1, 1001).")
    if isinstance(given, range):
        if given[0] == 0:
            raise SolitaireError(f"Deal numbers start at 1: try range(1, {len(given) + 1}).")
        read_deal_number(given[0]), read_deal_number(given[-1])
        return given
    numbers = tuple(map(read_deal_number, given))
    if len(set(numbers)) < len(numbers):
        twice = Counter(numbers).most_common(1)[0][0]
        raise SolitaireError(
            f"Deal {twice} is listed more than once, which would make the interval too narrow."
        )
    return tuple(sorted(numbers)) if isinstance(deals, set | frozenset) else numbers


def _labeled(values: object, field: str) -> dict[str, object]:
    """The values of a sweep, by label. Those that are too long to print are numbered."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise SolitaireError(
            f'values must be a list, such as [0, 1, 2] or ["kings", "any"], not {quoted(values)}.'
        )
    labeled: dict[str, object] = {}
    for count, entry in enumerate(values, 1):
        if count > MAX_VALUES:
            raise LimitError(f"A sweep can have at most {MAX_VALUES} values.")
        value = values[entry] if isinstance(values, Mapping) else entry
        if not isinstance(value, bool) and hasattr(value, "__index__"):
            value = int(value)  # NumPy has integers of its own.
        label = str(entry)
        if not isinstance(values, Mapping) and (callable(value) or isinstance(value, Layout)):
            name = getattr(value, "__name__", "")
            label = name if name.isidentifier() and name not in labeled else f"{field} {count}"
        if label in labeled:
            raise SolitaireError(f"{quoted(entry)} is listed more than once.")
        labeled[label] = value
    if not labeled:
        raise SolitaireError("A sweep needs at least one value.")
    return labeled


def _named(players: object) -> dict[str, Player]:
    """The players by name. Repeated names get a number."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise SolitaireError(
            "players must be a list, such as [sol.players.random, sol.players.greedy], "
            f"not {quoted(players)}."
        )
    named: dict[str, Player] = {}
    for entry in players:
        if len(named) == MAX_PLAYERS:
            raise LimitError(f"A race can have at most {MAX_PLAYERS} players.")
        player = checked_player(players[entry] if isinstance(players, Mapping) else entry)
        name = stem = str(entry) if isinstance(players, Mapping) else name_of(player)
        count = 1
        while name in named:
            count += 1
            name = f"{stem} {count}"
        named[name] = player
    if not named:
        raise SolitaireError("A race needs at least one player.")
    return named

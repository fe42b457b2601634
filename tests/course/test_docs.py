"""The manual's examples run, its links lead somewhere, and it agrees with the code."""

import ast
import doctest
import inspect
import re
from operator import attrgetter
from pathlib import Path

import pytest

import solitaire as sol
from tests.benchmarks import player_strength
from tests.course.reading import NOTEBOOKS, cells, prose, python_blocks

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
API = (ROOT / "docs/api.md").read_text(encoding="utf-8")
WITH_EXAMPLES = [page for page in PAGES if "```python" in page.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = python_blocks(page.read_text(encoding="utf-8"))
    assert blocks
    names = {"sol": sol, "__name__": "example"}
    for block in blocks:
        if ">>>" in block:
            examples = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(examples, clear_globs=False).failed
            names = examples.globs
        else:
            exec(block, names)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links(page):
    for link in re.findall(r"\]\((?!http)([^)]+)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_manual_names_everything_public():
    assert [name for name in sol.__all__ if not re.search(rf"`(sol\.)?{name}\b", API)] == []
    assert all(getattr(sol, name) for name in sol.__all__)


def test_the_manual_names_arguments_as_the_code_does():
    calls = re.findall(r"`sol\.([\w.]+)\(([^`]*)\)`", API)
    assert len(calls) > 20
    for path, arguments in calls:
        documented = re.findall(r"(?:^|, )\*?([a-z_]+)", arguments)
        real = list(inspect.signature(attrgetter(path)(sol)).parameters)
        assert documented == real[: len(documented)], path


def names_used_in(lesson):
    """Each `sol.…` path and each attribute, in the cells and in the answers to the exercises."""
    sources = [cell.source for cell in cells(lesson, "code")] + python_blocks(prose(lesson))
    paths = re.findall(r"\bsol(?:\.\w+)+", "\n".join([*sources, prose(lesson)]))
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    pythons_own = {name for kind in (list, set, dict, str) for name in dir(kind)}
    # In `sol.RUSSIAN.but`, the path ends at the game, and `but` is an attribute.
    return {re.sub(r"(\.[A-Z]\w+).*", r"\1", path) for path in paths} | attributes - pythons_own


@pytest.mark.parametrize("lesson", NOTEBOOKS)
def test_the_lessons_use_only_public_names(lesson):
    code = " ".join(re.findall(r"`([^`\n]+)`", API))
    public = {*re.findall(r"\w+", code), *re.findall(r"sol(?:\.\w+)+", code)}
    used = names_used_in(lesson)
    assert used
    assert used - public == set()


def rows(page, start):
    lines = (ROOT / page).read_text(encoding="utf-8").splitlines()
    return [line.strip("| ").split(" | ") for line in lines if line.startswith(f"| {start}")]


@pytest.mark.parametrize("game", player_strength.DEALS)
def test_the_headline_rates_come_from_the_same_deals(game):
    name, first, count = game.title(), player_strength.FIRST, player_strength.DEALS[game]
    *players, ceiling = rows("docs/figures.md", f"{name}, {count:,} deals")
    best = max(players, key=lambda row: int(row[2]))
    ((_, deals, *rates),) = rows("README.md", f"{name} |")
    assert deals == f"{first:,} to {first + count - 1:,}"
    assert [rate.split()[-1] for rate in rates] == [players[0][3], best[3], ceiling[3]]


def test_the_win_rates_agree_with_the_lessons():
    for survey in sol.lessons.long_run():
        name = survey.rules.name
        count = player_strength.DEALS[name.lower()]
        (row,) = rows("docs/figures.md", f"{name}, {count:,} deals | {survey.who} |")
        assert int(row[2]) == survey.won and survey.total == count

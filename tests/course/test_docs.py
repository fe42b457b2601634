"""The README's and the manual's examples run, and their links lead somewhere."""

import doctest
import inspect
import re
from pathlib import Path

import pytest

import solitaire as sol
from tests.course.reading import python_blocks

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links(page):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_manual_names_everything_public():
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert [name for name in sol.__all__ if not re.search(rf"`(sol\.)?{name}\b", manual)] == []
    assert all(getattr(sol, name) for name in sol.__all__)


def test_the_manual_names_arguments_as_the_code_does():
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    calls = re.findall(r"`sol\.(\w+)\(([^`]*)\)`", manual)
    assert len(calls) > 20
    for name, arguments in calls:
        documented = re.findall(r"(?:^|, )\*?([a-z_]+)", arguments)
        real = list(inspect.signature(getattr(sol, name)).parameters)
        assert documented == real[: len(documented)], name

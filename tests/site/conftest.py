import os
import shutil

import pytest

from tests.browser.lab import chromium, find_chromium
from tests.site.visitor import Tab, build, served


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    if not (find_chromium() and shutil.which("npm")):
        message = "The site's tests need Chromium and Node.js, with npm, on PATH."
        if os.environ.get("CI"):
            pytest.fail(message)
        pytest.skip(message)
    folder = tmp_path_factory.mktemp("host") / "kit"
    build(folder)
    return folder


@pytest.fixture(scope="package")
def address(site):
    with served(site) as address:
        yield address


# Playwright runs once at a time, so this must end before another folder's tests start theirs.
@pytest.fixture(scope="module")
def browser(site):
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, address):
    """Gives a new visitor's tab, or with `beside` another tab of the same visitor."""
    tabs = []

    def visit(beside=None, at=address, **options):
        options = {"service_workers": "block"} | options  # Each would copy the whole site.
        tabs.append(Tab(beside.page.context if beside else browser.new_context(**options), at))
        return tabs[-1]

    yield visit
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []

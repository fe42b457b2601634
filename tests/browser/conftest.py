import os

import pytest

from solitaire.solver.solving import warm_up
from tests.browser.lab import Lab, chromium, find_chromium, server


# Playwright runs once at a time, so this must end before the site's tests start theirs.
@pytest.fixture(scope="module")
def new_lab(tmp_path_factory):
    if not find_chromium():
        message = "Chromium is not on PATH. Install it, or set CHROMIUM, to run the browser tests."
        if os.environ.get("CI"):
            pytest.fail(message)
        pytest.skip(message)
    warm_up()
    folder = tmp_path_factory.mktemp("lab")
    with server(folder) as address, chromium() as browser:
        yield lambda **options: Lab(browser, address, folder, **options)


@pytest.fixture
def lab(new_lab):
    lab = new_lab(has_touch=True)
    yield lab
    lab.close()
    # anywidget loads our scripts from blob: addresses.
    assert not [error for error in lab.script_errors if "blob:" in error]

import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

# Seeded, so that a failure is the same on every machine; no test may depend on a clock.
settings.register_profile(
    "kit", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("kit")

# No test, and no kernel that a test starts, may touch the real learner's files.
_SCRATCH = tempfile.TemporaryDirectory()
os.environ["SOLITAIRE_DATA"] = _SCRATCH.name


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Each test begins as a new learner."""
    folder = tmp_path_factory.mktemp("learner") / "data"
    monkeypatch.setenv("SOLITAIRE_DATA", str(folder))
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """On two cores each file stays on one, and so do all the site's tests, which share a build."""
    for item in items:
        file = item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group("site" if file.startswith("tests/site") else file))


def pytest_collection_finish(session):
    """nbval compares what a cell prints, so the solver's one-time notice must be over by then."""
    if any(item.path.suffix == ".ipynb" for item in session.items):
        from solitaire.solver.solving import warm_up

        warm_up()


def pytest_runtest_setup(item):
    # Likewise the progress bars. Only nbval's kernels should go without them.
    if item.path.suffix == ".ipynb":
        os.environ["TQDM_DISABLE"] = "1"
    else:
        os.environ.pop("TQDM_DISABLE", None)

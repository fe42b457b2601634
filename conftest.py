import os
import runpy
import tempfile
from pathlib import Path
from queue import Empty

import pytest
from hypothesis import HealthCheck, settings
from nbval.kernel import RunningKernel

# Seeded, so that a failure is the same on every machine; no test may depend on a clock.
settings.register_profile(
    "kit", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("kit")

# No test, and no kernel that a test starts, may touch the real learner's files.
_SCRATCH = tempfile.TemporaryDirectory()
os.environ["SOLITAIRE_DATA"] = _SCRATCH.name

# A test that fails says how any of its kernels died, whether it or a Jupyter server started them.
_KERNELS, _LOGS = Path(__file__).parent / "tests/kernels", tempfile.TemporaryDirectory()
_DEAD_KERNELS = Path(_LOGS.name) / "dead-kernels.txt"
os.environ.update(DEAD_KERNELS=str(_DEAD_KERNELS), JUPYTER_CONFIG_PATH=str(_KERNELS))
runpy.run_path(str(_KERNELS / "jupyter_server_config.py"))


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


def _await_reply(kernel, msg_id, timeout, usual=RunningKernel.await_reply):
    """nbval would wait out a cell's whole time limit for a kernel that has died."""
    for _ in range(round(timeout)):
        try:
            return usual(kernel, msg_id, timeout=1)
        except Empty:
            if not kernel.is_alive():
                raise RuntimeError("The kernel died in this cell.") from None
    raise Empty


RunningKernel.await_reply = _await_reply


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.failed and _DEAD_KERNELS.exists():
        deaths = dict.fromkeys(_DEAD_KERNELS.read_text(encoding="utf-8").splitlines())
        report.sections.append(("Dead kernels", "\n".join(deaths)))
    return report


def pytest_runtest_setup(item):
    _DEAD_KERNELS.unlink(missing_ok=True)
    # nbval would compare the progress bars too, so its kernels go without them.
    if item.path.suffix == ".ipynb":
        os.environ["TQDM_DISABLE"] = "1"
    else:
        os.environ.pop("TQDM_DISABLE", None)

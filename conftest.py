import os

from hypothesis import HealthCheck, settings

# Seeded, so that a failure is the same on every machine; no test may depend on a clock.
settings.register_profile(
    "kit", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("kit")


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

from hypothesis import HealthCheck, settings

# Seeded, so that a failure is the same on every machine; no test may depend on a clock.
settings.register_profile(
    "kit", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("kit")

"""95% intervals for a rate, and for the difference between two rates on the same deals."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Interval(NamedTuple):
    """From `low` to `high`, as fractions: 0.05 is 5%."""

    low: float
    high: float

    @property
    def decimals(self) -> int:
        """How many decimals of a percentage are worth printing."""
        width = self.high - self.low
        return 1 if width >= 0.005 else 2 if width >= 0.0005 else 3

    def percent(self, fraction: float) -> str:
        """A rate as a percentage, with the same decimals as this interval."""
        return f"{fraction:.{self.decimals}%}"

    def __str__(self) -> str:
        return f"{self.percent(self.low)} to {self.percent(self.high)}"


def wilson(won: int, total: int, unknown: int = 0) -> Interval:
    """Wilson's interval. The low end counts undecided deals as lost, and the high end as won."""
    return Interval(_wilson_low(won, total), 1 - _wilson_low(total - won - unknown, total))


def _wilson_low(count: int, total: int) -> float:
    if not count:
        return 0.0  # The formula gives this too, apart from rounding errors.
    spread = Z * sqrt(count * (total - count) / total + Z**2 / 4)
    return (count + Z**2 / 2 - spread) / (total + Z**2)


def paired(only_first: int, only_second: int, total: int) -> Interval:
    """Bonett and Price's interval for the first rate minus the second, on the same deals.

    Deals that both sides win, or both lose, cancel out. One deal is added to each of the two
    other counts, so that the interval is not too narrow when they are small or zero.
    """
    first, second = (only_first + 1) / (total + 2), (only_second + 1) / (total + 2)
    gap = first - second
    spread = Z * sqrt((first + second - gap**2) / (total + 2))
    return Interval(max(-1.0, gap - spread), min(1.0, gap + spread))

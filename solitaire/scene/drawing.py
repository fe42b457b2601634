"""What a picture shows, as data. plots/ draws it with matplotlib, and web/table/ in a page."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, floor, log10
from typing import Literal, NamedTuple

from .geometry import Scene

INK, FAINT, GRAY = "#1f2933", "#5b6670", "#c3cad0"
# These are of the Okabe-Ito set, which color-blind readers can tell apart.
BLUE, DARK_BLUE, GREEN, ORANGE = "#56b4e9", "#0072b2", "#4cbb9b", "#c45500"


@dataclass(frozen=True)
class Axis:
    low: float  # At the left or the bottom. It may be the larger number.
    high: float
    ticks: list[tuple[float, str]] = field(default_factory=list)
    label: str = ""
    has_grid: bool = False
    is_log: bool = False


@dataclass(frozen=True)
class Series:
    """A point is x and y. For a band and whiskers it is x, low and high; for strokes, both ends."""

    kind: Literal[
        "line", "strokes", "band", "whiskers", "bars", "dot", "square", "cross", "star", "ring"
    ]
    points: list[tuple[float, ...]]
    color: str = INK
    size: float = 1.3  # In points: a line's width, or a marker's. A bar's is in units of x.
    name: str = ""  # For the legend.


class Label(NamedTuple):
    """Words just over a point."""

    x: float
    y: float
    words: str
    color: str = INK


@dataclass(frozen=True)
class Plot:
    title: str
    x: Axis
    y: Axis
    series: list[Series]
    labels: list[Label] = field(default_factory=list)
    caption: list[str] = field(default_factory=list)
    inches: float = 3.6  # Its height on paper.
    kind: Literal["plot"] = "plot"


@dataclass(frozen=True)
class Row:
    """A bar with its interval. The label and the figure are over it, and the notes under it."""

    label: str
    figure: str
    value: float
    interval: tuple[float, float]
    color: str
    notes: tuple[str, str] = ("", "")
    undecided: float = 0  # The bar goes on so far, hatched.


class Quote(NamedTuple):
    """A dashed line across some of the rows."""

    words: str
    value: float
    rows: list[int]


@dataclass(frozen=True)
class Bars:
    title: str
    x: Axis
    rows: list[Row]
    quotes: list[Quote] = field(default_factory=list)
    caption: list[str] = field(default_factory=list)
    kind: Literal["bars"] = "bars"


@dataclass(frozen=True)
class Panel:
    """One table."""

    scene: Scene
    title: str = ""
    kind: Literal["table"] = "table"


@dataclass(frozen=True)
class Chart:
    """Its panels stand one under another."""

    panels: list[Plot | Bars | Panel]
    title: str = ""
    kind: Literal["chart"] = "chart"


@dataclass(frozen=True)
class Tables:
    """They stand side by side, with cards of one size."""

    panels: list[Panel]
    footer: str = ""
    kind: Literal["tables"] = "tables"


class Twig(NamedTuple):
    name: str
    depth: int
    words: str
    color: str


@dataclass(frozen=True)
class Tree:
    title: str
    twigs: list[Twig]  # Each hangs from the last one before it that is less deep.
    legend: list[tuple[str, str]]  # A color, and what it means.
    kind: Literal["tree"] = "tree"


Drawing = Chart | Tables | Tree


def ticks(
    low: float, high: float, write: Callable[[float], str], least_step: float = 0
) -> list[tuple[float, str]]:
    """At most seven round numbers from low to high: steps of 1, 2 or 5, times a power of ten."""
    wanted = max((high - low) / 6, least_step) or 1
    power = 10 ** floor(log10(wanted))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= wanted)
    counts = range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)
    return [(value, write(value)) for value in (round(count * step, 9) for count in counts)]


def percent_axis(high: float, label: str = "") -> Axis:
    marks = ticks(0, min(1, high), lambda share: f"{100 * share:g}%")
    return Axis(0, high, marks, label, has_grid=True)


def count_ticks(low: float, high: float) -> list[tuple[float, str]]:
    return ticks(low, high, lambda count: f"{count:,.0f}", least_step=1)


def points_axis(low: float, high: float) -> Axis:
    """For a difference in percentage points. It takes in zero, and has a margin."""
    low, high = min(0, low), max(0, high)
    margin = 0.05 * (high - low) or 1
    low, high = low - margin, high + margin
    marks = ticks(low, high, lambda points: f"{points:+g}" if points else "0")
    return Axis(low, high, marks, has_grid=True)

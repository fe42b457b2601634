"""What a page and an activity say to each other. It is all plain data, and travels as JSON.

tools/write_protocol.py turns these types into web/protocol.d.ts, which the JavaScript is checked
against.
"""

from typing import Any, Literal, NotRequired, TypedDict

from ..scene.geometry import Arrow, Note, Slot, Spot

Address = tuple[str, int]  # A pile's key, and a depth in it, counted from the most buried card.
Tone = Literal["", "good", "bad"]
Hand = Literal["", "move", "point"]  # With "point", a click on a card is the answer.


# From the page

Message = TypedDict(
    "Message",
    {
        "do": str,  # A gesture, the name of a control, or "tick", "look", "stop" or "fit".
        "id": NotRequired[str],  # The reply names it.
        "serial": NotRequired[int],  # Of the screen that the player saw.
        "value": NotRequired[str | int | bool],
        "room": NotRequired[tuple[float, float]],  # With "fit": the pixels that the cards have.
        "from": NotRequired[Address],
        "to": NotRequired[tuple[str, int | None]],
    },
)


# To the page


class Control(TypedDict):
    kind: Literal[
        "button",
        "menu",
        "link",
        "heading",
        "check",
        "choice",
        "slider",
        "text",
        "upload",
        "picker",
        "entry",
        "files",
    ]
    name: str
    label: str
    details: "Details"
    items: list["Control"]  # Of a menu, or of an entry.


class Details(TypedDict, total=False):
    value: str | int | bool
    disabled: bool
    pressed: bool
    icon: str
    look: Literal["", "primary", "offer", "answer", "third"]
    about: str  # A second line.
    help: str
    href: str  # Of a link: a notebook's file, which the site turns into its page.
    options: list[str]  # Of a choice, whose value is an index into these.
    groups: list[str]  # For each option, the heading that it stands under...
    keywords: list[str]  # ...and more words to find it by.
    featured: list["Featured"]  # Options that are shown with a picture, in place of a list.
    cards: list[str]  # Of a picker: the codes of those that can be picked.
    min: int
    max: int
    placeholder: str
    lines: int
    submit: str  # The label of a text's own button.
    live: bool  # A text that is sent at each keystroke.
    limit: int  # The most bytes of an upload.
    scene: dict[str, Any]  # Of an entry: a table to show, as scene/geometry.py lays it out.
    is_wide: bool  # An entry that takes a whole row.


class Featured(TypedDict):
    option: int
    line: str
    odds: str
    columns: list[tuple[int, int]]  # Face-down and face-up cards.
    has_stock: bool


class Status(TypedDict):
    """The line of words over the cards. The parts are shown in this order."""

    news: str  # Which game or task this is.
    story: str  # The events, retold. A screen reader gets the events instead.
    words: str
    outlook: str  # What lies ahead, such as a dead end.
    how_to: (
        str  # A picture cannot be played, so it leaves this out. A phone says "tap" for "click".
    )
    tone: Tone


class Trip(TypedDict):
    """Where one card goes. A card that turns up stays where it is."""

    card: str
    source: Address
    target: Address


class Event(TypedDict):
    kind: Literal["moved", "turned up", "went home", "dealt", "won"]
    words: str
    trips: list[Trip]


class Fits(TypedDict):
    words: str
    cards: list[Address]


class Table(TypedDict):
    width: float
    height: float
    piles: list[Slot]
    spots: list[Spot]
    notes: list[Note]
    arrows: list[Arrow]
    hand: Hand
    targets: dict[str, list[str]]  # For each card that can move, as "pile depth": where it can go.
    obvious: dict[str, str]  # For some of those cards: the one place where a tap sends it.
    one_tap: bool  # Or it takes a double tap.
    fits: dict[str, Fits]  # By column. A long press shows these.
    four_colors: bool
    large_indices: bool
    laid_at: int  # The serial of the first screen that had these cards.
    deals: int  # Within one deal the cards glide. A new deal appears at once.
    is_small: bool  # It has only a few cards of the deck.
    slow_motion: bool


class File(TypedDict):
    name: str  # Empty for text that goes to the clipboard.
    text: str
    done: str  # What to say once the browser has taken it.
    shows_as: NotRequired[Literal["paper", "qr"]]  # A worksheet as JSON, or a link to project.


class Reply(TypedDict, total=False):
    """For the view that sent a message, and for no other view of the same table."""

    to: str
    working_on: str  # In place of `to`, on a screen that only says that long work has begun.
    is_refused: bool
    file: File


class Sheet(TypedDict):
    caption: str
    heading: list[str]
    rows: list[list[str]]
    bars: list[tuple[float, tuple[float, float] | None] | None]  # A share, and its interval.
    note: str
    has_code: bool


class Dialog(TypedDict):
    title: str
    is_summary: bool  # It waits until the cards have landed.
    sheets: list[Sheet]
    controls: list[Control]


class MoveList(TypedDict):
    words: list[str]
    verdicts: list[str]
    cursor: int


class Graph(TypedDict):
    chances: list[float]
    chosen: list[float]
    marks: list[tuple[int, bool]]  # A move's number, and whether it was a mistake.
    is_rough: bool  # Then it has no percentages.
    peek: str  # Whether the deal could be won, once the hidden cards have been looked at.
    cursor: int


class LessonRow(TypedDict):
    href: str
    title: str
    about: str
    path: str  # The heading that it stands under.
    done: int
    total: int
    is_next: bool


class Parts(TypedDict, total=False):
    """What only some activities have."""

    heading: str
    done: str  # The words beside a tick.
    is_over: bool  # A story is at its end, or a game is won. A lesson then offers its next step.
    layout: Literal["form", "question", "game", "page"]  # A game gets the most room.
    focus: str  # The name of a control that waits for an answer.
    moves: MoveList
    graph: Graph
    tiles: list[tuple[str, str]]  # A value, and its label.
    lessons: list[LessonRow]
    picture: tuple[dict[str, Any], str]  # A drawing of scene/drawing.py, and its text.
    python: str
    odds: Sheet  # It stands over the switches of a form, and stays in sight.


class Screen(Parts):
    serial: int
    status: Status
    events: list[Event]  # What happened since the last screen, in order.
    controls: list[Control]
    dialog: Dialog | None
    table: Table | None
    sheets: list[Sheet]
    warning: str
    tick_ms: int  # If not 0, a job wants a "tick" after this long.
    is_busy: bool  # Long work is going on, which can be stopped.
    reply: Reply

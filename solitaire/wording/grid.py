"""Words that show in a notebook: a table of them, or any text with its HTML."""

from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

# These classes keep MathJax from reading words with $ in them as a formula.
_NO_MATH = 'class="tex2jax_ignore mathjax_ignore"'


class Bar(NamedTuple):
    """A share from 0 to 1, and its interval if it has one."""

    at: float
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Grid:
    """A heading row, and rows whose first cell names them."""

    heading: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    caption: str = ""
    note: str = ""  # It stands under the rows.
    bars: tuple[Bar | None, ...] = ()  # A live table draws one in the last cell of each row.
    has_code: bool = False  # The last cell of each row is code, whose lines and spaces matter.

    def __repr__(self) -> str:
        lines = [f"{name}: {' | '.join(cells)}" for name, *cells in self.rows]
        heading = " | ".join(filter(None, self.heading))
        return "\n".join(filter(None, [self.caption, heading, *lines, self.note]))

    def to_html(self) -> str:
        def cell(tag: str, text: str, span: int = 1) -> str:
            style = "text-align: left" + "; white-space: pre-wrap" * self.has_code
            return f'<{tag} colspan="{span}" style="{style}">{escape(text)}</{tag}>'

        span = 2 if len(self.heading) == 1 else 1
        head = "".join(cell("th", text, span) for text in self.heading)
        body = "".join(
            f"<tr>{cell('th', name)}{''.join(cell('td', text) for text in cells)}</tr>"
            for name, *cells in self.rows
        )
        caption = self.caption and f"<h4 {_NO_MATH}>{escape(self.caption)}</h4>"
        note = self.note and f"<p {_NO_MATH}>{escape(self.note)}</p>"
        return (
            f'{caption}<table {_NO_MATH} style="table-layout: auto">'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{note}"
        )

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": repr(self), "text/html": self.to_html()}


class StillWords(NamedTuple):
    """What a notebook stores for something that has no cards to draw."""

    text: str
    html: str

    @classmethod
    def of(cls, words: str) -> "StillWords":
        return cls(words, f"<p>{escape(words)}</p>")

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        return {"text/plain": self.text, "text/html": f"<div {_NO_MATH}>{self.html}</div>"}, {}

    def __repr__(self) -> str:
        return self.text

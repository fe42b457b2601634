"""Rows of words that show as a table in a notebook."""

from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Grid:
    """A heading row, and rows whose first cell names them."""

    heading: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def __repr__(self) -> str:
        lines = [f"{name}: {' | '.join(cells)}" for name, *cells in self.rows]
        return "\n".join([" | ".join(filter(None, self.heading)), *lines])

    def to_html(self) -> str:
        def cell(tag: str, text: str, span: int = 1) -> str:
            return f'<{tag} colspan="{span}" style="text-align: left">{escape(text)}</{tag}>'

        span = 2 if len(self.heading) == 1 else 1
        head = "".join(cell("th", text, span) for text in self.heading)
        body = "".join(
            f"<tr>{cell('th', name)}{''.join(cell('td', text) for text in cells)}</tr>"
            for name, *cells in self.rows
        )
        return (
            # The classes keep MathJax from reading a name with $ in it as a formula.
            '<table class="tex2jax_ignore mathjax_ignore" style="table-layout: auto">'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        )

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": repr(self), "text/html": self.to_html()}

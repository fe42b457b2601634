"""What a notebook stores for an activity that has no cards to draw."""

from typing import Any, NamedTuple


class StillWords(NamedTuple):
    text: str
    html: str

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        # The classes keep MathJax from reading words with $ in them as a formula.
        html = f'<div class="tex2jax_ignore mathjax_ignore">{self.html}</div>'
        return {"text/plain": self.text, "text/html": html}, {}

    def __repr__(self) -> str:
        return self.text

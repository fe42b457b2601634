"""The two custom widgets: the table of cards, and the box that saves and opens games."""

from functools import cache
from pathlib import Path

import anywidget
import traitlets

from ..core.limits import MAX_FILE_BYTES
from ..plots.card_art import svg_deck
from ..plots.painter import COLORS


def _static(*names: str) -> str:
    folder = Path(__file__).parent / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


class _Art(anywidget.AnyWidget):
    """Every card as SVG. It is never shown: all boards point at one, so it is sent only once."""

    _esm = "export default {\n};"
    faces = traitlets.Dict().tag(sync=True)


@cache
def _art() -> _Art:
    return _Art(faces=svg_deck())


class Felt(anywidget.AnyWidget):
    """Shows a scene, and sends back what the player does. Python decides everything."""

    # anywidget takes one module, so the parts are joined.
    _esm = _static("cards.js", "hand.js", "pointer.js", "keyboard.js", "felt.js")
    _css = (
        f".sol-kit {{ {' '.join(f'--sol-{name}: {color};' for name, color in COLORS.items())} }}\n"
        + _static("kit.css")
    )
    art = anywidget.WidgetTrait().tag(sync=True)
    scene = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        if _art().comm is None:  # Someone closed every widget.
            _art.cache_clear()
        super().__init__(art=_art())


class SaveBox(anywidget.AnyWidget):
    _esm = _static("save_box.js")
    limit = traitlets.Int(MAX_FILE_BYTES).tag(sync=True)

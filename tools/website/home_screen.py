"""What a browser needs to install the site on a home screen: its icons, and the manifest."""

import io
import json
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.transforms import Affine2D

from solitaire.core.cards import Card
from solitaire.plots.card_art import COLORS, large_card_shapes

from .output import add_asset


def write_manifest(site: Path) -> dict[str, str]:
    """Gives the address of each icon, by its name."""
    sizes = {f"icon-{size}.png": size for size in (192, 512)}
    icons = {name: add_asset(site, name, _icon(size)) for name, size in sizes.items()}
    manifest = {
        "name": "Yukon solitaire",
        "short_name": "Yukon",
        "start_url": "play/",
        "scope": "./",
        "display": "standalone",
        "background_color": COLORS["band"],
        "theme_color": "#103a25",
        "icons": [
            {"src": icons[name], "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for name, size in sizes.items()
        ],
    }
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    return icons


def _icon(pixels: int) -> bytes:
    """Two cards, well inside the circle that a phone may crop it to."""
    figure = Figure((1, 1), facecolor=COLORS["felt"])
    ax = figure.add_axes((0, 0, 1, 1), xlim=(-135, 135), ylim=(135, -135))
    ax.axis("off")
    for card, turn, x, y in ((Card(13, "spades"), -10, -18, -14), (Card(12, "hearts"), 8, 16, 16)):
        place = Affine2D().translate(-50, -70).rotate_deg(turn).translate(x, y) + ax.transData
        for path, fill, edge, width in large_card_shapes(card):
            ax.add_patch(PathPatch(path, fc=fill, ec=edge, lw=width * 0.27, transform=place))
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=pixels, metadata={"Software": None})
    return file.getvalue()

"""A Jupyter server extension that saves our widgets as their pictures.

A saved widget points at a kernel that is gone by the next day, and JupyterLab then shows
"model not found". Ours carry a picture too, so it is enough to drop the pointer.

It also gives the Start button a place to remember trust: see command/trust.py.
"""

from typing import Any

OURS = "solitaire"  # The key that marks one of our outputs, in its metadata.
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_pictures(notebook: dict[str, Any]) -> None:
    """Drop the widget pointer from our outputs, and from no others."""
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            if OURS in output.get("metadata", {}):
                output.get("data", {}).pop(WIDGET_VIEW, None)


def _before_save(model: dict[str, Any], **_: object) -> None:
    if model.get("type") == "notebook" and isinstance(model.get("content"), dict):
        keep_pictures(model["content"])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    from .command.trust import TrustedCells  # Kernels import this file too, and need no server.

    server.web_app.add_handlers(".*$", [(server.base_url + TrustedCells.ADDRESS, TrustedCells)])
    server.contents_manager.register_pre_save_hook(_before_save)

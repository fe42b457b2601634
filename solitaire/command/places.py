"""Where the kit's own lessons and its JupyterLab extension lie."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package. In a checkout they lie beside it.
IN_CHECKOUT = not (_PACKAGE / "notebooks").is_dir()
_ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE
LESSONS = _ROOT / "notebooks"
LAB_FILES = _ROOT / "web" / "lab"

"""Open JupyterLab on the lessons. Nothing here touches the user's own JupyterLab settings."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyterlab.labapp import LabApp

from .places import LAB_FILES
from .trust import sign_lessons

START = "00-start-here.ipynb"


def open_lab(folder: Path, options: list[str]) -> None:
    sign_lessons()
    os.chdir(folder)
    # So JupyterLab finds the kit's extension, for this run only.
    paths = [str(LAB_FILES), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        # Usual in a container, where JupyterLab would otherwise refuse to start.
        print("Running as root: code in the notebooks will have root's rights.", flush=True)
        options = ["--allow-root", *options]
    # A workspace is the window's layout. The usual one is shared with the user's other projects.
    with TemporaryDirectory(prefix="solitaire-") as workspaces:
        ours = {
            "default_url": f"--LabApp.default_url=/lab/tree/{START}",
            "root_dir|notebook.dir": f"--ServerApp.root_dir={Path.cwd()}",
            "workspaces_dir": f"--LabApp.workspaces_dir={workspaces}",
        }
        # Jupyter refuses a setting that is given twice, so the user's option replaces ours.
        given = " ".join(option.split("=")[0] for option in options if option.startswith("-"))
        kept = [option for names, option in ours.items() if not re.search(names, given)]
        # Jupyter's own defaults stand: it listens on localhost, and asks for its token.
        LabApp.launch_instance([*kept, *options])

"""The site's files on disk. A build removes only what an earlier build wrote."""

import hashlib
import shutil
from pathlib import Path

_LIST = ".site-files"


def files_in(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def add_asset(site: Path, name: str, content: bytes) -> str:
    """Store a file under a name that changes with its content, so that no cache serves it stale."""
    path = site / "assets" / Path(name).with_stem(f"{Path(name).stem}-{digest(content)}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path.relative_to(site).as_posix()


def check(out: Path) -> None:
    is_new = not out.exists() or all(path.name.startswith(".") for path in out.iterdir())
    if not is_new and not (out / _LIST).exists():
        raise FileExistsError(f"{out} has other files in it. Name a new or empty folder.")


def replace(out: Path, draft: Path) -> None:
    old = (out / _LIST).read_text(encoding="utf-8").splitlines() if (out / _LIST).exists() else []
    new = files_in(draft)
    (draft / _LIST).write_text("\n".join(new), encoding="utf-8")
    shutil.copytree(draft, out, dirs_exist_ok=True)
    for name in set(old).intersection(files_in(out)).difference(new):
        (out / name).unlink()

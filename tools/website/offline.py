"""The service worker's list of files to keep, which is the whole site."""

import json
from pathlib import Path

from .output import digest, files_in


def write_service_worker(bundle: Path, site: Path) -> None:
    def entry(name: str) -> dict[str, str | None]:
        # An asset's name is its revision, so the browser need not download it a second time.
        is_asset = name.startswith("assets/")
        return {"url": name, "revision": None if is_asset else digest((site / name).read_bytes())}

    files = json.dumps([entry(name) for name in files_in(site)])
    script = f"self.FILES={files};\n{bundle.read_text(encoding='utf-8')}"
    (site / "sw.js").write_text(script, encoding="utf-8")

"""A page for each notebook. nbconvert renders it with page.html.j2."""

import base64
import io
import json
import re
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from nbconvert import HTMLExporter
from nbformat import NotebookNode
from PIL import Image
from pygments.formatters import HtmlFormatter

from .lessons import NOTEBOOK_ONLY, Lesson, is_activity
from .output import add_asset
from .runtime import Runtime


def write_pages(
    lessons: list[Lesson], runtime: Runtime, repository: str | None, site: Path
) -> None:
    def picture(output: NotebookNode) -> dict[str, Any]:
        png = base64.b64decode(output.data["image/png"])
        width, height = Image.open(io.BytesIO(png)).size
        shown = output.metadata.get("image/png", {}).get("width", width)
        return {
            "src": add_asset(site, "picture.png", png),
            "width": shown,
            "height": round(height * shown / width),
            "alt": output.data.get("text/plain", ""),
        }

    exporter = HTMLExporter(template_file=str(Path(__file__).with_name("page.html.j2")))
    exporter.environment.globals |= {
        "picture": picture,
        "is_activity": is_activity,
        "course": [lesson for lesson in lessons if lesson.number],
        "assets": runtime.assets,
        "repository": repository,
        "welcome": _as_json(runtime.tables["welcome"]),
        "code_colors": _code_colors(),
    }
    folders = {lesson.file: lesson.folder for lesson in lessons}
    for lesson in lessons:
        top = "../" if lesson.folder else "./"
        tables = {at: runtime.tables.get(f"{lesson.file} {at}") for at in lesson.tables()}
        settings = {"top": top, "assets": runtime.assets, "folders": folders}
        page = {
            "lesson": lesson,
            "top": top,
            "settings": _as_json(settings),
            "tables": {at: _as_json(table) for at, table in tables.items() if table},
        }
        html, _ = exporter.from_notebook_node(lesson.notebook, {"page": page})
        path = site / lesson.folder / "index.html"
        path.parent.mkdir(exist_ok=True)
        path.write_text(_for_the_web(html, top, folders, repository), encoding="utf-8")


def _as_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def _code_colors() -> str:
    light, dark = (
        "\n".join(HtmlFormatter(style=style).get_token_style_defs(".code"))
        for style in ("xcode", "github-dark")
    )
    return (
        f"@media (prefers-color-scheme: light) {{{light}}}"
        f"@media (prefers-color-scheme: dark) {{{dark}}}"
    )


def _for_the_web(html: str, top: str, folders: dict[str, str], repository: str | None) -> str:
    page = BeautifulSoup(html, "html.parser")
    _trim(page)
    for link in page.select(".words a[href], .result a[href]"):
        file, mark, anchor = link["href"].partition("#")
        if file in folders:
            link["href"] = top + folders[file] + mark + anchor
        elif file.startswith("../") and repository:
            link["href"] = f"https://github.com/{repository}/blob/HEAD/{link['href'][3:]}"
        elif file and not re.match(r"\w+:", file):
            link.unwrap()  # A file of the repository, which the site does not have.
    if aside := page.select_one("article > .aside"):
        page.h1.insert_after(aside)
    for element in page.select("main :is(pre, table)"):
        element["tabindex"] = "0"  # It may scroll sideways, so the keyboard has to reach it.
    for cell in page.select("th:empty"):
        cell.name = "td"
    return str(page)


def _trim(page: BeautifulSoup) -> None:
    """Take out what is only for notebooks, and what the page says in its own way."""
    for element in page.select(f".{NOTEBOOK_ONLY}, .anchor-link"):
        element.extract()
    if heading := page.select_one(".answers h2"):
        page.select_one(".answers")["id"] = heading.extract()["id"]
    page.h1.string = re.sub(r"^\d+\W* ", "", page.h1.get_text())
    for paragraph in page.select(".words p"):
        words = paragraph.get_text().strip()
        is_next = paragraph.a and words == f"Next: {paragraph.a.get_text()}"
        if is_next or not (words or paragraph.img):
            paragraph.extract()

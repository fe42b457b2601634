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

from solitaire.lessons import task
from solitaire.lessons.tables import read_data
from solitaire.practice.contents import PATHS
from solitaire.scene.picture import DRAWING

from .lessons import NOTEBOOK_ONLY, Lesson, is_activity
from .output import add_asset
from .runtime import Runtime
from .scratch import read_examples, scratch_page


def write_pages(
    lessons: list[Lesson], runtime: Runtime, repository: str | None, site: Path
) -> None:
    def still(output: NotebookNode) -> dict[str, Any]:
        png = base64.b64decode(output.data["image/png"])
        width, height = Image.open(io.BytesIO(png)).size
        scale = output.metadata.get("image/png", {}).get("width", width) / width
        return {
            "src": add_asset(site, "picture.png", png),
            "width": round(width * scale),
            "height": round(height * scale),
        }

    exporter = HTMLExporter(template_file=str(Path(__file__).with_name("page.html.j2")))
    exporter.environment.globals |= {
        "still_of": still,
        "drawing_key": DRAWING,
        "paths": PATHS,
        "answer_to": _answer_to,
        "is_activity": is_activity,
        "course": [lesson for lesson in lessons if lesson.number],
        "assets": runtime.assets,
        "repository": repository,
        "examples": read_examples(),
    }
    folders = {lesson.file: lesson.folder for lesson in lessons}
    for lesson in (*lessons, scratch_page()):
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


def _answer_to(name: str) -> str:
    """In words, for a reader whose tables are only pictures."""
    written, moves = read_data("tasks.toml").get(name, {}), []
    if "answer" in written:
        return f"{written['answer']}. {written['why']}"
    if written.get("kind") in ("puzzle", "find_every_move"):
        made = task(name)
        table = made.position
        for move in made.solution:
            moves.append(f"{table.describe(move)}.")
            table = table.play(move) if written["kind"] == "puzzle" else table
    return " ".join([*moves, written.get("lesson", "")]).strip()


def _as_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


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
    for element in page.select("main :is(pre, table)"):
        element["tabindex"] = "0"  # It may scroll sideways, so the keyboard has to reach it.
    for cell in page.select("th:empty"):
        cell.name = "td"
    return str(page)


def _trim(page: BeautifulSoup) -> None:
    """Take out what is only for notebooks, and the lesson's number."""
    for element in page.select(f".{NOTEBOOK_ONLY}, .anchor-link"):
        element.extract()
    page.h1.string = re.sub(r"^\d+\W* ", "", page.h1.get_text())

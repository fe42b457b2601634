"""The lessons and their tasks, as tools/rebuild_notebooks.py listed them."""

import json
from pathlib import Path

from ..activities.contents import Contents, Lesson
from ..widgets.calls import hosted

CONTENTS = Path(__file__).with_name("contents.json")


@hosted
def contents() -> Contents:
    """Each lesson's progress, a way to continue, and the learner's record."""
    return Contents([Lesson(**each) for each in json.loads(CONTENTS.read_text(encoding="utf-8"))])

import json

import pytest


@pytest.fixture
def hand_in(tmp_path):
    def write(name, lines, file=None):
        text = "".join(json.dumps(each | {"name": name}) + "\n" for each in lines)
        (tmp_path / (file or f"record-{name.replace('/', '')}.jsonl")).write_text(
            text, encoding="utf-8"
        )

    return write

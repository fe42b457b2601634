"""The widget around an activity: what it opens, closes and passes on."""

import json
import sys
from types import SimpleNamespace

import comm
import ipywidgets
import pytest

import solitaire as sol
from solitaire.save_hook import WIDGET_VIEW


def from_browser(host, message):
    content = {"data": {"method": "custom", "content": message}}
    host.line.comm.handle_msg({"content": content, "buffers": []})


def open_widgets():
    return len(comm.get_comm_manager().comms)


def test_the_first_screen_comes_with_the_widget_and_later_ones_follow():
    board = sol.play("russian", 1)
    assert len(json.loads(board.line.get_state()["screen"])["table"]["spots"]) == 52
    from_browser(board, {"do": "obvious", "from": ["2", 5]})
    assert json.loads(board.line.screen)["status"]["story"] == board.status == "8♣ on 9♣."
    assert {"undo", "position", "close"} <= set(dir(board))


@pytest.mark.parametrize("make", [sol.play, sol.workshop])
def test_a_table_that_is_no_longer_shown_is_closed_and_can_be_shown_again(make):
    counts = []
    for _ in range(3):
        widget = make()
        first_id = widget._repr_mimebundle_()[0][WIDGET_VIEW]["model_id"]
        from_browser(widget, {"do": "views", "open": 0, "made": 1})
        counts.append(open_widgets())
    assert len(set(counts)) == 1
    sol.play().close()
    assert widget.comm is None
    assert ipywidgets.HBox([widget]).get_state()["children"] != [f"IPY_MODEL_{first_id}"]
    assert open_widgets() == counts[0] + 2  # The box, and its layout.


def test_a_table_that_is_about_to_be_shown_again_stays_open():
    board = sol.play()
    board._repr_mimebundle_()
    board._repr_mimebundle_()
    from_browser(board, {"do": "views", "open": 0, "made": 1})
    sol.play()
    assert board.comm is not None


def test_a_table_that_lives_in_a_box_stays_open():
    board = ipywidgets.HBox([sol.play()]).children[0]
    from_browser(board, {"do": "views", "open": 0, "made": 1})
    sol.play()
    assert board.comm is not None


def test_colab_gets_the_metadata_that_it_needs(monkeypatch):
    colab = SimpleNamespace(
        enable_custom_widget_manager=lambda: None, _widgets=SimpleNamespace(_installed_url="here")
    )
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    _, metadata = sol.play()._repr_mimebundle_()
    assert metadata[WIDGET_VIEW] == {"colab": {"custom_widget_manager": {"url": "here"}}}

"""Handling a widget from Python just as the browser does."""

import ipywidgets


def send(widget, message):
    widget._felt._handle_custom_msg(message, [])
    assert not widget.errors


def drop(widget, move):
    card, _, pile = str(move).partition(">")
    pile = pile.replace("F", "home")
    send(widget, {"do": "move", "card": card, "pile": pile} if pile else {"do": "deal"})


def control(widget, description):
    if getattr(widget, "description", None) == description:
        return widget
    children = widget.children if isinstance(widget, ipywidgets.Box) else ()
    return next(filter(None, (control(child, description) for child in children)), None)


def press(widget, description):
    control(widget, description).click()
    assert not widget.errors


def let_it_play(widget):
    for _ in range(1000):
        if not widget._felt.scene["tick"]:
            return
        send(widget, {"do": "tick", "count": widget._felt.scene["serial"]})
    raise AssertionError("It never stops.")

"""Working an activity as a page does: by its screens and messages alone."""

import json

from solitaire.core.moves import step_of
from solitaire.scene.geometry import key_of


def screen(activity):
    return json.loads(json.dumps(activity.screen()))


def send(activity, message):
    activity.handle({"serial": screen(activity)["serial"]} | message)
    assert not activity.errors


def spot(activity, code):
    """A card's pile and depth."""
    return next(s[2:4] for s in screen(activity)["scene"]["spots"] if s[0] == code)


def drop(activity, move):
    """A move such as "8C>5", "AH>F" or "deal"; or "8C>9C", aimed at that card."""
    card, _, to = str(move).partition(">")
    if not to:
        return send(activity, {"do": "deal"})
    aim = ["hearts", None] if to == "F" else [to, None] if to.isdigit() else spot(activity, to)
    send(activity, {"do": "move", "from": spot(activity, card), "to": aim})


def drag(activity, table, move):
    """A legal move of the table, by the piles that it names."""
    source, cards, target = step_of(table, move)
    if not cards:
        return send(activity, {"do": "deal"})
    down, up = table.pile(source)
    start, end = [key_of(source), len(down + up) - cards], key_of(target)
    assert start in [each[2:4] for each in screen(activity)["scene"]["spots"]]
    assert end in screen(activity)["targets"]["{} {}".format(*start)]
    send(activity, {"do": "move", "from": start, "to": [end, None]})


def controls(activity):
    row = screen(activity)["controls"]
    return {each["label"]: each for top in row for each in (top, *top.get("items", ()))}


def press(activity, label, value=None):
    control = controls(activity)[label]
    assert not control.get("disabled")
    if control["kind"] == "choice":
        value = control["options"].index(value)
    send(activity, {"do": control["name"], "value": value})


def chosen(activity, label):
    control = controls(activity)[label]
    return control["options"][control["value"]] if "options" in control else control["value"]


def let_it_play(activity):
    for _ in range(1000):
        if not screen(activity)["tick"]:
            return
        send(activity, {"do": "tick"})
    raise AssertionError("It never stops.")


def arrows(activity):
    """The moves that are pointed out, each with its style."""
    return dict(activity.stills()[0].marks.arrows)


def follow_advice(board):
    """Ask for Fair advice, and play its first choice."""
    press(board, "Fair advice")
    for move, style in arrows(board).items():
        if style == "plain":
            drop(board, move)

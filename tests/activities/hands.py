"""Working an activity as a page does: by its screens and messages alone."""

import base64
import json

import solitaire as sol
from solitaire.core.moves import step_of
from solitaire.scene.geometry import key_of


def screen(activity):
    return json.loads(json.dumps(activity.screen()))


def send(activity, message):
    """Gives the screen that answers the message. Only that one has its events and its reply."""
    answers = []
    loop, message = activity.activity.loop, {"serial": screen(activity)["serial"]} | message
    host, loop.on_screen = loop.on_screen, answers.append
    try:
        activity.handle(message)
    finally:
        loop.on_screen = host
    assert not activity.errors
    return json.loads(json.dumps(answers[-1])) if answers else None


def look(activity):
    """The table comes into sight again."""
    return send(activity, {"do": "look"})


def tone(activity):
    return screen(activity)["status"]["tone"]


def spot(activity, code):
    """A card's pile and depth."""
    return next(s[2:4] for s in screen(activity)["table"]["spots"] if s[0] == code)


def drop(activity, move):
    """A move such as "8C>5", "AH>F" or "deal"; or "8C>9C", aimed at that card."""
    card, _, to = str(move).partition(">")
    if not to:
        return send(activity, {"do": "deal"})
    aim = ["hearts", None] if to == "F" else [to, None] if to.isdigit() else spot(activity, to)
    return send(activity, {"do": "move", "from": spot(activity, card), "to": aim})


def drag(activity, table, move):
    """A legal move of the table, by the piles that it names."""
    source, cards, target = step_of(table, move)
    if not cards:
        return send(activity, {"do": "deal"})
    down, up = table.pile(source)
    start, end = [key_of(source), len(down + up) - cards], key_of(target)
    shown = screen(activity)["table"]
    assert start in [each[2:4] for each in shown["spots"]]
    assert end in shown["targets"]["{} {}".format(*start)]
    return send(activity, {"do": "move", "from": start, "to": [end, None]})


def controls(activity):
    """Each control by its label, with its details."""
    shown = screen(activity)
    row = shown["controls"] + (shown["dialog"]["controls"] if shown["dialog"] else [])
    return {each["label"]: each | each["details"] for top in row for each in (top, *top["items"])}


def press(activity, label, value=None):
    """Gives the reply."""
    control = controls(activity)[label]
    assert not control.get("disabled")
    if control["kind"] == "choice":
        value = control["options"].index(value)
    if control["kind"] == "upload":
        value = base64.b64encode(value.encode() if isinstance(value, str) else value).decode()
    return send(activity, {"do": control["name"], "value": value})["reply"]


def chosen(activity, label):
    control = controls(activity)[label]
    return control["options"][control["value"]] if "options" in control else control["value"]


def let_it_play(activity):
    for _ in range(5000):
        if not screen(activity)["tick_ms"]:
            return
        send(activity, {"do": "tick"})
    raise AssertionError("It never stops.")


def frames(activity):
    """What a notebook stores."""
    return activity.picture().frames


def arrows(activity):
    """The moves that are pointed out, each with its style."""
    return dict(activity.activity.loop.cards.marks.arrows)


def follow_advice(board):
    """Ask for Fair advice, and play its first choice."""
    press(board, "Fair advice")
    for move, style in arrows(board).items():
        if style == "plain":
            drop(board, move)


def win(board):
    """Win by hand, with no help from the board."""
    board.autoplay = False
    for move in sol.solve(board.position).moves:
        drop(board, move)


def your_games(board):
    """Open Your games, and give its rows."""
    press(board, "Your games")
    return [row for row in screen(board)["dialog"]["controls"] if row["kind"] == "button"]


def picked_set():
    """The file of the set that is being made."""
    press(page := sol.teach(), "Hand out")
    return press(page, "Download the set")["file"]


def hand_in_everything(name):
    press(progress := sol.progress(), "Add all my games and practice", True)
    return press(progress, "Your name", name)["file"]


def download():
    """The learner's whole record."""
    return press(sol.progress(), "Download").get("file", {}).get("text", "")


def open_record(content):
    progress = sol.progress()
    press(progress, "Open a record…", content)
    return progress


def erase():
    progress = sol.progress()
    press(progress, "Erase…")
    press(progress, "Erase it")


def attempts(*keys):
    """The record's attempts, or just some fields of each."""
    lines = [line for line in map(json.loads, download().splitlines()) if "id" in line]
    return [tuple(line.get(key, "") for key in keys) for line in lines] if keys else lines


_ids = iter(range(10**9))


def line(kind, what, result, **more):
    """One attempt, as a record has it."""
    usual = {"when": "2027-01-11T10:00:00+01:00", "deal": "", "helped": False}
    fields = {"format": 2, "id": f"{next(_ids):016x}", "kind": kind, "what": what, "result": result}
    return json.dumps(fields | usual | more) + "\n"


def sheets(progress):
    """Each of Progress's tables by its caption, with its rows by their first cell."""
    let_it_play(progress)
    shown = screen(progress)["sheets"]
    return {sheet["caption"]: {row[0]: row[1:] for row in sheet["rows"]} for sheet in shown}


def tiles(progress):
    return {label: value for value, label in screen(progress)["tiles"]}

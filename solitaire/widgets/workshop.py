"""The workshop's form, in plain ipywidgets, beside its board."""

from html import escape
from typing import Any

import ipywidgets

from ..activities.workshop import Workshop
from ..game.rules import Rules
from ..plots.picture import Picture
from ..wording.grid import Grid
from .host import Host
from .pictured import Pictured


class WorkshopForm(Pictured, ipywidgets.VBox):
    def __init__(self, activity: Workshop) -> None:
        super().__init__()
        self.activity, self.board = activity, Host(activity.board)
        self.board.whole = self
        controls = activity.screen()["controls"]
        self._fields = {control["name"]: self._field(control) for control in controls}
        self._verdict, self._sheet = ipywidgets.HTML(), ipywidgets.HTML()
        helps = tuple((each["label"], each["help"]) for each in controls if "help" in each)
        legend = ipywidgets.HTML(
            f"<details><summary>What the switches mean</summary>{Grid(('',), helps).to_html()}"
            "</details>"
        )
        switches = ipywidgets.Box(list(self._fields.values())).add_class("sol-switches")
        self.children = ipywidgets.VBox([switches, self._verdict, legend, self._sheet]), self.board
        self.add_class("sol-workshop")
        activity.on_screen = self._draw
        self._draw()

    @property
    def rules(self) -> Rules:
        return self.activity.rules

    def picture(self) -> Picture:
        return self.board.picture()

    def __repr__(self) -> str:
        return repr(self.activity)

    def _field(self, control: dict[str, Any]) -> ipywidgets.Widget:
        def send(change: Any) -> None:
            if not self._drawing:
                self.activity.handle({"do": control["name"], "value": change.new})

        if control["kind"] == "choice":
            field, trait = ipywidgets.Dropdown(description=control["label"]), "index"
        else:
            field = ipywidgets.Text(description=control["label"], continuous_update=False)
            trait = "value"
        field.observe(send, trait)
        return field

    def _draw(self) -> None:
        screen, self._drawing = self.activity.screen(), True
        for control in screen["controls"]:
            field = self._fields[control["name"]]
            field.disabled = control.get("disabled", False)
            if control["kind"] == "choice":
                field.options, field.index = tuple(control["options"]), control["value"]
            else:
                field.value = control["value"]
        self._drawing = False
        if screen["tone"] == "bad":
            words = f'<div class="sol-mistake">{escape(screen["status"])}</div>'
        else:
            python = f"<code>{escape(screen['python'])}</code>"
            words = f"<b>{escape(screen['status'])}</b><br>In Python: {python}"
        self._verdict.value = f'<div class="mathjax_ignore">{words}</div>'
        self._sheet.value = Grid(**screen["sheet"]).to_html()

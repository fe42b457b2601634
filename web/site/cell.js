// One cell: its editor, its buttons and its output. runner.js runs it.

import { make, write } from "../table/dom.js";
import { newEditor } from "./editor.js";
import { showOutput } from "./output.js";

export class Cell {
  // `onChange` is told of each edit.
  constructor(element, source, runner, onChange) {
    this.element = element;
    this.name = element.dataset.name;
    this.output = element.querySelector(".sol-output") ?? make("div", "sol-output", element);
    this.shown = source; // The text whose result is on show.
    this.editor = newEditor(source, {
      onRun: () => runner.run(this),
      onChange: () => {
        this.markLine();
        this.say();
        onChange();
      },
    });
    const input = make("div", source.length > 70 || !source ? "sol-input is-long" : "sol-input");
    this.bar = make("div", "sol-cell-bar");
    input.append(this.editor.dom, this.bar);
    element.querySelector(".code")?.remove();
    element.prepend(input);
    this.button = this.addButton("Run", () =>
      element.dataset.state === "running" ? runner.stop() : runner.run(this),
    );
    this.button.className = "run";
    this.note = make("p", "sol-cell-note", input, { role: "status" });
    for (const event of ["focusin", "pointerdown"]) {
      input.addEventListener(event, () => runner.warmUp());
    }
    this.setState("idle");
  }

  get source() {
    return this.editor.state.doc.toString();
  }

  // As an edit, so that Undo brings the old text back.
  set source(insert) {
    const to = this.editor.state.doc.length;
    if (insert !== this.source) this.editor.dispatch({ changes: { from: 0, to, insert } });
  }

  addButton(label, onclick) {
    return Object.assign(write(make("button", "", this.bar, { type: "button" }), label), {
      onclick,
    });
  }

  setState(state, words = "") {
    this.element.dataset.state = state;
    write(this.button, state === "running" ? "Stop" : "Run");
    this.say(words);
  }

  say(words = "") {
    const isStale = this.element.dataset.state !== "running" && this.source !== this.shown;
    const stale = isStale && this.output.firstChild ? "Changed. Run it to see its result." : "";
    write(this.note, words || stale);
  }

  // The old output stays until there is a new one, so that the page does not jump.
  begin(source) {
    this.shown = source;
    this.isOld = true;
    this.markLine();
    this.setState("running");
  }

  clear() {
    if (!this.isOld) return;
    this.isOld = false;
    for (const table of this.output.querySelectorAll("live-table")) table.close();
    this.output.replaceChildren();
  }

  show(output) {
    this.clear();
    showOutput(this.output, output);
    if (output.line) this.markLine(output.line);
  }

  addTable(parts) {
    this.clear();
    const table = make("live-table", "", this.output);
    table.lay(Math.min(parts, 2));
    return table;
  }

  // On a small screen the result may be out of sight. A reader who has gone on is left alone.
  reveal() {
    const isShort = this.output.offsetHeight < innerHeight / 2;
    if (isShort && this.element.contains(document.activeElement)) {
      this.output.scrollIntoView({ block: "nearest" });
    }
  }

  markLine(number) {
    const numbers = this.editor.dom.querySelectorAll(".cm-lineNumbers .cm-gutterElement");
    for (const each of numbers) each.classList.toggle("is-wrong", each.textContent === `${number}`);
  }
}

// One maker for each kind of control. It fills `box`, and returns a function that updates it.

/** @import { Control, Details } from "../protocol" */
import { make, write } from "./dom.js";
import { files } from "./dropping.js";
import { featuredGames, picker } from "./games.js";
import { search } from "./search.js";

const ICONS = {
  undo: "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3",
  redo: "m16 5 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  new: "M6 3h12v18H6zM12 9v6M9 12h6",
  help: "M9 18h6M10 21.5h4M12 2.5a6 6 0 0 0-3 11.5v1h6v-1a6 6 0 0 0-3-11.5",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  more: "M4 6h16M4 12h16M4 18h16",
};

function labeled(box, tag, attributes) {
  const label = make("label", "", box);
  const words = make("span", "", label);
  const field = make(tag, "", label, attributes);
  return [field, (control) => (write(words, control.label).title = control.help ?? "")];
}

function button(box, { icon = "" }, send) {
  const element = make("button", "sol-button", box, { type: "button" });
  if (icon) {
    const svg = make("svg", "", element, { viewBox: "0 0 24 24", "aria-hidden": true });
    make("path", "", svg, { d: ICONS[icon] });
  }
  const words = make("span", "", element);
  const small = make("small", "", element);
  element.onclick = () => element.ariaDisabled !== "true" && send();
  return ({ label, about = "", disabled = false, look = "", pressed = null }) => {
    write(words, label);
    write(small, about);
    element.ariaDisabled = Boolean(disabled); // Unlike `disabled`, this keeps the keyboard's focus.
    element.ariaPressed = pressed;
    element.dataset.look = look;
  };
}

function check(box, _, send) {
  const [field, name] = labeled(box, "input", { type: "checkbox" });
  field.onchange = () => send(field.checked);
  return (control) => {
    name(control);
    field.checked = control.value;
  };
}

function choice(box, { keywords, featured }, send) {
  if (featured?.length) {
    const updates = [featuredGames(box, send), search(box, send)];
    return (control) => updates.map((update) => update(control));
  }
  const [field, name] = labeled(box, "select");
  field.onchange = () => send(field.selectedIndex);
  const updateSearch = keywords && search(box, send);
  return (control) => {
    name(control);
    field.ariaLabel = control.label;
    field.replaceChildren();
    control.options.forEach((words, at) => {
      const label = control.groups?.[at];
      if (label !== control.groups?.[at - 1]) make("optgroup", "", field, { label });
      (label ? field.lastChild : field).append(new Option(words));
    });
    field.selectedIndex = control.value;
    field.disabled = Boolean(control.disabled);
    if (updateSearch) updateSearch(control);
  };
}

function slider(box, _, send) {
  const [field, name] = labeled(box, "input", { type: "range" });
  const count = make("span", "sol-count", box, { "aria-hidden": true });
  let isHeld = false;
  field.onpointerdown = () => (isHeld = true);
  field.onpointerup = field.onpointercancel = () => (isHeld = false);
  field.oninput = () => send(field.valueAsNumber);
  return (control) => {
    name(control);
    write(count, String(control.value));
    Object.assign(field, { min: control.min, max: control.max });
    if (!isHeld) field.value = control.value; // A late answer must not tug at the handle.
  };
}

function text(box, { lines, submit, live }, send) {
  const attributes = { spellcheck: false, autocomplete: "off", autocapitalize: "off" };
  const [field, name] = labeled(box, lines ? "textarea" : "input", attributes);
  if (lines) field.rows = lines;
  const go = () => send(field.value);
  const update = submit && button(box, {}, go);
  if (!submit) field[live ? "oninput" : "onchange"] = go;
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // JupyterLab cancels every line break typed inside a cell, so insert ours by hand.
    event.preventDefault();
    if (lines) field.setRangeText("\n", field.selectionStart, field.selectionEnd, "end");
    else go();
  };
  let last = {};
  return (control) => {
    name(control);
    // What was typed stays, even if it was refused, until Python has something else to put there.
    const isNew = control.value !== last.value || control.disabled !== last.disabled;
    if (isNew && !(live && field.matches(":focus"))) field.value = control.value;
    last = control;
    field.placeholder = control.placeholder ?? "";
    field.disabled = Boolean(control.disabled);
    if (update) update({ label: submit, disabled: control.disabled });
  };
}

function upload(box, { limit }, send) {
  const field = make("input", "", box, { type: "file", hidden: "" });
  field.onchange = () => {
    const reader = new FileReader();
    reader.onload = () => send(String(reader.result).split(",")[1] ?? "");
    // One byte past the limit is enough to be refused; a huge message would cut the connection.
    if (field.files[0]) reader.readAsDataURL(field.files[0].slice(0, limit + 1));
    field.value = "";
  };
  return button(box, {}, () => field.click());
}

function link(box, _, __, linkTo) {
  return ({ label, href }) => {
    box.replaceChildren();
    linkTo(write(make("a", "sol-button", box, { "data-look": "primary", href }), label), href);
  };
}

function heading(box) {
  return ({ label }) => write(box, label);
}

/** @type {Record<Exclude<Control["kind"], "menu" | "entry">, (box, details: Details, send, linkTo?) => (control) => void>} */
export const FIELDS = { button, check, choice, slider, text, upload, link, heading, picker, files };

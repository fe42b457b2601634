// The row of controls over a table, and the menus that drop from it.

import { make, whenChanged, write } from "./dom.js";
import { FIELDS } from "./fields.js";

export class Toolbar {
  // `row` takes the controls, `offers` those that look like an offer, and `menus` the open menu.
  constructor({ row, offers, menus }, send, linkTo) {
    Object.assign(this, { row, offers, menus, send, linkTo, entries: new Map(), open: null });
    this.problem = make("div", "sol-problem");
    this.update = whenChanged((controls) => this.draw(controls));
    for (const part of [row, menus]) {
      part.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    }
  }

  show({ controls, problem, status, focus, file }) {
    this.update(controls);
    this.problem.remove();
    const entry = this.entries.get(problem);
    if (entry && this.open?.panel.contains(entry.box)) {
      entry.box.after(write(this.problem, status));
    } else if (this.closesOnAnswer && !file) {
      this.close();
    }
    // Only the view that the player is using may take the focus, or start a download.
    if (this.awaitsFile && file) this.deliver(file);
    this.closesOnAnswer = this.awaitsFile = false;
    if (focus && this.row.closest(".sol-felt").contains(document.activeElement)) {
      this.entries.get(focus)?.box.querySelector("input")?.focus();
    }
  }

  draw(controls) {
    const old = this.entries;
    this.entries = new Map();
    const isOffer = (control) => control.look === "offer";
    const inRow = controls.filter((control) => !isOffer(control));
    this.fill(this.row, inRow, old);
    this.fill(this.offers, controls.filter(isOffer), old);
    for (const [name, { box, panel }] of old) {
      if (this.entries.get(name)?.box === box) continue;
      box.remove();
      panel?.remove();
    }
  }

  // Elements that stay are left where they are, so they keep the focus and what was typed.
  fill(parent, controls, old) {
    let previous = null;
    for (const control of controls) {
      const kept = old.get(control.name);
      const entry = kept?.kind === control.kind ? kept : this.newEntry(control);
      this.entries.set(control.name, entry);
      if (entry !== kept) previous ? previous.after(entry.box) : parent.prepend(entry.box);
      previous = entry.box;
      entry.update(control);
      if (entry.panel) this.fill(entry.panel, control.items, old);
    }
  }

  newEntry(control) {
    const { kind, name, label } = control;
    const entry = { kind, box: make("div", `sol-control sol-is-${kind}`) };
    if (kind === "menu") {
      const named = { role: "group", "aria-label": label, hidden: "" };
      entry.panel = make("div", "sol-menu", this.menus, named);
      entry.update = whenChanged(FIELDS.button(entry.box, control, () => this.toggle(entry)));
      entry.box.firstChild.ariaExpanded = false;
    } else {
      const send = (value) => {
        this.closesOnAnswer = kind !== "choice" && !control.live;
        this.awaitsFile = true;
        this.lastUsed = entry.box;
        this.send({ do: name, value });
      };
      entry.update = whenChanged(FIELDS[kind](entry.box, control, send, this.linkTo));
    }
    return entry;
  }

  press(name) {
    this.entries.get(name)?.box.querySelector("button")?.click();
  }

  toggle(entry) {
    const wasOpen = this.open === entry;
    this.close();
    if (wasOpen) return;
    this.open = entry;
    entry.panel.hidden = false;
    entry.panel.style.setProperty("--left", `${entry.box.offsetLeft}px`);
    entry.box.firstChild.ariaExpanded = true;
    entry.panel.tabIndex = -1;
    entry.panel.dataset.lmSuppressShortcuts = true;
    entry.panel.focus({ preventScroll: true });
  }

  close() {
    if (!this.open) return;
    const { panel, box } = this.open;
    if (panel.contains(document.activeElement)) box.firstChild.focus({ preventScroll: true });
    panel.hidden = true;
    box.firstChild.ariaExpanded = false;
    this.problem.remove();
    this.open = null;
  }

  closeUnlessOn(target) {
    if (![this.open?.panel, this.open?.box].some((part) => part?.contains(target))) this.close();
  }

  deliver({ how, name, text }) {
    if (how === "copy") {
      // If the browser refuses the clipboard, the text is still there to copy by hand.
      const field = make("textarea", "", null, { readonly: "", "aria-label": "Text to copy" });
      field.value = text;
      const outcome = write(make("div"), "Copy this:");
      this.lastUsed.after(this.problem);
      this.problem.replaceChildren(outcome, field);
      field.select();
      navigator.clipboard?.writeText(text).then(
        () => write(outcome, "Copied:"),
        () => {},
      );
    } else {
      const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
      make("a", "", null, { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      this.close();
    }
  }
}

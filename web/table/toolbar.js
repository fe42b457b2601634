// The row of controls, the menus that open from it, and the dialog that lies over the table.
/** @import { Control, File, Screen } from "../protocol" */
import { isTouch, make, whenChanged, write } from "./dom.js";
import { drawEntry } from "./entries.js";
import { FIELDS } from "./fields.js";
import { showPaper, showQrCode } from "./handouts.js";
import { drawSheets } from "./lists.js";
import { shown } from "./status.js";

const FILE_TYPES = { toml: "application/toml", jsonl: "application/jsonl", csv: "text/csv" };

export class Toolbar {
  // `row` takes the controls, `offers` those that look like an offer, and `menus` the open menu.
  // `send` gives the id of the message. `say` puts words on the status line.
  constructor({ row, offers, pickers, entries, menus, dialog }, { send, say, linkTo }) {
    this.parts = { row, offers, pickers, entries, menus, dialog };
    this.send = send;
    this.say = say;
    this.linkTo = linkTo;
    this.entries = new Map();
    this.asked = new Map(); // For each message that has no reply yet, the control that sent it.
    this.open = null;
    this.problem = make("div", "sol-problem");
    const top = make("div", "sol-dialog-top", dialog);
    this.title = make("b", "", top);
    const close = make("button", "sol-button", top, { type: "button", "aria-label": "Close" });
    write(close, "✕").onclick = () => send({ do: "close" });
    const body = make("div", "sol-dialog-body", dialog);
    this.sheets = make("div", "sol-sheet", body, { tabindex: 0 });
    this.list = make("div", "sol-dialog-list", body);
    this.update = whenChanged((screen) => this.draw(screen));
    for (const part of [row, menus]) {
      part.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    }
    dialog.addEventListener("keydown", ({ key }) => key === "Escape" && close.click());
  }

  /** @param {Screen} screen */
  show({ controls, dialog, reply, status, focus }) {
    const felt = this.parts.row.closest(".sol-felt");
    const hadFocus = felt.contains(document.activeElement);
    const wasHidden = this.parts.dialog.hidden;
    this.update({ controls, dialog });

    // Other screens come between a message and its reply, and other views get the reply too.
    const entry = this.asked.get(reply.to);
    this.asked.delete(reply.to);
    if (entry) this.problem.remove();
    if (this.asked.has(reply.working_on)) this.close(); // Stop has to be in sight.
    if (entry && reply.file) this.deliver(reply.file, entry.box);
    else if (reply.is_refused && entry?.box.closest(".sol-menu, .sol-dialog, .sol-entries")) {
      entry.box.after(write(this.problem, shown(status)));
    } else if (entry?.closesMenu) this.close();

    if (!hadFocus) return;
    if (dialog && wasHidden) this.parts.dialog.focus({ preventScroll: true });
    else if (!dialog && !wasHidden)
      felt.querySelector(".sol-table, button").focus({ preventScroll: true });
    else if (focus && !isTouch()) this.entries.get(focus)?.box.querySelector("input")?.focus();
  }

  /** @param {Pick<Screen, "controls" | "dialog">} screen */
  draw({ controls, dialog }) {
    const old = this.entries;
    this.entries = new Map();
    const isOffer = ({ details }) => details.look === "offer";
    const isPicker = ({ kind }) => kind === "picker";
    const isEntry = ({ kind }) => kind === "entry";
    const inRow = controls.filter((each) => ![isOffer, isPicker, isEntry].some((is) => is(each)));
    this.fill(this.parts.entries, controls.filter(isEntry), old);
    this.fill(this.parts.pickers, controls.filter(isPicker), old);
    this.fill(this.parts.row, inRow, old);
    this.fill(this.parts.offers, controls.filter(isOffer), old);
    this.fill(this.list, dialog?.controls ?? [], old);
    drawSheets(this.sheets, dialog?.sheets);
    this.parts.dialog.hidden = !dialog;
    this.parts.dialog.classList.toggle("sol-summary", Boolean(dialog?.is_summary));
    this.parts.dialog.ariaLabel = write(this.title, dialog?.title ?? "").textContent;
    for (const [name, { box, panel }] of old) {
      if (this.entries.get(name)?.box === box) continue;
      box.remove();
      panel?.remove();
    }
  }

  /**
   * Elements that stay are left where they are, so they keep the focus and what was typed.
   * @param {Control[]} controls
   */
  fill(parent, controls, old) {
    let previous = null;
    for (const control of controls) {
      const kept = old.get(control.name);
      const stays = kept?.kind === control.kind && kept.box.parentElement === parent;
      const entry = stays ? kept : this.newEntry(control);
      this.entries.set(control.name, entry);
      if (!stays) previous ? previous.after(entry.box) : parent.prepend(entry.box);
      previous = entry.box;
      entry.update({ label: control.label, ...control.details });
      if (entry.panel) this.fill(entry.panel, control.items, old);
    }
  }

  /** @param {Control} control */
  newEntry({ kind, name, label, details }) {
    const box = make("div", `sol-control sol-is-${kind}`);
    const entry = {
      kind,
      box,
      closesMenu:
        !details.live && kind !== "check" && (kind !== "choice" || details.featured?.length),
    };
    if (kind === "menu") {
      const named = { role: "group", "aria-label": label, hidden: "", tabindex: -1 };
      const panel = make("div", "sol-menu", this.parts.menus, named);
      const update = FIELDS.button(box, details, () => this.toggle(panel, box));
      box.firstChild.ariaExpanded = false;
      return { ...entry, panel, update: whenChanged(update) };
    }
    if (kind === "entry") {
      const [panel, update] = drawEntry(box);
      return { ...entry, panel, update: whenChanged(update) };
    }
    const send = (value) => this.asked.set(this.send({ do: name, value }), entry);
    return { ...entry, update: whenChanged(FIELDS[kind](box, details, send, this.linkTo)) };
  }

  press(name) {
    this.entries.get(name)?.box.querySelector("button")?.click();
  }

  toggle(panel, box) {
    const wasOpen = this.open?.panel === panel;
    this.close();
    if (wasOpen) return;
    this.open = { panel, box };
    panel.hidden = false;
    panel.style.setProperty("--left", `${box.offsetLeft}px`);
    box.firstChild.ariaExpanded = true;
    panel.focus({ preventScroll: true });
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

  /** @param {File} file */
  deliver({ name, text, done, shows_as }, box) {
    if (shows_as === "qr") return showQrCode(text, done);
    if (shows_as === "paper") {
      this.say(done);
      return showPaper(JSON.parse(text));
    }
    if (name) {
      // iOS adds ".txt" to the name of anything that is called plain text.
      const type = FILE_TYPES[name.split(".").at(-1)];
      const href = URL.createObjectURL(new Blob([text], { type }));
      make("a", "", null, { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      this.close();
      this.say(done);
      return;
    }
    // If the browser refuses the clipboard, the text is still there to copy by hand.
    const field = make("textarea", "", null, { readonly: "", "aria-label": "Text to copy" });
    field.value = text;
    const outcome = write(make("div"), "Copy this:");
    box.after(this.problem);
    this.problem.replaceChildren(outcome, field);
    field.select();
    navigator.clipboard?.writeText(text).then(
      () => write(outcome, `Copied. ${done}`),
      () => {},
    );
  }
}

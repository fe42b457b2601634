// <live-table>: a table in a page. The build gave it its first screen, so it can be drawn before
// Python has started. It stays dim until Python can answer.

import { make, write } from "../table/dom.js";
import { Felt } from "../table/felt.js";
import { linkTo } from "./site.js";

const PHONE_PX = 540;
const SLOW = "Python is still at work. This table will answer in a moment.";

export class LiveTable extends HTMLElement {
  // The page sets these once Python has started.
  onMessage = (_part, _message) => {};
  onStop = () => {};

  connectedCallback() {
    if (!this.dataset.table) return; // A cell has just made it, and its first screen is coming.
    this.classList.add("asleep");
    this.sign = write(make("p", "waking", this), "Getting the cards ready…");
    // In a page that scrolls, a table must take its room at once. Elsewhere it can wait its turn.
    if (!this.closest(".in-steps .step, .app")) this.draw();
  }

  draw() {
    if (this.felts) return;
    const { source, wide, narrow } = JSON.parse(this.dataset.table);
    const isNarrow = this.clientWidth < PHONE_PX;
    this.source = source;
    this.lay(wide.length);
    for (const [part, screen] of (isNarrow ? narrow : wide).entries()) {
      this.felts[part].preview(screen);
    }
  }

  // A workshop has two parts: the switches, and the board.
  lay(parts) {
    this.classList.toggle("pair", parts > 1);
    this.felts = Array.from({ length: parts }, (_, part) => {
      const post = (message) => this.onMessage(part, message);
      return new Felt(this, { post, slow: SLOW, linkTo, stop: () => this.onStop() });
    });
  }

  close() {
    for (const felt of this.felts ?? []) felt.remove();
  }

  // How far it is from the part of the page that is in sight.
  get distance() {
    const steps = this.closest("[data-away]")?.getAttribute("data-away");
    if (steps) return Number(steps);
    const { top, bottom } = this.getBoundingClientRect();
    return Math.max(0, top - innerHeight, -bottom);
  }

  show(part, screen) {
    if (!this.isConnected) return;
    this.sign?.remove();
    this.classList.remove("asleep", "unknown");
    this.felts[part].show(screen);
    this.toggleAttribute("data-over", Boolean(screen.is_over || screen.done));
    dispatchEvent(new Event("table-shown"));
  }

  fail(words) {
    this.draw();
    this.sign.remove();
    this.classList.remove("asleep");
    for (const felt of this.felts) felt.stall(words);
  }
}

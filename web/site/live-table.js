// <live-table>: a table in a page. The build gave it its first screen, so it is drawn at once and
// at its true size. It stays dim until Python can answer.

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
    const { source, wide, narrow } = JSON.parse(this.dataset.table);
    this.source = source;
    this.classList.toggle("pair", wide.length > 1);
    this.felts = wide.map((_, part) => {
      const post = (message) => this.onMessage(part, message);
      return new Felt(this, { post, slow: SLOW, linkTo, stop: () => this.onStop() });
    });
    for (const [part, screen] of wide.entries()) this.felts[part].preview(screen);
    if (this.clientWidth < PHONE_PX) this.felts.at(-1).preview(narrow.at(-1));
    this.classList.add("asleep");
    this.sign = write(make("p", "waking", this), "Getting the cards ready…");
  }

  // How far it is from the part of the page that is in sight.
  get distance() {
    const steps = this.closest("[data-away]")?.getAttribute("data-away");
    if (steps) return Number(steps);
    const { top, bottom } = this.getBoundingClientRect();
    return Math.max(0, top - innerHeight, -bottom);
  }

  show(part, screen) {
    this.sign.remove();
    this.classList.remove("asleep", "unknown");
    this.felts[part].show(screen);
    this.toggleAttribute("data-over", Boolean(screen.is_over || screen.done));
    dispatchEvent(new Event("table-shown"));
  }

  fail(words) {
    this.sign.remove();
    this.classList.remove("asleep");
    for (const felt of this.felts) felt.stall(words);
  }
}

// A lesson, one step at a time. The steps lie on top of each other, and the address says which shows.

import { all, write } from "../table/dom.js";
import { keep, recall } from "./kept.js";
import { addressOf } from "./site.js";

export const isInSteps = !new URLSearchParams(location.search).has("page");
const isAssigned = new URLSearchParams(location.search).has("assigned"); // A set sent us here.

export class Steps {
  // `onPlace(lesson, step)` is told of each step that is shown.
  constructor(onPlace) {
    this.onPlace = onPlace;
    this.lesson = document.body.dataset.lesson;
    this.steps = all(".step");
    this.dots = all(".dots a");
    this.solved = [];
    const [back, asPage, next] = all(".stepping a");
    this.back = back;
    this.asPage = asPage;
    this.next = next;
    this.nextLesson = all('.turn [rel="next"]')[0];
  }

  // `place` is where the record says that the lesson was left. This browser's own note is newer.
  start(place) {
    const left = this.find(recall(`place ${this.lesson}`) || place);
    this.show(this.named() ?? left ?? this.steps[0]);
    addEventListener("hashchange", () => {
      this.show(this.named() ?? this.current);
      this.current.focus({ preventScroll: true });
    });
    addEventListener("table-shown", () => this.light());
  }

  // The id may be that of anything in a step, such as its heading.
  find(id) {
    return (id && document.getElementById(id)?.closest(".step")) || undefined;
  }

  named() {
    return this.find(location.hash.slice(1));
  }

  show(step) {
    const at = this.steps.indexOf(step);
    this.current = step;
    history.replaceState(history.state, "", `#${step.id}`);
    keep(`place ${this.lesson}`, step.id);
    this.steps.forEach((each, count) => {
      each.dataset.away = Math.abs(count - at);
      this.dots[count].ariaCurrent = count === at ? "step" : null;
    });
    const [before, after] = [this.steps[at - 1], this.steps[at + 1]];
    this.back.hidden = !before;
    this.back.href = `#${(before ?? step).id}`;
    this.asPage.href = `?page#${step.id}`;
    const [href, words] = isAssigned
      ? [addressOf("practice/?assignment"), "To your set"]
      : after
        ? [`#${after.id}`, "Next"]
        : [this.nextLesson.href, this.nextLesson.textContent];
    write(this.next, words).href = href;
    this.next.classList.toggle("leaves", isAssigned || !after);
    for (const table of step.querySelectorAll("live-table")) {
      table.draw();
      // The record may have changed since the table was set up, in an earlier step.
      for (const felt of table.felts) felt.look();
    }
    this.light();
    this.onPlace(this.lesson, step.id);
  }

  showSolved(solved) {
    this.solved = solved;
    this.light();
  }

  // A dot fills once its task is solved, or else once it is passed. Next lights up with it.
  light() {
    const at = this.steps.indexOf(this.current);
    const isOver = (step) => !step.querySelector("live-table:not([data-over])");
    this.steps.forEach((step, count) => {
      const { task } = step.dataset;
      const isDone = task ? this.solved.includes(task) : count < at;
      this.dots[count].classList.toggle("is-done", isDone);
      if (count === at) this.next.classList.toggle("is-ready", isDone || isOver(step));
    });
  }
}

// The list of lessons at the top of every page, with the learner's progress.

import { all, write } from "../table/dom.js";
import { keep, recall } from "./kept.js";

let shown;

export function showProgress(json) {
  if (json === shown) return;
  shown = json;
  keep("progress", json); // So that the next page can show it before Python has started.
  const lessons = JSON.parse(json);
  for (const link of all("[data-lesson]")) {
    const [done, total] = lessons[link.dataset.lesson] ?? [];
    link.style.setProperty("--done", total ? done / total : 0);
    link.classList.toggle("finished", total > 0 && done === total);
    write(link.querySelector(".done"), total ? `${done} of ${total}` : "");
  }
}

export function listenToLessons() {
  if (recall("progress")) showProgress(recall("progress"));
  for (const list of all("header details")) {
    for (const leaving of ["pointerdown", "focusin"]) {
      addEventListener(leaving, ({ target }) => (list.open &&= list.contains(target)));
    }
    list.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      list.open = false;
      list.firstElementChild.focus();
    });
  }
}

// The map of the course at the top of every page, and the progress that a lesson's steps show.

import { all, write } from "../table/dom.js";
import { keep, recall, workAs } from "./kept.js";
import { isInSteps, Steps } from "./steps.js";

let shown, steps;

export function showProgress(json) {
  if (json === shown) return;
  shown = json;
  const lessons = JSON.parse(json);
  if (lessons.learner) workAs(lessons.learner.key);
  keep("course", json); // So that the next page can show it before Python has started.
  for (const each of all(".working")) write(each, lessons.learner?.name ?? "");
  for (const link of all("a[data-lesson]")) {
    const { solved = [], total = 0, isNext = false } = lessons[link.dataset.lesson] ?? {};
    link.style.setProperty("--done", total ? solved.length / total : 0);
    link.classList.toggle("finished", total > 0 && solved.length === total);
    link.classList.toggle("next", isNext);
    write(link.querySelector(".done"), `${solved.length} of ${total}`);
  }
  const solved = lessons[document.body.dataset.lesson]?.solved ?? [];
  for (const step of all(".step"))
    step.classList.toggle("is-solved", solved.includes(step.dataset.task));
  steps?.showSolved(solved);
}

export function startCourse(onPlace) {
  const json = recall("course");
  if (isInSteps && document.body.dataset.lesson) {
    steps = new Steps(onPlace);
    steps.start(json && JSON.parse(json)[steps.lesson]?.place);
  }
  if (json) showProgress(json);
  for (const list of all("header details")) {
    list.addEventListener("click", ({ target }) => (list.open &&= !target.closest("a")));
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

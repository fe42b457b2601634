// An entry of a list: words, perhaps a table, and controls of its own.

import { make, whenChanged, write } from "./dom.js";
import { drawTable } from "./picture.js";
import "./entries.css";

// Fills `box`. Gives the element that takes its controls, and a function that updates the rest.
export function drawEntry(box) {
  const title = make("b", "", box, { dir: "auto" });
  const picture = make("div", "sol-entry-table", box, { role: "img", "aria-label": "The table" });
  const small = make("p", "", box, { dir: "auto" });
  const controls = make("div", "sol-entry-controls", box);
  const show = whenChanged((scene) => {
    picture.hidden = !scene;
    picture.replaceChildren();
    if (scene) drawTable(picture, { scene, title: "", kind: "table" });
  });
  const update = ({ label, about = "", scene, is_wide = false }) => {
    write(title, label).hidden = !label;
    write(small, about).hidden = !about;
    box.classList.toggle("sol-is-wide", is_wide);
    show(scene);
  };
  return [controls, update];
}

// Brings the cells of a page to life: those of a Python lesson, or the scratch page's.

import { all } from "../table/dom.js";
import { Cell } from "./cell.js";
import { inRecord } from "./keepers.js";
import { keep, onKept, recall } from "./kept.js";
import { Runner } from "./runner.js";
import { startScratch } from "./scratch.js";
import "./cells.css";

function lessonCell(element, runner) {
  const key = `cell ${document.body.dataset.lesson} ${element.dataset.name}`;
  const original = element.querySelector(".code").textContent;
  // In a list, so that an emptied cell differs from one that was never edited.
  const edits = () => (cell.source === original ? "" : JSON.stringify([cell.source]));
  const cell = new Cell(element, original, runner, () => {
    reset.hidden = !edits();
    if (edits() !== recall(key)) keep(key, edits());
  });
  const reset = cell.addButton("Reset", () => {
    cell.source = original;
    cell.button.focus();
  });
  reset.hidden = true;
  const load = () => (cell.source = JSON.parse(recall(key) || "[]")[0] ?? original);
  onKept(key, load);
  load();
  return cell;
}

if (document.body.dataset.lesson) {
  const runner = new Runner(inRecord);
  runner.cells = all(".sol-cell").map((element) => lessonCell(element, runner));
} else startScratch();

// A still picture, from a drawing of solitaire/scene/drawing.py.

/** @import { Chart, Panel, Tables, Tree } from "../protocol" */
import { COLORS } from "./art.js";
import { Cards } from "./cards.js";
import { drawPanel } from "./chart.js";
import { make, write } from "./dom.js";
import "./picture.css";

/** @param {Chart | Tables | Tree} drawing */
export function drawPicture(box, drawing, text) {
  box.replaceChildren();
  const about = { role: "img", "aria-label": text };
  const picture = make("div", `sol-picture sol-picture-${drawing.kind}`, box, about);
  if (drawing.kind !== "tables") write(make("div", "sol-chart-title", picture), drawing.title);
  if (drawing.kind === "tree") return drawTree(picture, drawing);
  for (const panel of drawing.panels) {
    if (panel.kind === "table") drawTable(picture, panel);
    else drawPanel(picture, panel);
  }
}

/** @param {Panel} panel */
export function drawTable(picture, panel) {
  const { scene, title } = panel;
  const box = make("div", "sol-panel", picture);
  const style = { ...COLORS, "scene-width": scene.width, "scene-height": scene.height };
  for (const [name, value] of Object.entries(style)) box.style.setProperty(`--sol-${name}`, value);
  write(make("div", "sol-panel-title", box), title);
  const table = make("div", "sol-table", make("div", "sol-cloth", box));
  new Cards(table).draw(/** @type {any} */ (scene), [], true);
}

/** @param {Tree} tree */
function drawTree(picture, tree) {
  const { twigs, legend } = tree;
  const named = (parent, color, words) => {
    write(make("b", "", parent), words).style.backgroundColor = color;
  };
  const keys = make("div", "sol-chart-legend", picture);
  for (const [color, words] of legend) named(keys, color, words);
  const lists = [make("ul", "", picture)]; // For each depth, the list that is being filled.
  for (const [name, depth, words, color] of twigs) {
    const item = make("li", "", lists[depth]);
    named(item, color, name);
    item.append(` ${words}`);
    lists[depth + 1] = make("ul", "", item);
  }
}
